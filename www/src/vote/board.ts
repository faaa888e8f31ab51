// What the leaderboard shows at one step, for the table and for its exported picture alike.
import type { PageTally, Standing } from "../core";
import { range } from "../numbers";
import { type Case, type Column, leadersAround, pointsFor, type Step, standingAt } from "./replay";

/** Every logo that a judge's case can have fits on one page. */
export const PAGE_ROWS = 300;

export interface Row extends Standing {
  /** The widths of its 3-, 2- and 1-point bars, as shares of the longest bar. */
  shares: number[];
  /** What the current ballot gave it. */
  gained?: number;
  badge?: "Winner" | "Joint winner" | "Still level";
  /** Its cell in the marked column is being compared. */
  isCompared: boolean;
}

export interface Board {
  rows: Row[];
  /** The column that decides, or is being compared. */
  marked?: Column;
  markedAs: string;
}

export function boardAt(voteCase: Case, step: Step, tally: PageTally, topScore: number, page: number): Board {
  const { decidedBy, winners } = voteCase;
  const lastRule = decidedBy === "tie" ? "seconds" : decidedBy;
  const marked = step.kind === "ballot" ? undefined : step.kind === "result" ? lastRule : step.kind;
  const [before, after] = marked ? leadersAround(tally, marked) : [0, 0];
  const winnerBadge = winners.length > 1 ? "Joint winner" : "Winner";
  const badge = step.kind === "result" || after === 1 ? winnerBadge : "Still level";

  const rows = range(page * PAGE_ROWS, Math.min(tally.id.length, (page + 1) * PAGE_ROWS)).map(
    (index): Row => {
      const standing = standingAt(tally, index);
      const place = step.kind === "ballot" ? step.logos.indexOf(standing.id) : -1;
      return {
        ...standing,
        shares: [standing.firsts, standing.seconds, standing.thirds].map(
          (votes, at) => (votes * pointsFor(at)) / topScore,
        ),
        gained: place < 0 ? undefined : pointsFor(place),
        badge: index < after ? badge : undefined,
        isCompared: index < before,
      };
    },
  );
  return { rows, marked, markedAs: after === 1 ? "decides" : "level" };
}

export const COLUMNS = [
  ["score", "Score"],
  ["firsts", "1st"],
  ["seconds", "2nd"],
  ["thirds", "3rd"],
] as const;

export function standingsCsv(tally: PageTally): string {
  const fields = ["rank", "id", "score", "firsts", "seconds", "thirds"] as const;
  const rows = range(0, tally.id.length).map((row) => fields.map((field) => tally[field][row]).join(","));
  return ["rank,logo,score,firsts,seconds,thirds", ...rows, ""].join("\r\n");
}
