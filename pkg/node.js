// Node cannot fetch a file: URL, so the package's Node entry loads the module itself.
import { readFileSync } from "node:fs";
import * as core from "./reroot.js";
import * as withWorkbooks from "./workbook/reroot.js";

const load = (build, folder) =>
  build.initSync({ module: readFileSync(new URL(`${folder}/reroot_bg.wasm`, import.meta.url)) });

load(core, ".");

export * from "./index.js";
export { default } from "./index.js";

/** The larger build is loaded only for a zip archive. */
export function count_sheet(bytes, reading) {
  if (!(bytes instanceof Uint8Array) || String.fromCharCode(...bytes.subarray(0, 4)) !== "PK\x03\x04")
    return core.count_sheet(bytes, reading);
  load(withWorkbooks, "workbook");
  return withWorkbooks.count_sheet(bytes, reading);
}
