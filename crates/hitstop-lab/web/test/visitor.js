// A visitor to the built page, in a browser profile of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { screenshot } from "../../../../bindings/js/test/chromium.js";

export const VIEWPORT = { width: 1280, height: 800 };
/** In milliseconds. A debug build that is drawn in software is slow. */
const PATIENCE = 120_000;

export class Visitor {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE);
    page.setDefaultNavigationTimeout(PATIENCE);
  }

  /** @param {import("playwright-core").BrowserContext} profile @param {string} url */
  static async at(profile, url) {
    const visitor = new Visitor(await profile.newPage());
    await visitor.page.goto(url);
    await visitor.settle();
    return visitor;
  }

  /** Waits until the lab has dealt with all input. */
  async settle() {
    await this.page.locator("main[aria-busy=false]").waitFor();
  }

  /** Lets two frames pass, since a dialog shows in full and takes the keys only then. */
  async linger() {
    await this.press("Shift");
    await this.press("Shift");
  }

  /** Waits for the file that the title names, with a star if it has edits. @param {string} file */
  async sees(file) {
    await this.page.waitForFunction((title) => document.title === title, `${file} - Hitstop lab`);
  }

  /** @param {string} key */
  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  /** @param {[number, number]} from @param {[number, number]} to */
  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to);
    await mouse.up();
    await this.settle();
  }

  /** @param {[number, number]} at */
  async click(at) {
    await this.page.mouse.click(...at);
    await this.settle();
    await this.linger();
  }

  /** @param {string} name */
  async chooseExample(name) {
    await this.page.getByLabel("Examples").selectOption(name);
    await this.settle();
  }

  /** Opens files by Ctrl+O. @param {Record<string, string | Buffer>} files */
  async pick(files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.keyboard.press("Control+o")]);
    const mimeType = "application/octet-stream";
    await chooser.setFiles(Object.entries(files).map(([name, content]) => ({ name, mimeType, buffer: Buffer.from(content) })));
  }

  /** Drags files or folders in from the disk. @param {string[]} files */
  async drop(files) {
    const protocol = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await protocol.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
    }
  }

  /** The text of the download that an action brings about. @param {string} name @param {() => Promise<unknown>} act */
  async downloaded(name, act = () => this.page.getByRole("button", { name: "Download" }).click()) {
    const [download] = await Promise.all([this.page.waitForEvent("download", (it) => it.suggestedFilename() === name), act()]);
    return readFileSync(await download.path(), "utf8");
  }

  async link() {
    await this.page.getByRole("button", { name: "Copy a link" }).click();
    await this.page.getByLabel("Link", { exact: true }).waitFor();
    return this.page.getByLabel("Link", { exact: true }).inputValue();
  }

  /** @param {RegExp} words */
  async isTold(words) {
    await this.page.getByRole("status").filter({ hasText: words }).waitFor();
  }

  /** Saves a screenshot, which must have more in it than a blank page. @param {string} name */
  async look(name, isBusy = false) {
    if (!isBusy) await this.linger();
    const picture = await screenshot(this.page, `lab-${name}`);
    assert.ok(picture.length > 30_000, `the screenshot "${name}" is nearly blank`);
  }
}
