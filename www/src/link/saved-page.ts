// A saved page is this page with a link's fragment inside one meta element.
import type { Opening } from "../state/workspace";
import { MAX_SAVED_BYTES } from "./limits";
import { writeLink } from "./link";

const SLOT = /(<meta name="reroot-saved" content=")([^"]*)/;

/** The document before anything is drawn into it. */
const blank = `<!doctype html>\n${document.documentElement.outerHTML}`;

/** The fragment, if the text is that of a saved page. */
export function fragmentOfSavedPage(text: string): string | undefined {
  return (/^<!doctype html>/i.test(text) && text.match(SLOT)?.[2].replaceAll("&amp;", "&")) || undefined;
}

/** Undefined unless this page is a saved one. */
export const savedFragment = fragmentOfSavedPage(blank);

/** Undefined when the input or the answer is past the limit. */
export async function savedPage(opening: Opening): Promise<string | undefined> {
  const fragment = await writeLink(opening, Number.POSITIVE_INFINITY, MAX_SAVED_BYTES);
  return fragment && blank.replace(SLOT, (_, start) => start + fragment.replaceAll("&", "&amp;"));
}
