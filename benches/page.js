// Times the page, and a plain d3 page, in Chromium.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE } from "../tests/support.js";

export const VIEWPORT = { width: 1366, height: 768 };
const D3_PAGE = new URL("d3.html", import.meta.url).href;

/** From choosing the file to the frame after `ready` matches, and the longest pause between frames meanwhile. */
export const timeOpening = (page, file, ready, box = 0) =>
  timeFrom(page, "change", ready, () => page.locator("input[type=file]").nth(box).setInputFiles(file));

export const treeOf = (nodes) => `[aria-label*="of ${nodes.toLocaleString("en")} nodes"] [data-node]`;

/** From the start of the navigation. */
export async function timeLoad(page, url, ready) {
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.waitForFunction(
    (ready) => document.querySelector(ready) && performance.now(),
    ready,
  );
  return time.jsonValue();
}

/** The same from any event, which `act` causes. */
export async function timeFrom(page, event, ready, act) {
  await page.evaluate(
    ([event, ready]) => {
      const frame = () => new Promise(requestAnimationFrame);
      window.opening = new Promise((resolve) =>
        addEventListener(event, () => resolve(performance.now()), true),
      ).then(async (start) => {
        let [last, longestPause] = [start, 0];
        for (let isDrawn = false, isPainted = false; !isPainted; last = performance.now()) {
          if (last - start > 60_000) throw new Error(`${ready} did not come`);
          await frame();
          longestPause = Math.max(longestPause, performance.now() - last);
          [isPainted, isDrawn] = [isDrawn, document.querySelector(ready) !== null];
        }
        return { time: last - start, longestPause };
      });
    },
    [event, ready],
  );
  await act();
  return page.evaluate(() => window.opening);
}

/** It chooses the file as soon as the page has loaded. */
export async function openInReroot(browser, { input, expected, nodes }) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(PAGE);
  const timing = await timeOpening(page, input, treeOf(nodes));
  const shown = (await page.getByTestId("answer").textContent()).replace("…", "");
  assert.ok(readFileSync(expected, "utf8").startsWith(shown), "the page's answer is wrong");
  return { page, ...timing };
}

export async function openInD3(browser, { input }) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(D3_PAGE);
  return { page, ...(await timeOpening(page, input, "circle")) };
}

/** Zooms from the whole tree down to its ids, and pans and steps at each zoom, with one event a frame. */
export function timeFrames(page) {
  return page.evaluate(async () => {
    const svg = document.querySelector("[data-testid=tree]");
    const wheel = (delta) =>
      svg.dispatchEvent(
        new WheelEvent("wheel", { ...delta, clientX: 650, clientY: 300, bubbles: true, cancelable: true }),
      );
    const key = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const result = { zoom: [], pan: [], step: [], elements: 0 };
    const during = async (kind, frames, act) => {
      let last = await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < frames; frame++) {
        act(frame);
        const now = await new Promise(requestAnimationFrame);
        result[kind].push(now - last);
        result.elements = Math.max(result.elements, document.querySelectorAll("svg *").length);
        last = now;
      }
    };
    const slider = document.querySelector("input[type=range]");
    slider.value = Math.floor(slider.max / 2);
    slider.dispatchEvent(new Event("input"));
    for (let level = 0; level < 17; level++) {
      await during("step", 8, (frame) => key(frame % 4 < 2 ? "ArrowRight" : "ArrowLeft"));
      await during("pan", 10, (frame) => wheel({ deltaX: frame < 5 ? 30 : -30 }));
      await during("zoom", 5, () => wheel({ deltaY: -100 }));
    }
    return result;
  });
}

/** From the key or the slider to the painted step, late in a replay, where most logos have votes. */
export async function timeReplay(browser, { input, ballots }) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(PAGE);
  await page.getByRole("button", { name: "Votes" }).click();
  await page.locator("input[type=file]").first().setInputFiles(input);
  await page
    .locator(`[type=range][aria-valuetext*="of ${ballots.toLocaleString("en").slice(0, -1)}"]`)
    .waitFor();
  await page.locator("main:not(:has(.busy)) .pager").waitFor();
  const times = await page.evaluate(async (ballots) => {
    const slider = document.querySelector("input[type=range]");
    const timeTo = async (ballot) => {
      const start = performance.now();
      slider.value = ballot;
      slider.dispatchEvent(new Event("input"));
      while (!document.querySelector(".why h2").textContent.replaceAll(",", "").includes(`${ballot} of`))
        await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    };
    const times = { step: [], jump: [] };
    for (let round = 0; round < 10; round++) {
      await timeTo(ballots / 10);
      times.jump.push(await timeTo(ballots - 100));
      for (let step = 1; step <= 4; step++) times.step.push(await timeTo(ballots - 100 + step));
    }
    return times;
  }, ballots);
  await page.close();
  return times;
}
