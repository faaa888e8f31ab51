// The shape of a language. The type checker holds every translation to the English one.
import type { Finding } from "../base/core";
import type { page } from "./en/page";
import type { report } from "./en/report";

/** A message for each kind of a union, which gets the fields of that kind. */
export type ByKind<Union extends { kind: string }, Result> = {
  [Member in Union as Member["kind"]]: Result | ((fields: Member) => Result);
};

export type PageWords = typeof page;
export type ReportWords = typeof report;
export type FindingWords = ByKind<Finding, string>;

export interface Words extends PageWords {
  /** The core brings its own English. */
  findings?: FindingWords;
}
