import type { JSX } from "preact";
import type { Standing } from "../base/core";
import { Busy, Failed } from "../controls/busy";
import { useTask } from "../controls/use-task";
import { download } from "../export/download";
import { ExportMenu } from "../export/export-menu";
import { copyOrDownload } from "../export/take-out";
import type { Words } from "../words/catalogue";
import { useWords } from "../words/language";
import { run } from "../worker/queue";
import { type Board, COUNTS, rowsOn } from "./board";
import { BoardPicture } from "./board-picture";
import { inputOf, stepCount, wholeNameOf } from "./replay";
import { countOf, heading } from "./sentences";
import { type Moment, questionOf } from "./use-replay";

interface VoteExportsProps {
  /** The one on the screen, which names every file. */
  moment: Moment;
  board: Board;
  hasOtherCases: boolean;
  isOutOfDate: boolean;
}

export function VoteExports({ moment, board, hasOtherCases, isOutOfDate }: VoteExportsProps): JSX.Element {
  const t = useWords();
  const [start, saving] = useTask();
  const { input, voteCase, step, page, tally } = moment;
  const isFinal = step.kind === "result";
  const subject = board.hasNames ? "vote" : `case-${voteCase.number}`;
  const name = `reroot-${subject}${isFinal ? "" : `-step-${step.number}-of-${stepCount(voteCase)}`}`;
  const title = voteCase.count
    ? [heading(t, step, voteCase), ...(isFinal ? [countOf(t, voteCase.count)] : [])]
    : [t.vote.caseNumber(voteCase), heading(t, step, voteCase)];
  if (tally.rows.length < tally.logos) title.push(t.board.rows(rowsOn(voteCase, page, tally)));

  const saveCsv = (): void =>
    start(async ({ signal }) => {
      const { value, fault } = await run("tally", input, { ...questionOf(moment), rows: [0, tally.logos] });
      if (!value) return fault;
      const csv = await run("csv", standingsTable(t, moment, value.rows));
      // Without a byte-order mark, Excel reads other scripts in the system's code page.
      if (csv.value && !signal.aborted)
        download(`${name}.csv`, (/\P{ASCII}/u.test(csv.value) ? "\uFEFF" : "") + csv.value);
      return csv.fault;
    });
  const caseFile = `vote-case-${voteCase.number}.in`;
  const ofCase: [string, () => void][] = [
    [t.exports.copyCase, () => copyOrDownload(caseFile, inputOf(voteCase))],
    [t.exports.downloadCase, () => download(caseFile, inputOf(voteCase))],
  ];
  return (
    <>
      <ExportMenu
        name={name}
        isOff={isOutOfDate}
        picture={() => <BoardPicture title={title.join(" · ")} board={board} />}
        more={[[t.exports.csv, saveCsv], ...(hasOtherCases ? ofCase : [])]}
      />
      <div class="saving">
        <Busy progress={saving} activity={t.busy.saving} />
        <Failed progress={saving} />
      </div>
    </>
  );
}

/** Before the result, every row says how far the count has got. */
function standingsTable(t: Words, { voteCase, step }: Moment, standings: Standing[]): (string | number)[][] {
  const { csvColumns } = t.exports;
  const isFinal = step.kind === "result";
  const line = (
    row: Record<keyof Standing, string | number>,
    name: string,
    last: string,
  ): (string | number)[] => [
    row.rank,
    name,
    ...COUNTS.map((count) => row[count]),
    ...(isFinal ? [] : [last]),
  ];
  const provisionalAt = heading(t, step, voteCase);
  return [
    line(csvColumns, voteCase.count ? t.named.csvColumn : csvColumns.id, csvColumns.provisional),
    ...standings.map((standing) => line(standing, wholeNameOf(voteCase, standing.id), provisionalAt)),
  ];
}
