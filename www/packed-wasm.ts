import { readFileSync } from "node:fs";
import { zlibAsync as zopfli } from "@gfx/zopfli";
import type { Plugin } from "vite";

/** `import "x.wasm?packed"` gives the file packed like a link's field. Plain base64 would gzip far worse. */
export function packedWasm(): Plugin {
  return {
    name: "reroot:packed-wasm",
    enforce: "pre",
    async load(id): Promise<string | undefined> {
      const [path, query] = id.split("?");
      if (!new URLSearchParams(query).has("packed")) return undefined;
      this.addWatchFile(path);
      const packed = await zopfli(readFileSync(path), { numiterations: 15 });
      return `export default "${Buffer.from(packed).toString("base64url")}";`;
    },
  };
}
