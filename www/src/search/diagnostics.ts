// What a report says about lines of the source, the most important first.

import type { Diagnostic, Doubt, Failed } from "../../../protocol/search";
import type { ReportWords } from "../words/catalogue";
import type { Status } from "./use-search";

const MOST_DIAGNOSTICS = 3;

export function diagnosticsOf(t: ReportWords, status: Status): Diagnostic[] {
  const inWords = ({ line, cause }: Partial<Doubt>): Diagnostic => {
    if (cause?.kind === "said") return { line, text: cause.text };
    if (cause?.kind === "overrun") return { line, text: t.overrun(cause) };
    return {
      line,
      text: cause?.kind === "lacks" ? t.lacks(cause) : cause ? t.causes[cause.kind] : t.aborted,
    };
  };
  switch (status.kind) {
    case "compiling":
    case "notBuilt": {
      const { errors = [] } = status;
      // One mistake often gives a run of errors.
      const isNew = ({ line }: Diagnostic, index: number): boolean =>
        index === 0 || (!!line && errors.findIndex((error) => error.line === line) === index);
      return errors.filter(isNew).slice(0, MOST_DIAGNOSTICS);
    }
    case "noFailure":
      return [...status.doubts.map(inWords), ...status.warnings.slice(0, MOST_DIAGNOSTICS)];
    case "failed": {
      const causes = [...causeOf(status), ...status.doubts].map(inWords);
      const isNew = ({ line }: Diagnostic): boolean => status.trace.cause?.kind !== "noReturn" || !line;
      return [...causes, ...status.warnings.filter(isNew)].slice(0, MOST_DIAGNOSTICS);
    }
    default:
      return [];
  }
}

function causeOf({ symptom, trace }: Failed): Partial<Doubt>[] {
  const { kind } = symptom.finding;
  if (trace.cause || kind === "crash") return [trace];
  const isBusy = kind === "slow" || kind === "endless" || kind === "flood";
  return isBusy && trace.line ? [{ line: trace.line, cause: { kind: "hot" } }] : [];
}
