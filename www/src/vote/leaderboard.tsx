import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveTime } from "../controls/motion";
import { clamp } from "../numbers";
import { type Board, COLUMNS, type Row } from "./board";

interface LeaderboardProps {
  board: Board;
  selected: number | undefined;
  onSelect: (logo: number) => void;
}

/** Further down, a row stays in place and takes another logo, which is far quicker than moving hundreds. */
const MOVING_ROWS = 30;

/** The board is one stop for Tab, and these keys move within it. */
const ROW_KEYS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

function moveFocus(event: KeyboardEvent): void {
  const rows = ROW_KEYS[event.key];
  if (!rows) return;
  event.preventDefault();
  const logos = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  logos[clamp(logos.indexOf(event.target as HTMLButtonElement) + rows, 0, logos.length - 1)].focus();
}

export function Leaderboard({ board, selected, onSelect }: LeaderboardProps): JSX.Element {
  const [focused, setFocused] = useState<number>();
  const tabStop =
    [focused, selected].find((logo) => board.rows.some(({ id }) => id === logo)) ?? board.rows[0]?.id;
  return (
    <table aria-label="Leaderboard" onKeyDown={moveFocus}>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Logo</th>
          <th scope="col" class="bars">
            <span class="key">
              <i class="points-3" />3 <i class="points-2" />2 <i class="points-1" />1{" "}
              <span class="when-wide">points</span>
            </span>
          </th>
          {COLUMNS.map(([column, name]) => (
            <th key={column} scope="col" class={column === board.marked ? "count marked" : "count"}>
              {column === board.marked && <small>{board.markedAs} </small>}
              {name}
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
            marked={board.marked}
            isSelected={row.id === selected}
            isTabStop={row.id === tabStop}
            onFocus={setFocused}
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
  isSelected: boolean;
  isTabStop: boolean;
  onFocus: (logo: number) => void;
}

function LogoRow({
  row,
  index,
  marked,
  isSelected,
  isTabStop,
  onSelect,
  onFocus,
}: LogoRowProps): JSX.Element {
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
      class={`${row.badge ? "leading" : ""} ${isSelected ? "selected" : ""}`}
      onClick={() => onSelect(row.id)}
    >
      <td class="rank">{row.rank}</td>
      <td>
        <button
          type="button"
          class="logo"
          aria-pressed={isSelected}
          tabIndex={isTabStop ? 0 : -1}
          onFocus={() => onFocus(row.id)}
        >
          {row.id}
        </button>
      </td>
      <td class="bars">
        <div>
          <span class="bar">
            {row.shares.map((share, place) => (
              <i key={place} class={`points-${3 - place}`} style={{ width: `${100 * share}%` }} />
            ))}
          </span>
          <span class="remark">
            {row.badge && <span class="badge">{row.badge}</span>}
            {row.gained && <span class="badge gained">+{row.gained}</span>}
          </span>
        </div>
      </td>
      {COLUMNS.map(([column]) => (
        <td key={column} class={`count ${column} ${column === marked && row.isCompared ? "marked" : ""}`}>
          {row[column]}
        </td>
      ))}
    </tr>
  );
}
