import { initSync } from "../../../pkg/reroot.js";
import wasm from "../../../pkg/reroot_bg.wasm?packed";
import { unpackBytes } from "../link/packing";
import { jobs, type Reply, type Request } from "./jobs";

const ready = unpackBytes(wasm, Number.POSITIVE_INFINITY).then((module) => module && initSync({ module }));

self.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const reply = await answer(data);
  postMessage(reply, { transfer: buffersIn(reply) });
};

async function answer({ name, args }: Request): Promise<Reply> {
  try {
    await ready;
    return { value: Reflect.apply(jobs[name], undefined, args) };
  } catch (error) {
    if (error instanceof DOMException)
      return { failure: { message: `The file cannot be read. ${error.message}` } };
    // The core throws plain errors. Anything else is a trap or a lack of memory, and spoils the instance.
    if (error instanceof Error && error.name === "Error")
      return { failure: { ...error, message: error.message } };
    return { crash: String(error) };
  }
}

function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return typeof value === "object" && value ? Object.values(value).flatMap(buffersIn) : [];
}
