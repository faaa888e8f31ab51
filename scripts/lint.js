// `npm run lint` checks formatting, lints and types.
import { installPackages, run } from "./run.js";
import { TARGET, wasmEnvironment } from "./toolchain.js";

installPackages();
installPackages("runtimes");
run("cargo", ["fmt", "--check"]);
run("cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
const forWasm = [
  "--lib",
  "--no-default-features",
  "--features=search,workbook",
  `--target=${TARGET}`,
  "--target-dir=target/wasm",
];
run("cargo", ["clippy", "--locked", ...forWasm, "--", "-D", "warnings"], { env: wasmEnvironment() });
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("npx", ["tsc"], { cwd: "www" });
for (const project of ["../runtimes", "../runtimes/editor"])
  run("npx", ["tsc", "--project", project], { cwd: "www" });
