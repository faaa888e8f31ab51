import { initSync } from "../../../pkg/reroot.js";
import { faultOf } from "../base/fault";
import { range } from "../base/numbers";
import { jobs, type Reply, type Request } from "./jobs";
import { isRefusal, Source } from "./source";
import { buffersIn } from "./transfer";

const wasm = Promise.withResolvers<ArrayBuffer>();
const ready = wasm.promise.then((module) => initSync({ module }));

/** The last input and the last answer, by their position among a job's arguments. */
const held: Source[] = [];
const warmed = new Set<() => void>();

self.onmessage = async ({ data }: MessageEvent<Request | ArrayBuffer>): Promise<void> => {
  if (data instanceof ArrayBuffer) return wasm.resolve(data);
  const reply = await answer(data);
  postMessage(reply, { transfer: buffersIn(reply) });
  const warmUp = data.name === "tally" ? warmUpSheets : warmUpTrees;
  // A long input has done that work already, and its user is waiting for more.
  if (!warmed.has(warmUp) && !(held[0]?.bytes.length > 1e6)) setTimeout(warmUp);
  warmed.add(warmUp);
};

/** Engines optimise wasm only between calls, so without this the first large tree would take twice as long. */
function warmUpTrees(): void {
  const text = jobs.generate({ problem: "tree", shape: "balanced", nodes: 30_000, seed: 0 });
  for (let round = 0; round < 3; round++) {
    const input = new Source(new TextEncoder().encode(text));
    jobs.tree(input);
    input.free();
  }
}

/** The same for a sheet, once a vote is on show. It goes in short rounds, which let jobs in between them. */
function warmUpSheets(round = 0): void {
  const [headings, cells] =
    round % 2 ? ["1st,2nd,3rd", ["A", "B", "C"]] : ["Q [A],Q [B],Q [C]", ["1st", "2nd", "3rd"]];
  const rows = range(0, 3000).map((row) => `${row}@x,${cells[row % 3]},${cells[(row + 1) % 3]},,"a"`);
  const input = new Source(new TextEncoder().encode(`Who,${headings},Note\n${rows.join("\n")}`));
  jobs.vote(input, { status: "confirmed", reading: jobs.vote(input).form?.reading });
  input.free();
  if (round < 7) setTimeout(warmUpSheets, 20, round + 1);
}

async function answer({ name, args }: Request): Promise<Reply> {
  try {
    await ready;
    return { value: Reflect.apply(jobs[name], undefined, args.map(receive)) };
  } catch (error) {
    // Anything but a refusal is a trap or a lack of memory, and spoils the instance.
    return {
      fault: isRefusal(error) ? { kind: "refused", ...error } : faultOf(error),
    };
  }
}

function receive(arg: Request["args"][number], position: number): unknown {
  if ("value" in arg) return arg.value;
  if (arg.bytes) {
    held[position]?.free();
    held[position] = new Source(arg.bytes);
  }
  return held[position];
}
