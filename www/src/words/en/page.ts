// The page in English, which every other language follows. It is for people who read English as a second
// language: no idioms, and one word for one thing, as in ../GLOSSARY.md. Each message is whole.
import type { Damage, Fault } from "../../base/fault";
import type { ByKind } from "../catalogue";
import { grouped, lister, type Of, type Sentence, type Some, say } from "../sentence";
import { plural } from "./plural";
import { program } from "./program";
import { sheet } from "./sheet";
import { teach } from "./teach";
import { vote } from "./vote";

const list = lister("en-GB", (count) => `${count} others`);

const damage: ByKind<Damage, string> = {
  noVersion: "It has no format version.",
  noProblem: "It names no known problem.",
  noInput: "It has no input.",
  twoInputs: "It has two inputs.",
  badChecksum: "Its data does not match its checksum.",
  unknownField: ({ name }) => `It has an unknown field “${name}”.`,
  repeatedField: ({ name }) => `It has the field “${name}” twice.`,
  badField: ({ name }) => `Its field “${name}” has a wrong value.`,
};

const faults: ByKind<Exclude<Fault, { kind: "refused" | "linkDamaged" }>, string> = {
  linkNewer: ({ version }) =>
    `This link is from a newer version of Reroot (format ${version}). Open it in a newer copy.`,
  linkTooLarge: ({ mib }) => `This link holds a text that is larger than the limit of ${mib} MiB.`,
  saveTooLarge: ({ mib }) => `This is larger than the limit of ${mib} MiB, so it cannot be saved.`,
  fileTooLarge: ({ name, mib }) => `${name} is larger than the limit of ${mib} MiB.`,
  fileUnreadable: ({ name }) => `The browser cannot read ${name}.`,
  programTooLong: ({ length }) => `A program may have at most ${grouped(length)} characters.`,
  crashed: ({ detail }) => `The solver stopped (${detail}).`,
  cancelled: "Cancelled.",
  addressWithoutInput:
    "This address does not hold its input. An input that is too large for a link, or a sheet with no result yet, stays in the tab that opened it. Open the file here, or ask for a saved page.",
  forgotten: "This input was forgotten, as you asked.",
  inputGone: "This browser no longer has the input. Open or paste it again.",
  notCsv:
    "This is a workbook, or text that is not UTF-8. In your spreadsheet, choose Save as or Download, then “CSV UTF-8”, and open that file. Or copy the cells, and paste them here.",
  sheetUnfinished: "Nothing is shared until this input has a result, since it may hold private ballots.",
  tooManyFiles: "Open one file, or two: an input and its answer.",
  savedPageNotAlone: "Open a saved page alone, with no other file.",
};

export const page = {
  /** Stands between two sentences. */
  gap: " ",
  header: {
    problem: "Problem",
    mode: "Mode",
    tree: "Tree",
    vote: "Votes",
    language: "Language",
    theme: "Switch between light and dark",
  },
  modes: { explore: "Explore", lesson: "Learn", practice: "Practice", bug: "Find my bug", figure: "Present" },
  ...program,
  ...teach,
  common: {
    close: "Close",
    cancel: "Cancel",
    tryAgain: "Try again",
    copy: "Copy",
    copied: "Copied",
    download: "Download",
  },
  busy: {
    opening: "Opening…",
    generating: "Generating the input…",
    solving: "Reading and solving…",
    checking: "Checking…",
    hanging: "Hanging the tree…",
    counting: "Counting…",
    saving: "Saving…",
  },
  keys: {
    title: "Keyboard shortcuts",
    step: "Previous and next step",
    ends: "First step and result",
    play: "Play or pause",
    nextNode: "Select the previous or next node",
    parent: "Select the parent",
    findNode: "Find a node by id, or by #rank",
    whatIf: "Make the selected node the root, or flip it",
    zoom: "Zoom in, zoom out and fit",
    nextCase: "Previous and next case",
    rows: "Move within the leaderboard",
    findLogo: "Find a logo",
    clear: "Clear the selection",
    help: "This list",
  },
  link: {
    copy: "Copy link",
    save: "Save as page",
    saveShort: "Save",
    field: "Link",
    making: "Making the link…",
    copied: "Link copied.",
    notCopied: "The browser did not allow copying. Copy the link from here:",
    nothing: "There is nothing to share, because no input is open.",
    tooLarge: "This is too large for a link. A saved page holds all of it.",
    tooLongForChat: ({ length }: Of<"length">): string =>
      `The link has ${grouped(length)} characters. That is too long for most chat apps, which will cut it. Send a saved page instead.`,
    isLocal:
      "This address is on your own computer, so it will not open for others. Send a saved page, or ask them to paste the link into the input box of any copy of Reroot.",
    embed: "Copy embed code",
    downloadPage: "Download a saved page",
    damaged: "This link was cut short or altered.",
    askAgain: "Ask for the whole link, or for a saved page.",
  },
  damage,
  faults,
  input: {
    statement: "The problem",
    judges: "Submit it at:",
    label: "Input",
    open: "Open a file",
    examples: "Examples",
    placeholder: "Type or paste an input, or a Reroot link",
    copy: "Copy input",
    download: "Download input",
    empty: "Nothing to draw yet. Type an input, open a file or pick an example.",
    outOfDate: "Out of date: this is the last input that could be read",
    place: ({ line, column }: Of<"line" | "column">): string => `Line ${line}, column ${column}:`,
    goToLine: ({ line }: Of<"line">): string => `Go to line ${line}`,
    switchTo: { tree: "Switch to the tree problem", vote: "Switch to the vote problem" },
  },
  yours: {
    label: "Your answer",
    open: "Open output",
    placeholder: "Paste your program's output to find the bug",
    copy: "Copy your answer",
    download: "Download your answer",
    verdict: {
      correct: "Your answer: correct",
      presentation: "Your answer: presentation",
      malformed: "Your answer: malformed",
      noSuchHanging: "Your answer: no such hanging",
      notMinimal: "Your answer: not minimal",
      wrong: "Your answer: wrong",
    },
  },
  longText: {
    size: ({ length }: Of<"length">): string => `${grouped(length)} characters: too long for the box.`,
    edit: "Edit a part",
    clear: "Clear",
    placeholder: "Paste here to replace it",
    line: "Line",
    column: "Column",
    go: "Go",
    from: ({ line }: Of<"line">): string => `From line ${line}`,
    apply: "Apply",
  },
  generator: {
    open: "Generate",
    shape: "Shape",
    nodes: "Nodes",
    ballots: "Ballots",
    cases: "Cases",
    seed: "Seed",
    make: "Make it",
    shapes: {
      "long-climb": "Long climb",
      "random-attach": "Random attach",
      "leaf-split": "Random leaf split",
      path: "Path",
      "ordered-path": "Ordered path",
      caterpillar: "Caterpillar",
      balanced: "Balanced",
      random: "Random",
      scattered: "Random, many logos",
      "tied-score": "Tied on score",
      "tied-firsts": "Tied on first votes too",
      "tied-all": "Tied on every rule",
    },
  },
  kept: {
    title: "What is kept",
    rule: ({ days, gib }: Of<"days" | "gib">): string =>
      `Inputs, answers and programs stay in this browser, for reload, Back and Forward. Other pages cannot read them. A long one is removed ${days} days after it was last opened, or sooner when newer ones fill ${gib} GiB.`,
    addresses:
      "An address holds a small input too. Only your browser can clear the addresses that you visited.",
    forget: "Forget everything",
    closeNotice: "Close this notice",
    storeFull:
      "This browser's storage is full, so a reload may lose a long text. Download it if you need it.",
    storeRefused:
      "This browser does not let the page use its storage, so a reload may lose a long text. Download it if you need it.",
    historyFull:
      "This tab's history is full, so Back and reload may lose your work. Download it, or continue in a new tab.",
    answerGone: "This browser no longer has your answer. Open or paste it again.",
  },
  steps: {
    first: "First step",
    previous: "Previous step",
    play: "Play",
    pause: "Pause",
    next: "Next step",
    last: "Last step",
    slider: "Step",
    speed: "Speed",
    position: ({ step, count }: Of<"step" | "count">): string => `Step ${grouped(step)} of ${grouped(count)}`,
    noSuchStep: ({ asked }: Of<"asked">): string =>
      `This input has no step ${asked}, so the nearest one is shown.`,
  },
  cards: {
    answer: "Answer",
    copyAnswer: "Copy the answer",
    downloadAnswer: "Download the answer",
    clearSelection: "Clear the selection",
    rule: "The rule",
    showRule: "Show the whole rule",
    hideRule: "Show only the current line of the rule",
  },
  exports: {
    menu: "Export",
    svg: "Picture as SVG",
    png: "Picture as PNG",
    csv: "Standings as CSV",
    copyCase: "Copy this case as an input",
    downloadCase: "Download this case as an input",
    csvColumns: {
      rank: "rank",
      id: "logo",
      score: "score",
      firsts: "firsts",
      seconds: "seconds",
      thirds: "thirds",
      provisional: "provisional_at",
    },
  },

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
      `${plural(nodes, "node")}: your root ${yours}, best root ${best}`,
    root: ({ id }: Of<"id">): string => `root ${id}`,
    current: ({ id }: Of<"id">): string => `now at ${id}`,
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
    swapped: "swapped from the input",
    inRace: "can still be the best root",
    knockedOut: "knocked out",
    optimal: "equally good root",
    difference: "first difference",
    impossible: "shows that your order is impossible",
    zoomIn: "Zoom in to read the ids",
  },
  tree: {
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
  ...vote,
  ...sheet,
};
