// Holds each long text once, in IndexedDB. On file:// and on shared hosts other pages can open that
// database, so a text is encrypted, and only its id, which stays in the tab's history, gives the key.
import { clear, createStore, delMany, get, getMany, keys, set } from "idb-keyval";
import type { Text } from "../session/text";

export const KEPT_DAYS = 14;
export const KEPT_GIB = 2;
/** Small pieces reuse their memory, and never hold up the page. */
const PIECE_BYTES = 1 << 19;
const MAX_WAIT_MS = 3000;

/** Stored under a text's name. Its pieces are under `[name, index]`. */
interface Label {
  usedAt: number;
  pieces: number;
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

/** Each clears something in memory that was made from the texts. */
export const forgetters: (() => void)[] = [];

export async function forgetTexts(): Promise<void> {
  for (const forget of forgetters) forget();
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
  for (const { name, usedAt, pieces } of newestFirst) {
    total += pieces * PIECE_BYTES;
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
  await removeOldTexts(value.length);
  // The label comes first, so that the pieces are not taken for leftovers. It is whole once it counts them.
  await set(name, { usedAt: Date.now(), pieces: 0 }, database);
  const [encoder, plain] = [new TextEncoder(), new Uint8Array(PIECE_BYTES)];
  let pieces = 0;
  for (let done = 0; done < value.length; pieces++) {
    const { read, written } = encoder.encodeInto(value.slice(done, done + PIECE_BYTES + 1), plain);
    const piece = await crypto.subtle.encrypt(cipher(pieces), key, plain.subarray(0, written));
    await set([name, pieces], piece, database);
    piece.transfer(0);
    done += read;
  }
  await set(name, { usedAt: Date.now(), pieces }, database);
}

async function read(id: string): Promise<Text | undefined> {
  const { name, key } = await secretsOf(id);
  const label = await get<Label>(name, database);
  if (!label?.pieces) return undefined;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let value = "";
  for (let index = 0; index < label.pieces; index++) {
    const piece = await get<ArrayBuffer>([name, index], database);
    if (!piece) return undefined;
    value += decoder.decode(await crypto.subtle.decrypt(cipher(index), key, piece));
  }
  // A full store must not spoil a text that was read.
  await set(name, { ...label, usedAt: Date.now() }, database).catch(() => {});
  return { id, value };
}

/** Every text has a key of its own, so the piece's index is never used twice with one key. */
const cipher = (index: number): AesGcmParams => ({ name: "AES-GCM", iv: Uint32Array.of(index, 0, 0) });

async function secretsOf(id: string): Promise<{ name: string; key: CryptoKey }> {
  const hash = await crypto.subtle.digest("SHA-512", new TextEncoder().encode(id));
  return {
    name: new Uint32Array(hash, 32, 4).join("-"),
    key: await crypto.subtle.importKey("raw", hash.slice(0, 32), "AES-GCM", false, ["encrypt", "decrypt"]),
  };
}
