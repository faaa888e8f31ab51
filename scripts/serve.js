// Serves the page, and beside it the reader of workbooks and the runtimes, which are installed when a browser first asks for them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, readdirSync } from "node:fs";
import { pipeline } from "node:stream";

const TYPES = {
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
};

let building;

async function hasRuntimes() {
  building ??= once(spawn(process.execPath, ["scripts/runtimes.js"], { stdio: "inherit" }), "exit");
  const [status] = await building;
  // After a failure, such as no network, the next request tries again.
  if (status !== 0) building = undefined;
  return status === 0;
}

async function fileFor(url) {
  const [, name] = url.match(/^\/runtimes\/([^?]+)/) ?? [];
  if (name && (await hasRuntimes()) && readdirSync("runtimes/dist").includes(name))
    return `runtimes/dist/${name}`;
  const [, part] = url.match(/^\/workbook\/([^?]+)/) ?? [];
  if (part && readdirSync("pkg/workbook").includes(part)) return `pkg/workbook/${part}`;
  return /^\/(index\.html)?(\?|$)/.test(url) ? "pkg/index.html" : undefined;
}

export async function serve(request, response) {
  const file = await fileFor(request.url);
  if (!file) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[file.split(".").pop()] ?? "application/octet-stream" });
  pipeline(createReadStream(file), response, () => {});
}
