// The shape of a language. The type checker holds every translation to the English one.
import type { ReportFinding } from "../../../protocol/search";
import type { Finding } from "../base/core";
import type { page } from "./en/page";
import type { report } from "./en/report";
import type { ByKind } from "./sentence";

export type PageWords = typeof page;
export type FindingWords = ByKind<Finding, string>;

export interface Words extends PageWords {
  /** The core brings its own English. */
  findings?: FindingWords;
}

export type ReportWords = typeof report & { findings?: ByKind<ReportFinding, string> };
