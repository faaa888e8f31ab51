// What the browser and Node tests share.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { serve } from "../scripts/serve.js";

export const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const PAGE = new URL("../pkg/index.html", import.meta.url).href;
export const TREE_SAMPLE = "4\n3 2 3 4\n1 1\n1 1\n1 1\n";
export const VOTE_SAMPLE = "4\n3 5 2 1\n3 12 5 2\n2 1 2\n3 2 1 5\n2\n3 3 2 1\n3 2 3 1\n0\n";

export const pack = (text) => deflateSync(text).toString("base64url");

/** The inputs in a folder of tests/cases. */
export const cases = (folder) =>
  readdirSync(inProject(`tests/cases/${folder}`))
    .filter((name) => name.endsWith(".in"))
    .map((name) => ({ name, problem: name.slice(0, 4), path: inProject(`tests/cases/${folder}/${name}`) }));

/** The command line, as `cargo test` left it. */
export const REROOT = inProject("target/debug/reroot");

/** Runs a command that must succeed, and returns its output. */
export function succeed(command, args, options) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    encoding: "utf8",
    maxBuffer: 1 << 30,
    ...options,
  });
  if (status !== 0)
    throw new Error(`${command} ${args.join(" ")} ended with ${status}:\n${stdout}\n${stderr}`);
  return stdout;
}

/** Serves the page as `npm start` does. Paths that match the site's `missing` are not found. */
export async function startSite() {
  const server = createServer((request, response) => {
    site.requests.push(request.url);
    if (site.missing?.test(request.url)) response.writeHead(404).end();
    else serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  const site = { url: `http://127.0.0.1:${server.address().port}/`, requests: [], close };
  return site;
}
