import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import * as core from "hitstop";
import * as full from "hitstop/full";
import { fight } from "./fight.js";

const { CombatFile, World, capsule, sphere } = full;
const inRepository = (path) => new URL(`../../../${path}`, import.meta.url);
const wasm = (name) => readFileSync(new URL(import.meta.resolve(`hitstop/${name}.wasm`)));

test("nothing works before `init`, which can be tried again", async () => {
  assert.throws(() => new World(), /await init\(\).*hitstop\/full/);
  await assert.rejects(full.init(inRepository("missing.wasm")), { code: "file", message: /nothing at/ });
  await Promise.all([full.init(), core.init(wasm("hitstop"))]);
  assert.throws(() => new World().restore(new core.World().save()), /cannot be mixed/);
});

test("the common fight goes as it does in Rust", async () => {
  assert.ok(process.env.RUST_FIGHT, "RUST_FIGHT must name a file with what Rust's `fight` prints");
  const file = await CombatFile.fetch(inRepository("bindings/fight.toml"));
  assert.equal(fight(full, file), readFileSync(process.env.RUST_FIGHT, "utf8"));
});

test("the core and the full library agree on every bit", () => {
  const [ours, theirs] = [core, full].map((hitstop) => {
    const world = new hitstop.World();
    const hitboxes = [{ shape: capsule([0, 0], [60, 0], 1), damage: 4, rehit: 3 }];
    const windmill = world.spawn(world.defineActor({ hitboxes }), [0, 0]);
    world.spawn(world.defineActor({ health: 99, boxes: [{ shape: hitstop.circle(0, 0, 5) }] }), [31, 17]);
    const events = Array.from({ length: 60 }, (_, tick) => (world.setRotation(windmill, 25 * tick), world.step()));
    assert.ok(events.flat().length > 2);
    return [events, world.checksum(), world.save().toBytes()];
  });
  assert.deepEqual(ours, theirs);
});

test("every function of C is wrapped", () => {
  // Shapes are plain objects, TOML text is a `CombatFile`, and the package has its own version.
  const replaced = /^hs_(rect|circle|cuboid|sphere|capsule|ray|cone|prism|world_for|(re)?load(_as)?|(add|load)_level|version)$/;
  const declared = readFileSync(inRepository("crates/hitstop-c/include/hitstop.h"), "utf8").match(/(?<=^\w.* )hs_\w+(?=\()/gm);
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(wasm("hitstop-full"))).map(({ name }) => name);
  assert.ok(declared.length > 100);
  assert.deepEqual(declared.filter((name) => !exported.includes(name) && !replaced.test(name)), []);
});

test("the guide's sizes are right to within a tenth", () => {
  const guide = readFileSync(inRepository("docs/javascript.md"), "utf8");
  for (const [entry, name] of [["hitstop", "hitstop"], ["hitstop/full", "hitstop-full"]]) {
    const stated = Number(guide.match(new RegExp(`^\\| \`${entry}\` \\|.* ([\\d,]+) kB \\|$`, "m"))[1].replace(",", ""));
    const size = gzipSync(wasm(name), { level: 9 }).length / 1000;
    assert.ok(Math.abs(size / stated - 1) < 0.1, `${name}.wasm is ${size} kB gzipped, not ${stated}`);
  }
});

test("a 3D world takes quaternions, and three numbers for a position", () => {
  const world = new World({ dimensions: 3 });
  const hitboxes = [{ shape: sphere([5, 0, 0], 1), bone: 0, damage: 2 }];
  const sword = world.spawn(world.defineActor({ hitboxes, bones: [{}] }), [0, 0, 0]);
  const target = world.spawn(world.defineActor({ boxes: [{ shape: sphere([0, 0, 0], 1) }] }), [0, 40, 0]);
  assert.throws(() => world.setRotation(sword, 90), /quaternion/);
  world.setPositions([target], Float32Array.of(0, 3, -5));
  world.setBones(sword, Float32Array.of(0, 3, 0, 0, Math.SQRT1_2, 0, Math.SQRT1_2));
  assert.deepEqual(world.step().map((event) => event.victim), [target]);
  assert.equal(World.for(CombatFile.parse("format = 1\ndimensions = 3")).dimensions, 3);
});

test("a file is fetched with all that it uses, in any format", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "hitstop-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(inRepository("examples/art/swordsman.aseprite"), join(folder, "art #1/100%.aseprite"));
  mkdirSync(join(folder, "moves"));
  writeFileSync(join(folder, "moves/my knight.toml"), "format = 1\nuse.art = '../art #1/100%.aseprite'");
  const file = await CombatFile.fetch(pathToFileURL(join(folder, "moves/my knight.toml"))), world = World.for(file);
  assert.deepEqual(file.paths(), ["my knight.toml", "../art #1/100%.aseprite"]);
  world.load(file);
  assert.equal(world.nameOf("move", world.find("move", "art.thrust")), "art.thrust");
  await assert.rejects(CombatFile.fetch(inRepository("missing.toml")), { code: "file", message: /missing.toml/ });
});

test("names, props, reloads and levels", () => {
  const text = (damage) => `\ufeffformat = 1\r
    terrain = [{ rect = [-50, -10, 50, -5] }]\r
    moves.jab = { frames = 9, hit = [{ name = "fäust", circle = [0, 0, 9], damage = ${damage}, tags = ["fire"], props = { sound = ["pow"] } }] }\r
    actors = [{ name = "crate", in_level = true, hurt = [{ circle = [0, 0, 1] }] }]`;
  const file = CombatFile.parse(text(1), "./moves/../room.toml"), world = World.for(file);
  world.load(file);
  const level = world.addLevel(file);
  world.play(world.spawn(world.defineActor({}), [0, 0]), world.find("move", "jab"));
  world.reload(CombatFile.parse(text(7)));
  const [hit] = world.step();
  assert.deepEqual([hit.victim, hit.damage, hit.tags], [world.levelActor(level, "crate"), 7, world.find("tag", "fire")]);
  assert.deepEqual([world.nameOf("box", hit.hitboxData), world.nameOf("box", 99)], ["fäust", undefined]);
  assert.deepEqual([world.props(hit.hitboxProps), world.props(0)], [{ sound: ["pow"] }, undefined]);
  assert.throws(() => world.find("move", "jav"), { code: "file", message: /jav/ });
  assert.equal(World.for(file).restoreLevel(world.saveLevel(level)), level);
  world.removeLevel(level);
  assert.deepEqual(world.levelTerrain(), []);
});

test("a mistake in a file has its place, and what `read` throws is the cause", () => {
  assert.throws(() => CombatFile.parse("format = 1\ntick = 1", "a.toml"), { code: "file", message: /a.toml:2/ });
  const cause = new Error("the archive is damaged");
  const read = (path) => {
    if (path === "a.toml") return "format = 1\nuse.b = 'b.air'";
    throw cause;
  };
  assert.throws(() => CombatFile.read("a.toml", read), { code: "file", message: /b.air/, cause });
  assert.throws(() => CombatFile.read("a.toml", async () => ""), /a string or bytes/);
});
