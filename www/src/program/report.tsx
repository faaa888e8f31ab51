import type { JSX } from "preact";
import type { Problem } from "../session/workspace";
import type { Words } from "../words/catalogue";
import { useWords } from "../words/language";
import { grouped } from "../words/sentence";
import { tell, tellFault } from "../words/tell";
import { FILE_NAMES, MAX_PROGRAM_LENGTH } from "./language";
import type { Activity, Failed, Remark, Trace, Tried } from "./protocol";
import type { Status, Test } from "./use-testing";

const MOST_REMARKS = 3;

interface ReportProps {
  problem: Problem;
  test: Test;
  onLine: (line: number) => void;
  onCancel: () => void;
}

const passes = ({ rows }: Tried): number => rows.reduce((sum, { passed }) => sum + passed, 0);

const isLikeTheJudge = ({ stage }: Tried["rows"][number]): boolean => stage.name === "judgeTests";

export const isRunning = (status: Status): status is Activity =>
  ["loading", "compiling", "searching", "shrinking"].includes(status.kind);

function stateOf(status: Status): "running" | "passed" | "failed" | "error" {
  if (isRunning(status)) return "running";
  if (status.kind === "passed") return passes(status) > 0 ? "passed" : "error";
  return status.kind === "failed" ? "failed" : "error";
}

/** What the report says about lines of the source, the most important first. */
export function remarksOf(t: Words, status: Status): Remark[] {
  if (status.kind === "notBuilt") {
    // One mistake often gives a run of errors.
    const isNew = ({ line }: Remark, index: number): boolean =>
      index === 0 || (!!line && status.errors.findIndex((error) => error.line === line) === index);
    return status.errors.filter(isNew).slice(0, MOST_REMARKS);
  }
  if (status.kind !== "passed" && status.kind !== "failed") return [];
  const crash =
    status.kind === "failed" && (status.fault === "crash" || status.trace.cause)
      ? [crashRemark(t, status.trace)]
      : [];
  return [...crash, ...status.warnings].slice(0, MOST_REMARKS);
}

function crashRemark(t: Words, { line, cause }: Trace): Remark {
  if (cause?.kind === "said") return { line, text: cause.text };
  return { line, text: cause?.kind === "overrun" ? t.run.overrun(cause) : t.run[cause?.kind ?? "aborted"] };
}

const TONES = { running: "", passed: "is-right", failed: "is-wrong", error: "is-nearly-right" };

export function Report({ problem, test, onLine, onCancel }: ReportProps): JSX.Element {
  const t = useWords();
  const { status, language, isOnly } = test;
  const state = stateOf(status);
  const remarks = (
    <ul class="remarks">
      {remarksOf(t, status).map(({ line, text }) => (
        <li key={`${line} ${text}`}>
          {line !== undefined && (
            <button type="button" class="link" onClick={() => onLine(line)}>
              {t.run.line({ line })}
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
      <code dir="ltr">{`reroot stress ${problem} ${language ? FILE_NAMES[language] : "Main.java"}`}</code>
    </p>
  );

  const body = (): JSX.Element => {
    if (isRunning(status))
      return <Running activity={status} isPython={language === "python"} onCancel={onCancel} />;
    switch (status.kind) {
      case "passed":
        return (
          <>
            <h2>
              {state === "error"
                ? t.run.nothingJudged
                : isOnly
                  ? t.run.rightHere
                  : t.run.passed({ count: passes(status) })}
            </h2>
            {!isOnly && <Rows {...status} />}
            {status.gaps.map((gap) => (
              <p key={gap}>{t.run.gaps[gap]}</p>
            ))}
            {remarks}
            {(!isOnly || state === "error") &&
              command(status.gaps.length > 0 ? t.run.judgeTheRest : t.run.judgeLimits)}
          </>
        );
      case "failed":
        return (
          <>
            <Failure problem={problem} failure={status} isOnly={isOnly}>
              {remarks}
            </Failure>
            {status.rows.some(isLikeTheJudge) && <Rows rows={status.rows.filter(isLikeTheJudge)} />}
            {language !== "python" && (
              <details>
                <summary>{t.run.rightElsewhere}</summary>
                {command(t.run.otherCompiler)}
              </details>
            )}
          </>
        );
      case "notBuilt":
        return (
          <>
            <h2>{t.run.notBuilt}</h2>
            {remarks}
            {command(t.run.builtElsewhere)}
          </>
        );
      case "cancelled":
        return (
          <>
            <h2>{t.run.cancelled}</h2>
            {status.rows && <Rows rows={status.rows} />}
          </>
        );
      case "obstacle":
        if (status.why === "otherLanguage") return command(t.run.otherLanguage);
        return (
          <p>
            {status.why === "tooLong"
              ? tellFault(t, { kind: "programTooLong", length: MAX_PROGRAM_LENGTH })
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
  const describe = (): [words: string, share?: number] => {
    if (activity.kind === "loading")
      return [isPython ? t.run.loadingPython : t.run.loadingCompiler, activity.share];
    if (activity.kind !== "searching") return [t.run[activity.kind]];
    const { rows, total } = activity;
    const tried = rows.reduce((sum, { passed, failed, unjudged }) => sum + passed + failed + unjudged, 0);
    return [t.run.searching({ tried, total }), tried / total];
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
  problem: Problem;
  failure: Failed;
  isOnly: boolean;
  children: JSX.Element;
}

function Failure({ problem, failure, isOnly, children }: FailureProps): JSX.Element {
  const t = useWords();
  const { fault, report, size, isMinimal, comesAndGoes, trace } = failure;
  // A pasted answer is forgiven more than a program is, so the card beside the picture may not say this.
  const isAboutForm = report?.verdict === "presentation";
  return (
    <>
      <h2>{isAboutForm ? t.run.presentation : t.run.faults[fault]}</h2>
      {!isOnly && (
        <p>{[t.run.shown[problem]({ size }), ...(isMinimal ? [t.run.minimal] : [])].join(t.gap)}</p>
      )}
      {isAboutForm && <p>{report.explanation.map((told) => tell(t, told)).join(t.gap)}</p>}
      {children}
      {comesAndGoes && <p>{t.run.comesAndGoes}</p>}
      {trace.stderr && (
        <details open={fault === "crash"}>
          <summary>{t.run.stderr}</summary>
          <pre dir="ltr">{trace.stderr}</pre>
        </details>
      )}
    </>
  );
}

function Rows({ rows }: Pick<Tried, "rows">): JSX.Element {
  const t = useWords();
  const hasFailed = rows.some(({ failed }) => failed > 0);
  return (
    <>
      <ul class="tried">
        {rows.map(({ stage, passed, failed, unjudged }) => (
          <li key={JSON.stringify(stage)}>
            <span>{(t.run.stages[stage.name] as (fields: object) => string)(stage)}</span>{" "}
            <span>
              {(hasFailed && unjudged === 0) || failed > 0
                ? t.run.someFailed({ passed, count: passed + failed + unjudged })
                : unjudged > 0
                  ? t.run.partly({ passed, unjudged })
                  : grouped(passed)}
            </span>
          </li>
        ))}
      </ul>
      {rows.some(isLikeTheJudge) && <p class="note">{t.run.notTheJudges}</p>}
    </>
  );
}
