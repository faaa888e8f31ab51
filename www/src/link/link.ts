// Writes and reads a link's fragment. The format is permanent; see docs/links.md.
import { readRecipe, writeRecipe } from "../state/recipe";
import { missingSession, type Opening, type Problem, type Session, type WhatIf } from "../state/workspace";
import { MAX_LINK_BYTES, MIB } from "./limits";
import { pack, unpack } from "./packing";

const VERSION = 1;

class BrokenLink extends Error {}

const damaged = (what: string): BrokenLink =>
  new BrokenLink(`This link was cut short or altered: ${what}. Ask for the whole link, or for a saved page.`);

/** The last text packed for each field, since most changes leave the long fields alone. */
const packedBefore = new Map<string, { text: string; packed: Promise<string | undefined> }>();

/** Undefined when the fragment would pass `maxLength`, or a field `maxBytes`. */
export async function writeLink(
  { problem, session }: Opening,
  maxLength: number,
  maxBytes: number = MAX_LINK_BYTES,
): Promise<string | undefined> {
  const packField = async (name: string, text: string): Promise<string | undefined> => {
    const key = `${name} ${maxLength} ${maxBytes}`;
    const known = packedBefore.get(key);
    const packed = known?.text === text ? known.packed : pack(text, maxBytes, maxLength);
    packedBefore.set(key, { text, packed });
    const value = await packed;
    return value && `${name}=${value}`;
  };
  const { input, answer, whatIf } = session;
  const plain = {
    v: VERSION,
    p: problem,
    c: session.case,
    s: session.step,
    r: whatIf?.root,
    l: whatIf?.asListed ? 1 : undefined,
    f: whatIf?.flips.join(".") || undefined,
  };
  const fields = await Promise.all([
    ...Object.entries(plain).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)),
    ...(answer ? [packField("a", answer)] : []),
    // Last, so that its checksum catches a cut link.
    typeof input === "string" ? packField("d", input) : packField("g", writeRecipe(input)),
  ]);
  const fragment = fields.join("&");
  return fields.includes(undefined) || fragment.length > maxLength ? undefined : fragment;
}

/** What a link opens. A broken one opens an empty session that says what happened. */
export async function openLink(
  fragment: string,
  current: Problem,
  maxBytes: number = MAX_LINK_BYTES,
): Promise<Opening> {
  const fields = new URLSearchParams(fragment);
  const named = fields.get("p");
  const problem = named === "tree" || named === "vote" ? named : current;
  try {
    const version = wholeNumber(fields, "v");
    if (version !== undefined && version > VERSION) {
      throw new BrokenLink(
        `This link is from a newer version of Reroot (format ${version}). Open it in a newer copy.`,
      );
    }
    if (version !== VERSION) throw damaged("it has no format version");
    if (named !== problem) throw damaged("it names no known problem");
    if (new Set(fields.keys()).size < fields.size) throw damaged("it has a field twice");
    return { problem, session: await readSession(problem, fields, maxBytes) };
  } catch (error) {
    if (error instanceof BrokenLink) return { problem, session: missingSession(error.message) };
    throw error;
  }
}

/** The fragment, if the text holds a link to any copy of Reroot. */
export function pastedFragment(text: string): string | undefined {
  // Mail wraps a long link, and chat puts words and punctuation around it.
  const unwrapped = text.trim().includes(" ") ? text : text.replace(/\s/g, "");
  return unwrapped.match(/#(v=\d[\w&=.%-]*)/)?.[1].replace(/\.$/, "");
}

async function readSession(problem: Problem, fields: URLSearchParams, maxBytes: number): Promise<Session> {
  const text = async (name: string, what: string): Promise<string | undefined> => {
    const packed = fields.get(name);
    if (packed === null) return undefined;
    const unpacked = await unpack(packed, maxBytes).catch(() => {
      throw damaged(`its ${what} does not match its checksum`);
    });
    if (unpacked !== undefined) return unpacked;
    throw new BrokenLink(`This link's ${what} is larger than the limit of ${maxBytes / MIB} MiB.`);
  };
  if (fields.has("d") === fields.has("g"))
    throw damaged(fields.has("d") ? "it has two inputs" : "it has no input");
  const input =
    (await text("d", "input")) ?? readRecipe(problem, new URLSearchParams(await text("g", "recipe")));
  return {
    input,
    answer: (await text("a", "answer")) ?? "",
    step: wholeNumber(fields, "s"),
    case: wholeNumber(fields, "c"),
    whatIf: readWhatIf(fields),
  };
}

function readWhatIf(fields: URLSearchParams): WhatIf | undefined {
  const root = wholeNumber(fields, "r");
  const asListed = wholeNumber(fields, "l") === 1;
  const flips =
    fields
      .get("f")
      ?.split(".")
      .map((id) => parseWhole(id, "f")) ?? [];
  return root !== undefined || asListed || flips.length > 0 ? { root, asListed, flips } : undefined;
}

function wholeNumber(fields: URLSearchParams, name: string): number | undefined {
  const value = fields.get(name);
  return value === null ? undefined : parseWhole(value, name);
}

function parseWhole(value: string, name: string): number {
  if (!/^\d{1,9}$/.test(value)) throw damaged(`its field “${name}” is not a number`);
  return Number(value);
}
