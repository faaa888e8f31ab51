// What the built page runs first: it unpacks the rest. See `www/pack.ts`.
import { XzReadableStream } from "xz-decompress";
import { fromBase64 } from "./base/packing";

/** Each is xz, in base64. */
declare const PACKED_SCRIPT: string;
declare const PACKED_WASM: string;

const unpack = (packed: string): Response =>
  new Response(new XzReadableStream(new Response(fromBase64(packed)).body as ReadableStream));

const text = await unpack(PACKED_SCRIPT).text();
window.coreWasm = unpack(PACKED_WASM).arrayBuffer();
const script = Object.assign(document.createElement("script"), { type: "module", text });
// It runs even so, and a saved page must not hold it twice.
document.body.appendChild(script).remove();
