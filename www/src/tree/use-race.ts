import { useMemo, useRef } from "preact/hooks";
import type { PageRace } from "../base/core";
import type { Id, SolvedTree } from "../hanging/hanging";
import type { Text } from "../session/text";
import type { Alternative } from "../worker/jobs";
import { useJob } from "../worker/use-job";
import { rootNotTaken } from "./race";
import type { Step } from "./story";

export interface Racing {
  race?: PageRace;
  /** The choice that the step does not take, if it has one. Once turned on, it stays on from step to step. */
  other?: { isOn: boolean; toggle: () => void; shown?: Alternative };
}

/** The best hanging from a root. Undefined with no root, and until it is ready. */
export function useBestWithRoot(input: Text, root: Id | undefined): Alternative | undefined {
  const whatIf = useMemo(() => ({ root, asListed: false, flips: [] }), [root]);
  return useJob("whatIf", root ? [input, whatIf] : undefined).value;
}

/** The race is run only once it is wanted, so that it never holds up a tree's first picture. */
export function useRace(
  input: Text,
  tree: SolvedTree,
  step: Step | undefined,
  showsRoots: boolean,
  other: { isOn: boolean; toggle: () => void },
): Racing {
  const wantedFor = useRef<Text>(undefined);
  if (showsRoots || (step && step.kind !== "result")) wantedFor.current = input;
  const { value: race } = useJob("race", wantedFor.current === input ? [input] : undefined);

  const root = race && step && rootNotTaken(tree, race, step);
  const shown = useBestWithRoot(input, other.isOn ? root : undefined);
  return { race, other: root ? { ...other, shown } : undefined };
}
