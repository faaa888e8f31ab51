// `node scripts/screenshots.js` retakes the manual's pictures from the built page.
import { chromium } from "@playwright/test";
import { PAGE, pack } from "../tests/support.js";
import { findChromium } from "./browsers.js";

const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage({
  viewport: { width: 1366, height: 700 },
  deviceScaleFactor: 1.5,
  reducedMotion: "reduce",
});

await page.goto(PAGE);
await page.getByRole("slider").fill("4");
await page.getByRole("slider").blur();
await page.screenshot({ path: "docs/page.png" });

await page.goto(`${PAGE}#v=1&p=tree&a=${pack("2 3 4 1 5")}&d=${pack("5\n3 3 4 5\n1 3\n2 2 1\n1 1\n1 1\n")}`);
await page.getByTestId("verdict").waitFor();
await page.screenshot({ path: "docs/wrong-answer.png" });
await browser.close();
