import { execFileSync } from "node:child_process";

/** Compresses with `scripts/xz.rs`. */
export const xz = (input) =>
  execFileSync("cargo", ["run", "--quiet", "--locked", "--example=xz"], {
    input,
    stdio: ["pipe", "pipe", "inherit"],
  });
