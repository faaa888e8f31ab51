// Gets the packed files from this script's own folder, once in each browser.

const CACHE = "reroot-runtimes";
const urlOf = (path: string): string => new URL(path, location.href).href;

/** It is rejected where the browser keeps nothing, as in a private window or without HTTPS. */
const cache = openCache();

const keptFile = async (path: string): Promise<ArrayBuffer | undefined> =>
  (await (await cache).match(urlOf(path)))?.arrayBuffer();

async function openCache(): Promise<Cache> {
  const cache = await caches.open(CACHE);
  const current = Object.values(PACKED).map(({ path }) => urlOf(path));
  for (const { url } of await cache.keys()) {
    if (url.startsWith(urlOf(".")) && !current.includes(url)) await cache.delete(url);
  }
  return cache;
}

/** The files by name, unpacked as they come. Reading one that cannot be had throws a `TypeError`, as `fetch` does. */
export async function download(
  names: string[],
  onShare: (share: number) => void,
): Promise<Record<string, ReadableStream>> {
  const total = names.reduce((sum, name) => sum + PACKED[name].bytes, 0);
  let done = 0;
  const counted = (left: number): TransformStream =>
    new TransformStream({
      transform(chunk: Uint8Array, output): void {
        [done, left] = [done + chunk.length, left - chunk.length];
        onShare(done / total);
        output.enqueue(chunk);
      },
      flush(): void {
        // An error page, or a download that broke off, must not be kept.
        if (left !== 0) throw new TypeError("wrong length");
      },
    });
  const packed = async ({ path, bytes }: (typeof PACKED)[string]): Promise<ReadableStream> => {
    const kept = await keptFile(path).catch(() => undefined);
    // A copy that cannot be read whole is fetched again.
    if (kept?.byteLength === bytes) return new Response(kept).body as ReadableStream;
    const [own, copy] = ((await fetch(path)).body as ReadableStream).pipeThrough(counted(bytes)).tee();
    // A full disk only makes the next time slower.
    cache.then((cache) => cache.put(urlOf(path), new Response(copy))).catch(() => {});
    return own;
  };
  const get = async (name: string): Promise<[string, ReadableStream]> => [
    name,
    (await packed(PACKED[name])).pipeThrough(new DecompressionStream("gzip")),
  ];
  return Object.fromEntries(await Promise.all(names.map(get)));
}
