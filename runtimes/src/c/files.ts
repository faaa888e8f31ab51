// A compiled program's files, as the core's rule has them: see src/search/files.rs.
import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, wasi } from "@bjorn3/browser_wasi_shim";
import { Output, StderrExcerpt } from "../output";
import type { Run, Trial } from "../sandbox";

export class Files extends PreopenDirectory {
  readonly stderr = new StderrExcerpt();
  /** By descriptor. `freopen` replaces the first three. */
  readonly descriptors: Fd[];
  private readonly input: File;
  /** The first of each is the standard stream. */
  private readonly readers: OpenFile[] = [];
  private readonly outputs = new Map<string, Output>();

  constructor(private readonly trial: Trial) {
    super("/", new Map());
    this.input = new File(trial.input.buffer, { readonly: true });
    const stderr = new ConsoleStdout((bytes) => this.stderr.write(bytes));
    this.descriptors = [this.reader(), this.writer("dev/stdout"), stderr, this];
  }

  get use(): Pick<Run, "hasRead" | "hasReadFile" | "output" | "written"> {
    const [hasRead, ...others] = this.readers.map((reader) => reader.file_pos > 0n);
    const [output, ...written] = Array.from(this.outputs.values(), ({ bytes }) => bytes);
    return { hasRead, hasReadFile: others.includes(true), output, written };
  }

  override path_open(_flags: number, path: string, how: number): { ret: number; fd_obj: Fd | null } {
    const opened = (file: Fd): { ret: number; fd_obj: Fd } => ({ ret: wasi.ERRNO_SUCCESS, fd_obj: file });
    if (how & wasi.OFLAGS_CREAT) return opened(this.writer(path));
    return this.trial.hasFiles ? opened(this.reader()) : { ret: wasi.ERRNO_NOENT, fd_obj: null };
  }

  private reader(): Fd {
    const reader = new OpenFile(this.input);
    this.readers.push(reader);
    return reader;
  }

  private writer(path: string): Fd {
    const output = this.outputs.get(path) ?? new Output(this.trial.mostOutput, this.outputs.size > 0);
    this.outputs.set(path, output);
    const writer = new ConsoleStdout((bytes) => output.write(bytes));
    // As a terminal, it would be flushed at every line.
    writer.fd_fdstat_get = () => this.readers[0].fd_fdstat_get();
    return writer;
  }
}
