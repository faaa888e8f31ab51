// Finds names that may be slips for each other. It merges nothing.
import type { Merge } from "../session/sheet-choices";
import { folded } from "./names";

const MOST_NAMES = 5000;
/** A longer name is not searched for a wrong letter. */
const MOST_LETTERS = 60;

/** `names` has the most chosen first, so each pair leads from the rarer name to the commoner. */
export function nearMatches(names: string[]): Merge[] {
  const owners = new Map<string, string>();
  return names.slice(0, MOST_NAMES).flatMap((name): Merge[] => {
    const forms = formsOf(name);
    const like = forms.map((form) => owners.get(form)).find(Boolean);
    if (like) return [[name, like]];
    for (const form of forms) owners.set(form, name);
    return [];
  });
}

/** Two names share a form if they differ in accents, punctuation, the order of their letters, or one letter. */
function formsOf(name: string): string[] {
  const plain = folded(name.slice(0, 1000))
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .normalize();
  // `Logo 1` and `Logo 2` are no slips, nor are `Team A` and `Team B`.
  const label = plain.match(/\d+|(?<= )[a-z]$/g)?.join() ?? "";
  const letters = plain.match(/\p{L}/gu) ?? [];
  const shorter =
    letters.length > 3 && letters.length <= MOST_LETTERS
      ? letters.map((_, at) => letters.toSpliced(at, 1))
      : [];
  const forms = letters.length > 0 ? [letters, letters.toSorted(), ...shorter] : [];
  return forms.map((form) => `${form.join("")} ${label}`);
}
