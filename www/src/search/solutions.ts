// The lessons' reference code. The tests run it through `reroot stress`.
import treeCpp from "./solutions/tree.cpp?raw";
import treePython from "./solutions/tree.py?raw";
import voteCpp from "./solutions/vote.cpp?raw";
import votePython from "./solutions/vote.py?raw";

export const SOLUTIONS = {
  tree: { cpp: treeCpp, python: treePython },
  vote: { cpp: voteCpp, python: votePython },
};

/** Each passes its sample. One stops on a tie, and the other counts third votes for second ones. */
export const WRONG_EXAMPLES = {
  tree: treeCpp.replace("] < c[0])", "] <= c[0])"),
  vote: voteCpp.replace("place == 1", "place == 2"),
};
