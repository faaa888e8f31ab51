import { textOfLines as lines } from "../session/text";
import type { Session } from "../session/workspace";
import type { Words } from "../words/catalogue";

/** The gallery. The page opens on the first. */
export const EXAMPLES: Record<keyof Words["vote"]["examples"], Session["input"]> = {
  close: lines(
    "9 / 3 4 7 12 / 3 7 4 9 / 2 12 7 / 3 4 9 2 / 3 7 12 4 / 3 9 2 4 / 2 12 9 / 3 2 12 4 / 3 5 2 9 / 0",
  ),
  sample: lines("4 / 3 5 2 1 / 3 12 5 2 / 2 1 2 / 3 2 1 5 / 2 / 3 3 2 1 / 3 2 3 1 / 0"),
  score: lines("3 / 2 1 2 / 2 3 2 / 3 4 2 1 / 0"),
  firsts: lines("2 / 2 1 2 / 3 3 2 1 / 0"),
  seconds: lines("3 / 3 2 3 1 / 2 1 2 / 3 4 5 1 / 0"),
  joint: lines("3 / 3 2 10 7 / 3 10 7 2 / 3 7 2 10 / 0"),
  sheet: lines(
    [
      "Time,Voter,First choice,Second choice,Third choice",
      "18:02,#1,Heron,Lighthouse,Oak leaf",
      "18:05,#2,Lighthouse,Compass,Heron",
      "18:09,#3,oak leaf,Heron,Compass",
      "18:14,#4,Lighthouse,,Oak leaf",
      "18:20,#5,Compass,Lighthose,Heron",
      "18:21,#6,Heron,Oak leaf,Lighthouse",
      "18:37,#7,Lighthouse,Heron,",
    ].join(" / "),
  ),
  many: { problem: "vote", shape: "random", ballots: 100, cases: 300, seed: 1 },
};
