// The leaderboard as an SVG, for export.

import type { JSX } from "preact";
import { textWidth, wrapped } from "../base/text-width";
import { boxLook, colour, Label, LOOKS } from "../picture/looks";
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
/** The colour of each place. */
const POINTS = ["accent", "accent-mid", "accent-faint"];

interface BoardPictureProps {
  title?: string;
  caption: string;
  board: Board;
  /** It is scaled to fit this. */
  size?: { width: number; height: number };
  /** How many rows below its place each row is drawn, on its way there. */
  lags?: number[];
}

export function BoardPicture({ title, caption, board, size, lags }: BoardPictureProps): JSX.Element {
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
  const from = (x: number): { x: number; "text-anchor": "start" | "end" } => ({
    x: at(x),
    "text-anchor": isMirrored ? "end" : "start",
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
      <Label key={index} {...place} y={y + step * index}>
        {isolated(line)}
      </Label>
    ));
  return (
    <svg
      {...LOOKS.picture}
      font-size={14}
      {...(size ?? { width, height })}
      preserveAspectRatio="xMidYMin"
      viewBox={`0 0 ${width} ${height}`}
    >
      <title>{title || caption}</title>
      <rect {...LOOKS.paper} width={width} height={height} />
      <g font-size={20}>{text(titleLines, MARGIN, TITLE_LINE, from(MARGIN))}</g>
      {text(captionLines, captionY, LINE, from(MARGIN))}
      <g fill={colour("muted")} font-size={11} transform={`translate(0 ${tops[0] - 28})`}>
        <Label x={at(40)}>{t.board.rank}</Label>
        <Label {...nameAt}>{board.hasNames ? t.named.column : t.board.logo}</Label>
        {key.map((meaning, place) => (
          <g key={meaning}>
            <rect fill={colour(POINTS[place])} {...span(barX + place * keyWidth, 10)} y={-5} height={10} />
            <Label {...from(barX + place * keyWidth + 14)}>{isolated(meaning)}</Label>
          </g>
        ))}
        {COUNTS.map((column, index) => (
          <Label key={column} x={at(columnX(index))}>
            {t.board[column]}
          </Label>
        ))}
        {board.marked && (
          <Label x={at(columnX(COUNTS.indexOf(board.marked)))} y={-15}>
            {t.board[board.markedAs]}
          </Label>
        )}
      </g>
      {board.rows.map((row, index) => (
        <g key={row.id} transform={`translate(0 ${tops[index] + ROW * (lags?.[index] ?? 0)})`}>
          <Label x={at(40)}>{row.rank}</Label>
          {text(names[index], 0, LINE, nameAt)}
          {row.shares.map((share, place) => {
            const x = barX + BAR_WIDTH * row.shares.slice(0, place).reduce((sum, before) => sum + before, 0);
            return (
              <rect
                key={place}
                fill={colour(POINTS[place])}
                {...span(x, BAR_WIDTH * share)}
                y={-9}
                height={18}
              />
            );
          })}
          <Label {...from(barX + BAR_WIDTH + 12)}>
            {row.badge ? t.board[row.badge] : row.gained && `+${row.gained}`}
          </Label>
          {COUNTS.map((column, place) => (
            <g key={column}>
              {column === board.marked && row.isCompared && (
                <rect
                  {...boxLook("next")}
                  {...span(columnX(place) - countWidth / 2 + 7, countWidth - 14)}
                  y={-13}
                  height={26}
                  rx={5}
                />
              )}
              <Label x={at(columnX(place))}>{row[column]}</Label>
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}
