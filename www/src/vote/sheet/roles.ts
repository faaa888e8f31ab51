// A reading, told as a role for each column.
import type { Layout, Reading } from "../../base/core";

/** Each layout's roles, in the order of its columns. */
export const LAYOUT_ROLES = {
  choices: ["first", "second", "third"],
  candidates: ["candidate"],
  ranking: ["ranking"],
  rows: ["ballot", "place", "name"],
} as const satisfies Record<Layout, string[]>;

/** Those that go with any layout. */
export const SIDE_ROLES = ["notRead", "weight", "voter", "award"] as const;

export type Role = (typeof LAYOUT_ROLES)[Layout][number] | (typeof SIDE_ROLES)[number];

/** `A`, `Z`, `AA`, for a column from 0. */
export const letterOf = (column: number): string =>
  (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export function roleOf({ layout, columns = [], weight, voter, only }: Reading, column: string): Role {
  const at = columns.indexOf(column);
  if (layout && at >= 0) return LAYOUT_ROLES[layout][layout === "candidates" ? 0 : at] ?? "notRead";
  if (column === only?.[0]) return "award";
  return column === weight ? "weight" : column === voter ? "voter" : "notRead";
}

/** The change that gives a column a role. `cell` is one of its cells. */
export function withRole(reading: Reading, column: string, role: Role, cell: string): Reading {
  const unless = (other: string | undefined): string | undefined => (other === column ? undefined : other);
  const others = (reading.columns ?? []).map(unless);
  const layout = (Object.keys(LAYOUT_ROLES) as Layout[]).find((name) =>
    (LAYOUT_ROLES[name] as readonly Role[]).includes(role),
  );
  const beside: Reading = {
    only: role === "award" ? [column, cell] : column === reading.only?.[0] ? undefined : reading.only,
    weight: role === "weight" ? column : unless(reading.weight),
    voter: role === "voter" ? column : unless(reading.voter),
    unweighted: reading.unweighted || column === reading.weight,
    // Who voted twice is not known yet.
    repeats: role === "voter" ? undefined : reading.repeats,
  };
  if (!layout)
    return { ...beside, columns: reading.layout === "candidates" ? others.filter(Boolean) : others };
  const start: Reading =
    layout === reading.layout ? { ...beside, layout } : { ...beside, layout, scale: undefined, places: [] };
  if (layout === "candidates") return { ...start, columns: [...others.filter(Boolean), column] };
  if (layout === "ranking")
    return { ...start, columns: [column], splitAt: [...">;|,"].find((mark) => cell.includes(mark)) ?? " " };
  const kept = layout === reading.layout ? others : [];
  return { ...start, columns: LAYOUT_ROLES[layout].map((own, at) => (own === role ? column : kept[at])) };
}
