// A compiled program's files. Whatever it opens to read holds the input, and whatever it writes may be its answer.
import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import { Output, Remarks } from "../output";
import type { Trial } from "../sandbox";

export class Files extends PreopenDirectory {
  readonly stderr = new Remarks();
  /** By descriptor. `freopen` replaces the first three. */
  readonly descriptors: Fd[];
  private readonly input: File;
  private readonly readers: OpenFile[] = [];
  private readonly writers = new Map<Fd, Output>();

  constructor(private readonly trial: Trial) {
    super("/", new Map());
    this.input = new File(trial.input.buffer, { readonly: true });
    const stderr = new ConsoleStdout((bytes) => this.stderr.write(bytes));
    this.descriptors = [this.reader(), this.writer(), stderr, this];
  }

  get hasRead(): boolean {
    return this.readers.some((reader) => reader.file_pos > 0n);
  }

  /** Standard output, wherever it leads now; or else the first file with something in it. */
  get output(): Output | undefined {
    const candidates = [this.descriptors[1], ...this.writers.keys()].filter(
      (fd) => fd !== this.descriptors[2],
    );
    return candidates.map((fd) => this.writers.get(fd)).find((output) => output?.bytes.length);
  }

  override path_open(_flags: number, _path: string, how: number): { ret: number; fd_obj: Fd } {
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: how & wasi.OFLAGS_CREAT ? this.writer() : this.reader() };
  }

  private reader(): Fd {
    const reader = new OpenFile(this.input);
    this.readers.push(reader);
    return reader;
  }

  private writer(): Fd {
    const output = new Output(this.trial.mostOutput);
    const writer = new ConsoleStdout((bytes) => output.write(bytes));
    // As a terminal, it would be flushed at every line.
    writer.fd_fdstat_get = () => this.readers[0].fd_fdstat_get();
    this.writers.set(writer, output);
    return writer;
  }
}
