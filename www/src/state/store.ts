// Holds each long text once, in IndexedDB. On file:// and on shared hosts other pages can open that
// database, so a text is encrypted, and only its id, which stays in the tab's history, gives the key.
import { clear, createStore, delMany, get, getMany, keys, set, setMany } from "idb-keyval";
import { range } from "../numbers";
import type { Text } from "./text";

export const KEPT_DAYS = 14;
export const KEPT_GIB = 2;
/** Firefox refuses a very large value, and copying one would freeze the page. */
const PIECE_BYTES = 8 << 20;
const MAX_WAIT_MS = 3000;

/** Stored under a text's name. Its pieces are under `[name, index]`. */
interface Label {
  usedAt: number;
  bytes: number;
}

const database = createStore("reroot", "texts");

/** The texts of this visit. One that the store has taken may leave memory. */
const met = new Map<string, { deref: () => Text | undefined; kept: Promise<void> }>();

/** Stores a text, unless it has been met already. */
export function keep(text: Text, onRefused: (error: unknown) => void): void {
  if (met.has(text.id)) return;
  met.set(text.id, { deref: () => text, kept: write(text).then(() => letGo(text), onRefused) });
}

/** Settles once a reload would keep the text, or the store has refused it or stalls. */
export async function whenKept({ id }: Text): Promise<void> {
  const kept = met.get(id)?.kept;
  if (kept) await Promise.race([kept, new Promise((resume) => setTimeout(resume, MAX_WAIT_MS))]);
}

/** Undefined when the text has been removed, or was never stored. */
export async function recall(id: string): Promise<Text | undefined> {
  const known = met.get(id)?.deref();
  if (known) return known;
  const text = await read(id).catch(() => undefined);
  if (text) letGo(text);
  return text;
}

export async function forgetTexts(): Promise<void> {
  await Promise.all(Array.from(met.values(), ({ kept }) => kept));
  met.clear();
  await clear(database);
}

/** Removes what has not been opened for a while, then the oldest until `room` more bytes fit. */
export async function removeOldTexts(room = 0): Promise<void> {
  const all = await keys<string | [string, number]>(database);
  const names = all.filter((key) => typeof key === "string");
  const labels = await getMany<Label>(names, database);
  const newestFirst = labels
    .flatMap((label, at) => (label ? { name: names[at], ...label } : []))
    .sort((a, b) => b.usedAt - a.usedAt);

  const old = new Set<string>();
  let total = room;
  for (const { name, usedAt, bytes } of newestFirst) {
    total += bytes;
    if (total > KEPT_GIB * 2 ** 30 || Date.now() - usedAt > KEPT_DAYS * 86_400_000) old.add(name);
  }
  await delMany(
    all.filter((key) => old.has(typeof key === "string" ? key : key[0])),
    database,
  );
}

function letGo(text: Text): void {
  const weak = new WeakRef(text);
  met.set(text.id, { deref: () => weak.deref(), kept: Promise.resolve() });
}

async function write({ id, value }: Text): Promise<void> {
  const { name, key } = await secretsOf(id);
  const plain = new TextEncoder().encode(value);
  const label: Label = { usedAt: Date.now(), bytes: plain.length };
  const entries: [IDBValidKey, Label | ArrayBuffer][] = [[name, label]];
  for (const index of piecesOf(label)) {
    const piece = plain.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    entries.push([[name, index], await crypto.subtle.encrypt(cipher(index), key, piece)]);
  }
  await removeOldTexts(label.bytes);
  await setMany(entries, database);
}

async function read(id: string): Promise<Text | undefined> {
  const { name, key } = await secretsOf(id);
  const label = await get<Label>(name, database);
  if (!label) return undefined;
  const pieces = await getMany<ArrayBuffer>(
    piecesOf(label).map((index) => [name, index]),
    database,
  );
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let value = "";
  for (const [index, piece] of pieces.entries()) {
    if (!piece) return undefined;
    value += decoder.decode(await crypto.subtle.decrypt(cipher(index), key, piece), { stream: true });
  }
  // A full store must not spoil a text that was read.
  await set(name, { ...label, usedAt: Date.now() }, database).catch(() => {});
  return { id, value };
}

const piecesOf = ({ bytes }: Label): number[] => range(0, Math.ceil(bytes / PIECE_BYTES));

/** Every text has a key of its own, so the piece's index is never used twice with one key. */
const cipher = (index: number): AesGcmParams => ({ name: "AES-GCM", iv: Uint32Array.of(index, 0, 0) });

async function secretsOf(id: string): Promise<{ name: string; key: CryptoKey }> {
  const hash = await crypto.subtle.digest("SHA-512", new TextEncoder().encode(id));
  return {
    name: new Uint32Array(hash, 32, 4).join("-"),
    key: await crypto.subtle.importKey("raw", hash.slice(0, 32), "AES-GCM", false, ["encrypt", "decrypt"]),
  };
}
