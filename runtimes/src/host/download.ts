// Gets the packed files from this script's own folder, once in each browser.

export class Unreachable extends Error {}

const CACHE = "reroot-runtimes";
const urlOf = (path: string): string => new URL(path, location.href).href;

/** Undefined where the browser keeps nothing, as in a private window or without HTTPS. */
const cache = openCache().catch(() => undefined);

async function openCache(): Promise<Cache> {
  const cache = await caches.open(CACHE);
  const current = Object.values(PACKED).map(({ path }) => urlOf(path));
  for (const { url } of await cache.keys()) {
    if (url.startsWith(urlOf(".")) && !current.includes(url)) await cache.delete(url);
  }
  return cache;
}

async function cached(url: string, make: () => Promise<Blob>): Promise<Blob> {
  const kept = await (await cache)?.match(url);
  if (kept) return kept.blob();
  const blob = await make();
  // A full disk only makes the next time slower.
  await (await cache)?.put(url, new Response(blob)).catch(() => {});
  return blob;
}

/** The files by name, unpacked. */
export async function download(
  names: string[],
  onShare: (share: number) => void,
): Promise<Record<string, ArrayBuffer>> {
  const total = names.reduce((sum, name) => sum + PACKED[name].bytes, 0);
  let done = 0;
  const counted = (): TransformStream =>
    new TransformStream({
      transform(chunk: Uint8Array, output): void {
        done += chunk.length;
        onShare(done / total);
        output.enqueue(chunk);
      },
    });
  const get = async (name: string): Promise<[string, ArrayBuffer]> => {
    const { path, bytes } = PACKED[name];
    const packed = await cached(urlOf(path), async () => {
      const response = await fetch(path).catch(() => undefined);
      const blob = await new Response(response?.body?.pipeThrough(counted())).blob().catch(() => undefined);
      // An error page, or a download that broke off, must not be kept.
      if (blob?.size !== bytes) throw new Unreachable();
      return blob;
    });
    return [
      name,
      await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    ];
  };
  return Object.fromEntries(await Promise.all(names.map(get)));
}
