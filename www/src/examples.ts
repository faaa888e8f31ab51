// The gallery. The first example of each problem is the one that the page opens on.
import { type Text, textOf } from "./state/text";
import type { Problem, Session } from "./state/workspace";

interface Example {
  name: string;
  input: Session["input"];
}

const lines = (text: string): Text => textOf(`${text.replaceAll(" / ", "\n")}\n`);

export const EXAMPLES: Record<Problem, Example[]> = {
  tree: [
    {
      name: "A tour of the climb",
      input: lines(
        "15 / 3 4 8 5 / 2 4 6 / 1 6 / 3 2 1 15 / 1 1 / 2 2 3 / 2 9 15 / 1 1 / 3 10 13 7 / 2 9 11 / 1 10 / 1 14 / 2 9 14 / 2 12 13 / 2 4 7",
      ),
    },
    { name: "The statement's sample", input: lines("4 / 3 2 3 4 / 1 1 / 1 1 / 1 1") },
    { name: "The start need not be a leaf", input: lines("5 / 2 4 2 / 2 1 5 / 1 4 / 2 1 3 / 1 2") },
    { name: "Degree 3 never comes first", input: lines("6 / 3 2 3 6 / 3 1 4 5 / 1 1 / 1 2 / 1 2 / 1 1") },
    {
      name: "A fork: the lower first wins",
      input: lines("7 / 2 3 6 / 1 7 / 2 1 4 / 2 3 5 / 1 4 / 2 1 7 / 2 6 2"),
    },
    { name: "A tie: keep climbing", input: lines("5 / 1 2 / 2 1 3 / 3 2 4 5 / 1 3 / 1 3") },
    { name: "Stop: a low id lies deep", input: lines("6 / 1 5 / 1 6 / 1 4 / 3 5 3 6 / 2 1 4 / 2 4 2") },
    {
      name: "A lone child takes either side",
      input: lines("7 / 1 7 / 2 6 5 / 1 5 / 1 7 / 2 2 3 / 2 7 2 / 3 1 4 6"),
    },
    { name: "Several best roots", input: lines("7 / 2 3 4 / 1 3 / 2 1 2 / 2 1 5 / 2 4 6 / 2 5 7 / 1 6") },
    {
      name: "A million nodes",
      input: { problem: "tree", shape: "random-attach", nodes: 1_000_000, seed: 1 },
    },
  ],
  vote: [
    {
      name: "A close race",
      input: lines(
        "9 / 3 4 7 12 / 3 7 4 9 / 2 12 7 / 3 4 9 2 / 3 7 12 4 / 3 9 2 4 / 2 12 9 / 3 2 12 4 / 3 5 2 9 / 0",
      ),
    },
    {
      name: "The statement's sample",
      input: lines("4 / 3 5 2 1 / 3 12 5 2 / 2 1 2 / 3 2 1 5 / 2 / 3 3 2 1 / 3 2 3 1 / 0"),
    },
    { name: "Score beats first votes", input: lines("3 / 2 1 2 / 2 3 2 / 3 4 2 1 / 0") },
    { name: "Tied on score: first votes decide", input: lines("2 / 2 1 2 / 3 3 2 1 / 0") },
    { name: "Tied again: second votes decide", input: lines("3 / 3 2 3 1 / 2 1 2 / 3 4 5 1 / 0") },
    { name: "Tied throughout: joint winners", input: lines("3 / 3 2 10 7 / 3 10 7 2 / 3 7 2 10 / 0") },
    {
      name: "Hundreds of cases",
      input: { problem: "vote", shape: "random", ballots: 100, cases: 300, seed: 1 },
    },
  ],
};
