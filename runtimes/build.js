// Builds dist/, which is served as `runtimes/` beside the page. `scripts/runtimes.js` runs this when it is stale.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { build } from "esbuild";
import { notices } from "./notices.js";
import { OWN_HEADERS, SYSTEM_HEADERS, TOOLCHAIN } from "./toolchain.js";

const FILES = [
  ...["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map(
    (name) => `node_modules/pyodide/${name}`,
  ),
  "../pkg/search/reroot_bg.wasm",
];

async function bundle(entry, { define, ...options } = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: "esm",
    external: ["node:*", "ws"],
    loader: { ".c": "text", ".cpp": "text", ".py": "text" },
    define: {
      OWN_HEADERS: JSON.stringify(OWN_HEADERS),
      SYSTEM_HEADERS: JSON.stringify(SYSTEM_HEADERS),
      ...define,
    },
    ...options,
  });
  return outputFiles[0].contents;
}

const hashOf = (bytes) => createHash("sha1").update(bytes).digest("hex").slice(0, 12);

/** Gzipped here, since not every host would, and named by its contents, so that browsers may keep it for good. */
async function pack(name, bytes) {
  const path = `${name}.${hashOf(bytes)}.packed`;
  if (!existsSync(`dist/${path}`))
    writeFileSync(`dist/${path}`, await promisify(gzip)(bytes, { level: 3, chunkSize: 1 << 22 }));
  return [name, { path, bytes: statSync(`dist/${path}`).size }];
}

// Otherwise each frame of a stack trace would spell out the sandbox's whole script, which is its address.
const sandbox = async (name) =>
  pack(`${name}.js`, await bundle(`src/${name}/run.ts`, { footer: { js: "//# sourceURL=sandbox.js" } }));

/** Running clang here takes a while, so what it made is kept until something that goes into it changes. */
async function prebuilt() {
  const script = await bundle("src/c/prebuild.ts", { define: { process: "undefined" } });
  const folder = `node_modules/.cache/${hashOf(script)}`;
  if (!existsSync(`${folder}/done`)) {
    rmSync("node_modules/.cache", { recursive: true, force: true });
    mkdirSync(`${folder}/files`, { recursive: true });
    writeFileSync(`${folder}/prebuild.mjs`, script);
    const { prebuild } = await import(`./${folder}/prebuild.mjs`);
    for (const [name, bytes] of Object.entries(await prebuild(TOOLCHAIN)))
      writeFileSync(`${folder}/files/${name}`, bytes);
    writeFileSync(`${folder}/done`, "");
  }
  return readdirSync(`${folder}/files`).map((name) => `${folder}/files/${name}`);
}

mkdirSync("dist", { recursive: true });
const packed = Object.fromEntries(
  await Promise.all([
    ...Object.entries(TOOLCHAIN).map(([name, bytes]) => pack(name, bytes)),
    ...[...FILES, ...(await prebuilt())].map((file) => pack(basename(file), readFileSync(file))),
    sandbox("c"),
    sandbox("python"),
  ]),
);
for (const name of readdirSync("dist")) {
  if (!Object.values(packed).some(({ path }) => path === name)) rmSync(`dist/${name}`);
}
writeFileSync(
  "dist/host.js",
  await bundle("src/host/host.ts", { define: { PACKED: JSON.stringify(packed) } }),
);
writeFileSync("dist/editor.js", await bundle("editor/editor.ts"));
writeFileSync("dist/words.js", readFileSync("../pkg/search/words.js"));
writeFileSync("dist/NOTICES.txt", await notices());
