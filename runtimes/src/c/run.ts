// Runs a compiled and metered C or C++ program. Each run starts from the same memory.
import { emptyRun, serve } from "../sandbox";
import { Machine } from "./machine";

export interface CompiledProgram {
  wasm: Uint8Array<ArrayBuffer>;
  /** It may rely on exceptions, which are not caught here. */
  catches: boolean;
}

serve(async ({ wasm, catches }: CompiledProgram) => {
  const module = await WebAssembly.compile(wasm);
  let machine: Machine | undefined;
  const clean = await Machine.start(module, catches);
  return async (trial) => {
    if (!clean || !machine?.restore(clean)) machine = await Machine.start(module, catches);
    return machine?.run(trial) ?? emptyRun("memory");
  };
});
