import assert from "node:assert/strict";
import { test } from "node:test";
import { HitstopError, TILES, World, circle, init, polygon, rect } from "hitstop";

await init();

function duel(hitbox = {}) {
  const world = new World();
  const fighter = world.defineActor({ health: 100, boxes: [{ shape: rect(-8, 0, 8, 32), data: 5 }] });
  const jab = world.defineMove({
    frames: 12,
    hitboxes: [{ shape: rect(8, 20, 40, 28), firstFrame: 1, lastFrame: 7, damage: 23, ...hitbox }],
  });
  const a = world.spawn(fighter, [0, 0]), b = world.spawnWith(fighter, { at: { x: 30, y: 0 }, data: 2 ** 53 - 1 });
  return { world, fighter, jab, a, b };
}

function refuses(call, code, words) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof HitstopError, error);
    assert.equal(error.code, code);
    assert.match(error.message, words);
    return true;
  });
}

test("a hit has its own fields, with all 64 bits of each", () => {
  const { world, jab, a, b } = duel({ tags: 1n << 63n, knockback: [3, 1] });
  const attack = world.play(a, jab);
  const [hit, ...rest] = world.step();
  assert.deepEqual(rest, []);
  assert.deepEqual(
    [hit.kind, hit.attack, hit.attacker, hit.victim, hit.attackerMove, hit.victimMove, hit.victimData, hit.boxData],
    ["hit", attack, a, b, jab, undefined, 2 ** 53 - 1, 5],
  );
  assert.deepEqual([hit.tags, hit.damage, hit.knockback], [1n << 63n, 23, { x: 3, y: 1, z: 0 }]);
  assert.ok(!("meter" in hit));
  const { health, team, playing } = world.actorStatus(b);
  assert.deepEqual([health, team, playing], [77, undefined, undefined]);
});

test("a bad value is named with its place, and changes nothing", () => {
  const { world, fighter, a } = duel();
  const before = [world.checksum(), world.definitionsHash()], shape = circle(0, 0, 1);
  const move = (hitbox) => () => world.defineMove({ frames: 3, hitboxes: [{ shape }, { shape, ...hitbox }] });
  refuses(move({ damge: 1 }), "invalid", /`definition.hitboxes\[1\]` has no key `damge`.* damage,/);
  refuses(move({ damage: "1" }), "invalid", /hitboxes\[1\].damage` must be a number, not "1"/);
  refuses(move({ damage: NaN }), "invalid", /damage/);
  refuses(move({ rehit: 1.5 }), "invalid", /whole number/);
  refuses(move({ rehit: -1 }), "invalid", /whole number/);
  refuses(move({ walls: "toString" }), "invalid", /one of "auto"/);
  refuses(move({ data: 2 ** 53 }), "invalid", /2\^53/);
  refuses(move({ tags: 1n << 64n }), "invalid", /64 bits/);
  refuses(move({ drain: { poise: 1 } }), "invalid", /numbers of meters/);
  refuses(move({ drain: new Map([[1, 1]]) }), "invalid", /drain/);
  refuses(move({ shape: polygon([0, 0, 1]) }), "invalid", /2 numbers for each vertex/);
  refuses(() => world.spawn(fighter, [1]), "invalid", /`at` must be a vector/);
  refuses(() => world.spawn(undefined, [1, 2]), "invalid", /`definition` must be an id/);
  refuses(() => world.setRotation(a, [0, 0, 0, 1]), "invalid", /degrees/);
  refuses(() => world.restoreBytes(Uint8Array.of(1, 2, 3)), "snapshot", /./);
  refuses(() => new World({ dimensions: 3 }), "invalid", /hitstop\/full/);
  assert.deepEqual([world.checksum(), world.definitionsHash()], before);
});

test("what is gone is stale", () => {
  const { world, a } = duel();
  world.remove(a);
  refuses(() => world.setHealth(a, 1), "stale", /actor/);
  world.free();
  world.free();
  refuses(() => world.step(), "stale", /freed/);
});

test("a getter of the game's may call the world in the middle of a call", () => {
  const { world, fighter, b } = duel();
  const at = {
    get x() {
      return world.actorStatus(b).position.x;
    },
    y: 7,
  };
  const { position, scale } = world.actorStatus(world.spawnWith(fighter, { scale: 2, at }));
  assert.deepEqual([position, scale], [{ x: 30, y: 7, z: 0 }, 2]);
});

test("long lists go in and come out whole, while the memory grows", () => {
  const world = new World();
  const boxes = Array.from({ length: 500 }, (_, data) => ({ shape: circle(data, 0, 1), data }));
  const kind = world.defineActor({ boxes });
  for (let index = 0; index < 40; index++) world.spawn(kind, [0, 10 * index]);
  const placed = world.boxes();
  assert.equal(placed.length, 20_000);
  assert.ok(placed.every(({ shape, data }) => shape.a.x === data));
});

test("tries say why they are refused", () => {
  const { world, jab, a } = duel();
  assert.ok(world.canPlay(a, jab));
  assert.ok(world.isRunning(world.tryPlay(a, jab).attack));
  assert.deepEqual(world.tryPlay(a, jab, 20), { attack: undefined, refusal: "busy" });
  assert.equal(world.refusal(a, jab), "busy");
  assert.equal(world.actorStatus(a).buffered, jab);
});

test("contacts can be vetoed, and outcomes amended", () => {
  const { world, jab, a, b } = duel();
  world.play(a, jab);
  assert.equal(world.detect()[0].victim, b);
  refuses(() => world.remove(b), "mid_step", /./);
  world.retainContacts((contact) => contact.victim !== b);
  assert.deepEqual(world.step(), []);

  assert.equal(world.resolve()[0].damage, 23);
  refuses(() => world.amend(1, {}), "invalid", /below 1/);
  refuses(() => world.amend(0, { victim: a }), "invalid", /victim/);
  world.amend(0, { damage: 40 });
  world.amend(0, { hitstun: 3 });
  assert.deepEqual(world.step().map(({ damage, hitstun }) => [damage, hitstun]), [[40, 3]]);
});

test("meters, reactions and stuns have plain forms", () => {
  const { world, jab, a } = duel({ drain: { 3: 20 } });
  const stagger = world.defineMove({ frames: 40 });
  const giant = world.defineActor({
    boxes: [{ shape: rect(-8, 0, 8, 32) }],
    meters: [{ number: 3, max: 20 }, { number: 4, max: 9, start: 0 }],
    reactions: [{ emptied: 3, play: stagger, stun: 17 }],
  });
  const victim = world.spawn(giant, [20, 0]);
  world.play(a, jab);
  assert.equal(world.step().find((event) => event.kind === "emptied").meter, 3);
  assert.deepEqual(world.meters(victim), new Map([[3, 0], [4, 0]]));
  assert.deepEqual([world.meter(victim, 5), world.stunnedTicks(victim)], [undefined, 17]);
});

test("movers land on tiles, and queries find them", () => {
  const world = new World();
  const map = world.addTileMap(["empty", "empty", "solid", TILES.solid], 2, [0, 0], 16, 9);
  refuses(() => world.addTileMap([1, 1, 1], 2, [0, 0], 16), "invalid", /whole rows/);
  const hero = world.spawn(world.defineActor({ mover: { min: [-2, 0], max: [2, 8], gravity: 4 } }), [20, 18]);
  const [{ kind, wall }] = world.step();
  assert.deepEqual([kind, wall.tileMap, wall.terrain, wall.column, wall.data], ["landed", map, undefined, 1, 9]);
  assert.ok(world.surfaces(hero).ground.touching);
  assert.equal(world.castRay([4, 30], [4, 0], { walls: true }).point.y, 16);
  assert.equal(world.castRay([4, 30], [4, 20], { walls: true }), undefined);
  assert.equal(world.outline(world.levelShapes()[0].shape).length, 4);
});

test("a miss is explained", () => {
  const { world, jab, a, b } = duel();
  world.teleport(b, [60, 0]);
  const attack = world.play(a, jab);
  world.step();
  assert.deepEqual(world.whyMissed(attack, b), { reason: "short", gap: 12 });
});

test("a snapshot, or its bytes in another world, brings the fight back", () => {
  const { world, jab, a } = duel();
  world.play(a, jab);
  const snapshot = world.save(), checksum = world.checksum(), events = world.step();
  assert.match(world.diff(snapshot), /./);
  world.restore(snapshot);
  assert.deepEqual([world.checksum(), world.diff(snapshot)], [checksum, ""]);
  const other = duel().world;
  other.restoreBytes(snapshot.toBytes());
  assert.deepEqual(other.step(), events);
});

test("a recording grows with the calls", () => {
  const { world, jab, a } = duel();
  world.record(1 << 20);
  refuses(() => world.recording(), "invalid", /no step has been recorded/);
  world.step();
  const first = world.recording();
  world.play(a, jab);
  world.step();
  assert.equal(String.fromCharCode(...first.subarray(0, 8)), "HITSTOPR");
  assert.ok(world.recording().length > first.length);
});
