// The page ships its script and its wasm as xz: its languages lie too far apart for gzip to share their keys.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { build, type Plugin, type Rolldown } from "vite";
import { xz } from "../scripts/xz.js";

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** Gzip does badly on code in base64, so the decoder's own wasm is compressed first. */
const deflatedDecoder = (): Plugin => ({
  name: "reroot:deflated-decoder",
  transform(code, id): string | undefined {
    if (!id.includes("/node_modules/xz-decompress/")) return undefined;
    const [wasm, decoding] = [/AGFzbQ[\w+/=]+/, /(?<=wasmBytes = )Uint8Array\.from\(.*\)\.buffer/];
    if (!wasm.test(code) || !decoding.test(code)) throw new Error("xz-decompress has changed.");
    return code
      .replace(wasm, (base64) => deflateSync(Buffer.from(base64, "base64"), { level: 9 }).toString("base64"))
      .replace(
        decoding,
        'await new Response(new Response($&).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer()',
      );
  },
});

/** A short script that unpacks and runs the given one. */
export async function packed(script: string): Promise<string> {
  const literal = (bytes: Buffer): string => `"${bytes.toString("base64")}"`;
  const built = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [deflatedDecoder()],
    define: {
      PACKED_SCRIPT: literal(xz(script)),
      PACKED_WASM: literal(readFileSync(pathOf("../pkg/page.wasm.xz"))),
    },
    build: { write: false, modulePreload: false, rolldownOptions: { input: pathOf("src/unpack.ts") } },
  });
  return (built as Rolldown.RolldownOutput).output[0].code;
}

/** The development server packs nothing. */
export const plainWasm = (): Plugin => ({
  name: "reroot:plain-wasm",
  apply: "serve",
  transformIndexHtml: () => [
    {
      tag: "script",
      children: `coreWasm = fetch("/@fs/${encodeURI(pathOf("../pkg/reroot_bg.wasm").replaceAll("\\", "/"))}").then((reply) => reply.arrayBuffer())`,
    },
  ],
});
