// What a report says about lines of the source, the most important first.
import type { ReportWords } from "../words/catalogue";
import type { Doubt, Failed, Remark } from "./protocol";
import type { Status } from "./use-testing";

const MOST_REMARKS = 3;

export function remarksOf(t: ReportWords, status: Status): Remark[] {
  const inWords = ({ line, cause }: Partial<Doubt>): Remark => {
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
      const isNew = ({ line }: Remark, index: number): boolean =>
        index === 0 || (!!line && errors.findIndex((error) => error.line === line) === index);
      return errors.filter(isNew).slice(0, MOST_REMARKS);
    }
    case "noFailure":
      return [...status.doubts.map(inWords), ...status.warnings.slice(0, MOST_REMARKS)];
    case "failed": {
      const causes = [...causeOf(status), ...status.doubts].map(inWords);
      const isNew = ({ line }: Remark): boolean => status.trace.cause?.kind !== "noReturn" || !line;
      return [...causes, ...status.warnings.filter(isNew)].slice(0, MOST_REMARKS);
    }
    default:
      return [];
  }
}

function causeOf({ fault, trace }: Failed): Partial<Doubt>[] {
  if (trace.cause || fault === "crash") return [trace];
  const isBusy = fault === "slow" || fault === "endless" || fault === "flood";
  return isBusy && trace.line ? [{ line: trace.line, cause: { kind: "hot" } }] : [];
}
