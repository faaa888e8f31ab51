// What the catalogues are written with.
import type { IdList } from "../base/core";

/** The values that a message takes. */
export type Of<Names extends string, Value = number> = Record<Names, Value>;

/** A message for each kind of a union, which gets the fields of that kind. */
export type ByKind<Union extends { kind: string }, Result> = {
  [Member in Union as Member["kind"]]: Result | ((fields: Member) => Result);
};

/** Plain words, with the values that were filled in kept apart so that they can be stressed. */
export type Sentence = (string | { value: string; isName?: boolean })[];

/** A logo's id, or a candidate's name. */
export type Logo = number | string;

export function say(words: TemplateStringsArray, ...values: (string | number | Sentence)[]): Sentence {
  const filledIn = (value: (typeof values)[number]): Sentence =>
    Array.isArray(value) ? value : [{ value: String(value) }];
  return words.flatMap((text, index) =>
    index < values.length ? [text, ...filledIn(values[index])] : [text],
  );
}

/** Makes a language's way to speak of a logo: its id between two words, or its name between two others. */
export const speaksOfLogo =
  (aroundId: [string, string], aroundName: [string, string] = ["", ""]) =>
  (logo: Logo): Sentence => {
    const isName = typeof logo === "string";
    const [before, after] = isName ? aroundName : aroundId;
    return [before, { value: String(logo), isName }, after];
  };

/** The same for several. Each name is stressed by itself, since it may hold a comma. */
export function speaksOfLogos(
  locale: string,
  ofIds: (some: Some<Logo>) => Sentence,
  others: (count: string) => string,
  afterNames = "",
): (logos: Some<Logo>) => Sentence {
  const format = new Intl.ListFormat(locale);
  return (logos) => {
    if (typeof logos.ids[0] !== "string") return ofIds(logos);
    const items = [...logos.ids.map(String), ...(logos.more > 0 ? [others(grouped(logos.more))] : [])];
    const parts = format.formatToParts(items);
    return [
      ...parts.map(({ type, value }) => (type === "element" ? { value, isName: true } : value)),
      afterNames,
    ];
  };
}

const GROUPED = new Intl.NumberFormat("en");

/** `1,000`, in ASCII digits in every language, to match the picture. For counts only: ids stay as the input spells them. */
export const grouped = (count: number): string => GROUPED.format(count);

/** The first few ids of a list, and how many more it has. */
export interface Some<Id = number> {
  ids: Id[];
  more: number;
}

export function some(ids: ArrayLike<number>, count: number = ids.length): Some {
  const shown = count > 6 ? 5 : count;
  return { ids: Array.from({ length: shown }, (_, index) => ids[index]), more: count - shown };
}

/** Makes a language's way to list ids: `2, 3 and 5`. */
export function lister(locale: string, others: (count: string) => string): (some: Some<Logo>) => string {
  const format = new Intl.ListFormat(locale);
  return ({ ids, more }) => format.format([...ids.map(String), ...(more > 0 ? [others(grouped(more))] : [])]);
}

/** As a program would print them. */
export const idRow = ({ ids, hasMoreBefore, hasMoreAfter }: IdList): string =>
  `${hasMoreBefore ? "… " : ""}${ids.join(" ")}${hasMoreAfter ? " …" : ""}`;

/** The same in every language. */
export const firstIs = (top: number, first: number): string => `first(${top}) = ${first}`;

/** Pictures and text boxes run from left to right, so a right-to-left label is fenced off to keep its own order. */
export const isolated = (label: string): string =>
  /\p{sc=Arabic}|\p{sc=Hebrew}/u.test(label) ? `\u2067${label}\u2069` : label;

/** Keeps a formula, a file's name or a row of ids in its own order inside a right-to-left sentence. */
export const ltr = (text: string): string => `\u2066${text}\u2069`;

/** Keeps a name in its own direction, whichever that is, inside a right-to-left sentence. */
export const apart = (name: string): string => `\u2068${name}\u2069`;

export const quoted = (name: string): string => `“${isolated(name)}”`;
export const guillemets = (name: string): string => `«${apart(name)}»`;
