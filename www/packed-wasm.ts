import { readFileSync } from "node:fs";
import { zlibAsync as zopfli } from "@gfx/zopfli";
import type { Plugin } from "vite";

/** The module's exports that the page never calls. */
const UNUSED = ["min_inorder_with_root", "vote_winners", "check_tree", "check_vote"];

/** `import "x.wasm?packed"` gives the file packed like a link's field. Plain base64 would gzip far worse. */
export function packedWasm(): Plugin {
  return {
    name: "reroot:packed-wasm",
    enforce: "pre",
    async load(id): Promise<string | undefined> {
      const [path, query] = id.split("?");
      if (!new URLSearchParams(query).has("packed")) return undefined;
      this.addWatchFile(path);
      const packed = await zopfli(await withoutUnused(readFileSync(path)), { numiterations: 15 });
      return `export default "${Buffer.from(packed).toString("base64url")}";`;
    },
  };
}

async function withoutUnused(wasm: Uint8Array): Promise<Uint8Array> {
  // Only here, since it takes a second to load and the tests read this file too.
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  for (const name of UNUSED) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements", "strip-producers", "strip-target-features"]);
  const rest = module.emitBinary();
  module.dispose();
  return rest;
}
