import type { JSX } from "preact";
import type { Standing } from "../base/core";
import { Busy, Failed } from "../controls/busy";
import { MenuItem } from "../controls/popover";
import { useTask } from "../controls/use-task";
import { toCsv } from "../export/csv";
import { copyOrDownload, download } from "../export/download";
import { PictureExports } from "../export/menu";
import type { Words } from "../words/catalogue";
import { useWords } from "../words/language";
import { run } from "../worker/queue";
import { countAnimation } from "./animation";
import { type Board, COUNTS, rowsOn } from "./board";
import { BoardPicture } from "./board-picture";
import { inputOf, stepCount, wholeNameOf } from "./replay";
import { heading, totalsInWords } from "./sentences";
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
  const caption = voteCase.count
    ? [heading(t, step, voteCase), ...(isFinal ? [totalsInWords(t, voteCase.count.totals)] : [])]
    : [t.vote.caseNumber(voteCase), heading(t, step, voteCase)];
  if (tally.rows.length < tally.logos) caption.push(t.board.rows(rowsOn(voteCase, page, tally)));

  const saveCsv = (): void =>
    start(async ({ signal }) => {
      const { value, fault } = await run("tally", input, { ...questionOf(moment), rows: [0, tally.logos] });
      if (value && !signal.aborted) download(`${name}.csv`, toCsv(standingsTable(t, moment, value.rows)));
      return fault;
    });
  const caseFile = `vote-case-${voteCase.number}.in`;
  return (
    <>
      <PictureExports
        name={name}
        isOff={isOutOfDate}
        picture={() => (
          <BoardPicture title={voteCase.count?.title} caption={caption.join(" · ")} board={board} />
        )}
        animation={countAnimation(t, moment, `reroot-${subject}`)}
      >
        <MenuItem onChoose={saveCsv}>{t.exports.csv}</MenuItem>
        {hasOtherCases && (
          <>
            <MenuItem onChoose={() => copyOrDownload(caseFile, inputOf(voteCase))}>
              {t.exports.copyCase}
            </MenuItem>
            <MenuItem onChoose={() => download(caseFile, inputOf(voteCase))}>
              {t.exports.downloadCase}
            </MenuItem>
          </>
        )}
        {voteCase.count && <MenuItem onChoose={() => print()}>{t.exports.print}</MenuItem>}
      </PictureExports>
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
    title: string,
  ): (string | number)[] => [
    row.rank,
    name,
    ...COUNTS.map((count) => row[count]),
    ...(voteCase.count?.title ? [title] : []),
    ...(isFinal ? [] : [last]),
  ];
  const provisionalAt = heading(t, step, voteCase);
  return [
    line(
      csvColumns,
      voteCase.count ? t.named.csvColumn : csvColumns.id,
      csvColumns.provisional,
      t.named.csvTitle,
    ),
    ...standings.map((standing) =>
      line(standing, wholeNameOf(voteCase, standing.id), provisionalAt, voteCase.count?.title ?? ""),
    ),
  ];
}
