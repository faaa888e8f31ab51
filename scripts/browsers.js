// Finds the browsers for tests and benchmarks, and installs those that are missing.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt } from "./run.js";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromDebian(name, packages = [name]) {
  if (process.getuid?.() !== 0) return undefined;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  attempt("apt-get", ["update", "-qq"], options);
  attempt("apt-get", ["install", "-qq", "--yes", ...packages], options);
  return onPath(name);
}

async function fromPlaywright() {
  const path = (await import("@playwright/test")).chromium.executablePath();
  if (!existsSync(path))
    attempt("npx", ["playwright", "install", "--no-shell", "chromium"], { timeout: 300_000 });
  return existsSync(path) ? path : undefined;
}

export async function findChromium() {
  const installed = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  const path = installed ?? (await fromPlaywright()) ?? fromDebian("chromium");
  if (!path) throw new Error("No Chromium found. Install one, or set CHROMIUM to its path.");
  return path;
}

/** Undefined when there is none to be had. */
export function findFirefox() {
  return process.env.FIREFOX ?? onPath("firefox-esr", "firefox") ?? fromDebian("firefox-esr");
}

/** WebKitGTK's driver, which also needs Xvfb for a screen. Undefined when there is none to be had. */
export function findWebKit() {
  const installed = process.env.WEBKIT ?? (onPath("Xvfb") && onPath("WebKitWebDriver"));
  return installed ?? fromDebian("WebKitWebDriver", ["webkit2gtk-driver", "xvfb"]);
}
