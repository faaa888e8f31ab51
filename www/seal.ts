import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { packed } from "./pack.ts";

export const NPM_NOTICES = "npm-notices.md";
/** Vite lists only what the packed script bundles. This package ships no licence file. */
const UNPACKER_NOTICES = `## xz-decompress (MIT, as below)

Based on xzwasm, copyright Steve Sanderson. Contains walloc, copyright 2020 Igalia, S.L., and xz-embedded, by Lasse Collin and Igor Pavlov (public domain).
`;

/** Finishes the one-file page: packs its script, and adds its content security policy, and the notices of all that it bundles. */
export function seal(): Plugin {
  return {
    name: "reroot:seal",
    async writeBundle({ dir = "." }): Promise<void> {
      const read = (name: string): string => readFileSync(join(dir, name), "utf8");
      const page = read("index.html");
      const script = scriptOf(page);
      const unpacker = await packed(script);
      const rules = policy([unpacker, script]);
      const notices = `${read(NPM_NOTICES)}\n${UNPACKER_NOTICES}\n${read("NOTICES.txt")}`.replaceAll(
        "--",
        "–",
      );
      const sealed = page
        .replace(script, () => unpacker)
        .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${rules}">`)
        .replace("<!-- notices -->", () => `<!--\n${notices}-->`);
      writeFileSync(join(dir, "index.html"), sealed);
      rmSync(join(dir, NPM_NOTICES));
    },
  };
}

function scriptOf(page: string): string {
  const code = page.match(/^\s*<script[^>]*>(.*?)<\/script>/ms)?.[1];
  if (!code) throw new Error("The page has no inline script.");
  return code;
}

/** Allows the page's own scripts, and from the network only scripts of its own origin. */
function policy(scripts: string[]): string {
  const hash = (code: string): string => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
  return [
    "default-src 'none'",
    // The editor of "Find my bug" is a file beside the page.
    `script-src ${scripts.map(hash).join(" ")} 'self' 'wasm-unsafe-eval'`,
    // The core's worker; the host of "Find my bug"; and its sandboxes, which inherit all of this.
    "worker-src blob: 'self' data:",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
