import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig } from "vitest/config";
import { page_limits } from "../pkg/node.js";
import { leanD3 } from "./lean-d3.ts";
import { plainWasm } from "./pack.ts";
import { NPM_NOTICES, seal } from "./seal.ts";

export default defineConfig({
  plugins: [plainWasm(), leanD3(), viteSingleFile(), seal()],
  define: { CORE_INPUT_BYTES: page_limits().inputBytes },
  server: { host: "127.0.0.1", fs: { allow: [".", "../pkg", "../node_modules"] } },
  // From disk, Chromium starts only classic workers.
  worker: { format: "iife" },
  test: { testTimeout: 120_000 },
  build: {
    outDir: "../pkg",
    emptyOutDir: false,
    target: ["chrome123", "firefox125", "safari17.5"],
    modulePreload: false,
    license: { fileName: NPM_NOTICES },
  },
});
