import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveTime } from "../base/motion";
import { clamp } from "../base/numbers";
import { useWords } from "../words/language";
import { type Board, COUNTS, type Row } from "./board";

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
  const t = useWords();
  const [focused, setFocused] = useState<number>();
  const tabStop =
    [focused, selected].find((logo) => board.rows.some(({ id }) => id === logo)) ?? board.rows[0]?.id;
  return (
    <table class={board.hasNames ? "has-names" : ""} aria-label={t.board.title} onKeyDown={moveFocus}>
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
  badge?: string;
  isSelected: boolean;
  isTabStop: boolean;
  onFocus: (logo: number) => void;
}

function LogoRow({
  row,
  index,
  badge,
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
          <bdi title={row.name}>{row.name}</bdi>
        </button>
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
