// The leaderboard as an SVG, for export.

import type { JSX } from "preact";
import { textWidth } from "../base/text-width";
import { useWords } from "../words/language";
import { isolated } from "../words/sentence";
import { type Board, COUNTS } from "./board";

const WIDTH = 860;
const ROW = 34;
const TOP = 84;
const BAR = { x: 190, width: 280 };

const columnX = (index: number): number => 630 + 66 * index;

export function BoardPicture({ title, board }: { title: string; board: Board }): JSX.Element {
  const t = useWords();
  const key = [`${t.board.firsts} × 3`, `${t.board.seconds} × 2`, `${t.board.thirds} × 1`];
  const keyWidth = 28 + Math.max(...key.map((meaning) => textWidth(meaning, 11)));
  const height = TOP + ROW * board.rows.length;
  return (
    <svg class="picture board" width={WIDTH} height={height} viewBox={`0 0 ${WIDTH} ${height}`}>
      <title>{title}</title>
      <rect class="paper" width={WIDTH} height={height} />
      <text class="title start" x={24} y={24}>
        {isolated(title)}
      </text>
      <g class="caption" transform={`translate(0 ${TOP - 28})`}>
        <text x={40}>{t.board.rank}</text>
        <text x={120}>{t.board.logo}</text>
        {key.map((meaning, place) => (
          <g key={meaning} transform={`translate(${BAR.x + place * keyWidth} 0)`}>
            <rect class={`points-${3 - place}`} y={-5} width={10} height={10} />
            <text class="start" x={14}>
              {isolated(meaning)}
            </text>
          </g>
        ))}
        {COUNTS.map((column, index) => (
          <text key={column} x={columnX(index)}>
            {t.board[column]}
          </text>
        ))}
        {board.marked && (
          <text x={columnX(COUNTS.indexOf(board.marked))} y={-15}>
            {t.board[board.markedAs]}
          </text>
        )}
      </g>
      {board.rows.map((row, index) => (
        <g key={row.id} transform={`translate(0 ${TOP + ROW * index})`}>
          <text x={40}>{row.rank}</text>
          <text x={120}>{row.id}</text>
          {row.shares.map((share, place) => {
            const x = BAR.x + BAR.width * row.shares.slice(0, place).reduce((sum, before) => sum + before, 0);
            return (
              <rect
                key={place}
                class={`points-${3 - place}`}
                x={x}
                y={-9}
                width={BAR.width * share}
                height={18}
              />
            );
          })}
          <text class="title start" x={BAR.x + BAR.width + 12}>
            {row.badge && t.board[row.badge]}
          </text>
          {COUNTS.map((column, at) => (
            <g key={column} class={column === board.marked && row.isCompared ? "cell next" : undefined}>
              {column === board.marked && row.isCompared && (
                <rect x={columnX(at) - 26} y={-13} width={52} height={26} rx={5} />
              )}
              <text x={columnX(at)}>{row[column]}</text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
