// Text as a link holds it: UTF-8, zlib-compressed, in unpadded base64url.

/** Small pieces keep the page responsive, and let a limit stop the work early. */
const PIECE = 1 << 14;

type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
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
  const bytes = inPieces(text, onRead).pipeThrough(new TextEncoderStream());
  const packed = await convert(bytes, new CompressionStream("deflate"), maxBytes, (maxLength * 3) / 4);
  return packed && toBase64(packed).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Undefined when the text would have more than `maxBytes`. Throws when `packed` is damaged. */
export async function unpack(packed: string, maxBytes: number): Promise<string | undefined> {
  const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const inflated = await convert(inPieces(bytes), new DecompressionStream("deflate"), bytes.length, maxBytes);
  return inflated && new TextDecoder().decode(inflated);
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

/** Undefined as soon as more than `maxIn` bytes have gone in, or more than `maxOut` have come out. */
async function convert(
  source: ReadableStream<Bytes>,
  through: CompressionStream | DecompressionStream,
  maxIn: number,
  maxOut: number,
): Promise<Bytes | undefined> {
  let isOver = false;
  const limit = (room: number): TransformStream<Bytes, Bytes> =>
    new TransformStream({
      transform(chunk, controller): void {
        room -= chunk.length;
        isOver ||= room < 0;
        if (isOver) controller.terminate();
        else controller.enqueue(chunk);
      },
    });
  const result = new Response(
    source.pipeThrough(limit(maxIn)).pipeThrough(through).pipeThrough(limit(maxOut)),
  );
  const bytes = new Uint8Array(await result.arrayBuffer());
  return isOver ? undefined : bytes;
}
