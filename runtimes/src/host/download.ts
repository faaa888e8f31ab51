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
  const packed = async ({ path, bytes }: (typeof PACKED)[string]): Promise<Blob> => {
    const kept = await (await cache)?.match(urlOf(path));
    if (kept) return kept.blob();
    const response = await fetch(path).catch(() => undefined);
    const blob = await new Response(response?.body?.pipeThrough(counted())).blob().catch(() => undefined);
    // An error page, or a download that broke off, must not be kept.
    if (blob?.size !== bytes) throw new Unreachable();
    // A full disk only makes the next time slower.
    await (await cache)?.put(urlOf(path), new Response(blob)).catch(() => {});
    return blob;
  };
  const get = async (name: string): Promise<[string, ArrayBuffer]> => {
    const unpacked = (await packed(PACKED[name])).stream().pipeThrough(new DecompressionStream("gzip"));
    return [name, await new Response(unpacked).arrayBuffer()];
  };
  return Object.fromEntries(await Promise.all(names.map(get)));
}
