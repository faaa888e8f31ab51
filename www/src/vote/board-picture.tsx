// The leaderboard as an SVG, for export.

import type { JSX } from "preact";
import { textWidth, wrapped } from "../base/text-width";
import { useWords } from "../words/language";
import { isolated } from "../words/sentence";
import { type Board, COUNTS } from "./board";

const ROW = 34;
const LINE = 18;
const TOP = 84;
const NAME = { x: 80, least: 80, most: 360 };
const BAR_WIDTH = 280;

export function BoardPicture({ title, board }: { title: string; board: Board }): JSX.Element {
  const t = useWords();
  const key = [`${t.board.firsts} × 3`, `${t.board.seconds} × 2`, `${t.board.thirds} × 1`];
  const keyWidth = 28 + Math.max(...key.map((meaning) => textWidth(meaning, 11)));
  const names = board.rows.map(({ name }) => wrapped(name, 14, NAME.most));
  const nameWidth = names
    .flat()
    .reduce((most, line) => Math.max(most, Math.ceil(textWidth(line, 14))), NAME.least);
  // Ids are centred, and names are not.
  const nameAt = board.hasNames ? { class: "start", x: NAME.x } : { x: NAME.x + nameWidth / 2 };
  const barX = NAME.x + nameWidth + 30;
  const columnX = (index: number): number => barX + 440 + 66 * index;
  const width = columnX(COUNTS.length) - 34;
  const tops = [TOP];
  for (const [index, lines] of names.entries()) tops.push(tops[index] + ROW + LINE * (lines.length - 1));
  const height = tops[names.length];
  return (
    <svg class="picture board" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>{title}</title>
      <rect class="paper" width={width} height={height} />
      <text class="title start" x={24} y={24}>
        {isolated(title)}
      </text>
      <g class="caption" transform={`translate(0 ${TOP - 28})`}>
        <text x={40}>{t.board.rank}</text>
        <text {...nameAt}>{board.hasNames ? t.named.column : t.board.logo}</text>
        {key.map((meaning, place) => (
          <g key={meaning} transform={`translate(${barX + place * keyWidth} 0)`}>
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
        <g key={row.id} transform={`translate(0 ${tops[index]})`}>
          <text x={40}>{row.rank}</text>
          {names[index].map((line, at) => (
            <text key={at} {...nameAt} y={LINE * at}>
              {isolated(line)}
            </text>
          ))}
          {row.shares.map((share, place) => {
            const x = barX + BAR_WIDTH * row.shares.slice(0, place).reduce((sum, before) => sum + before, 0);
            return (
              <rect
                key={place}
                class={`points-${3 - place}`}
                x={x}
                y={-9}
                width={BAR_WIDTH * share}
                height={18}
              />
            );
          })}
          <text class="title start" x={barX + BAR_WIDTH + 12}>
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
