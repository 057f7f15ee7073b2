// The package as `npm pack` makes it, installed in an empty Vite project and run in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { build, createServer, preview } from "vite";
import { launch, screenshot } from "./chromium.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const project = mkdtempSync(join(tmpdir(), "hitstop-"));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });
const write = (path, text) => writeFileSync(join(project, path), text);
const local = { host: "127.0.0.1", port: 0 };

const guide = readFileSync(here("../../../docs/javascript.md"), "utf8");
const blocks = (language) => [...guide.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map((it) => it[1]);
/** A block that has an `import` starts a program, and the others go on with it. Each program prints a block of text. */
const programs = blocks("js").join("").split(/^(?=import )/m);
const printed = blocks("text");

write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", run("npm", "pack", "--silent", here("..")).trim());
mkdirSync(join(project, "public"));
for (const text of blocks("toml")) write(join("public", text.match(/^# (\S+)/)[1]), text);
cpSync(here("../../fight.toml"), join(project, "public/fight.toml"));
cpSync(here("fight.js"), join(project, "fight.js"));
const fight = `import * as hitstop from "hitstop/full";
  import { fight } from "./fight.js";
  await hitstop.init();
  console.log(fight(hitstop, await hitstop.CombatFile.fetch("fight.toml")).trimEnd());`;
const pages = [...programs, fight].map((program, index) => {
  write(`${index}.js`, `${program}\nconsole.log("the end");`);
  write(`${index}.html`, `<link rel="icon" href="data:,"><script type="module" src="${index}.js"></script>`);
  return `${index}.html`;
});

const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(project, { recursive: true });
});

async function outputOf(url) {
  const page = await browser.newPage();
  let text = "";
  page.on("console", (message) => message.type() === "log" && (text += `${message.text()}\n`));
  const end = page.waitForEvent("console", (message) => message.text() === "the end");
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await Promise.all([page.goto(url), Promise.race([end, failure])]);
  await page.close();
  return text.replace("the end\n", "");
}

async function checkPages(server) {
  try {
    assert.ok(programs.length > 1);
    const outputs = [];
    for (const page of pages) outputs.push(await outputOf(server.resolvedUrls.local[0] + page));
    assert.deepEqual(outputs, [...printed, readFileSync(process.env.RUST_FIGHT, "utf8")]);
  } finally {
    await server.close();
  }
}

test("the guide and the common fight run under Vite's development server", async () => {
  await checkPages(await (await createServer({ root: project, logLevel: "error", server: local })).listen());
});

test("and as a built site", async () => {
  const input = pages.map((page) => join(project, page));
  await build({ root: project, logLevel: "error", build: { rolldownOptions: { input } } });
  await checkPages(await preview({ root: project, preview: local }));
});

test("the guide's first program runs in Node", () => {
  assert.equal(run(process.execPath, "0.js"), `${printed[0]}the end\n`);
});

test("the types accept the guide, and catch mistakes", () => {
  const mistakes = `import { World } from "hitstop";
    const world = new World(), move = world.defineMove({ frames: 1 });
    // @ts-expect-error A move is no actor.
    world.remove(move);
    // @ts-expect-error There is no such key.
    world.defineActor({ helth: 1 });
    // @ts-expect-error A death has no damage.
    for (const event of world.step()) if (event.kind === "died") console.log(event.damage);`;
  const files = [...programs, mistakes].map((program, index) => (write(`typed-${index}.ts`, program), `typed-${index}.ts`));
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  execFileSync(process.execPath, [tsc, "--noEmit", "--strict", "--module", "nodenext", ...files], { cwd: project, stdio: "inherit" });
});

test("the Phaser game can be played, and draws its boxes on B", async () => {
  const settings = { root: here("../example"), logLevel: "error", build: { outDir: join(project, "game") } };
  await build(settings);
  const server = await preview({ ...settings, preview: local });
  try {
    const page = await browser.newPage({ viewport: { width: 800, height: 540 } }), errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByText("Slain: 0").waitFor();
    await page.keyboard.press("b", { delay: 100 });
    await page.getByText("B hides").waitFor();
    await page.keyboard.down("Space");
    await page.getByText(/Slain: [1-9]/).waitFor({ timeout: 120_000 });
    await screenshot(page, "phaser");
    assert.deepEqual(errors, []);
  } finally {
    await server.close();
  }
});
