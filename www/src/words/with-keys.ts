import { page } from "./en/page";

/** Puts back the keys that the build (`www/keyless-words.ts`) takes out of a translation. */
export function withKeys(part: unknown, english: object = page): unknown {
  if (!Array.isArray(part) || Array.isArray(english)) return part;
  return Object.fromEntries(
    Object.entries(english).map(([key, inner], at) => [key, withKeys(part[at], inner)]),
  );
}
