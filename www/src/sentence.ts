/** Plain words, with the values that were filled in kept apart so that they can be stressed. */
export type Sentence = (string | { value: string })[];

export function say(words: TemplateStringsArray, ...values: (string | number)[]): Sentence {
  return words.flatMap((text, index) =>
    index < values.length ? [text, { value: String(values[index]) }] : [text],
  );
}

const GROUPED = new Intl.NumberFormat("en");

/** `1,000`. For counts only: ids stay as the input spells them. */
export const grouped = (count: number): string => GROUPED.format(count);

export const plural = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
