// The candidates of a sheet, each under all its spellings.
import type { Merge } from "../session/sheet-choices";
import { inOrder, keyOf, tidy } from "./names";

export class Candidate {
  /** Itself, unless the user merged it into another. */
  countedAs: Candidate = this;
  /** On how many counted ballots it stands. */
  votes = 0;
  /** It has a row even with no vote. */
  isListed = false;
  /** From 1, once the roster is closed. */
  id = 0;
  /** How often its `name` was written. */
  uses = 0;

  constructor(
    readonly key: string,
    public name: string,
  ) {}
}

export class Roster {
  private readonly byKey = new Map<string, Candidate>();
  private readonly spellings = new Map<string, { candidate?: Candidate; name: string; uses: number }>();

  constructor(
    merges: Merge[],
    private readonly isZeroAName: boolean,
  ) {
    const merged: Candidate[] = [];
    for (const [from, into] of merges.map((pair) => pair.map((name) => this.candidate(name)))) {
      if (!from || !into) continue;
      const [old, target] = [from.countedAs, into.countedAs];
      merged.push(from);
      for (const candidate of merged) if (candidate.countedAs === old) candidate.countedAs = target;
    }
  }

  get size(): number {
    return this.spellings.size;
  }

  /** Who a cell names, if anyone. A candidate is shown in its commonest spelling. */
  named(cell: string): Candidate | undefined {
    let spelling = this.spellings.get(cell);
    if (!spelling) {
      spelling = { candidate: this.candidate(cell), name: tidy(cell), uses: 0 };
      this.spellings.set(cell, spelling);
    }
    const { candidate, name } = spelling;
    if (candidate && ++spelling.uses > candidate.uses)
      [candidate.name, candidate.uses] = [name, spelling.uses];
    return candidate;
  }

  /** The name must not be one that means no choice. */
  listed(name: string): Candidate {
    const candidate = this.named(name) as Candidate;
    candidate.isListed = true;
    return candidate;
  }

  /** Numbers those that have a row. */
  close(): { candidates: Candidate[]; merged: Merge[] } {
    const all = [...this.byKey.values()];
    const present = all.filter(({ votes, isListed }) => votes > 0 || isListed);
    const candidates = [...new Set(present.map(({ countedAs }) => countedAs))].sort((a, b) =>
      inOrder(a.key, b.key),
    );
    for (const [index, candidate] of candidates.entries()) candidate.id = index + 1;
    const merged = all.filter((candidate) => candidate.uses > 0 && candidate.countedAs !== candidate);
    return { candidates, merged: merged.map(({ name, countedAs }) => [name, countedAs.name]) };
  }

  private candidate(name: string): Candidate | undefined {
    const key = keyOf(name);
    if (!key || (key === "0" && !this.isZeroAName)) return undefined;
    if (!this.byKey.has(key)) this.byKey.set(key, new Candidate(key, tidy(name)));
    return this.byKey.get(key);
  }
}
