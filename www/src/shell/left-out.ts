// What is on the screen, and will not be shared.
import type { Shareable } from "../link/link";
import type { OnShow } from "../session/on-show";
import type { Words } from "../words/catalogue";

export type LeftOut = keyof Words["link"]["leftOut"];

export function leftOutOf(shown: OnShow, shared: Shareable | undefined, hasProgram = false): LeftOut[] {
  const parts = [
    shared?.leftOut,
    shown.mode === "bug" && hasProgram && "program",
    shown.leavesOutWork && "work",
  ] as const;
  return parts.filter((part) => typeof part === "string");
}

export const tellLeftOut = (t: Words, parts: LeftOut[]): string =>
  parts.map((part) => t.link.leftOut[part]).join(t.gap);
