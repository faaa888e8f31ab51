// Each feature as the command's arguments, and as the module's function with its arguments.
import { SEED } from "./inputs.js";

/** Stands for the text of a file. */
const file = (path) => ({ path });

export function callsOf({ size, tree, crlf, commas, oneLine, vote, cases, wrong, sheet, saved }) {
  const solve = ({ input }) => [
    ["solve", "tree", input],
    ["min_inorder_with_root", file(input)],
  ];
  const count = ({ input }) => [
    ["solve", "vote", input],
    ["vote_winners", file(input)],
  ];
  const check = (problem, input, answer) => [
    ["check", problem, input, answer],
    [`check_${problem}`, file(input), file(answer)],
  ];
  const shape = "leaf-split";
  return {
    "Solve a tree": solve(tree),
    "With CRLF": solve(crlf),
    "With commas": solve(commas),
    "On one line": solve(oneLine),
    "Check a right order": check("tree", tree.input, tree.expected),
    "Check a wrong order": check("tree", tree.input, wrong),
    "Generate a tree": [
      ["gen", "tree", `--shape=${shape}`, `--nodes=${size}`, `--seed=${SEED}`],
      ["generate_tree", shape, size, SEED],
    ],
    "Solve a vote": count(vote),
    "In tiny cases": count(cases),
    "Check their winners": check("vote", cases.input, cases.expected),
    "Count a sheet": [
      ["count", sheet, "--choices=C:E"],
      ["count_sheet", file(sheet), { layout: "choices", columns: ["C", "D", "E"] }],
    ],
    "Save a page": [["view", "tree", tree.input, "--out", saved]],
    "Export SVG": [undefined, ["draw_tree", file(tree.input)]],
  };
}
