// Node cannot fetch a file: URL, so the package's Node entry loads the module itself.
import { readFileSync } from "node:fs";
import { initSync } from "./reroot.js";

initSync({ module: readFileSync(new URL("reroot_bg.wasm", import.meta.url)) });

export * from "./reroot.js";
export { default } from "./reroot.js";
