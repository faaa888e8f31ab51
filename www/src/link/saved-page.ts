// A saved page is this page with a link's fragment inside one meta element.

import { MAX_SAVED_BYTES } from "../base/limits";
import { pack } from "../base/packing";
import { isText } from "../session/text";
import { missingSession, type Opening, type Problem } from "../session/workspace";
import { openLink, type Shareable, writeFields } from "./link";

const SLOT = /(<meta name="reroot-saved" content=")([^"]*)/;

/** The document before anything is drawn into it. */
const blank = `<!doctype html>\n${document.documentElement.outerHTML}`;

/** The fragment, if the text is that of a saved page. */
export function fragmentOfSavedPage(text: string): string | undefined {
  return (/^<!doctype html>/i.test(text) && text.match(SLOT)?.[2].replaceAll("&amp;", "&")) || undefined;
}

export async function openSavedPage(fragment: string, problem: Problem): Promise<Opening> {
  const opening = await openLink(fragment, problem, MAX_SAVED_BYTES);
  const isDamaged = opening.session.missing?.why.kind === "linkDamaged";
  return isDamaged ? { ...opening, session: missingSession({ kind: "savedPageDamaged" }) } : opening;
}

/** Undefined unless this page is a saved one. */
export const savedFragment = fragmentOfSavedPage(blank);

/** Changes when the file is saved over with other contents, since a packed field ends in its checksum. */
export const savedStamp = savedFragment
  ?.split("&")
  .map((field) => `${field.length} ${field.slice(-200)}`)
  .join();

/** Undefined when the input or the answer is past the limit. */
export async function savedPage(
  opening: Shareable,
  onProgress: (share: number) => void,
): Promise<string | undefined> {
  const { input, answer } = opening.session;
  const total = (isText(input) ? input.value.length : 0) + answer.value.length;
  let read = 0;
  const onRead = (characters: number): void => {
    read += characters;
    onProgress(read / Math.max(read, total));
  };
  const fragment = await writeFields(opening, ({ value }) =>
    pack(value, { maxBytes: MAX_SAVED_BYTES, onRead }),
  );
  return fragment && blank.replace(SLOT, (_, start) => start + fragment.replaceAll("&", "&amp;"));
}
