// The report of "Find my bug" in English, apart from what the core says.
import { grouped, type Of } from "../sentence";
import { plural } from "./plural";

export const report = {
  compiling: "Compiling…",
  searching: ({ tried, total }: Of<"tried" | "total">): string =>
    `Tried ${grouped(tried)} of ${plural(total, "input")}…`,
  shrinking: "It fails. Looking for a smaller input…",
  notBuilt: "It does not compile here",
  builtElsewhere: "If it runs on your computer, it needs something that the browser lacks. Test it there:",
  line: ({ line }: Of<"line">): string => `Line ${line}`,

  overrun: ({ index, array }: Of<"index"> & Of<"array", string>): string =>
    `Index ${index} is outside the array ${array}.`,
  lacks: ({ name }: Of<"name", string>): string =>
    `It needs ${name}, which the browser lacks. That is not your bug.`,
  aborted: "The program stopped itself.",
  stderr: "Its standard error",

  passed: ({ count }: Of<"count">): string => `No mistake found in ${plural(count, "input")}`,
  rightHere: "It is right on this input",
  unsure: "Not sure that a judge would accept it",
  settles: "This command settles it:",
  estimated: "Time and memory are estimates here. This command measures them:",
  usesFiles: "It was run through its files. A judge that uses standard input and output has no such files.",
  someFailed: ({ passed, count }: Of<"passed" | "count">): string => `${passed} of ${count} passed`,
  partly: ({ passed, unjudged }: Of<"passed" | "unjudged">): string =>
    `${grouped(passed)} (${grouped(unjudged)} not judged)`,
  causes: {
    recursion: "The recursion does not end: it goes thousands of calls deep on this small input.",
    misuse: "An index is outside its container, or the container is empty.",
    stray: "A pointer is null or wild, or a container is empty.",
    pastBlock: "It writes past the end of a block from malloc, new or a vector.",
    noReturn: "This function ends with no return.",
    thrown: "Nothing catches this exception.",
    hot: "Most of its time goes here.",
    nearTime: "On the largest inputs it is near the time limit, or over it.",
    nearMemory: "It is near the memory limit, or over it.",
    unfaithful: "The browser could not give it all of g++'s behaviour, such as sizes of 64 bits.",
    comparison: "The comparison of a sort must say false for equal items, or g++'s sort may crash.",
    macro: "A #define breaks an #include below it. Move it under the includes.",
    types: "With g++ on Linux, these types do not match: long, int64_t and size_t are not long long.",
    header: "It may lack an #include here.",
    newPython: "This needs Python 3.12 or later, which many judges lack.",
    deep: "Some inputs were not judged: they recurse deeper than this browser allows.",
    slow: "Some inputs were not judged: they took too long here, and a browser is slower than a judge.",
    exceptions: "Runs that throw an exception were not judged: in the browser, nothing can catch it.",
    memory: "Some runs were not judged: the browser could not give them their memory.",
  },
  rightElsewhere: "Is it right on your computer?",
  otherCompiler: "The browser's compiler is not g++, and its pointers have 32 bits. This command decides:",
};
