// The horde of the Rust benchmarks, through Hitstop's package and through Rapier's, in turns in one process.
// With `--check` it only requires that the two find the same overlaps.

import assert from "node:assert/strict";
import RAPIER from "@dimforge/rapier2d-compat";
import { EVENT_KINDS, EventTable, World, circle, init } from "hitstop";

const ENEMIES = 10_000, SHOTS = 2_000, FIELD = 4_000;
const ENEMY_RADIUS = 8, SHOT_RADIUS = 4;
const ROUNDS = 9, TICKS = 40;

/** @typedef {(shot: number, enemy: number) => void} Found */
/** @typedef {(positions: Float32Array, found: Found) => void} Tick */

/** Enemies and then shots, which bounce around the field. */
function newField() {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const positions = Float32Array.from({ length: 2 * (ENEMIES + SHOTS) }, () => random() * FIELD);
  const velocities = new Float32Array(positions.length);
  for (let body = 0; body < ENEMIES + SHOTS; body++) {
    const speed = body < ENEMIES ? 1 + random() : 12, angle = 2 * Math.PI * random();
    velocities.set([speed * Math.cos(angle), speed * Math.sin(angle)], 2 * body);
  }
  const advance = () => {
    for (let index = 0; index < positions.length; index++) {
      const next = positions[index] + velocities[index];
      if (next < 0 || next > FIELD) velocities[index] *= -1;
      else positions[index] = next;
    }
  };
  return { positions, advance };
}

/**
 * A whole step: each hit is logged, takes health and gives an event.
 * @param {Float32Array} start
 * @param {number} rehit With 1, every overlap is a hit.
 * @returns {Tick}
 */
function hitstop(start, rehit) {
  const world = new World();
  const enemy = world.defineActor({ team: 0, health: 1e7, boxes: [{ shape: circle(0, 0, ENEMY_RADIUS) }] });
  const hitbox = { shape: circle(0, 0, SHOT_RADIUS), damage: 1, rehit, sweep: false, walls: "ignore" };
  const shot = world.defineActor({ team: 1, hitboxes: [hitbox] });
  const actors = Array.from({ length: ENEMIES + SHOTS }, (_, body) =>
    world.spawnWith(body < ENEMIES ? enemy : shot, { at: start.subarray(2 * body, 2 * body + 2), data: body }),
  );
  const events = new EventTable("kind", "attackerData", "victimData");
  return (positions, found) => {
    world.setPositions(actors, positions);
    world.stepInto(events);
    const { kind, attackerData, victimData } = events.columns;
    for (let row = 0; row < events.count; row++) {
      if (kind[row] === EVENT_KINDS.hit) found(attackerData[row], victimData[row]);
    }
  };
}

/**
 * Only the overlaps, by queries, which are faster than sensors. The enemies are colliders with no bodies, and do not
 * collide with each other.
 * @param {Float32Array} start
 * @returns {Tick}
 */
function rapier(start) {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const enemies = Array.from({ length: ENEMIES }, (_, body) => {
    const ball = RAPIER.ColliderDesc.ball(ENEMY_RADIUS).setCollisionGroups(0x0001_0002);
    return Object.assign(world.createCollider(ball.setTranslation(start[2 * body], start[2 * body + 1])), { body });
  });
  const shot = new RAPIER.Ball(SHOT_RADIUS), at = { x: 0, y: 0 };
  return (positions, found) => {
    const place = (/** @type {number} */ body) => {
      at.x = positions[2 * body];
      at.y = positions[2 * body + 1];
      return at;
    };
    for (const enemy of enemies) enemy.setTranslation(place(enemy.body));
    world.step();
    for (let body = ENEMIES; body < ENEMIES + SHOTS; body++) {
      world.intersectionsWithShape(place(body), 0, shot, (enemy) => (found(body, enemy.body), true));
    }
  };
}

function check() {
  const { positions, advance } = newField();
  const ticks = [hitstop(positions, 1), rapier(positions)];
  for (let tick = 0; tick < 5; tick++) {
    advance();
    const [ours, theirs] = ticks.map((play) => {
      const pairs = [];
      play(positions, (shot, enemy) => pairs.push(`${shot} ${enemy}`));
      return pairs.sort();
    });
    assert.ok(ours.length > 100);
    assert.deepEqual(ours, theirs);
  }
  console.log("Hitstop and Rapier find the same overlaps");
}

function measure() {
  const players = [(start) => hitstop(start, 30), rapier].map((make) => {
    const field = newField();
    return { ...field, play: make(field.positions), rounds: [] };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { positions, advance, play, rounds } of players) {
      const before = process.cpuUsage();
      for (let tick = 0; tick < TICKS; tick++) {
        advance();
        play(positions, () => undefined);
      }
      const { user, system } = process.cpuUsage(before);
      rounds.push((user + system) / TICKS / 1000);
    }
  }
  const [ours, theirs] = players.map(({ rounds }) => rounds.sort((a, b) => a - b)[ROUNDS >> 1]);
  console.log(`ms of CPU a tick: Hitstop ${ours.toFixed(2)}, Rapier ${theirs.toFixed(2)}, ${(theirs / ours).toFixed(1)} times as much`);
}

await Promise.all([init(), RAPIER.init()]);
if (process.argv.includes("--check")) check();
else measure();
