// A visit to the page. It knows the game only as a player can: by keys, the mouse, downloads and the picture.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { launch, serve } from "./site.js";

export const browser = await launch();
export const address = await serve();
after(() => browser.close());

const patience = 120_000; // only so that a fault fails, and does not hang

/** Asks again until the answer is good. */
export async function eventually(ask, isGood = Boolean) {
  for (const deadline = Date.now() + patience; ; ) {
    const answer = await ask();
    if (isGood(answer)) return answer;
    assert.ok(Date.now() < deadline, `it never came right: ${JSON.stringify(answer)?.slice(0, 600)}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export class Visit {
  /**
   * Opens the page in a new profile, and fails the test on an uncaught error or a request to another host.
   * `before` runs in the page ahead of its own scripts. The other options are Playwright's.
   */
  static async begin(test, link = "", { before, at = address, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 360 }, locale: "en-GB", ...options });
    context.setDefaultTimeout(patience);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("request", (request) => request.url().replace(/^blob:/, "").startsWith(new URL(at).origin) || faults.push(request.url()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    if (before) await context.addInitScript(before);
    const visit = new Visit(await context.newPage());
    await visit.page.goto(at + link, { waitUntil: "commit" });
    return visit;
  }

  static async play(test, link, options) {
    return (await Visit.begin(test, link, options)).started();
  }

  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.locator("#tools").waitFor();
    await this.frames();
    return this;
  }

  /** Enough for the game to have run a tick, which it needs between two presses. */
  frames(count = 3) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  /** `x` and `y` are pixels of the 640x360 picture. */
  async point(x, y) {
    const area = await this.page.locator("#canvas").boundingBox();
    await this.page.mouse.move(area.x + ((x + 0.5) * area.width) / 640, area.y + ((y + 0.5) * area.height) / 360);
    await this.frames();
  }

  async click(x, y, button = "left") {
    await this.point(x, y);
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
    await this.frames();
  }

  async download(ask = () => this.page.keyboard.press("F9")) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), ask()]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
  }

  /** The fields with which a recording ends, such as screen and hero.x, and its whole text. */
  async state() {
    const { text } = await this.download();
    const fields = [...text.matchAll(/^expect (\S+) = (.*)$/gm)].map(([, name, value]) => [name, isNaN(value) ? value : +value]);
    return { ...Object.fromEntries(fields), text };
  }

  /** Takes a function of the state, or the values that some of its fields should have. */
  until(wanted) {
    const matches = (state) => Object.entries(wanted).every(([name, value]) => state[name] === value);
    return eventually(() => this.state(), typeof wanted === "function" ? wanted : matches);
  }

  /** `files` maps names to texts. */
  drop(files) {
    return this.page.evaluate((entries) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, Object.entries(files));
  }

  /** Waits for an element to show words that match. */
  shows(selector, pattern) {
    return eventually(
      async () => ((await this.page.locator(selector).isVisible()) ? this.page.locator(selector).innerText() : ""),
      (text) => pattern.test(text),
    );
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key) ?? "", `duskpass/${name}`);
  }

  picture() {
    return this.page.locator("#canvas").evaluate((canvas) => canvas.toDataURL());
  }
}
