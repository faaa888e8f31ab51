import { useLayoutEffect, useMemo } from "preact/hooks";
import type { SolvedTree } from "../../hanging/hanging";
import type { Text } from "../../session/text";
import type { WhatIf } from "../../session/workspace";
import { useTouches } from "../../teach/lesson";
import type { Alternative } from "../../worker/jobs";
import { useJob } from "../../worker/use-job";

/** A tree, and a hanging of it. The last hanging stays until the next is ready, so that one glides into the other. */
export function useHanging(input: Text, whatIf?: WhatIf): { tree?: SolvedTree; tried?: Alternative } {
  const same = useMemo(() => whatIf, [JSON.stringify(whatIf)]);
  const { value: tree } = useJob("tree", [input]);
  const { latest, fault } = useJob("whatIf", same && [input, same]);
  // A link has asked for a hanging that there is not.
  const [, setTouches] = useTouches();
  useLayoutEffect(() => fault && setTouches([]), [fault]);
  return { tree, tried: same && latest?.args[0] === input ? latest.value : undefined };
}
