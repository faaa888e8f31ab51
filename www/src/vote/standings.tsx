import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { clamp } from "../base/numbers";
import { useSize } from "../base/use-size";
import { Pager } from "../controls/pager";
import { useKeys } from "../controls/use-keys";
import { type Board, rowsOn } from "./board";
import { Leaderboard } from "./leaderboard";
import type { Moment } from "./use-replay";

interface StandingsProps {
  moment: Moment;
  board: Board;
  /** Counts searches, since one for the logo that is selected already must show it too. */
  finds: number;
  /** The selected logo, which the moment may not have caught up with. */
  chosen?: number;
  onSelect: (logo: number) => void;
  onPage: (page: number) => void;
}

/** The leaderboard, scrolled to the row that the step is about, and its pager. */
export function Standings({ moment, board, finds, chosen, onSelect, onPage }: StandingsProps): JSX.Element {
  const { voteCase, step, page, selected, tally } = moment;
  const list = useRef<HTMLDivElement>(null);
  const size = useSize(list);
  const select = useRef(onSelect);
  select.current = onSelect;
  /** With no such row, the top. Only the list scrolls: the page would carry the step controls away. */
  const show = (logo: number | undefined): void => {
    const box = list.current as HTMLDivElement;
    const row = box.querySelector<HTMLElement>(`[data-logo="${logo}"]`);
    box.scrollTop = row
      ? clamp(
          box.scrollTop,
          row.offsetTop + row.offsetHeight - box.clientHeight,
          row.offsetTop - 1.5 * row.offsetHeight,
        )
      : 0;
  };
  useLayoutEffect(() => show(selected), [page]);
  useLayoutEffect(
    () => show(step.kind === "ballot" ? (selected ?? step.logos.find(Boolean)) : undefined),
    [step],
  );
  useLayoutEffect(() => void (selected !== undefined && show(selected)), [selected, finds]);

  const selectNear = (rows: number) => (): void => {
    const at = board.rows.findIndex(({ id }) => id === chosen);
    const row = board.rows[at < 0 ? 0 : at + rows];
    if (row) onSelect(row.id);
  };
  useKeys({ "Shift+ArrowUp": selectNear(-1), "Shift+ArrowDown": selectNear(1) });

  // Safari lets the keyboard scroll only what has a stop for Tab.
  useLayoutEffect(() => {
    const box = list.current as HTMLDivElement;
    box.tabIndex = box.scrollHeight > box.clientHeight ? 0 : -1;
  }, [board.rows.length, size]);

  // Hundreds of rows are not drawn again while the next moment is being counted.
  const table = useMemo(
    () => <Leaderboard board={board} selected={selected} onSelect={(logo) => select.current(logo)} />,
    [moment],
  );
  return (
    <>
      <div class="standings" ref={list}>
        {table}
      </div>
      <Pager rows={rowsOn(voteCase, page, tally)} onTurn={(pages) => onPage(page + pages)} />
    </>
  );
}
