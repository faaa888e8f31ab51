import type { Words } from "../words/catalogue";
import { run } from "../worker/queue";
import { questionOf, type View } from "./use-replay";

/** A search may be looser than a count. */
export const searchKey = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .replaceAll("ي", "ی")
    .replaceAll("ك", "ک");

/** The logo that a search means, or else why there is none. A part of a name will do. */
export async function findLogo(t: Words, view: View, query: string): Promise<number | string> {
  const { count } = view.voteCase;
  if (count) {
    const [wanted, keys] = [searchKey(query), count.names.map(searchKey)];
    const matches = [
      count.names.indexOf(query.trim()),
      keys.indexOf(wanted),
      keys.findIndex((key) => key.includes(wanted)),
    ];
    const index = matches.find((match) => match >= 0) ?? -1;
    return wanted && index >= 0 ? index + 1 : t.named.notFound;
  }
  const { value: logo } = await run("readNumber", query);
  if (logo === undefined) return t.vote.notAnId;
  const { value } = await run("tally", view.input, { ...questionOf(view), rows: [0, 0], selected: logo });
  return value?.selected ? logo : t.vote.notFound;
}
