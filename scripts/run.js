// What the other scripts share: running commands from the project's root, and installing packages.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// On Windows, npm and npx are batch files.
const needsShell = (command) => process.platform === "win32" && /^np[mx]$/.test(command);

/** Runs a command in plain sight, and ends this script if it fails. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) {
    console.error(`Failed: ${command} ${args.join(" ")}`);
    process.exit(1);
  }
}

export function attempt(command, args, options) {
  return spawnSync(command, args, { stdio: "inherit", shell: needsShell(command), ...options }).status === 0;
}

export function output(command, args, options) {
  return execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 30, ...options }).trim();
}

/** `npm start` installs only `runtimes`, and only when they are first used. */
export function installPackages(cwd = ".") {
  const installed = `${cwd}/node_modules/.package-lock.json`;
  if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(`${cwd}/package-lock.json`).mtimeMs)
    run("npm", ["ci"], { cwd });
}
