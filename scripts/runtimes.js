// `npm run runtimes` installs and builds the compiler and interpreter of "Find my bug", unless they are up to date.
import { writeFileSync } from "node:fs";
import { hashOf, isStamped } from "./build.js";
import { installPackages, run } from "./run.js";

const STAMP = "runtimes/dist/sources.sha256";
const hash = hashOf([
  "pkg/sources.sha256",
  ...["src", "editor", "licences", "build.js", "toolchain.js", "notices.js", "package-lock.json"].map(
    (name) => `runtimes/${name}`,
  ),
]);

if (!isStamped(STAMP, hash)) {
  installPackages("runtimes");
  run(process.execPath, ["build.js"], { cwd: "runtimes" });
  writeFileSync(STAMP, hash);
}
