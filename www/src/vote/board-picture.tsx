// The leaderboard as an SVG, for export.

import type { JSX } from "preact";
import { textWidth, wrapped } from "../base/text-width";
import { useLanguage, useWords } from "../words/language";
import { LANGUAGES } from "../words/languages";
import { isolated } from "../words/sentence";
import { type Board, COUNTS } from "./board";

const ROW = 34;
const LINE = 18;
const MARGIN = 24;
const TITLE_LINE = 28;
const NAME = { x: 80, least: 80, most: 360 };
const BAR_WIDTH = 280;

interface BoardPictureProps {
  title?: string;
  caption: string;
  board: Board;
}

export function BoardPicture({ title, caption, board }: BoardPictureProps): JSX.Element {
  const t = useWords();
  const isMirrored = LANGUAGES[useLanguage()].dir === "rtl";
  const key = [`${t.board.firsts} × 3`, `${t.board.seconds} × 2`, `${t.board.thirds} × 1`];
  const keyWidth = 28 + Math.max(...key.map((meaning) => textWidth(meaning, 11)));
  const names = board.rows.map(({ name }) => wrapped(name, 14, NAME.most));
  const nameWidth = names
    .flat()
    .reduce((most, line) => Math.max(most, Math.ceil(textWidth(line, 14))), NAME.least);
  const barX = NAME.x + nameWidth + 30;
  const countWidth = Math.max(
    66,
    ...board.rows.map(({ score }) => Math.ceil(textWidth(String(score), 14)) + 16),
  );
  const columnX = (index: number): number => barX + 440 + countWidth * index;
  const width = columnX(COUNTS.length - 0.5);

  // Distances are from the side where reading starts.
  const at = (x: number): number => (isMirrored ? width - x : x);
  const from = (x: number): { x: number; class: string } => ({
    x: at(x),
    class: isMirrored ? "end" : "start",
  });
  const span = (x: number, length: number): { x: number; width: number } => ({
    x: isMirrored ? width - x - length : x,
    width: length,
  });
  // Ids are centred, and names are not.
  const nameAt = board.hasNames ? from(NAME.x) : { x: at(NAME.x + nameWidth / 2) };

  const titleLines = title ? wrapped(title, 20, width - 2 * MARGIN) : [];
  const captionLines = wrapped(caption, 14, width - 2 * MARGIN);
  const captionY = MARGIN + TITLE_LINE * titleLines.length;
  const tops = [captionY + LINE * captionLines.length + 42];
  for (const [index, lines] of names.entries()) tops.push(tops[index] + ROW + LINE * (lines.length - 1));
  const height = tops[names.length];
  const text = (lines: string[], y: number, step: number, place: { x: number }): JSX.Element[] =>
    lines.map((line, index) => (
      <text key={index} {...place} y={y + step * index}>
        {isolated(line)}
      </text>
    ));
  return (
    <svg class="picture board" width={width} height={height} viewBox={`0 0 ${width} ${height}`}>
      <title>{title || caption}</title>
      <rect class="paper" width={width} height={height} />
      <g class="vote-title">{text(titleLines, MARGIN, TITLE_LINE, from(MARGIN))}</g>
      <g class="title">{text(captionLines, captionY, LINE, from(MARGIN))}</g>
      <g class="caption" transform={`translate(0 ${tops[0] - 28})`}>
        <text x={at(40)}>{t.board.rank}</text>
        <text {...nameAt}>{board.hasNames ? t.named.column : t.board.logo}</text>
        {key.map((meaning, place) => (
          <g key={meaning}>
            <rect class={`points-${3 - place}`} {...span(barX + place * keyWidth, 10)} y={-5} height={10} />
            <text {...from(barX + place * keyWidth + 14)}>{isolated(meaning)}</text>
          </g>
        ))}
        {COUNTS.map((column, index) => (
          <text key={column} x={at(columnX(index))}>
            {t.board[column]}
          </text>
        ))}
        {board.marked && (
          <text x={at(columnX(COUNTS.indexOf(board.marked)))} y={-15}>
            {t.board[board.markedAs]}
          </text>
        )}
      </g>
      {board.rows.map((row, index) => (
        <g key={row.id} transform={`translate(0 ${tops[index]})`}>
          <text x={at(40)}>{row.rank}</text>
          {text(names[index], 0, LINE, nameAt)}
          {row.shares.map((share, place) => {
            const x = barX + BAR_WIDTH * row.shares.slice(0, place).reduce((sum, before) => sum + before, 0);
            return (
              <rect
                key={place}
                class={`points-${3 - place}`}
                {...span(x, BAR_WIDTH * share)}
                y={-9}
                height={18}
              />
            );
          })}
          <g class="title">
            <text {...from(barX + BAR_WIDTH + 12)}>{row.badge && t.board[row.badge]}</text>
          </g>
          {COUNTS.map((column, place) => (
            <g key={column} class={column === board.marked && row.isCompared ? "cell next" : undefined}>
              {column === board.marked && row.isCompared && (
                <rect
                  {...span(columnX(place) - countWidth / 2 + 7, countWidth - 14)}
                  y={-13}
                  height={26}
                  rx={5}
                />
              )}
              <text x={at(columnX(place))}>{row[column]}</text>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
