// Playwright drives only its own builds of Firefox and WebKit. So Firefox goes through Puppeteer, which needs
// no geckodriver, and WebKit through Selenium. Each is cut down to the same few verbs, and ends with its test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { launch } from "puppeteer-core";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** Long enough for a busy machine. */
export const PATIENCE = 60_000;
const SIZE = { width: 1366, height: 768 };

export async function startFirefox(t, executablePath) {
  const browser = await launch({
    browser: "firefox",
    executablePath,
    defaultViewport: SIZE,
    timeout: PATIENCE,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  return {
    goto: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (css, text) => page.type(css, text),
    pick: async (index, path) => (await page.$$("input[type=file]"))[index].uploadFile(path),
  };
}

export async function startWebKit(t, executablePath) {
  // WebKitGTK has no headless mode. Xvfb picks a free display, and the browser cannot outlive it.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", `${SIZE.width}x${SIZE.height}x24`], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => screen.kill());
  const [display] = await once(screen.stdout, "data");
  const service = new DriverService.Builder(executablePath)
    .setLoopback(true)
    .setEnvironment({ ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" })
    .build();
  t.after(() => service.kill());
  const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start(PATIENCE))), {});
  await driver.manage().window().setRect(SIZE);
  return {
    goto: (url) => driver.get(url),
    run: (script, ...args) => driver.executeScript(script, ...args),
    click: (xpath) => driver.findElement({ xpath }).click(),
    // WebKit drops a typed line feed.
    type: (css, text) => driver.findElement({ css }).sendKeys(text.replaceAll("\n", Key.RETURN)),
    pick: async (index, path) =>
      (await driver.findElements({ css: "input[type=file]" }))[index].sendKeys(path),
  };
}
