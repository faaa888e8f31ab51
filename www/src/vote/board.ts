// What the leaderboard shows at one step, for the table and for its exported picture alike.
import type { PageTally, Standing } from "../core";
import { type Case, type Column, leadersAround, pointsFor, type Step } from "./replay";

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

export function boardAt(voteCase: Case, step: Step, tally: PageTally, page: number): Board {
  const { decidedBy, winners, topScore } = voteCase;
  const lastRule = decidedBy === "tie" ? "seconds" : decidedBy;
  const marked = step.kind === "ballot" ? undefined : step.kind === "result" ? lastRule : step.kind;
  const [before, after] = marked ? leadersAround(tally, marked) : [0, 0];
  const winnerBadge = winners.length > 1 ? "Joint winner" : "Winner";
  const badge = step.kind === "result" || after === 1 ? winnerBadge : "Still level";

  const rows = tally.rows.map((standing, onPage): Row => {
    const index = page * PAGE_ROWS + onPage;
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
  });
  return { rows, marked, markedAs: after === 1 ? "decides" : "level" };
}

export const COLUMNS = [
  ["score", "Score"],
  ["firsts", "1st"],
  ["seconds", "2nd"],
  ["thirds", "3rd"],
] as const;
