import { textOfLines as lines } from "../session/text";
import type { Session } from "../session/workspace";
import type { Words } from "../words/catalogue";

/** The gallery. The page opens on the first. */
export const EXAMPLES: Record<keyof Words["tree"]["examples"], Session["input"]> = {
  tour: lines(
    "15 / 3 4 8 5 / 2 4 6 / 1 6 / 3 2 1 15 / 1 1 / 2 2 3 / 2 9 15 / 1 1 / 3 10 13 7 / 2 9 11 / 1 10 / 1 14 / 2 9 14 / 2 12 13 / 2 4 7",
  ),
  sample: lines("4 / 3 2 3 4 / 1 1 / 1 1 / 1 1"),
  innerStart: lines("5 / 2 4 2 / 2 1 5 / 1 4 / 2 1 3 / 1 2"),
  degreeThree: lines("6 / 3 2 3 6 / 3 1 4 5 / 1 1 / 1 2 / 1 2 / 1 1"),
  fork: lines("7 / 2 3 6 / 1 7 / 2 1 4 / 2 3 5 / 1 4 / 2 1 7 / 2 6 2"),
  tie: lines("5 / 1 2 / 2 1 3 / 3 2 4 5 / 1 3 / 1 3"),
  stop: lines("6 / 1 5 / 1 6 / 1 4 / 3 5 3 6 / 2 1 4 / 2 4 2"),
  oneChild: lines("7 / 1 7 / 2 6 5 / 1 5 / 1 7 / 2 2 3 / 2 7 2 / 3 1 4 6"),
  severalRoots: lines("7 / 2 3 4 / 1 3 / 2 1 2 / 2 1 5 / 2 4 6 / 2 5 7 / 1 6"),
  million: { problem: "tree", shape: "random-attach", nodes: 1_000_000, seed: 1 },
};
