/** An input or an answer. Sessions, history entries, the store and the worker all know it by its id. */
export interface Text {
  /** Random and secret: the store's key for the text is made from it. */
  readonly id: string;
  readonly value: string;
}

/** A text area freezes the page for seconds at 100,000 lines. */
const MAX_SHORT_LENGTH = 60_000;

export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const textOf = (value: string): Text => ({ id: randomId(), value });

/** From lines that are written with ` / ` between them. */
export const textOfLines = (lines: string): Text => textOf(`${lines.replaceAll(" / ", "\n")}\n`);

export const NO_TEXT: Text = { id: "", value: "" };

/** A short text fits in a text box and in a history entry. A long one is edited in parts, and held by the store. */
export const isShort = (value: string): boolean => value.length <= MAX_SHORT_LENGTH;

export const isText = (thing: unknown): thing is Text =>
  typeof thing === "object" && thing !== null && "id" in thing;

export const isBlank = ({ value }: Text): boolean => !/\S/.test(value);

/** UTF-8. In Chromium `encode` sets aside three bytes a character, which makes it several times slower on digits. */
export function bytesOf({ value }: Text): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(value.length);
  return encoder.encodeInto(value, bytes).read === value.length ? bytes : encoder.encode(value);
}
