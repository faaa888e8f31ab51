import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageRace } from "../base/core";
import { range } from "../base/numbers";
import { Pager } from "../controls/pager";
import type { Id, SolvedTree } from "../hanging/hanging";
import { useWords } from "../words/language";
import { decisionAt } from "./story";

const PAGE_ROWS = 200;
/** As many ids as are shown before the place where a root loses. */
const LEAD_IN = 2;

interface RootsProps {
  tree: SolvedTree;
  race: PageRace;
  /** The one that the tree hangs from. */
  current?: Id;
  onRoot: (root: Id) => void;
}

/** Every legal root, best first. */
export function Roots({ tree, race, current, onRoot }: RootsProps): JSX.Element {
  const t = useWords();
  const [from, setFrom] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [from]);
  const { inorder } = tree.best;
  const count = race.ranks.length;
  const to = Math.min(count, from + PAGE_ROWS);

  const row = (index: number): JSX.Element => {
    const [rank, losesAt] = [race.ranks[index], race.losesAt[index]];
    const root = inorder[rank];
    const start = Math.max(0, losesAt - 1 - LEAD_IN);
    const before = inorder.subarray(start, losesAt ? losesAt - 1 : LEAD_IN + 3);
    const [loser, ...after] = race.writes.subarray(3 * index, 3 * index + 3).filter(Boolean);
    const end = start + before.length + (loser ? 1 + after.length : 0);
    const decision = losesAt > 1 ? decisionAt(tree, race.beatenBy[rank] - 1) : undefined;
    return (
      // The button's click reaches the row.
      <tr
        key={root}
        data-root={root}
        data-loses-at={losesAt}
        class={root === current ? "selected" : ""}
        onClick={() => onRoot(root)}
      >
        <td>
          <button type="button" aria-pressed={root === current}>
            {root}
          </button>
        </td>
        <td>
          <code dir="ltr">
            {start > 0 && "… "}
            {before.join(" ")} {loser && <mark>{loser}</mark>} {after.join(" ")}
            {end < inorder.length && " …"}
          </code>
          <small>
            {losesAt === 0
              ? t.race.best
              : t.race.losesTo[(decision?.kind ?? "start") as keyof typeof t.race.losesTo]({
                  rank: losesAt,
                  node: decision?.node ?? root,
                })}
          </small>
        </td>
      </tr>
    );
  };
  return (
    <section class="roots">
      <div ref={list}>
        <table aria-label={t.race.table}>
          <thead>
            <tr>
              <th>{t.race.root}</th>
              <th>{t.race.inorder}</th>
            </tr>
          </thead>
          <tbody>{range(from, to).map(row)}</tbody>
        </table>
      </div>
      <Pager
        rows={{ from: from + 1, to, count }}
        onTurn={(pages) => setFrom(Math.max(0, from + pages * PAGE_ROWS))}
      />
    </section>
  );
}
