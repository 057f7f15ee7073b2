// A headless Chromium, for the tests of the package and of the web lab. CHROMIUM may name the program.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** @param {string[]} flags */
export function launch(flags = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

/**
 * Saves a picture in `target/screenshots`, for people to look at.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export function screenshot(page, name) {
  const folder = fileURLToPath(new URL("../../../target/screenshots/", import.meta.url));
  mkdirSync(folder, { recursive: true });
  return page.screenshot({ path: `${folder}${name}.png` });
}
