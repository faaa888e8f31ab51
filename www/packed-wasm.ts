import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Plugin } from "vite";

/** `import "x.wasm?packed"` gives the file packed like a link's field. Plain base64 would gzip far worse. */
export function packedWasm(): Plugin {
  return {
    name: "reroot:packed-wasm",
    enforce: "pre",
    load(id): string | undefined {
      const [path, query] = id.split("?");
      if (!new URLSearchParams(query).has("packed")) return undefined;
      this.addWatchFile(path);
      return `export default "${deflateSync(readFileSync(path), { level: 9 }).toString("base64url")}";`;
    },
  };
}
