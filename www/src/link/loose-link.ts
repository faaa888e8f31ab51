// Finds a link among the words that mail and chat put around it.
import { range } from "../base/numbers";
import type { Opening, Problem } from "../session/workspace";
import { openLink } from "./link";

/** A link's characters, over as many lines as mail has wrapped them, perhaps as a quotation. */
const WRAPPED_LINK = /#(v=\d[\w&=.-]*(?:[ \t]*\r?\n[> \t]*[\w&=.-]+)*)/;
/** How many one-word lines, such as a name, may follow a wrapped link. */
const MAX_LINES_AFTER = 5;

/** What might be the fragment of a link in the text, the likeliest first. Only a checksum can tell where it ends. */
export function fragmentsIn(text: string): string[] {
  // An address bar escapes what follows a link, such as `。`. Only a link's own characters need to come out right.
  const plain = text.replace(/%([\da-f]{2})/gi, (_, byte) => String.fromCharCode(Number.parseInt(byte, 16)));
  const found = plain.replaceAll("&amp;", "&").match(WRAPPED_LINK);
  const lines = found?.[1].split(/[>\s]+/) ?? [];
  const lengths = lines.map((_, index) => lines.length - index);
  const joined = [...lengths.slice(-1), ...lengths.slice(0, MAX_LINES_AFTER + 1)].map((length) =>
    lines.slice(0, length).join(""),
  );
  return [...new Set(joined.flatMap(withoutPunctuation))];
}

/** A link may itself end in `_` or `-`, so those come off one at a time. */
function withoutPunctuation(found: string): string[] {
  const link = found.replace(/\.+$/, "");
  const doubtful = link.match(/[._-]{0,9}$/)?.[0].length ?? 0;
  return range(0, doubtful + 1).map((dropped) => link.slice(0, link.length - dropped));
}

/** The first that is whole; failing that, what is wrong with the likeliest. */
export async function openFirst([likeliest, ...others]: string[], problem: Problem): Promise<Opening> {
  const opening = await openLink(likeliest, problem);
  for (const fragment of opening.session.missing ? others : []) {
    const other = await openLink(fragment, problem);
    if (!other.session.missing) return other;
  }
  return opening;
}

export const openAddress = (hash: string, problem: Problem): Promise<Opening> =>
  openFirst([...new Set([hash.slice(1), ...fragmentsIn(hash)])], problem);
