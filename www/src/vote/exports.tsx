import type { JSX } from "preact";
import { Busy, Failed } from "../controls/busy";
import { useTask } from "../controls/use-task";
import type { Standing } from "../core";
import { download } from "../export/download";
import { ExportMenu } from "../export/export-menu";
import { copyOrDownload } from "../export/take-out";
import { grouped } from "../sentence";
import { run } from "../worker/queue";
import { type Board, PAGE_ROWS } from "./board";
import { BoardPicture } from "./board-picture";
import { inputOf, stepCount } from "./replay";
import { type Moment, questionOf } from "./use-replay";
import { heading } from "./words";

interface VoteExportsProps {
  /** The one on the screen, which names every file. */
  moment: Moment;
  board: Board;
  hasOtherCases: boolean;
  isOutOfDate: boolean;
}

export function VoteExports({ moment, board, hasOtherCases, isOutOfDate }: VoteExportsProps): JSX.Element {
  const [start, saving] = useTask();
  const { input, voteCase, step, page, tally } = moment;
  const isFinal = step.kind === "result";
  const name = `reroot-case-${voteCase.number}${isFinal ? "" : `-step-${step.number}-of-${stepCount(voteCase)}`}`;
  const first = page * PAGE_ROWS + 1;
  const part =
    tally.rows.length < tally.logos
      ? ` · rows ${grouped(first)} to ${grouped(first + tally.rows.length - 1)} of ${grouped(tally.logos)}`
      : "";

  const saveCsv = (): void =>
    start(async ({ signal }) => {
      const { value, failure } = await run("tally", input, { ...questionOf(moment), rows: [0, tally.logos] });
      if (value && !signal.aborted)
        download(`${name}.csv`, standingsCsv(value.rows, isFinal ? undefined : heading(step, voteCase)));
      return failure;
    });
  const caseFile = `vote-case-${voteCase.number}.in`;
  const ofCase: [string, () => void][] = [
    ["Copy this case as an input", () => copyOrDownload(caseFile, inputOf(voteCase))],
    ["Download this case as an input", () => download(caseFile, inputOf(voteCase))],
  ];
  return (
    <>
      <ExportMenu
        name={name}
        isOff={isOutOfDate}
        picture={() => (
          <BoardPicture title={`Case ${voteCase.number}. ${heading(step, voteCase)}${part}`} board={board} />
        )}
        more={[["Standings as CSV", saveCsv], ...(hasOtherCases ? ofCase : [])]}
      />
      <div class="saving">
        <Busy progress={saving} activity="Saving" />
        <Failed progress={saving} />
      </div>
    </>
  );
}

/** Before the result, every row says how far the count has got. */
function standingsCsv(standings: Standing[], provisionalAt: string | undefined): string {
  const line = (cells: unknown[], last: string | undefined): string =>
    `${(provisionalAt ? [...cells, last] : cells).join(",")}\r\n`;
  const rows = standings.map(({ rank, id, score, firsts, seconds, thirds }) =>
    line([rank, id, score, firsts, seconds, thirds], provisionalAt),
  );
  return line(["rank", "logo", "score", "firsts", "seconds", "thirds"], "provisional_at") + rows.join("");
}
