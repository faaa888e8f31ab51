// Finds the tools that compile the core to WebAssembly, and installs those that are missing.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, output, run } from "./run.js";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const CACHE = join(homedir(), ".cache", "reroot");

/** The environment in which `cargo` can build for wasm: through rustup, or else conda-forge. */
export function wasmEnvironment() {
  if (existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET]))) return process.env;

  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    if (attempt("rustup", ["target", "add", TARGET], { timeout: 120_000 })) return process.env;
    console.error(`rustup could not add ${TARGET}, so trying conda-forge's Rust with micromamba.`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run("micromamba", [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      prefix,
      "--channel",
      "conda-forge",
      ...packages,
    ]);
  }
  return { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
}

/** The path of a wasm-bindgen command at exactly the crate's version, as it demands. */
export function wasmBindgen() {
  const [, version] = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.+)"/);
  const root = join(CACHE, `wasm-bindgen-${version}`);
  if (!existsSync(join(root, "bin"))) {
    const flags = ["--locked", "--debug", "--bin", "wasm-bindgen", "--root", root];
    run("cargo", ["install", "wasm-bindgen-cli", "--version", version, ...flags]);
  }
  return join(root, "bin", "wasm-bindgen");
}
