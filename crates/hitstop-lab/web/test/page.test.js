// The built page in Chromium, as one visit. Each test goes on from the one before, since a debug build is slow to load.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { preview } from "vite";
import { launch, screenshot } from "../../../../bindings/js/test/chromium.js";
import { VIEWPORT, Visitor } from "./visitor.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const server = await preview({ root: here(".."), base: "/a/folder/", preview: { host: "127.0.0.1", port: 0 } });
const url = server.resolvedUrls.local[0];
const disk = mkdtempSync(join(tmpdir(), "hitstop-"));
const browser = await launch();
const profile = await browser.newContext({ viewport: VIEWPORT, permissions: ["clipboard-read", "clipboard-write"] });
const requests = [], errors = [];
profile.on("request", (request) => requests.push(request));
profile.on("weberror", (error) => errors.push(error.error()));
after(async () => {
  await Promise.all([browser.close(), server.close()]);
  rmSync(disk, { recursive: true });
});

/** Places in the lab, with a move open. */
const NEW_MOVE = [36, 79], SAVE_AS_A_TEST = [54, 751], DUMMYS_CHEST = [[760, 290], [830, 340]];
const fragmentOf = (text) => `#toml=${deflateSync(text).toString("base64url")}`;

/** @type {Visitor} */
let visitor;

test("it shows its progress, and opens on the example", async () => {
  visitor = new Visitor(await profile.newPage());
  await visitor.page.goto(url, { waitUntil: "commit" });
  await visitor.page.locator("progress[value]:visible").waitFor();
  await visitor.sees("knight.toml");
  await visitor.look("example");
});

test("a box that is drawn outlasts a reload, hits, and is downloaded with the comments", async () => {
  await visitor.press("Home");
  await visitor.press("1");
  await visitor.drag(...DUMMYS_CHEST);
  await visitor.sees("*knight.toml");
  await visitor.look("drawn");
  await visitor.page.reload();
  await visitor.sees("*knight.toml");

  await visitor.click(SAVE_AS_A_TEST);
  await visitor.press("Control+a");
  await visitor.page.keyboard.type("sir ");
  await visitor.page.keyboard.insertText("kñight");
  const [file, , written] = await Promise.all([
    visitor.downloaded("sir kñight.toml", () => visitor.press("Enter")),
    visitor.downloaded("sir kñight.png", async () => undefined),
    visitor.downloaded("sir-kñight-thrust-test.toml", async () => undefined),
  ]);
  const comments = (text) => text.match(/^#.*/gm);
  assert.deepEqual(comments(file), comments(readFileSync(here("../../example/knight.toml"), "utf8")));
  assert.match(file, /frames = \[1, 1\]/);
  assert.match(written, /tick = 1, event = "hit"/);
  await visitor.sees("sir kñight.toml");
});

test("the other examples open", async () => {
  for (const [name, file] of [["A 3D swing", "swing"], ["A platformer room", "room"], ["A duel", "duel"]]) {
    await visitor.chooseExample(name);
    await visitor.sees(`${file}.toml`);
    await visitor.look(file);
  }
});

test("a link carries a scenario with what it uses, to a tab that has edits of its own", async () => {
  const link = await visitor.link();
  assert.equal(await visitor.page.evaluate(() => navigator.clipboard.readText()), link);
  await visitor.click(NEW_MOVE);
  await visitor.sees("*duel.toml");

  const other = await Visitor.at(profile, link);
  await other.sees("link.toml");
  await other.look("link");
  assert.equal(other.page.url(), url);
  assert.match(await other.downloaded("link.toml"), /fighter\.uppercut[^]*name = "elbow"/);

  for (const [fragment, words] of [
    [new URL(link).hash.slice(0, 200), /damaged/],
    [fragmentOf("#".repeat(2 ** 21)), /more than a link may/],
  ]) {
    await other.page.goto(url + fragment);
    await other.isTold(words);
  }
  const markup = "format = 1\n# <img src=x onerror=alert(1)>\n";
  await other.page.goto(url + fragmentOf(markup));
  await other.isTold(/Nothing is uploaded/);
  assert.equal(await other.downloaded("link.toml"), markup);
  await other.page.close();
});

test("edits outlast a closed tab", async () => {
  await visitor.page.close();
  visitor = await Visitor.at(profile, url);
  await visitor.sees("*duel.toml");
});

test("the page answers while a large file opens, and can go back", async () => {
  const saved = await visitor.downloaded("duel.toml");
  const move = (index) => `[moves.m${index}]\nframes = 9\nhit = [${"{ rect = [0, 0, 9, 9] },".repeat(30)}]\n`;
  await visitor.pick({ "large.toml": `format = 1\n${Array.from({ length: 4000 }, (_, index) => move(index)).join("")}` });
  await visitor.page.getByText("Working…").waitFor();
  await visitor.look("working", true);
  await Promise.all([visitor.page.waitForEvent("load"), visitor.page.getByRole("button", { name: "Go back" }).click()]);
  await visitor.sees("duel.toml");
  assert.equal(await visitor.downloaded("duel.toml"), saved);
});

test("a file past the limit is refused unread", async () => {
  writeFileSync(join(disk, "huge.toml"), "");
  truncateSync(join(disk, "huge.toml"), 65 * 2 ** 20);
  await visitor.drop([join(disk, "huge.toml")]);
  await visitor.isTold(/huge.toml is larger than the limit of 64 MiB/);
});

test("files that are picked together find each other", async () => {
  const text = "\ufeffformat = 1\r\n# Mine.\r\nuse.art = 'art/Swordsman.aseprite'\r\nuse.more = 'a.toml'\r\n";
  const art = readFileSync(here("../../../../examples/art/swordsman.aseprite"));
  await visitor.pick({ "a.toml": "format = 1", "swordsman.aseprite": art, "z.toml": text });
  await visitor.sees("z.toml");
  await visitor.look("picked");
  assert.equal(await visitor.downloaded("z.toml", () => visitor.press("Control+s")), text);
});

test("a file that cannot be opened leaves the open one as it was", async () => {
  await visitor.pick({ "z.toml": "format = 1\nuse.gone = 'gone.toml'" });
  await visitor.settle();
  await visitor.look("refused");
  await visitor.press("Escape");
  assert.match(await visitor.downloaded("z.toml"), /# Mine/);
});

test("a M.U.G.E.N character's folder can be dropped", async () => {
  mkdirSync(join(disk, "hero/data"), { recursive: true });
  for (const [path, text] of Object.entries({
    "ending.def": "[SceneDef]\nspr = ending.sff",
    "hero.def": "[Files]\nanim = Data\\HERO.air\nsprite = hero.sff",
    "data/Hero.air": "[Begin Action 200]\nClsn1: 1\n Clsn1[0] = 10,-60,50,-40\n0,0, 0,0, 7",
  })) {
    writeFileSync(join(disk, "hero", path), text);
  }
  await visitor.drop([join(disk, "hero")]);
  await visitor.sees("hero/hero.def");
  await visitor.press("Control+s");
  await visitor.linger();
  assert.match(await visitor.downloaded("hero.toml", () => visitor.press("Enter")), /frames = 7/);
  await visitor.page.close();
});

test("all the while it has only fetched its own files, and has thrown nothing", () => {
  const isOwn = (request) => request.method() === "GET" && request.url().replace(/^blob:/, "").startsWith(new URL(url).origin);
  assert.ok(requests.length > 0);
  assert.deepEqual(requests.filter((request) => !isOwn(request)).map((request) => request.url()), []);
  assert.deepEqual(errors, []);
});

test("it says so if there is no WebGL", async () => {
  const plain = await launch(["--disable-software-rasterizer", "--disable-3d-apis"]);
  try {
    const { page } = new Visitor(await plain.newPage({ viewport: VIEWPORT }));
    await page.goto(url);
    await page.getByText("The lab needs WebGL 2").waitFor();
    await screenshot(page, "lab-no-webgl");
  } finally {
    await plain.close();
  }
});
