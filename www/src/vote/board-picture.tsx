// The leaderboard as an SVG, for export.
import type { JSX } from "preact";
import { type Board, COLUMNS } from "./board";

const WIDTH = 860;
const ROW = 34;
const TOP = 84;
const BAR = { x: 190, width: 280 };

const columnX = (index: number): number => 630 + 66 * index;

export function BoardPicture({ title, board }: { title: string; board: Board }): JSX.Element {
  const height = TOP + ROW * board.rows.length;
  return (
    <svg class="picture board" width={WIDTH} height={height} viewBox={`0 0 ${WIDTH} ${height}`}>
      <title>{title}</title>
      <rect class="paper" width={WIDTH} height={height} />
      <text class="title start" x={24} y={24}>
        {title}
      </text>
      <g class="caption" transform={`translate(0 ${TOP - 28})`}>
        <text x={40}>Rank</text>
        <text x={120}>Logo</text>
        {["1st votes × 3", "2nd × 2", "3rd × 1"].map((meaning, place) => (
          <g key={meaning} transform={`translate(${BAR.x + [0, 110, 190][place]} 0)`}>
            <rect class={`points-${3 - place}`} y={-5} width={10} height={10} />
            <text class="start" x={14}>
              {meaning}
            </text>
          </g>
        ))}
        {COLUMNS.map(([column, name], index) => (
          <text key={column} x={columnX(index)}>
            {column === board.marked ? `${name}: ${board.markedAs}` : name}
          </text>
        ))}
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
            {row.badge}
          </text>
          {COLUMNS.map(([column], at) => (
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
