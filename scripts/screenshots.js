// `node scripts/screenshots.js` retakes the manual's pictures from the built page.
import { chromium } from "@playwright/test";
import { PAGE, startSite } from "../tests/support.js";
import { findChromium } from "./browsers.js";

const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage({
  viewport: { width: 1366, height: 700 },
  deviceScaleFactor: 1.5,
  reducedMotion: "reduce",
});

await page.goto(PAGE);
await page.getByTestId("answer").waitFor();
await page.screenshot({ path: "docs/page.png" });

const animation = page.waitForEvent("download");
for (const name of ["Export", "Animation as GIF"]) await page.getByRole("button", { name }).click();
await (await animation).saveAs("docs/climb.gif");

const site = await startSite();
await page.goto(site.url);
for (const name of ["Find my bug", "Wrong example", "Test my program"])
  await page.getByRole("button", { name }).click();
await page.getByTestId("verdict").waitFor({ timeout: 120_000 });
await page.locator(".cm-scroller").evaluate((box) => box.scrollTo(0, 28 * 19));
await page.screenshot({ path: "docs/find-my-bug.png" });
site.close();
await browser.close();
