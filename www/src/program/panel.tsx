import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FileButton } from "../controls/file-button";
import { type Text, textOf } from "../session/text";
import type { Actions, Problem } from "../session/workspace";
import { useWords } from "../words/language";
import { Editor } from "./editor";
import { canLoadRuntimes } from "./host";
import { LANGUAGE_NAMES, languageOf } from "./language";
import { isRunning, Report, remarksOf } from "./report";
import { WRONG_EXAMPLES } from "./solutions";
import { useTesting } from "./use-testing";

interface ProgramPanelProps {
  problem: Problem;
  program: Text;
  /** The input on the page, while it is a valid one. */
  shown?: Text;
  /** A program failed on it. */
  isFailure?: boolean;
  actions: Actions;
  onFiles: (files: File[]) => void;
}

/** "Find my bug": the user's program, and the report of its last test. */
export function ProgramPanel({
  problem,
  program,
  shown,
  isFailure,
  actions,
  onFiles,
}: ProgramPanelProps): JSX.Element {
  const t = useWords();
  const { test, start, cancel } = useTesting(problem, shown, actions);
  const showLine = useRef<(line: number) => void>(null);
  const testButton = useRef<HTMLButtonElement>(null);
  const report = useRef<HTMLDivElement>(null);
  const language = useMemo(() => program.value.trim() && languageOf(program.value), [program]);
  const remarks = test?.program.id === program.id ? remarksOf(t, test.status) : [];
  const markedLines = remarks.flatMap(({ line }) => line ?? []);
  const testAll = (): void => start(program, isFailure ? shown : undefined, false);

  const ended = test && !isRunning(test.status) ? test : undefined;
  useLayoutEffect(() => {
    if (markedLines.length > 0) showLine.current?.(markedLines[0]);
    // On a phone, the picture of a failure is just below its report.
    if (ended)
      report.current?.scrollIntoView({ block: ended.status.kind === "failed" ? "start" : "nearest" });
  }, [ended]);

  return (
    <div class="program">
      <div class="heading">
        <label for="your-program">{t.program.label}</label>
        {language && (
          <span class="tag" dir="ltr">
            {LANGUAGE_NAMES[language]}
          </span>
        )}
        <span class="spacer" />
        <button
          type="button"
          class="link"
          onClick={() => actions.replaceProgram(textOf(WRONG_EXAMPLES[problem]))}
        >
          {t.program.example}
        </button>
        <FileButton label={t.program.open} onFiles={onFiles} />
      </div>
      <Editor
        source={program.value}
        placeholder={t.program.placeholder}
        markedLines={markedLines}
        showLine={showLine}
        onSource={(source) => actions.editProgram(textOf(source))}
        onTooLong={(source) => start(textOf(source), undefined, false)}
        onSubmit={testAll}
      />
      <div class="actions">
        <button type="button" class="primary" ref={testButton} onClick={testAll}>
          {t.program.test}
        </button>
        <button type="button" onClick={() => start(program, shown, true)}>
          {t.program.only}
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="outcome" role="status" tabIndex={0} ref={report}>
        {test && test.program.id !== program.id && test.status.kind !== "obstacle" && (
          <p class="note">{t.run.outOfDate}</p>
        )}
        {test ? (
          <Report
            problem={problem}
            test={test}
            onCancel={() => {
              cancel();
              testButton.current?.focus();
            }}
            onLine={(line) => {
              showLine.current?.(line);
              document.getElementById("your-program")?.focus();
            }}
          />
        ) : (
          !canLoadRuntimes && <p class="note">{t.run.fromDisk}</p>
        )}
      </div>
    </div>
  );
}
