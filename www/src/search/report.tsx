import type { JSX } from "preact";
import type { Activity, Failed, Tried } from "../../../protocol/search";
import type { Problem } from "../session/workspace";
import { useWords } from "../words/language";
import { faultText, messageText } from "../words/messages";
import { grouped } from "../words/sentence";
import { diagnosticsOf } from "./diagnostics";
import { GrowthPlot } from "./growth-plot";
import { FILE_NAMES, MAX_PROGRAM_LENGTH } from "./language";
import { useReportWords } from "./report-words";
import { isRunning, type Status, type Test } from "./use-search";

interface ReportProps {
  problem: Problem;
  test: Test;
  onLine: (line: number) => void;
  onCancel: () => void;
}

const passes = ({ rows }: Tried): number => rows.reduce((sum, { passed }) => sum + passed, 0);

const isLikeTheJudge = ({ stage }: Tried["rows"][number]): boolean => stage.finding.kind === "judgeTests";

const TONES = {
  running: "",
  passed: "is-right",
  failed: "is-wrong",
  unsure: "is-nearly-right",
  error: "is-nearly-right",
};

function stateOf(status: Status): keyof typeof TONES {
  if (isRunning(status)) return "running";
  if (status.kind === "failed")
    return status.doubts.some(({ cause }) => cause.kind === "unfaithful") ? "unsure" : "failed";
  if (status.kind !== "noFailure") return "error";
  return status.doubts.length > 0 || status.rows.some(({ unjudged }) => unjudged > 0) ? "unsure" : "passed";
}

export function Report({ problem, test, onLine, onCancel }: ReportProps): JSX.Element {
  const t = useWords();
  const said = useReportWords();
  const { status, language, isOnly } = test;
  const state = stateOf(status);
  const diagnostics = (
    <ul class="diagnostics">
      {diagnosticsOf(said, status).map(({ line, text }) => (
        <li key={`${line} ${text}`}>
          {line !== undefined && (
            <button type="button" class="link" onClick={() => onLine(line)}>
              {said.line({ line })}
            </button>
          )}{" "}
          <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
  const command = (why: string): JSX.Element => (
    <p class="note">
      {why}{" "}
      {(language ? [FILE_NAMES[language]] : ["Main.java", "-- ./program"]).map((program) => (
        <code key={program} dir="ltr">{`reroot stress ${problem} ${program}`}</code>
      ))}
    </p>
  );

  const body = (): JSX.Element => {
    if (isRunning(status))
      return (
        <>
          {status.kind === "searching" && status.found && <h2>{messageText(said, status.found.symptom)}</h2>}
          <Running activity={status} isPython={language === "python"} onCancel={onCancel} />
          {diagnostics}
        </>
      );
    switch (status.kind) {
      case "noFailure":
        return (
          <>
            <h2>
              {state === "unsure"
                ? said.unsure
                : isOnly
                  ? said.rightHere
                  : said.passed({ count: passes(status) })}
            </h2>
            {diagnostics}
            {state === "unsure" && command(said.settles)}
            {!isOnly && <Rows {...status} />}
            {status.usesFiles && <p class="note">{said.usesFiles}</p>}
            {state === "passed" && !isOnly && command(said.estimated)}
          </>
        );
      case "failed":
        return (
          <>
            <Failure failure={status} isOnly={isOnly} isSure={state === "failed"}>
              {diagnostics}
            </Failure>
            {status.rows.some(isLikeTheJudge) && <Rows rows={status.rows.filter(isLikeTheJudge)} />}
            {state === "unsure"
              ? command(said.settles)
              : ["slow", "memory"].includes(status.symptom.finding.kind)
                ? command(said.estimated)
                : language !== "python" && (
                    <details>
                      <summary>{said.rightElsewhere}</summary>
                      {command(said.otherCompiler)}
                    </details>
                  )}
          </>
        );
      case "notBuilt":
        return (
          <>
            <h2>{said.notBuilt}</h2>
            {diagnostics}
            {command(said.builtElsewhere)}
          </>
        );
      case "cancelled":
        return (
          <>
            <h2>{t.run.cancelled}</h2>
            {status.rows && <Rows rows={status.rows} />}
          </>
        );
      case "notStarted":
        if (status.why === "otherLanguage") return command(t.run.otherLanguage);
        return (
          <p>
            {status.why === "tooLong"
              ? faultText(t, { kind: "programTooLong", length: MAX_PROGRAM_LENGTH })
              : t.run[status.why]}
          </p>
        );
      case "unreachable":
        return <p>{t.run.unreachable}</p>;
      case "broken":
        return command(t.run.broken(status));
    }
  };
  return (
    <section
      class={`card run ${TONES[state]}`}
      data-testid="run"
      data-state={state}
      aria-busy={state === "running"}
    >
      {body()}
    </section>
  );
}

interface RunningProps {
  activity: Activity;
  isPython: boolean;
  onCancel: () => void;
}

function Running({ activity, isPython, onCancel }: RunningProps): JSX.Element {
  const t = useWords();
  const said = useReportWords();
  const describe = (): [words: string, share?: number] => {
    if (activity.kind === "loading")
      return [isPython ? t.run.loadingPython : t.run.loadingCompiler, activity.share];
    if (activity.kind !== "searching") return [said[activity.kind]];
    const { rows, total } = activity;
    const tried = rows.reduce((sum, { passed, failed, unjudged }) => sum + passed + failed + unjudged, 0);
    return [said.searching({ tried, total }), tried / total];
  };
  const [words, share] = describe();
  return (
    <div class="running">
      <span>{words}</span>
      <progress aria-label={words} value={share} />
      <button type="button" onClick={onCancel}>
        {t.common.cancel}
      </button>
    </div>
  );
}

interface FailureProps {
  failure: Failed;
  isOnly: boolean;
  isSure: boolean;
  children: JSX.Element;
}

function Failure({ failure, isOnly, isSure, children }: FailureProps): JSX.Element {
  const t = useWords();
  const said = useReportWords();
  const { symptom, summary, clues, report, trace, growth } = failure;
  const shapes: Record<string, string> = t.generator.shapes;
  const paragraph = (messages: Failed["clues"]): JSX.Element | false => {
    const sentences = messages.map(({ finding, english }) =>
      messageText(said, {
        finding: finding.kind === "growth" ? { ...finding, shape: shapes[finding.shape] } : finding,
        english,
      }),
    );
    return messages.length > 0 && <p>{sentences.join(t.gap)}</p>;
  };
  // A pasted answer is forgiven more than a program is, so the card beside the picture may not say this.
  const isAboutForm = report?.verdict === "presentation";
  return (
    <>
      <h2>{isSure ? messageText(said, symptom) : said.unsure}</h2>
      {!isOnly && paragraph(summary)}
      {isAboutForm && <p>{report.explanation.map((message) => messageText(t, message)).join(t.gap)}</p>}
      {paragraph(clues)}
      {growth && <GrowthPlot points={growth} />}
      {children}
      {trace.stderr && (
        <details open={symptom.finding.kind === "crash"}>
          <summary>{said.stderr}</summary>
          <pre dir="ltr">{trace.stderr}</pre>
        </details>
      )}
    </>
  );
}

function Rows({ rows }: Pick<Tried, "rows">): JSX.Element {
  const said = useReportWords();
  const note = rows.find((row) => row.note)?.note;
  const hasFailed = rows.some(({ failed }) => failed > 0);
  return (
    <>
      <ul class="tried">
        {rows.map(({ stage, passed, failed, unjudged }) => (
          <li key={stage.english}>
            <span>{messageText(said, stage)}</span>{" "}
            <span>
              {(hasFailed && unjudged === 0) || failed > 0
                ? said.someFailed({ passed, count: passed + failed + unjudged })
                : unjudged > 0
                  ? said.partly({ passed, unjudged })
                  : grouped(passed)}
            </span>
          </li>
        ))}
      </ul>
      {note && <p class="note">{messageText(said, note)}</p>}
    </>
  );
}
