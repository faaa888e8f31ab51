// Turns findings and faults into sentences.
import type { Fault } from "../base/fault";
import type { Words } from "./catalogue";
import type { ByKind } from "./sentence";

export function word<Union extends { kind: string }>(messages: ByKind<Union, string>, data: Union): string {
  const message = (messages as Record<string, string | ((fields: Union) => string)>)[data.kind];
  return typeof message === "string" ? message : message(data);
}

/** In English, the core's own words. */
export const messageText = <Union extends { kind: string }>(
  { findings }: { findings?: ByKind<Union, string> },
  { finding, english }: { finding: Union; english: string },
): string => (findings ? word(findings, finding) : english);

export function faultText(t: Words, fault: Fault): string {
  if (fault.kind === "linkDamaged")
    return [t.link.damaged, word(t.damage, fault.damage), t.link.askAgain].join(t.gap);
  if (fault.kind !== "refused") return word(t.faults, fault);
  const reasons = fault.reasons.map((reason) => messageText(t, reason));
  return (fault.place ? [t.input.place(fault.place), ...reasons] : reasons).join(t.gap);
}
