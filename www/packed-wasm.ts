import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** `import "x?packed"` gives the file in base64. */
export function packedWasm(): Plugin {
  return {
    name: "reroot:packed-wasm",
    enforce: "pre",
    load(id): string | undefined {
      const [path, query] = id.split("?");
      if (!new URLSearchParams(query).has("packed")) return undefined;
      this.addWatchFile(path);
      return `export default "${readFileSync(path).toString("base64")}";`;
    },
  };
}
