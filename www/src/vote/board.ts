// What the leaderboard shows at one step, for the table and for its exported picture alike.
import type { PageTally, Standing } from "../base/core";
import { type Case, type Column, leadersAround, nameOf, pageRows, pointsFor } from "./replay";
import type { Moment } from "./use-replay";

/** Counted from 1. */
export function rowsOn(
  voteCase: Case,
  page: number,
  { rows, logos }: PageTally,
): Record<"from" | "to" | "count", number> {
  const before = page * pageRows(voteCase);
  return { from: before + 1, to: before + rows.length, count: logos };
}

/** So that the first ballot does not fill a bar. */
const LEAST_SCALE = 9;

export interface Row extends Standing {
  name: string;
  /** The widths of its 3-, 2- and 1-point bars, as shares of the longest bar. */
  shares: number[];
  /** What the current ballot gave it. */
  gained?: number;
  badge?: "winner" | "jointWinner" | "stillTied";
  /** Its cell in the marked column is being compared. */
  isCompared: boolean;
}

export interface Board {
  rows: Row[];
  /** They come from a sheet. */
  hasNames: boolean;
  /** The column that decides, or is being compared. */
  marked?: Column;
  markedAs: "decides" | "tied";
}

/** With `isSecret`, no bar is measured against the final score, since a full one would tell the winner. */
export function boardAt({ voteCase, step, tally, page }: Moment, isSecret = false): Board {
  const { decidedBy, winners } = voteCase;
  const topScore = isSecret ? Math.max(tally.top[0].score, LEAST_SCALE) : voteCase.topScore;
  const lastRule = decidedBy === "tie" ? "seconds" : decidedBy;
  const marked =
    step.kind === "ballot" || step.kind === "opening"
      ? undefined
      : step.kind === "result"
        ? lastRule
        : step.kind;
  const [before, after] = marked ? leadersAround(tally, marked) : [0, 0];
  const winnerBadge = winners.length > 1 ? "jointWinner" : "winner";
  const badge = step.kind === "result" || after === 1 ? winnerBadge : "stillTied";

  const rows = tally.rows.map((standing, onPage): Row => {
    const index = page * pageRows(voteCase) + onPage;
    const place = step.kind === "ballot" ? step.logos.indexOf(standing.id) : -1;
    return {
      ...standing,
      name: nameOf(voteCase, standing.id),
      shares: [standing.firsts, standing.seconds, standing.thirds].map(
        (votes, at) => (votes * pointsFor(at)) / topScore,
      ),
      gained: step.kind === "ballot" && place >= 0 ? pointsFor(place) * step.weight : undefined,
      badge: index < after ? badge : undefined,
      isCompared: index < before,
    };
  });
  return { rows, hasNames: voteCase.count !== undefined, marked, markedAs: after === 1 ? "decides" : "tied" };
}

export const COUNTS = ["score", "firsts", "seconds", "thirds"] as const;
