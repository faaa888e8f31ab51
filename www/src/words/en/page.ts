// The page in English, which every other language follows. It is for people who read English as a second
// language: no idioms, and one word for one thing, as in ../GLOSSARY.md. Each message is whole.
import type { Damage, Fault } from "../../base/fault";
import type { ByKind } from "../catalogue";
import { grouped, type Of } from "../sentence";
import { plural } from "./plural";
import { program } from "./program";
import { sheet } from "./sheet";
import { teach } from "./teach";
import { tree } from "./tree";
import { vote } from "./vote";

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
  tooManySteps: ({ count, most }) =>
    `An animation holds at most ${most} steps, and this has ${grouped(count)}.`,
  cancelled: "Cancelled.",
  addressWithoutInput:
    "This address does not hold its input. An input that is too large for a link, or that has no result yet, stays in the tab that opened it. Open the file here, or ask for a saved page.",
  forgotten: "This input was forgotten, as you asked.",
  inputGone: "This browser no longer has the input. Open or paste it again.",
  notCsv:
    "This workbook cannot be opened here. In your spreadsheet, choose Save as or Download, then “CSV UTF-8”, and open that file. Or copy the cells, and paste them here.",
  unshareable: "Nothing is shared until this input has a result, since it may hold private ballots.",
  tooManyFiles: "Open one file, or two: an input and its answer.",
  savedPageDamaged: "This saved page was cut short or altered. Ask for it again.",
  savedPageNotAlone: "Open a saved page alone, with no other file.",
};

export const page = {
  /** Stands between two sentences. */
  gap: " ",
  header: {
    menu: "Menu",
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
    copied: "Copied",
  },
  busy: {
    opening: "Opening…",
    generating: "Generating the input…",
    solving: "Reading and solving…",
    checking: "Checking…",
    hanging: "Hanging the tree…",
    counting: "Counting…",
    saving: "Saving…",
    animating: "Making the animation…",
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
    leaves: "Add a leaf to the selected node, or remove it",
    moves: "Move its branch, or swap its id",
    undo: "Undo an edit",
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
    embedCopied: "Copied.",
    leftOut: {
      answer: "Your answer is left out, because Reroot could not read it.",
      otherCells:
        "It holds only the counted ballots of this vote. Other columns, and rows that are not counted, are left out.",
      program: "Your program is left out.",
      work: "It holds only this figure. Your own work is left out.",
    },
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
    menu: "Open",
    open: "Open a file",
    examples: "Examples",
    placeholder: "Type or paste an input, or a Reroot link",
    copy: "Copy input",
    download: "Download input",
    empty: "Nothing to draw yet. Type an input, open a file or pick an example.",
    outOfDate: "Out of date: this is the last input that could be read",
    place: ({ line, column }: Of<"line" | "column">): string => `Line ${line}, column ${column}:`,
    goToLine: ({ line }: Of<"line">): string => `Go to line ${line}`,
    type: "Type or paste an input",
    convert: "Convert the edge list",
    convertNote: "If its ids start at 0, each goes up by 1.",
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
    unsaved: "You have edits. Apply them, or cancel.",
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
    reallyForget: "Forget all inputs, answers and programs, in every tab? This cannot be undone.",
    fileLost: "The page was reloaded before your file had been read. Open it again.",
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
    count: ({ count }: Of<"count">): string => plural(count, "step"),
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
  },
  exports: {
    menu: "Export",
    svg: "Picture as SVG",
    png: "Picture as PNG",
    animation: "Animation as GIF",
    csv: "Standings as CSV",
    print: "Print the result",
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
  ...tree,
  ...vote,
  ...sheet,
};
