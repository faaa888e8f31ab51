// Builds a part of the page's source that is used outside the page. `--mode` names it.
import { defineConfig } from "vite";

const PARTS: Record<string, { entry: string; fileName: string }> = {
  /** The module's `draw_tree`. */
  draw: { entry: "src/draw.tsx", fileName: "draw" },
  /** What the runtimes serve for a program's report. */
  words: { entry: "src/words/reports.ts", fileName: "search/words" },
};

export default defineConfig(({ mode }) => ({
  build: {
    outDir: "../pkg",
    emptyOutDir: false,
    lib: { ...PARTS[mode], formats: ["es"] },
    license: mode === "draw" && { fileName: "draw.NOTICES.md" },
    // It shares the instance that the user has loaded.
    rolldownOptions: {
      external: (id) => id.endsWith("/pkg/reroot.js"),
      output: { paths: () => "./reroot.js" },
    },
  },
}));
