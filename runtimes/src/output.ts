// Collects what a program writes.

export class Flood extends Error {}

/** A log may be far longer than an answer. */
const LARGEST_FILE = 2 ** 28;

/** All that could be an answer. More is a flood, unless it goes to a file. */
export class Output {
  private buffer = new Uint8Array(1024);
  private length = 0;
  private total = 0;

  constructor(
    private readonly most: number,
    private readonly isFile = false,
  ) {}

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.buffer.slice(0, this.length);
  }

  get isFlooded(): boolean {
    return this.total > (this.isFile ? LARGEST_FILE : this.most);
  }

  write(bytes: Uint8Array): void {
    this.total += bytes.length;
    if (this.isFlooded) throw new Flood();
    if (this.length > this.most) return;
    const end = this.length + bytes.length;
    if (end > this.buffer.length) {
      const larger = new Uint8Array(2 * end);
      larger.set(this.buffer.subarray(0, this.length));
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.length);
    this.length = end;
  }
}

const KEPT = 600;

/** The head and the tail of standard error, which a program may fill as it likes. */
export class StderrExcerpt {
  private readonly decoder = new TextDecoder();
  text = "";

  write(bytes: Uint8Array): void {
    const text = this.text + this.decoder.decode(bytes, { stream: true });
    this.text = text.length > 3 * KEPT ? `${text.slice(0, KEPT)}\n…\n${text.slice(-KEPT)}` : text;
  }
}
