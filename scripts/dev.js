// `npm run dev` serves the page with live reload, and rebuilds the module when the Rust changes.
import { watch } from "node:fs";
import { buildModule, isStale } from "./build.js";
import { attempt, installPackages } from "./run.js";
import { serve } from "./serve.js";

installPackages();
if (isStale()) await buildModule();

let timer;
watch("src", { recursive: true }, () => {
  clearTimeout(timer);
  // In a process of its own, so that a compile error does not end the server.
  timer = setTimeout(() => attempt(process.execPath, ["scripts/pkg.js"]), 200);
});

const { createServer } = await import("vite");
const server = await createServer({
  root: "www",
  plugins: [
    {
      name: "runtimes",
      configureServer: ({ middlewares }) =>
        void middlewares.use((request, response, next) =>
          /^\/(runtimes|workbook)\//.test(request.url) ? serve(request, response) : next(),
        ),
    },
  ],
});
(await server.listen()).printUrls();
