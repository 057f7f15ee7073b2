import assert from "node:assert/strict";
import { test } from "node:test";
import { World, cone, hull, init, prism, rect } from "hitstop/full";

await init();

const points = [[-9, 0, -9], [9, 0, -9], [0, 0, 9], [0, 5, 0]];

test("a mover lands on a mesh", () => {
  const world = new World({ dimensions: 3 });
  world.addMesh({ points: new Float32Array(points.flat()), indices: new Uint32Array([0, 1, 2]) });
  const mover = { min: [-1, 0, -1], max: [1, 4, 1], isCapsule: true, gravity: 9 };
  const hero = world.spawn(world.defineActor({ mover }), [0, 3, 0]);
  world.step();
  assert.ok(Math.abs(world.actorStatus(hero).position.y) < 0.001);
  // A hull has at least four points, so a triangle repeats one.
  assert.equal(world.levelShapes()[0].shape.vertices.length, 12);
});

test("rays meet hulls, cones and prisms", () => {
  const world = new World({ dimensions: 3 });
  const [part] = world.hullParts(points);
  for (const shape of [part, hull(points.flat()), cone(points[3], [0, 0, 0], 2), prism(rect(-1, 0, 1, 5), -1, 1)]) {
    const piece = world.addTerrain(shape, false, 0);
    assert.ok(Math.abs(world.castRay([0, 9, 0], [0, 1, 0], { walls: true }).point.y - 5) < 0.001, shape.kind);
    world.removeTerrain(piece);
  }
  assert.equal(world.wireframe(part).length, 12);
});
