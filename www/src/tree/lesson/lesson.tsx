// The pages of the lesson on trees, and the trees that they show.
import type { JSX } from "preact";
import { textOfLines as lines, type Text } from "../../session/text";
import type { WhatIf } from "../../session/workspace";
import type { ScreenProps } from "../../shell/screen-props";
import { Lesson, ReferenceCode } from "../../teach/lesson";
import { useWords } from "../../words/language";
import { EXAMPLES } from "../examples";
import { Alternatives, type Dilemma } from "./alternatives";
import { FallenTree, Firsts, HangIt, Starts, WholeRule } from "./figures";

const { sample, innerStart, degreeThree, fork, tie, oneChild, tour } = EXAMPLES as Record<
  keyof typeof EXAMPLES,
  Text
>;
const THREE = lines("3 / 2 2 3 / 1 1 / 1 1");
const LOW_ID_INSIDE = lines("5 / 1 5 / 1 4 / 1 5 / 2 5 2 / 3 1 3 4");
const BUSHY = lines("9 / 3 2 6 9 / 2 7 1 / 1 8 / 1 9 / 1 7 / 1 1 / 3 2 5 8 / 2 7 3 / 2 1 4");
const STOP_WINS = lines("4 / 1 4 / 1 4 / 1 4 / 3 1 2 3");
const TRUE_TIE = lines("4 / 1 2 / 2 1 4 / 1 4 / 2 2 3");

const from = (root: number, ...flips: number[]): WhatIf => ({ root, flips, asListed: false });

export function TreeLesson({ session, actions }: ScreenProps): JSX.Element {
  const { lesson: t, treeLesson: pages } = useWords();
  const idea = (name: string, input: Text, tempting: WhatIf, best: number): Dilemma => ({
    name,
    input,
    choices: { [t.theIdea]: tempting, [t.theBest]: from(best) },
  });
  const stopOrClimb = (
    name: string,
    input: Text,
    node: number,
    next: number,
    rootAbove: number,
  ): Dilemma => ({
    name,
    input,
    weighed: [next],
    choices: { [t.stopAt({ node })]: from(node), [t.climbTo({ node: next })]: from(rootAbove) },
  });
  const ideas = [
    idea(t.ideas.root, THREE, from(1), 3),
    idea(t.ideas.leaf, innerStart, from(5, 1), 4),
    idea(t.ideas.child, LOW_ID_INSIDE, from(1, 5), 1),
  ];
  const sides = { [t.hangRight({ node: 3 })]: from(2), [t.hangRight({ node: 6 })]: from(5) };
  const stops = [
    stopOrClimb("first(v) > v", sample, 2, 1, 4),
    stopOrClimb("first(v) < v", STOP_WINS, 1, 4, 3),
  ];
  const ties = [stopOrClimb(t.climbWins, tie, 1, 2, 5), stopOrClimb(t.noDifference, TRUE_TIE, 1, 2, 2)];
  return (
    <Lesson
      problem="tree"
      session={session}
      actions={actions}
      pages={[
        { ...pages.fallen, figure: <FallenTree input={oneChild} /> },
        { ...pages.hang, figure: <HangIt input={innerStart} firstRoot={2} /> },
        { ...pages.ideas, figure: <Alternatives dilemmas={ideas} /> },
        { ...pages.start, figure: <Starts input={degreeThree} /> },
        { ...pages.first, figure: <Firsts input={BUSHY} start={2} /> },
        {
          ...pages.fork,
          figure: <Alternatives dilemmas={[{ name: "", input: fork, weighed: [3, 6], choices: sides }]} />,
        },
        { ...pages.stop, figure: <Alternatives dilemmas={stops} /> },
        { ...pages.tie, figure: <Alternatives dilemmas={ties} /> },
        { ...pages.rule, figure: <WholeRule input={tour} /> },
        { ...pages.code, figure: <ReferenceCode problem="tree" /> },
      ]}
    />
  );
}
