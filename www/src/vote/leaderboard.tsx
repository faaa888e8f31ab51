import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { moveTime } from "../controls/motion";
import { clamp } from "../numbers";
import { type Board, COLUMNS, type Row } from "./board";
import { pointsFor } from "./replay";

interface LeaderboardProps {
  board: Board;
  selected: number | undefined;
  onSelect: (logo: number) => void;
}

export function Leaderboard({ board, selected, onSelect }: LeaderboardProps): JSX.Element {
  return (
    <table aria-label="Leaderboard">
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
            key={row.id}
            row={row}
            index={index}
            marked={board.marked}
            isSelected={row.id === selected}
            hasSelection={selected !== undefined}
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
  hasSelection: boolean;
}

function LogoRow({ row, index, marked, isSelected, hasSelection, onSelect }: LogoRowProps): JSX.Element {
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
  const isFollowed = isSelected || (row.gained === pointsFor(0) && !hasSelection);
  useLayoutEffect(() => {
    const [own, list] = [element.current, element.current?.closest(".standings")];
    // Only the list scrolls: the page would carry the step controls away.
    if (!isFollowed || !own || !list) return;
    const bottom = own.offsetTop + own.offsetHeight;
    list.scrollTop = clamp(
      list.scrollTop,
      bottom - list.clientHeight,
      own.offsetTop - 1.5 * own.offsetHeight,
    );
  }, [isFollowed, index]);

  return (
    <tr
      ref={element}
      class={`${row.badge ? "leading" : ""} ${isSelected ? "selected" : ""}`}
      onClick={() => onSelect(row.id)}
    >
      <td class="rank">{row.rank}</td>
      <td>
        <button type="button" class="logo" aria-pressed={isSelected}>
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
