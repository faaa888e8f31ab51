// Builds the module's `draw_tree` from the page's picture.
import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../pkg",
    emptyOutDir: false,
    lib: { entry: "src/draw.tsx", formats: ["es"], fileName: "draw" },
    license: { fileName: "draw.NOTICES.md" },
    // It shares the instance that the user has loaded.
    rolldownOptions: {
      external: (id) => id.endsWith("/pkg/reroot.js"),
      output: { paths: () => "./reroot.js" },
    },
  },
});
