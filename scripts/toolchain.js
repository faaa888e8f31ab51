// Finds the tools that compile the core to WebAssembly and list its licences, and installs those that are missing.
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
  return installed("wasm-bindgen", version, ["wasm-bindgen-cli", "--debug"]);
}

export const cargoAbout = () => installed("cargo-about", "0.9.3", ["cargo-about", "--features=cli"]);

function installed(command, version, crateAndFlags) {
  const root = join(CACHE, `${command}-${version}`);
  if (!existsSync(join(root, "bin")))
    run("cargo", [
      "install",
      ...crateAndFlags,
      "--version",
      version,
      "--locked",
      "--bin",
      command,
      "--root",
      root,
    ]);
  return join(root, "bin", command);
}
