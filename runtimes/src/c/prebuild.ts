// What ../../build.js has the toolchain make ahead of time.

import { ALL_CPP } from "./headers";
import { precompile } from "./precompile";
import checks from "./support/checks.c";
import heap from "./support/heap.c";
import numbers from "./support/numbers.c";
import streams from "./support/streams.cpp";
import { loadToolchain, runTool, type ToolResult } from "./toolchain";

/** Files by name. */
export async function prebuild(toolchain: Record<string, ArrayBuffer>): Promise<Record<string, Uint8Array>> {
  await loadToolchain(toolchain);
  const object = (name: string, source: string): Promise<ToolResult> =>
    runTool(["clang", "-O2", "-fno-exceptions", "-fno-builtin-malloc", "-c", name, "-o", "-"], {
      [name]: source,
    });
  const results = {
    "checks.o": await object("checks.c", checks),
    "heap.o": await object("heap.c", heap),
    "numbers.o": await object("numbers.c", numbers),
    "streams.o": await object("streams.cpp", streams),
    "all.pch": await precompile("gnu++17", ALL_CPP),
  };
  return Object.fromEntries(
    Object.entries(results).map(([name, { hasFailed, made, printed }]) => {
      if (hasFailed) throw new Error(printed);
      return [name, made];
    }),
  );
}
