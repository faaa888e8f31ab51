import { useLayoutEffect } from "preact/hooks";
import { isEdgeList, type Progress } from "../base/fault";
import { MAX_SAVED_BYTES, MIB } from "../base/limits";
import { useTask } from "../controls/use-task";
import { fragmentOfSavedPage, openSavedPage } from "../link/saved-page";
import { programFrom } from "../search/encoding";
import { looksLikeProgram, MAX_PROGRAM_LENGTH, SOURCE_FILE } from "../search/language";
import type { Actions } from "../session/actions";
import type { Mode } from "../session/modes";
import { type Text, textOf } from "../session/text";
import { newAnswer, newInput, type Problem, type Session, sessionOf } from "../session/workspace";
import { run } from "../worker/queue";
import { inputThenAnswer, type ReadFile, readFile } from "./files";
import { isWorkbook, openWorkbook } from "./workbook";

const TABLE_FILE = /\.[ct]sv$/i;

/** Two files are an input and an answer, source code is a program, and a sheet of ballots is a vote, whatever `as` says. */
export type OpenFiles = (files: File[], as: "input" | "answer" | "program") => void;

/** A newer file, input or answer takes the place of one that is still being read. It opens in `mode`. */
export function useFiles(
  problem: Problem,
  session: Session,
  actions: Actions,
  mode: Mode,
): [OpenFiles, Progress] {
  const [start, progress] = useTask();
  useLayoutEffect(progress.cancel, [session.input, session.answer]);

  const open: OpenFiles = (files, as) =>
    start(async (tools) => {
      if (files.length > 2) return { kind: "tooManyFiles" };
      const large = files.find(({ size }) => size > MAX_SAVED_BYTES);
      if (large) return { kind: "fileTooLarge", name: large.name, mib: MAX_SAVED_BYTES / MIB };
      const read = await Promise.all(files.map((file) => readFile(file, tools)));
      if (read.some(isWorkbook)) {
        if (files.length > 1) return { kind: "tooManyFiles" };
        const first = await openWorkbook(files[0], tools.signal);
        tools.signal.throwIfAborted();
        return void actions.open({ problem: "vote", session: first, mode });
      }

      const fragment = read.map(({ text }) => fragmentOfSavedPage(text)).find(Boolean);
      if (fragment && files.length > 1) return { kind: "savedPageNotAlone" };
      const saved = fragment && (await openSavedPage(fragment, problem));
      const isInPlace = problem === "vote" && as === "input" && files.length === 1;
      const sheet = isInPlace ? undefined : await sheetAmong(read, problem);
      tools.signal.throwIfAborted();

      if (sheet && files.length > 1) return { kind: "tooManyFiles" };
      if (sheet) return void actions.open({ problem: "vote", session: sessionOf(sheet), mode });

      const isProgram = ({ name, text }: ReadFile): boolean =>
        as === "program" || SOURCE_FILE.test(name) || (!TABLE_FILE.test(name) && looksLikeProgram(text));
      const program = saved ? undefined : read.find(isProgram);
      if (program && program.text.length > MAX_PROGRAM_LENGTH)
        return { kind: "programTooLong", length: MAX_PROGRAM_LENGTH };
      if (program) actions.replaceProgram(programFrom(files[read.indexOf(program)], program.text));

      const [first, second] = inputThenAnswer(read.filter((file) => file !== program)).map(({ text }) =>
        textOf(text),
      );
      const then = program ? "bug" : mode;
      if (saved) actions.open(saved);
      else if (second) actions.replace({ ...newInput(first), answer: second }, then);
      else if (first) actions.replace(as === "answer" ? newAnswer(first) : newInput(first), then);
    });
  return [open, progress];
}

async function sheetAmong(files: ReadFile[], problem: Problem): Promise<Text | undefined> {
  for (const table of files.filter(({ name }) => TABLE_FILE.test(name)).map(({ text }) => textOf(text))) {
    if (problem === "tree" && isEdgeList((await run("tree", table)).fault)) continue;
    const { form } = (await run("vote", table, undefined)).value ?? {};
    // A judge's input may have headings too, and an answer has none.
    const hasVote = form?.reading.layout || form?.questions[0];
    if (hasVote && !form.mayBeInput && form.reading.headingRow) return table;
  }
}
