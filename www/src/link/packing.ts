// Text as a link holds it: UTF-8, zlib-compressed, in unpadded base64url.

/** Small pieces keep the page responsive, and let a limit stop the work early. */
const PIECE = 1 << 14;

type Bytes = Uint8Array<ArrayBuffer>;

function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let i = 0; i < bytes.length; i += PIECE)
    binary += String.fromCharCode(...bytes.subarray(i, i + PIECE));
  return btoa(binary);
}

interface PackOptions {
  maxBytes: number;
  maxLength?: number;
  /** Told how many more characters have been read. If it throws, so does the packing. */
  onRead?: (characters: number) => void;
}

/** Undefined when the text has more than `maxBytes`, or would pack to more than `maxLength`. */
export async function pack(text: string, options: PackOptions): Promise<string | undefined> {
  const { maxBytes, maxLength = Number.POSITIVE_INFINITY, onRead } = options;
  if (text.length > maxBytes) return undefined;
  const bytes = inPieces(text, onRead).pipeThrough(new TextEncoderStream()).pipeThrough(limit(maxBytes));
  const packed = await collect(bytes.pipeThrough(new CompressionStream("deflate")), (maxLength * 3) / 4);
  return packed && toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undefined when the text would have more than `maxBytes`. Throws when `packed` is damaged. */
export async function unpack(packed: string, maxBytes: number): Promise<string | undefined> {
  const bytes = await unpackBytes(packed, maxBytes);
  return bytes && new TextDecoder().decode(bytes);
}

export async function unpackBytes(packed: string, maxBytes: number): Promise<Uint8Array | undefined> {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  return collect(inPieces(bytes).pipeThrough(new DecompressionStream("deflate")), maxBytes);
}

function inPieces<Piece>(
  whole: { length: number; slice: (start: number, end: number) => Piece },
  onRead?: PackOptions["onRead"],
): ReadableStream<Piece> {
  let sent = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      // Streams run on microtasks, which would starve painting and input.
      if (sent > 0 && sent % (8 * PIECE) === 0) await new Promise((resume) => setTimeout(resume));
      if (sent < whole.length) controller.enqueue(whole.slice(sent, sent + PIECE));
      else controller.close();
      sent += PIECE;
      onRead?.(PIECE);
    },
  });
}

class OverLimit extends Error {}

function limit(maxBytes: number): TransformStream<Bytes, Bytes> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > maxBytes) throw new OverLimit();
      controller.enqueue(chunk);
    },
  });
}

async function collect(stream: ReadableStream<Bytes>, maxBytes: number): Promise<Bytes | undefined> {
  const chunks: Bytes[] = [];
  try {
    await stream
      .pipeThrough(limit(maxBytes))
      .pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
  } catch (error) {
    if (error instanceof OverLimit) return undefined;
    throw error;
  }
  const whole = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}
