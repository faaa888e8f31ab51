// The tree problem in English.
import { grouped, lister, type Of, type Sentence, type Some, say } from "../sentence";
import { plural } from "./plural";

const list = lister("en-GB", (count) => `${count} others`);

export const tree = {
  picture: {
    best: "Best",
    yours: "Yours",
    whatIf: "What if",
    taken: "Taken",
    notTaken: "Not taken",
    tie: "a tie",
    minimap: "Minimap",
    nodes: ({ nodes }: Of<"nodes">): string => plural(nodes, "node"),
    ranks: ({ from, to, nodes }: Of<"from" | "to" | "nodes">): string =>
      `ranks ${grouped(from)} to ${grouped(to)} of ${plural(nodes, "node")}`,
    oneTree: ({ nodes, root }: Of<"nodes" | "root">): string =>
      `A tree of ${plural(nodes, "node")}, with root ${root}`,
    twoTrees: ({ nodes, yours, best }: Of<"nodes" | "yours" | "best">): string =>
      `${plural(nodes, "node")}: your order hung from ${yours}, best root ${best}`,
    root: ({ id }: Of<"id">): string => `root ${id}`,
    current: ({ id }: Of<"id">): string => `now at ${id}`,
    possibleRoot: ({ id }: Of<"id">): string => `possible root ${id}`,
    firstNode: ({ id }: Of<"id">): string => `first ${id}`,
    difference: ({ id }: Of<"id">): string => `differs: ${id}`,
  },
  legend: {
    root: "root",
    rootForNow: "root for now",
    lowestStart: "lowest start of a branch",
    climb: "climb",
    skips: "skips nodes",
    depths: ({ size }: Of<"size">): string => `depths in each group of ${grouped(size)} nodes`,
    barred: "three neighbours: never first",
    first: "first: the lowest id that its branch can start with",
    swapped: "children swapped from the input",
    inRace: "can still be the best root",
    knockedOut: "knocked out",
    optimal: "equally good root",
    difference: "first difference",
    impossible: "shows that your order is impossible",
    zoomIn: "Zoom in to read the ids",
  },
  tree: {
    pitch: "Hang a tree so that its ids, read from left to right, give the smallest order.",
    watch: "Watch the root being chosen",
    task: "A tree has nodes 1 to n. Each node has at most three neighbours. Choose a root, and put each child on the left or on the right. Make the inorder (left subtree, node, right subtree) lexicographically smallest.",
    format:
      "The input is n, then one line for each node: how many neighbours it has, and their ids. The output is that inorder.",
    examples: {
      tour: "Every kind of decision",
      sample: "The statement's sample",
      innerStart: "The start is not always a leaf",
      degreeThree: "Degree 3 never comes first",
      fork: "A fork: compare the two branches",
      tie: "A tie: keep climbing",
      stop: "Stop: a low id is deep inside",
      oneChild: "An only child can go on either side",
      severalRoots: "Several best roots",
      million: "A million nodes",
    },
    asListed: "As listed",
    asListedHint: "Show every node's children in the order that the input lists them",
    find: "Find a node by id, or by # and rank",
    findPlaceholder: "id or #rank",
    notFound: ({ nodes }: Of<"nodes">): string => `Give an id, or # and a rank, from 1 to ${grouped(nodes)}.`,
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit",
    severalRoots: "Several roots give your order. The picture shows one of them.",
    goToStep: "Go to that step",
    noSuchNode: ({ asked }: Of<"asked">): string => `This input has no node ${asked} to select.`,
    tip: "Select a node to see why it is there, to make it the root, or to flip it.",
    rule: {
      start: "u = lowest id of degree ≤ 2",
      firsts: "leaves up: first(v) = min of first(children), and v if degree ≤ 2",
      write: "repeat: write u, and count its unused neighbours v:",
      fork: "two: hang the lower first(v), climb: u = the other",
      climb: "one, first(v) ≥ v: climb: u = v",
      stop: "one, first(v) < v: hang v, stop",
      end: "none: stop",
      result: "u is the root",
      hang: "hang v: write left side, v, right side:",
      hangTwo: "two children c: the lower first(c) goes left",
      hangOne: "one child c: left if first(c) < v, else right",
    },
    headings: {
      start: "Who can come first?",
      firsts: "How low can a branch start?",
      fork: "A fork: two branches remain",
      climb: "One branch remains: climb",
      tie: "A tie: keep climbing",
      stop: "One branch remains: stop",
      end: "No branch remains",
      result: "The best hanging",
    },
  },
  treeSteps: {
    whoCanStart: say`The first node of an inorder has no left child. A node with three neighbours always has a left child, so it cannot come first.`,
    start: ({ node }: Of<"node">): Sentence =>
      say`Of the other nodes, ${node} has the lowest id, so the answer starts with it. From there we climb to the root, one parent at a time.`,
    noBranches: say`A single node has no branches to compare.`,
    firsts: ({ node }: Of<"node">): Sentence =>
      say`Look at the tree from ${node}. The branch of v is v and all the nodes behind it. Its inorder can start with any of its nodes that has at most two neighbours. We call the lowest of them first(v).`,
    oneFirst: ({ formula }: Of<"formula", string>): Sentence => say`Here ${formula}.`,
    twoFirsts: ({ one, other }: Of<"one" | "other", string>): Sentence => say`Here ${one} and ${other}.`,
    fork: ({
      node,
      hung,
      hungFirst,
      next,
      nextFirst,
    }: Of<"node" | "hung" | "hungFirst" | "next" | "nextFirst">): Sentence[] => [
      say`After ${node} comes its right subtree. The lowest start is ${hungFirst} for the branch of ${hung}, and ${nextFirst} for the branch of ${next}.`,
      say`${hungFirst} is lower, so ${hung} becomes the right child, and we climb to ${next}.`,
    ],
    climb: ({ node, next, first }: Of<"node" | "next" | "first">): Sentence[] => [
      say`Only ${next} remains. If it is the right child of ${node}, the next id is ${first} or higher.`,
      say`If it is the parent of ${node}, the next id is ${next}. That is lower, so we climb.`,
    ],
    tie: ({ node, next }: Of<"node" | "next">): Sentence[] => [
      say`Only ${next} remains. It can be the right child of ${node} or its parent, and the next id is ${next} in both cases: a tie.`,
      say`We climb. From ${next} we can still get the same order as stopping gives, and maybe a better one.`,
    ],
    stop: ({ node, hung, first }: Of<"node" | "hung" | "first">): Sentence[] => [
      say`Only ${hung} remains. If it is the parent of ${node}, the next id is ${hung}. If it is the right child, the next id can be ${first}.`,
      say`That is lower, so the climb stops, and ${node} is the root.`,
    ],
    end: ({ node }: Of<"node">): Sentence =>
      say`${node} has no unused neighbour, so the climb ends, and ${node} is the root.`,
    result: ({ node }: Of<"node">): Sentence =>
      say`The climb ends at ${node}, so that is the root. Read from left to right, this hanging gives the smallest inorder.`,
    noOtherRoot: say`Every other root loses at one of the steps.`,
    otherRoots: ({ roots }: Of<"roots", Some>): Sentence =>
      say`Stopping earlier, on a tie, gives the same inorder from another root: ${list(roots)}.`,
  },
  node: {
    title: ({ id, rank }: Of<"id" | "rank">): string => `Node ${id} · rank ${grouped(rank)}`,
    hang: "Hang from here",
    flip: "Flip children",
    showIn: { best: "Show in the best hanging", yours: "Show in your hanging" },
    in: {
      best: "In the best hanging:",
      yours: "In your hanging:",
      whatIf: "In this what-if:",
      taken: "With the choice taken:",
      notTaken: "With the other choice:",
      step: "At this step:",
    },
    line: ({ line }: Of<"line">): string => `Line ${line}`,
    parent: ({ parent }: Of<"parent">): Sentence => say`Its parent is ${parent}.`,
    parentForNow: ({ parent }: Of<"parent">): Sentence => say`For now its parent is ${parent}.`,
    root: say`It is the root.`,
    rootForNow: say`It is the root for now.`,
    leaf: say`It has no children.`,
    unsettled: ({ children }: Of<"children", Some>): Sentence =>
      say`Under it: ${list(children)}. The sides are not chosen yet.`,
    children: ({ left, right }: Of<"left" | "right">): Sentence =>
      say`Its left child is ${left}, and its right child is ${right}.`,
    onlyLeft: ({ child }: Of<"child">): Sentence => say`Its only child ${child} is on the left.`,
    onlyRight: ({ child }: Of<"child">): Sentence => say`Its only child ${child} is on the right.`,
    whyBoth: ({
      left,
      leftFirst,
      right,
      rightFirst,
    }: Of<"left" | "leftFirst" | "right" | "rightFirst">): Sentence =>
      say`The lowest start is ${leftFirst} for the branch of ${left}, and ${rightFirst} for the branch of ${right}. The branch with the lower start goes left.`,
    whyLeft: ({ node, child, first }: Of<"node" | "child" | "first">): Sentence =>
      say`Its only child ${child} goes left, because that branch can start with ${first}, which is lower than ${node}.`,
    whyRight: ({ node, child, first }: Of<"node" | "child" | "first">): Sentence =>
      say`Its only child ${child} goes right, because the lowest start of that branch is ${first}, which is higher than ${node}.`,
    climbStart: say`The climb starts here, so it has no left child.`,
    climbedFrom: ({ left }: Of<"left">): Sentence =>
      say`The climb came from ${left}, so that is its left child.`,
    swapped: say`Swapped: the child that the input lists first is on the right.`,
    notSwapped: say`Not swapped: the child that the input lists first is on the left.`,
    cannotBeRoot: ({ node }: Of<"node">): Sentence =>
      say`${node} cannot be the root, because it would have three children.`,
    equalRoot: ({ node }: Of<"node">): Sentence =>
      say`With ${node} as the root, the same inorder is possible.`,
    rankInYours: ({ rank }: Of<"rank">): Sentence => say`Your answer has it at rank ${grouped(rank)}.`,
    rankInBest: ({ rank }: Of<"rank">): Sentence => say`The best hanging has it at rank ${grouped(rank)}.`,
  },
  edit: {
    add: "Add a leaf",
    remove: "Remove",
    move: "Move",
    swap: "Swap ids",
    undo: "Undo",
    id: "id",
    select: "Select a node",
    tip: "Drag a selected node onto another to move its branch.",
    pick: {
      move_branch: ({ node }: Of<"node">): string => `Choose a new parent for ${node}`,
      swap_ids: ({ node }: Of<"node">): string => `Choose a node to swap with ${node}`,
    },
    done: {
      undo: (): string => "The edit is undone.",
      add_leaf: ({ node }: Of<"node">): string => `You added a leaf to ${node}.`,
      remove_leaf: ({ node }: Of<"node">): string => `You removed ${node}. Each higher id went down by 1.`,
      move_branch: ({ node, other }: Of<"node" | "other">): string =>
        `You joined the branch of ${node} to ${other}.`,
      swap_ids: ({ node, other }: Of<"node" | "other">): string =>
        `You swapped the ids ${node} and ${other}.`,
    },
  },
  whatIf: {
    title: "What if?",
    back: "Back to the best",
    asListed: ({ root }: Of<"root">): Sentence =>
      say`The root is ${root}, and the children are in the order that the input lists them.`,
    bestSides: ({ root }: Of<"root">): Sentence =>
      say`The root is ${root}, with the best sides for that root.`,
    flipped: ({ nodes }: Of<"nodes", Some>): Sentence => say`Then the sides are flipped at ${list(nodes)}.`,
    loses: ({ rank, found, best }: Of<"rank" | "found" | "best">): Sentence =>
      say`It loses at rank ${grouped(rank)}, where it has ${found} and the best has ${best}.`,
    ties: say`It ties: this gives the same inorder as the best hanging.`,
  },
};
