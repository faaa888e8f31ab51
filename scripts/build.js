// Builds pkg/ from source, and tells when the committed one is stale.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { crateNotices } from "./notices.js";
import { installPackages, output, run } from "./run.js";
import { TARGET, wasmBindgen, wasmEnvironment } from "./toolchain.js";

const STAMP = "pkg/sources.sha256";
const SOURCES = [
  ["Cargo.toml", "Cargo.lock", "package-lock.json", "src"],
  [
    "www/index.html",
    "www/tsconfig.json",
    "www/vite.config.ts",
    "www/vite.parts.ts",
    "www/seal.ts",
    "www/pack.ts",
    "www/lean-d3.ts",
    "www/src",
    "protocol",
  ],
  [
    "scripts/build.js",
    "scripts/entry",
    "scripts/notices.js",
    "scripts/page-wasm.js",
    "scripts/xz.js",
    "scripts/xz.rs",
    "scripts/workbook-worker.js",
  ],
].flat();

/** With `opt-level=2`, these shrink the module. `opt-level=s` would also slow the solver's loops. */
const SMALLER = [
  "inline-threshold=50",
  "inlinehint-threshold=150",
  "unroll-runtime=false",
  "vectorize-loops=false",
  "disable-lsr",
  "enable-pre=false",
  "enable-load-pre=false",
].map((option) => `-Cllvm-args=-${option}`);

export function hashOf(paths) {
  const within = (path) =>
    readdirSync(path, { recursive: true }).map((name) => `${path}/${name.replaceAll("\\", "/")}`);
  const files = paths
    .flatMap((path) => (statSync(path).isFile() ? path : within(path)))
    .filter((path) => statSync(path).isFile() && !/^src\/bin\/|\/\.|~$/.test(path))
    .sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(file));
  return `${hash.digest("hex")}\n`;
}

export const isStamped = (stamp, hash) => existsSync(stamp) && readFileSync(stamp, "utf8") === hash;

export const isStale = () => !isStamped(STAMP, hashOf(SOURCES));

export async function buildModule() {
  installPackages();
  // Only now, since it needs those packages.
  const { pageWasm } = await import("./page-wasm.js");
  // Panic messages name source files, which must not give away the builder's folders.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const registries = join(cargoHome, "registry", "src");
  const env = wasmEnvironment();
  run("cargo", ["fetch", "--locked", "--quiet"], { env });
  const remaps = [
    `--remap-path-prefix=${output("rustc", ["--print", "sysroot"], { env })}=rust`,
    ...readdirSync(registries).map((registry) => `--remap-path-prefix=${join(registries, registry)}=crates`),
  ];
  const flags = ["--lib", "--crate-type=cdylib", "--release", "--locked", "--no-default-features"];
  for (const [folder, features] of [
    ["pkg", ""],
    ["pkg/search", "search"],
    ["pkg/workbook", "workbook"],
  ]) {
    const where = [`--features=${features}`, `--target=${TARGET}`, "--target-dir=target/wasm"];
    // The file and line of every possible panic would cost the page 2 kB. That flag needs `RUSTC_BOOTSTRAP`.
    run("cargo", ["rustc", ...flags, ...where, "--", ...SMALLER, "-Zlocation-detail=none"], {
      env: {
        ...env,
        CARGO_PROFILE_RELEASE_OPT_LEVEL: "2",
        RUSTC_BOOTSTRAP: "reroot",
        CARGO_ENCODED_RUSTFLAGS: [...remaps, "-Ctarget-feature=+simd128"].join("\x1f"),
      },
    });
    run(wasmBindgen(), ["--target=web", `--out-dir=${folder}`, `target/wasm/${TARGET}/release/reroot.wasm`]);
    const wasm = `${folder}/reroot_bg.wasm`;
    if (folder === "pkg") writeFileSync("pkg/page.wasm.xz", pageWasm(readFileSync(wasm)));
    run("npx", ["wasm-opt", "-O3", "--strip-debug", wasm, "-o", wasm]);
  }
  // Only the page's classes have it, and it would fail to compile in users' projects that target less than ESNext.
  for (const types of ["pkg/reroot.d.ts", "pkg/workbook/reroot.d.ts"])
    writeFileSync(types, readFileSync(types, "utf8").replaceAll(/^.*\[Symbol\.dispose\].*\n/gm, ""));
  copyFileSync("scripts/workbook-worker.js", "pkg/workbook/worker.js");
  for (const name of readdirSync("scripts/entry")) copyFileSync(`scripts/entry/${name}`, `pkg/${name}`);
  for (const part of ["draw", "words"])
    run("npx", ["vite", "build", "--config=vite.parts.ts", `--mode=${part}`, "--logLevel=warn"], {
      cwd: "www",
    });
  writeFileSync("pkg/NOTICES.txt", crateNotices(TARGET, ""));
  writeFileSync("pkg/search/NOTICES.txt", crateNotices(TARGET, "search"));
  writeFileSync("pkg/workbook/NOTICES.txt", crateNotices(TARGET, "workbook"));
}

export async function build() {
  // Taken first, so that an edit during the build leaves pkg/ stale.
  const hash = hashOf(SOURCES);
  await buildModule();
  // Vite checks no types, and a missing or mistyped message must fail the build.
  run("npx", ["tsc"], { cwd: "www" });
  run("npx", ["vite", "build", "--logLevel=warn"], { cwd: "www" });
  writeFileSync(STAMP, hash);
}
