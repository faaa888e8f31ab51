// The page as `npm start` serves it, with "Find my bug" open.
import { readFileSync } from "node:fs";
import { inProject, startSite } from "../support.js";
import { test as base, expect } from "./app.js";

export const program = (path) => readFileSync(inProject(`tests/programs/${path}`), "utf8");
export const EXAMPLE = readFileSync(inProject("www/src/search/solutions/tree.cpp"), "utf8").replace(
  "] < c[0])",
  "] <= c[0])",
);

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright wants the pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.close();
  },
  bug: async ({ app, page, site }, use) => {
    test.setTimeout(600_000);
    await page.goto(site.url);
    await app.press("Find my bug");
    const run = page.getByTestId("run");
    const editor = page.locator(".cm-editor");
    await editor.waitFor({ timeout: 300_000 });
    await use({
      run,
      editor,
      /** The editor shows only the lines in view. */
      async source() {
        await app.program.press("ControlOrMeta+a");
        await app.program.press("ControlOrMeta+c");
        return app.clipboard();
      },
      /** Tests a source, or the one in the box, and expects a state and some words in the report. */
      async expect(source, state, words = "", button = "Test my program") {
        if (source) await app.program.fill(source);
        await app.press(button);
        await expect(run).not.toHaveAttribute("data-state", "running", { timeout: 400_000 });
        const report = await run.innerText();
        expect(await run.getAttribute("data-state"), report).toBe(state);
        expect(report.replace(/\s+/g, " ")).toMatch(words);
      },
    });
  },
});
