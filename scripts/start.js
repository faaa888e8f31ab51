// `npm start` serves the page on loopback, after rebuilding it if its sources changed.
import { createServer } from "node:http";
import { build, isStale } from "./build.js";
import { serve } from "./serve.js";

if (isStale()) await build();

const server = createServer(serve);
server.on("listening", () => console.log(`Reroot is at http://127.0.0.1:${server.address().port}/`));
// When the usual port is taken, any free one will do.
server.once("error", () => server.listen(0, "127.0.0.1"));
server.listen(process.env.PORT ?? 8339, "127.0.0.1");
