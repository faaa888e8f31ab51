import { keyOf } from "../sheet/names";
import type { Words } from "../words/catalogue";
import { run } from "../worker/queue";
import { questionOf, type View } from "./use-replay";

/** The logo that a search means, or else why there is none. A part of a name will do. */
export async function findLogo(t: Words, view: View, query: string): Promise<number | string> {
  const { count } = view.voteCase;
  if (count) {
    const [wanted, keys] = [keyOf(query), count.names.map(keyOf)];
    const index = keys.includes(wanted)
      ? keys.indexOf(wanted)
      : keys.findIndex((key) => key.includes(wanted));
    return wanted && index >= 0 ? index + 1 : t.named.notFound;
  }
  const { value: logo } = await run("readNumber", query);
  if (logo === undefined) return t.vote.notAnId;
  const { value } = await run("tally", view.input, { ...questionOf(view), rows: [0, 0], selected: logo });
  return value?.selected ? logo : t.vote.notFound;
}
