// The race of the roots, the lessons and practice, in English.
import { grouped, type Of, type Sentence, say } from "../sentence";
import { plural } from "./plural";

type Loss = Of<"rank" | "node">;

export const teach = {
  race: {
    remain: ({ remaining, total }: Of<"remaining" | "total">): Sentence =>
      say`Roots still in the race: ${grouped(remaining)} of ${grouped(total)}.`,
    knocksOut: ({ out, remaining, total }: Of<"out" | "remaining" | "total">): Sentence =>
      say`This knocks out ${plural(out, "root")}. Still in the race: ${grouped(remaining)} of ${grouped(total)}.`,
    startIsOut: ({ node, remaining, total }: Of<"node" | "remaining" | "total">): Sentence =>
      say`As the root, ${node} would have a left child, so that root is out. Still in the race: ${grouped(remaining)} of ${grouped(total)}.`,
    outLater: ({ node }: Of<"node">): Sentence => say`So the root ${node} is knocked out at a later step.`,
    otherChoice: "Show the other choice",
    all: "All roots",
    table: "Roots",
    root: "Root",
    inorder: "Its best inorder",
    best: "The smallest",
    losesTo: {
      start: ({ rank }: Loss): string => `Loses at rank ${grouped(rank)}: another start`,
      fork: ({ rank, node }: Loss): string => `Loses at rank ${grouped(rank)}: the fork at ${node}`,
      climb: ({ rank, node }: Loss): string => `Loses at rank ${grouped(rank)}: the climb from ${node}`,
      stop: ({ rank, node }: Loss): string => `Loses at rank ${grouped(rank)}: the stop at ${node}`,
    },
  },
  lesson: {
    position: ({ number, count }: Of<"number" | "count">): string => `Page ${number} of ${count}`,
    previous: "Previous page",
    next: "Next page",
    toPractice: "Now try it",
    pickRoot: say`Touch a node to hang the tree from it.`,
    dropIt: say`Touch another node, or touch the root to let the tree fall.`,
    canBeLower: say`Touch a node to change it. The red place can hold a lower id.`,
    smallest: say`No hanging gives a smaller inorder.`,
    theIdea: "The idea",
    theBest: "The best",
    ideas: { root: "The root is 1", leaf: "Start at a leaf", child: "Lower child on the left" },
    pickStart: say`Touch a node to see the best inorder that starts with it.`,
    cannotStart: ({ node }: Of<"node">): Sentence =>
      say`${node} has three neighbours, so it always has a left child, and cannot come first.`,
    pickLeaf: say`Touch a leaf, and then work upwards.`,
    belowFirst: say`Its children come before it. Touch them.`,
    hangRight: ({ node }: Of<"node">): string => `${node} goes right`,
    stopAt: ({ node }: Of<"node">): string => `Stop at ${node}`,
    climbTo: ({ node }: Of<"node">): string => `Climb to ${node}`,
    climbWins: "Climbing wins",
    noDifference: "No difference",
    yourBallot: "Your ballot, best first:",
  },
  treeLesson: {
    fallen: {
      title: "A fallen tree",
      text: [
        "This binary tree has lost its root, and which child was on which side. A root and a side for every child make a hanging.",
        "Its inorder is the left subtree, then the node, then the right subtree. Once the tree hangs, just read it from left to right.",
      ],
    },
    hang: {
      title: "Hang it yourself",
      text: [
        "We want the smallest inorder. Two orders are compared like words in a dictionary: the first place where they differ decides.",
        "So fix the first id, then the second, and so on. Can you find the smallest one?",
      ],
    },
    ideas: {
      title: "Three tempting ideas",
      text: [
        "Each of these sounds right, and fails on five nodes or fewer.",
        "Trying every root would work, but it takes O(n²) time, and n can be a million. We will build the order from its start instead, and find the root last.",
      ],
    },
    start: {
      title: "Who can come first?",
      text: [
        "The first node has no left child. So it has at most two neighbours: a parent and a right child.",
        "Any such node can come first, whether it is a leaf or not. Take the lowest.",
      ],
    },
    first: {
      title: "How low can a branch start?",
      text: [
        "The start, 2, is drawn on top only to look at the tree from it. The branch of v is v and all the nodes behind it. first(v) is the lowest id that its inorder can start with.",
        "It is the lowest first(c) of v's children c, or v itself if that is lower and v has at most two neighbours.",
        "This also tells how to hang a branch: at each node, the side that can start lower comes first.",
      ],
    },
    fork: {
      title: "A fork",
      text: [
        "We have written 1. Next comes its right subtree, and after that its parent. With two unused neighbours, one is the right child, and the other is the parent.",
        "So the neighbour with the lower first(v) goes right, whatever its own id is. We climb to the other, write it, and ask again.",
      ],
    },
    stop: {
      title: "Climb or stop?",
      text: [
        "With one unused neighbour v, there are two choices. If we climb, v is the parent, and the next id is v.",
        "If we stop, this node is the root, v is its right child, and the next id is first(v). The lower one wins.",
      ],
    },
    tie: {
      title: "The tie",
      text: [
        "When first(v) = v, both choices write v next.",
        "Always climb. If we climb to v and stop there, we get the same order as if we stop now. So climbing loses nothing, and it can go further.",
      ],
    },
    rule: {
      title: "The whole rule",
      text: [
        "Every choice but the tie writes two different ids, so it is forced. That is why no other root can do better.",
        "One pass from the leaves finds every first(v). Then each node is written once, on the climb or in a hung branch, after one comparison. So the time is O(n).",
      ],
    },
    code: {
      title: "The code",
      text: [
        "Three short functions: one finds first(v), one hangs a branch, and one climbs.",
        "A path of a million nodes makes them recurse a million calls deep. The judges allow that, but your own computer may not. Python is too slow for the largest tests.",
      ],
    },
  },
  voteLesson: {
    points: {
      title: "Three, two, one",
      text: [
        "A ballot names up to three logos, which get 3, 2 and 1 points. A logo's score is the sum.",
        "Two people have voted. Can your ballot make logo 1 win? Can it make logo 4 win?",
      ],
    },
    ties: {
      title: "Ties",
      text: [
        "The score comes before all else. Only among logos with the same score do first votes count, and then second votes.",
        "If those are equal too, so are the third votes, and all these logos win.",
      ],
    },
    code: {
      title: "The code",
      text: [
        "Keep three numbers for each logo, and compare them in order. The winners are all the logos with the best three.",
        "Start each case with empty totals, and sort the winners as numbers: 2 comes before 10.",
      ],
    },
  },
  practice: {
    ownInput: "Practise on my input",
    takeAsInput: "Replace my input with this",
    newExercise: "New exercise:",
    sizes: { small: "Small", medium: "Medium", large: "Large" },
    tooManyNodes: ({ most }: Of<"most">): string =>
      `Practice needs a tree of at most ${most} nodes. Take an exercise.`,
    tooManyBallots: ({ most }: Of<"most">): string =>
      `Practice needs 1 to ${most} ballots in all. Take an exercise.`,
    position: ({ number, count }: Of<"number" | "count">): string => `Question ${number} of ${count}`,
    right: "Right",
    wrong: "Not right",
    next: "Next question",
    halfRight: "Half right",
    youPicked: ({ logos, rule }: Of<"logos" | "rule", string>): string => `You picked: ${logos}. ${rule}.`,
    toScore: "See my score",
    score: ({ right, count }: Of<"right" | "count">): string => `Your score: ${right} of ${count}`,
    homework: "A link to this page opens the same exercise, with no answers in it.",
    again: "Start again",
    touchNode: "Touch the node in the picture.",
    whichStart: "Which node comes first in the smallest inorder?",
    whichFirst: ({ top }: Of<"top">): string =>
      `What is first(${top}), the lowest start of the marked branch?`,
    whichSide: ({ node }: Of<"node">): string => `Which neighbour of ${node} becomes its right child?`,
    stopOrClimb: ({ node }: Of<"node">): string => `${node} has one unused neighbour. Do we stop or climb?`,
    leadsTo: "At best, that leads to:",
    start: ({ node }: Of<"node">): Sentence => say`${node} is the lowest id with at most two neighbours.`,
    higher: ({ pick, first }: Of<"pick" | "first">): Sentence =>
      say`An order of the branch can start with ${pick}. It loses at once to one that starts with ${first}.`,
    first: ({ formula }: Of<"formula", string>): Sentence =>
      say`${formula}: the branch's lowest id with at most two neighbours.`,
    asGood: say`Here, stopping gives the smallest inorder too. But it is not always safe.`,
    whoWins: "Who wins? Choose every winner.",
    whichRule: "What decides it?",
    rules: { score: "The score", firsts: "First votes", seconds: "Second votes", tie: "Nothing: a tie" },
  },
};
