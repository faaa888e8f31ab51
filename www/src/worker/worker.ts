import { XzReadableStream } from "xz-decompress";
import packed from "../../../pkg/page.wasm.xz?packed";
import { initSync } from "../../../pkg/reroot.js";
import { faultOf } from "../base/fault";
import { fromBase64 } from "../base/packing";
import { jobs, type Reply, type Request } from "./jobs";
import { isRefusal, Source } from "./source";
import { buffersIn } from "./transfer";

const wasm = new Response(new XzReadableStream(new Response(fromBase64(packed)).body as ReadableStream));
const ready = wasm.arrayBuffer().then((module) => initSync({ module }));

/** The last input and the last answer, by their position among a job's arguments. */
const held: Source[] = [];
let isWarm = false;

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const reply = await answer(data);
  postMessage(reply, { transfer: buffersIn(reply) });
  if (!isWarm) setTimeout(warmUp);
  isWarm = true;
};

/** Engines optimise wasm only between calls, so without this the first large tree would take twice as long. */
function warmUp(): void {
  const text = jobs.generate({ problem: "tree", shape: "balanced", nodes: 30_000, seed: 0 });
  for (let round = 0; round < 3; round++) {
    const input = new Source(new TextEncoder().encode(text));
    jobs.tree(input);
    input.free();
  }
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
