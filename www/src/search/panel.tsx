import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ProgramLanguage } from "../../../protocol/search";
import { FileButton } from "../controls/file-button";
import type { Actions } from "../session/actions";
import { type Text, textOf } from "../session/text";
import type { Problem, Session } from "../session/workspace";
import { useWords } from "../words/language";
import { diagnosticsOf } from "./diagnostics";
import { Editor, type EditorHandle } from "./editor";
import { ENCODINGS, garbledFile, reopened } from "./encoding";
import { canLoadRuntimes } from "./host";
import { LANGUAGE_NAMES, languageOf, MAX_PROGRAM_LENGTH } from "./language";
import { Report } from "./report";
import { useReportWords } from "./report-words";
import { WRONG_EXAMPLES } from "./solutions";
import { isRunning, useSearch } from "./use-search";

interface ProgramPanelProps {
  problem: Problem;
  program: Text;
  /** The input on the page, while it is a valid one. */
  shown?: Text;
  session: Session;
  actions: Actions;
  onFiles: (files: File[]) => void;
}

const optionsOf = (names: Record<string, string>): JSX.Element[] =>
  Object.entries(names).map(([value, name]) => (
    <option key={value} value={value}>
      {name}
    </option>
  ));

/** "Find my bug": the user's program, and the report of its last test. */
export function ProgramPanel({
  problem,
  program,
  shown,
  session,
  actions,
  onFiles,
}: ProgramPanelProps): JSX.Element {
  const t = useWords();
  const said = useReportWords();
  const { test, isForOtherInput, start, cancel } = useSearch(problem, session, actions);
  const editor = useRef<EditorHandle>(null);
  const testButton = useRef<HTMLButtonElement>(null);
  const report = useRef<HTMLDivElement>(null);
  const detected = useMemo(() => (program.value.trim() ? languageOf(program.value) : undefined), [program]);
  // The user's word stands until the text looks like yet another language.
  const [chosen, setChosen] = useState<{ language?: ProgramLanguage; over?: ProgramLanguage }>({
    language: test?.program.id === program.id ? test.language : undefined,
    over: detected,
  });
  const language = (chosen.over === detected && chosen.language) || detected;
  const file = garbledFile(program);
  const isForOtherCode = test?.program.id !== program.id || test.language !== language;
  const diagnostics = test && !isForOtherCode ? diagnosticsOf(said, test.status) : [];
  const markedLines = diagnostics.flatMap(({ line }) => line ?? []);
  const staleness =
    test?.status.kind !== "notStarted" &&
    (isForOtherCode ? t.run.outOfDate : isForOtherInput && t.run.otherInput);
  const testAll = (): void => start(program, language, session.isFailure ? shown : undefined, false);

  const ended = test && !isRunning(test.status) ? test : undefined;
  useLayoutEffect(() => {
    if (markedLines.length > 0) editor.current?.showLine(markedLines[0]);
    // On a phone, the picture of a failure is just below its report.
    if (ended)
      report.current?.scrollIntoView({ block: ended.status.kind === "failed" ? "start" : "nearest" });
  }, [ended]);

  return (
    <div class="program">
      <div class="heading">
        <h2>{t.program.label}</h2>
        {program.value.trim() && (
          <select
            dir="ltr"
            aria-label={t.program.writtenIn}
            value={language ?? ""}
            onChange={({ currentTarget }) =>
              setChosen({ language: currentTarget.value as ProgramLanguage, over: detected })
            }
          >
            {!language && <option value="">?</option>}
            {optionsOf(LANGUAGE_NAMES)}
          </select>
        )}
        {file && (
          <select
            dir="ltr"
            aria-label={t.program.encoding}
            title={t.program.encoding}
            value={file.encoding}
            onChange={async ({ currentTarget }) =>
              actions.editProgram(await reopened(file, currentTarget.value))
            }
          >
            {optionsOf(ENCODINGS)}
          </select>
        )}
        <span class="links">
          <button
            type="button"
            class="link"
            onClick={() => actions.replaceProgram(textOf(WRONG_EXAMPLES[problem]))}
          >
            {t.program.example}
          </button>
          <FileButton label={t.program.open} onFiles={onFiles} />
        </span>
      </div>
      <Editor
        source={program.value}
        language={language}
        label={t.program.label}
        placeholder={t.program.placeholder}
        markedLines={markedLines}
        handle={editor}
        onSource={(source) => actions.editProgram(textOf(source))}
        takesPaste={(text) => {
          if (text.length > MAX_PROGRAM_LENGTH) start(textOf(text), undefined, undefined, false);
          return text.length > MAX_PROGRAM_LENGTH;
        }}
        onSubmit={testAll}
      />
      <div class="actions">
        <button type="button" class="primary" ref={testButton} onClick={testAll}>
          {t.program.test}
        </button>
        <button type="button" onClick={() => start(program, language, shown, true)}>
          {t.program.only}
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class={test && staleness ? "outcome is-stale" : "outcome"} role="status" tabIndex={0} ref={report}>
        {test && staleness && <p class="note">{staleness}</p>}
        {test ? (
          <Report
            problem={problem}
            test={test}
            onCancel={() => {
              cancel();
              testButton.current?.focus();
            }}
            onLine={(line) => {
              editor.current?.showLine(line);
              editor.current?.focus();
            }}
          />
        ) : (
          !canLoadRuntimes && <p class="note">{t.run.fromDisk}</p>
        )}
      </div>
    </div>
  );
}
