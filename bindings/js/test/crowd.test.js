import assert from "node:assert/strict";
import { test } from "node:test";
import { getHeapSpaceStatistics } from "node:v8";
import { EVENT_KINDS, EventTable, World, circle, init } from "hitstop";

await init();

/** Each shot lies on an enemy, and hits it on every tick. */
function horde(pairs) {
  const world = new World();
  const enemy = world.defineActor({ boxes: [{ shape: circle(0, 0, 8) }] });
  const shot = world.defineActor({ hitboxes: [{ shape: circle(0, 0, 4), damage: 1.5, rehit: 1, knockback: [1, 2] }] });
  const positions = Float32Array.from({ length: 4 * pairs }, (_, index) => (index % 2 ? 0.5 : 100.25 * (index >> 2)));
  const actors = Array.from({ length: 2 * pairs }, (_, index) =>
    world.spawnWith(index % 2 ? shot : enemy, { at: positions.subarray(2 * index, 2 * index + 2), data: 2 ** 40 + index }),
  );
  return { world, actors, positions };
}

test("a table has what the objects have", () => {
  const { world } = horde(700);
  const table = new EventTable("kind", "victim", "victimData", "damage", "knockback", "onShield", "wallData");
  assert.equal(world.stepInto(table), 700);
  const { kind, victim, victimData, damage, knockback, onShield, wallData } = table.columns;
  world.events().forEach((event, row) => {
    assert.deepEqual(
      [kind[row], victim[row], victimData[row], damage[row], [...knockback.subarray(3 * row, 3 * row + 3)]],
      [EVENT_KINDS.hit, event.victim, event.victimData, 1.5, [1, 2, 0]],
    );
    assert.deepEqual([onShield[row], wallData[row]], [0, 0]);
  });
  assert.throws(() => new EventTable("victim_data"), /victimData/);
});

test("typed arrays do what single calls do", () => {
  const [many, single] = [horde(2), horde(2)];
  const numbers = Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8);
  many.world.setPositions(many.actors, numbers);
  many.world.setVelocities(many.actors, numbers);
  many.world.setRotations(many.actors, numbers);
  single.actors.forEach((actor, index) => {
    single.world.setPosition(actor, numbers.subarray(2 * index, 2 * index + 2));
    single.world.setVelocity(actor, numbers.subarray(2 * index, 2 * index + 2));
    single.world.setRotation(actor, numbers[index]);
  });
  for (const { world } of [many, single]) world.step();
  assert.equal(many.world.checksum(), single.world.checksum());
  many.world.readPositions(many.actors, numbers);
  assert.deepEqual([...numbers], [2, 4, 6, 8, 10, 12, 14, 16]);

  assert.throws(() => many.world.setPositions(many.actors, numbers.subarray(1)), /at least 8 numbers/);
  many.world.remove(many.actors[2]);
  const before = many.world.checksum();
  numbers.fill(9);
  assert.throws(() => many.world.setPositions(many.actors, numbers), { code: "stale", message: /actors\[2\]/ });
  assert.throws(() => many.world.setVelocities(many.actors.slice(0, 2), Float32Array.of(1, 1, NaN, 1)), { code: "invalid", message: /item 1/ });
  assert.equal(many.world.checksum(), before);
});

test("bones are posed from a typed array", () => {
  const world = new World();
  const actor = world.spawn(world.defineActor({ bones: [{}, {}] }), [0, 0]);
  world.setBones(actor, Float32Array.of(1, 2, 0, 3, 4, 90));
  const { position, rotation } = world.worldBone(actor, 1);
  assert.deepEqual([position, Math.round(rotation.degrees)], [{ x: 3, y: 4, z: 0 }, 90]);
});

test("a warm tick makes no garbage", () => {
  const { world, actors, positions } = horde(20);
  const table = new EventTable(...["kind", "id", "attacker", "victimData", "damage", "point", "ended"]);
  const snapshot = world.save(), drawn = new Float32Array(positions.length);
  const play = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      world.setPositions(actors, positions);
      world.stepInto(table);
      world.readPositions(actors, drawn);
      world.save(snapshot);
    }
  };
  const young = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;
  const allocatedBy = (ticks) => {
    const before = young();
    play(ticks);
    return young() - before;
  };
  // The compiler warms up on its own thread, and a collection makes a round's count negative.
  const TICKS = 1000, rounds = [];
  while (rounds.length < 40 && !(rounds.at(-1) >= 0 && rounds.at(-1) < 8 * TICKS)) rounds.push(allocatedBy(TICKS));
  // Reading the statistics allocates a little, but the smallest object in each tick would be more.
  assert.ok(rounds.length < 40, `bytes in each round of ${TICKS} ticks: ${rounds}`);
  assert.equal(table.count, 20);
});
