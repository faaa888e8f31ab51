// "Find my bug" in English.
import type { Of } from "../sentence";

export const program = {
  program: {
    label: "Your program",
    placeholder:
      "Paste your C, C++ or Python solution.\nIt runs in this browser, and is never sent anywhere.",
    writtenIn: "Written in",
    encoding: "Reopen the file in this encoding",
    example: "Wrong example",
    open: "Open code",
    test: "Test my program",
    only: "Run on the input shown",
    looksLikeCode: "This looks like a program, so it was not put in the box.",
    takeIt: "Use it as my program",
    oneInput: "That is only one input.",
    testMore: "Test your code on many",
  },
  run: {
    empty: "Paste a program first, or load the example.",
    noInput: "There is no valid input to run it on.",
    otherLanguage: "Only C, C++ and Python run in the browser. The command line takes any language:",
    fromDisk:
      "A page opened from a file cannot load a compiler: use Reroot's website, or run “npm start” in its folder.",
    unreachable:
      "The compiler could not be loaded. Check your connection. If it works, this copy of Reroot was published without its compiler.",
    broken: ({ detail }: Of<"detail", string>): string =>
      `The test could not run in this browser (${detail}). This says nothing about your program. The command line can test it:`,
    loadingCompiler: "Loading the compiler…",
    loadingPython: "Loading Python…",
    outOfDate: "The program has changed since this test.",
    otherInput: "The input has changed since this test.",
    cancelled: "Cancelled",
  },
};
