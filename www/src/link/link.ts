// Writes and reads a link's fragment. The format is permanent; see docs/links.md.
import { type Damage, FaultError } from "../base/fault";
import { MAX_LINK_BYTES, MAX_LINK_LENGTH, MIB } from "../base/limits";
import { pack, unpack } from "../base/packing";
import { behind, type Mode } from "../session/modes";
import { RECIPE_NUMBERS, type Recipe, readRecipe, SHAPES, writeRecipe } from "../session/recipe";
import type { SheetState } from "../session/sheet";
import { isText, NO_TEXT, type Text, textOf } from "../session/text";
import { missingSession, type Opening, type Problem, type Session, type WhatIf } from "../session/workspace";
import { type LinkedSheet, readSheetField, writeSheetField } from "./sheet-field";

/** A session with no more in it than may be shared. */
export interface Shareable extends Opening {
  /** In place of the session's own. */
  sheet?: LinkedSheet | "noSheet";
  /** What is on the screen, and not in here. */
  leftOut?: "answer" | "otherCells";
}

const VERSION = 1;
const FIELDS = [..."vpmkucsxwrlfnyatdgo"];
const LINKED_MODES: Mode[] = ["lesson", "practice", "figure", "lesson-figure", "practice-figure"];

const damaged = (damage: Damage): FaultError => new FaultError({ kind: "linkDamaged", damage });

/** Most changes leave the texts alone, so each is packed for a link only once. */
const packedForLink = new WeakMap<Text, Promise<string | undefined>>();

/** So long a text will hardly fit in a link, and finding that out would hold up its first picture. */
export const LONG_TEXT = 4 * MAX_LINK_LENGTH;
export const waitForFirstPicture = (): Promise<void> => new Promise((resume) => setTimeout(resume, 1000));

async function packForLink({ value }: Text): Promise<string | undefined> {
  if (value.length > LONG_TEXT) await waitForFirstPicture();
  return pack(value, { maxBytes: MAX_LINK_BYTES, maxLength: MAX_LINK_LENGTH });
}

/** Undefined when the session is too large for a link. */
export async function writeLink(opening: Shareable): Promise<string | undefined> {
  const fragment = await writeFields(opening, (text) => {
    const packed = packedForLink.get(text) ?? packForLink(text);
    packedForLink.set(text, packed);
    return packed;
  });
  return fragment && fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
}

/** What the address shows for a session that has no link, so that a copy of it opens no other input. */
export const addressWithoutInput = (problem: Problem): string => `v=${VERSION}&p=${problem}&o=1`;

/** Undefined when a text cannot be packed. */
export async function writeFields(
  { problem, session, mode = "explore", sheet }: Shareable,
  packText: (text: Text) => Promise<string | undefined>,
): Promise<string | undefined> {
  const packField = async (name: string, text: Text): Promise<string | undefined> => {
    const packed = await packText(text);
    return packed && `${name}=${packed}`;
  };
  const { input, answer, whatIf } = session;
  const plain = {
    v: VERSION,
    p: problem,
    m: LINKED_MODES.find((linked) => linked === mode),
    ...(behind(mode) === "lesson" && { k: session.page, u: session.touches?.join(".") || undefined }),
    c: session.case,
    s: session.step,
    x: session.showsOtherChoice ? 1 : undefined,
    w: session.showsRoots ? 1 : undefined,
    r: whatIf?.root,
    l: whatIf?.asListed ? 1 : undefined,
    f: whatIf?.flips.join(".") || undefined,
    n: session.selected,
    y: session.isSelectedAbove ? 1 : undefined,
  };
  const fields = await Promise.all([
    ...Object.entries(plain).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)),
    ...(answer.value ? [packField("a", answer)] : []),
    ...(sheet ? [packField("t", textOf(writeSheetField(sheet)))] : []),
    // Last, so that its checksum catches a cut link.
    isText(input) ? packField("d", input) : packField("g", textOf(writeRecipe(input))),
  ]);
  return fields.includes(undefined) ? undefined : fields.join("&");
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
    if (version !== undefined && version > VERSION) throw new FaultError({ kind: "linkNewer", version });
    if (version !== VERSION) throw damaged({ kind: "noVersion" });
    if (named !== problem) throw damaged({ kind: "noProblem" });
    requireKnown(fields, FIELDS);
    if (fields.has("o")) throw new FaultError({ kind: "addressWithoutInput" });
    const mode = fields.has("m") ? LINKED_MODES.find((linked) => linked === fields.get("m")) : "explore";
    if (!mode) throw damaged({ kind: "badField", name: "m" });
    return { problem, mode, session: await readSession(problem, fields, maxBytes) };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    const link = fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
    return { problem, mode: "explore", session: missingSession(error.fault, link) };
  }
}

function requireKnown(fields: URLSearchParams, known: readonly string[]): void {
  for (const name of fields.keys()) {
    if (!known.includes(name)) throw damaged({ kind: "unknownField", name: name.slice(0, 20) });
    if (fields.getAll(name).length > 1) throw damaged({ kind: "repeatedField", name });
  }
}

async function readSession(problem: Problem, fields: URLSearchParams, maxBytes: number): Promise<Session> {
  const text = async (name: string): Promise<string | undefined> => {
    const packed = fields.get(name);
    if (packed === null) return undefined;
    const unpacked = await unpack(packed, maxBytes).catch(() => {
      throw damaged({ kind: "badChecksum" });
    });
    if (unpacked !== undefined) return unpacked;
    throw new FaultError({ kind: "linkTooLarge", mib: maxBytes / MIB });
  };
  if (fields.has("d") === fields.has("g")) throw damaged({ kind: fields.has("d") ? "twoInputs" : "noInput" });
  const [input, answer] = [await text("d"), await text("a")];
  return {
    input: input === undefined ? recipeIn(await text("g"), problem) : textOf(input),
    answer: answer ? textOf(answer) : NO_TEXT,
    sheet: sheetStateIn(await text("t"), problem),
    step: wholeNumber(fields, "s"),
    page: wholeNumber(fields, "k"),
    touches: wholeNumbers(fields, "u"),
    showsOtherChoice: isSet(fields, "x") || undefined,
    showsRoots: isSet(fields, "w") || undefined,
    case: wholeNumber(fields, "c"),
    whatIf: readWhatIf(fields),
    selected: wholeNumber(fields, "n"),
    isSelectedAbove: isSet(fields, "y") || undefined,
  };
}

function recipeIn(text: string | undefined, problem: Problem): Recipe {
  const fields = new URLSearchParams(text);
  requireKnown(fields, ["shape", ...RECIPE_NUMBERS[problem]]);
  const recipe = readRecipe(problem, fields);
  const { problem: _, shape, ...numbers } = recipe;
  if (!SHAPES[problem].some((known) => known === shape)) throw damaged({ kind: "badField", name: "shape" });
  for (const [name, value] of Object.entries(numbers)) parseWhole(String(value), name);
  return recipe;
}

function sheetStateIn(text: string | undefined, problem: Problem): SheetState | undefined {
  if (text === undefined) return undefined;
  const state = readSheetField(text);
  if (!state || problem !== "vote") throw damaged({ kind: "badField", name: "t" });
  return state;
}

function isSet(fields: URLSearchParams, name: string): boolean {
  const value = wholeNumber(fields, name) ?? 0;
  if (value > 1) throw damaged({ kind: "badField", name });
  return value === 1;
}

function readWhatIf(fields: URLSearchParams): WhatIf | undefined {
  const root = wholeNumber(fields, "r");
  const asListed = isSet(fields, "l");
  const flips = wholeNumbers(fields, "f") ?? [];
  return root !== undefined || asListed || flips.length > 0 ? { root, asListed, flips } : undefined;
}

function wholeNumbers(fields: URLSearchParams, name: string): number[] | undefined {
  return fields
    .get(name)
    ?.split(".")
    .map((value) => parseWhole(value, name));
}

function wholeNumber(fields: URLSearchParams, name: string): number | undefined {
  const value = fields.get(name);
  return value === null ? undefined : parseWhole(value, name);
}

function parseWhole(value: string, name: string): number {
  if (!/^\d{1,10}$/.test(value) || Number(value) >= 2 ** 32) throw damaged({ kind: "badField", name });
  return Number(value);
}
