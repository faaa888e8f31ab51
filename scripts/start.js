// `npm start` serves the page on loopback, after rebuilding it if its sources changed.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { build, isStale } from "./build.js";

if (isStale()) build();

const server = createServer((request, response) => {
  if (!/^\/(index\.html)?(\?|$)/.test(request.url)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(readFileSync("pkg/index.html"));
});
server.on("listening", () => console.log(`Reroot is at http://127.0.0.1:${server.address().port}/`));
// When the usual port is taken, any free one will do.
server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(process.env.PORT ?? 8339, "127.0.0.1");
