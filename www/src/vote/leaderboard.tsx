import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moveTime } from "../base/motion";
import { useWords } from "../words/language";
import { type Board, COUNTS, type Row } from "./board";

interface LeaderboardProps {
  board: Board;
  selected: number | undefined;
  onSelect: (logo: number) => void;
}

/** Further down, a row stays in place and takes another logo, which is far quicker than moving hundreds. */
const MOVING_ROWS = 30;

export function Leaderboard({ board, selected, onSelect }: LeaderboardProps): JSX.Element {
  const t = useWords();
  return (
    <table class={board.hasNames ? "has-names" : ""} aria-label={t.board.title}>
      <thead>
        <tr>
          <th scope="col">{t.board.rank}</th>
          <th scope="col">{board.hasNames ? t.named.column : t.board.logo}</th>
          <th scope="col" class="bars">
            <span class="key">
              <i class="points-3" />3 <i class="points-2" />2 <i class="points-1" />1{" "}
              <span class="when-wide">{t.board.points}</span>
            </span>
          </th>
          {COUNTS.map((column) => (
            <th key={column} scope="col" class={column === board.marked ? "count marked" : "count"}>
              {column === board.marked && <small>{t.board[board.markedAs]} </small>}
              {t.board[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {board.rows.map((row, index) => (
          <LogoRow
            key={index < MOVING_ROWS ? row.id : -index}
            row={row}
            index={index}
            badge={row.badge && t.board[row.badge]}
            marked={board.marked}
            isSelected={row.id === selected}
            onSelect={onSelect}
          />
        ))}
      </tbody>
    </table>
  );
}

interface LogoRowProps extends Pick<LeaderboardProps, "onSelect">, Pick<Board, "marked"> {
  row: Row;
  index: number;
  badge?: string;
  isSelected: boolean;
}

function LogoRow({ row, index, badge, marked, isSelected, onSelect }: LogoRowProps): JSX.Element {
  const element = useRef<HTMLTableRowElement>(null);
  const lastIndex = useRef(index);
  useLayoutEffect(() => {
    const rowsMoved = lastIndex.current - index;
    lastIndex.current = index;
    if (rowsMoved === 0) return;
    element.current?.animate(
      { translate: [`0 ${100 * rowsMoved}%`, "0 0"] },
      { duration: moveTime(), easing: "ease-in-out" },
    );
  }, [index]);

  return (
    <tr
      ref={element}
      data-logo={row.id}
      class={row.badge && "leading"}
      aria-current={isSelected}
      onClick={() => onSelect(row.id)}
    >
      <td class="rank">{row.rank}</td>
      <td>
        <span class="logo">
          <bdi title={row.name}>{row.name}</bdi>
        </span>
      </td>
      <td class="bars">
        <div>
          <span class="bar">
            {row.shares.map((share, place) => (
              <i key={place} class={`points-${3 - place}`} style={{ width: `${100 * share}%` }} />
            ))}
          </span>
          <span class="badges">
            {badge && <span class="badge">{badge}</span>}
            {row.gained && (
              <span class="badge gained" dir="ltr">
                +{row.gained}
              </span>
            )}
          </span>
        </div>
      </td>
      {COUNTS.map((column) => (
        <td key={column} class={`count ${column} ${column === marked && row.isCompared ? "marked" : ""}`}>
          {row[column]}
        </td>
      ))}
    </tr>
  );
}
