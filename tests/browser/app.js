// The page as the journeys use it. Every test also fails on a page error or a request for anything but its optional parts.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { PAGE, pack } from "../support.js";

class App {
  constructor(page) {
    this.page = page;
    this.input = page.getByRole("textbox", { name: "Input" });
    this.yourAnswer = page.getByRole("textbox", { name: "Your answer" });
    this.program = page.getByRole("textbox", { name: "Your program" });
    this.alert = page.getByRole("alert");
    this.logo = (id) => page.locator(`[data-logo="${id}"]`);
    this.leaderboard = page.getByRole("table", { name: "Leaderboard" });
    for (const id of ["tree", "answer", "why", "verdict", "selection", "sheet"])
      this[id] = page.getByTestId(id);
  }

  async open(fragment = "") {
    await this.page.goto(fragment ? `${PAGE}#${fragment}` : PAGE);
    await expect(this.input).toBeVisible();
  }

  async show(problem, text) {
    await this.open(`v=1&p=${problem}&d=${pack(text)}`);
    await expect(this.answer).toBeVisible();
  }

  button = (name) => this.page.getByRole("button", { name, exact: true });
  node = (id) => this.page.locator(`[data-node="${id}"]`);
  openFile = (file) => this.page.locator("input[type=file]").first().setInputFiles(file);
  openAnswer = (file) => this.page.locator("input[type=file]").nth(1).setInputFiles(file);
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  shows = (words) => expect(this.page.getByText(words).first()).toBeVisible();
  downloadText = async (...buttons) => (await this.download(...buttons)).bytes.toString();

  async showProblem(name) {
    const tabs = this.page.getByRole("navigation", { name: "Problem" });
    if ((await tabs.locator("[aria-current]").textContent()) !== name) await this.press(name);
  }

  /** The slider comes with the first move. */
  async goToStep(step) {
    await expect(this.button("First step")).toBeVisible();
    if (await this.page.getByRole("slider").isHidden()) await this.press("First step");
    await this.page.getByRole("slider").fill(String(step));
  }

  async drop(target, files) {
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await target.dispatchEvent("drop", { dataTransfer });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** While the whole tree is readable, only the key zooms. */
  async zoomIn(times = 1) {
    await expect(this.tree).toBeVisible();
    await this.page.evaluate(() => document.activeElement.blur());
    await this.page.keyboard.press("+");
    for (let more = 1; more < times; more++) await this.press("Zoom in");
  }

  async find(query) {
    // Where all is in view, only its key shows the box.
    if (await this.page.getByRole("searchbox").isHidden()) {
      await this.page.evaluate(() => document.activeElement.blur());
      await this.page.keyboard.press("/");
    }
    await this.page.getByRole("searchbox").fill(query);
    await this.page.keyboard.press("Enter");
  }

  async paste(box, text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await box.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  async copyLink() {
    await this.press("Copy link");
    await expect(this.page.getByText("Link copied.")).toBeVisible();
    return this.clipboard();
  }

  async download(...buttons) {
    const started = this.page.waitForEvent("download");
    await this.press(...buttons);
    const download = await started;
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return { path, bytes: readFileSync(path) };
  }

  /** The drawn nodes from left to right, with the centres of their boxes. */
  drawn = () =>
    this.page.locator("[data-node]").evaluateAll((nodes) =>
      nodes
        .map((node) => {
          const { x, y, width, height } = node.getBoundingClientRect();
          return { id: Number(node.dataset.node), x: x + width / 2, y: y + height / 2 };
        })
        .sort((a, b) => a.x - b.x),
    );

  order = async () => (await this.drawn()).map(({ id }) => id).join(" ");
  top = async () => (await this.drawn()).sort((a, b) => a.y - b.y)[0]?.id;

  /** Rank, logo, score and the three counts of each row. */
  rows = () =>
    this.leaderboard
      .locator("tbody tr")
      .evaluateAll((rows) =>
        rows.map((row) =>
          [...row.querySelectorAll("td:not(.bars)")].map((cell) => cell.textContent).join(" "),
        ),
      );
}

export async function expectSound(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

export const fileOf = (text, name = "test.in") => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

export const test = base.extend({
  app: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        /^http(?!:\/\/127\.0\.0\.1:\d+\/(runtimes|workbook)\/)/.test(request.url()) &&
        !request.isNavigationRequest() &&
        faults.push(request.url()),
    );
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
