// No report can be shown without the runtimes, so its words are built into those, as `words.js`, and not into the page.
import type { ReportWords } from "./catalogue";
import { report as en } from "./en/report";
import { report as fa } from "./fa/report";
import { report as ko } from "./ko/report";
import type { Language } from "./languages";
import { report as zh } from "./zh/report";

export const REPORTS: Record<Language, ReportWords> = { en, "zh-Hans": zh, fa, ko };
