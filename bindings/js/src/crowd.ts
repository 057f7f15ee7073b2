// The calls of a world that go through typed arrays. Once warm, they allocate nothing.

import { HitstopError, isList, refuse } from "./error.js";
import { type ColumnName, EventTable } from "./event-table.js";
import * as c from "./generated/codecs.js";
import { Methods } from "./generated/methods.js";
import type { ActorId, Pose } from "./generated/types.js";

/** A call that gives each of some actors one of the values at an address. */
type Setter = (world: number, actors: number, values: number, count: number) => number;

/** Where the quaternion lies in a rotation, after the degrees. */
const QUATERNION = 4;

export class Crowd extends Methods {
  readonly #readEvents = (items: number, capacity: number, count: number): number =>
    this.library.exports.hs_events(this.address, items, c.Event.size, capacity, count);

  /** As `step`, with the events put in a table. Gives their number. */
  stepInto<Name extends ColumnName>(table: EventTable<Name>): number {
    const { library } = this, top = this.enter();
    try {
      if (!(table instanceof EventTable)) refuse("table", "an EventTable", table);
      library.check(library.exports.hs_step(this.address));
      const first = library.fill(c.Event.size, this.#readEvents);
      table.fill(library.view, first, library.filled);
      return table.count;
    } finally {
      library.top = top;
    }
  }

  /** `setPosition` for each actor, from x, y, x, y… or in 3D x, y, z. If any is refused, none is set. */
  setPositions(actors: readonly ActorId[], positions: ArrayLike<number>): void {
    this.#setEach(this.library.exports.hs_set_positions, actors, positions, "positions", c.Vec.size, 0, this.dimensions);
  }

  /** As `setPositions`, for `setVelocity`. */
  setVelocities(actors: readonly ActorId[], velocities: ArrayLike<number>): void {
    this.#setEach(this.library.exports.hs_set_velocities, actors, velocities, "velocities", c.Vec.size, 0, this.dimensions);
  }

  /** As `setPositions`, for `setRotation`: degrees, or in 3D the x, y, z and w of each quaternion. */
  setRotations(actors: readonly ActorId[], rotations: ArrayLike<number>): void {
    const isFlat = this.dimensions === 2;
    const set = this.library.exports.hs_set_rotations;
    this.#setEach(set, actors, rotations, "rotations", c.Rotation.size, isFlat ? 0 : QUATERNION, isFlat ? 1 : 4);
  }

  /** Each actor's `width` numbers go at `offset` in a value of `size` bytes. */
  #setEach(set: Setter, actors: readonly ActorId[], numbers: ArrayLike<number>, place: string, size: number, offset: number, width: number): void {
    checkRoom(actors, numbers, place, width);
    const { library, address } = this, count = actors.length, top = this.enter();
    try {
      const ids = this.#putActors(actors), values = library.reserve(count * size);
      library.bytes.fill(0, values, values + count * size);
      const { view } = library;
      for (let index = 0; index < count; index++) {
        for (let part = 0; part < width; part++) {
          view.setFloat32(values + index * size + offset + 4 * part, numbers[index * width + part] as number, true);
        }
      }
      library.check(set(address, ids, values, count));
    } finally {
      library.top = top;
    }
  }

  #putActors(actors: readonly ActorId[]): number {
    const first = this.library.reserve(actors.length * c.ActorId.size), { view } = this.library;
    let index = 0;
    try {
      for (; index < actors.length; index++) {
        view.setBigUint64(first + index * c.ActorId.size, c.ActorId.pass(actors[index], "actor"), true);
      }
    } catch (error) {
      throw atActor(index, error);
    }
    return first;
  }

  /** Writes where to draw each actor into `positions`, as `setPositions` reads them. `alpha` is as for `interpolate`. */
  readPositions(actors: readonly ActorId[], positions: Float32Array | Float64Array, alpha = 1): void {
    const { library, address, dimensions } = this, top = this.enter();
    checkRoom(actors, positions, "positions", dimensions);
    let index = 0;
    try {
      const pose = library.reserve(c.WorldPose.size);
      for (; index < actors.length; index++) {
        library.check(library.exports.hs_interpolate(address, c.ActorId.pass(actors[index], "actor"), alpha, pose));
        const { view } = library;
        for (let axis = 0; axis < dimensions; axis++) {
          positions[index * dimensions + axis] = view.getFloat32(pose + 4 * axis, true);
        }
      }
    } catch (error) {
      throw atActor(index, error);
    } finally {
      library.top = top;
    }
  }

  /**
   * Poses the bones from 0 on, each in the actor's space. While a move plays, its keys overrule these poses. A typed
   * array has x, y and degrees for each bone, or in 3D x, y, z and a quaternion.
   */
  setBones(actor: ActorId, poses: readonly Pose[] | Float32Array): void {
    const { library } = this, top = this.enter();
    try {
      if (!isList(poses)) refuse("poses", "a list", poses);
      const isPacked = poses instanceof Float32Array;
      const count = isPacked ? poses.length / (this.dimensions === 2 ? 3 : 7) : poses.length;
      if (!Number.isInteger(count)) refuse("poses", "3 numbers for each bone, or in 3D 7", poses);
      const first = isPacked ? this.#putPacked(poses, count) : library.putList(c.Pose, poses, "poses");
      library.check(library.exports.hs_set_bones(this.address, c.ActorId.pass(actor, "actor"), first, count));
    } finally {
      library.top = top;
    }
  }

  #putPacked(numbers: Float32Array, count: number): number {
    const { library, dimensions } = this;
    const first = library.reserve(count * c.Pose.size);
    library.bytes.fill(0, first, first + count * c.Pose.size);
    const { view } = library, width = numbers.length / count;
    const rotation = c.Vec.size + (dimensions === 2 ? 0 : QUATERNION);
    for (let bone = 0; bone < count; bone++) {
      for (let part = 0; part < width; part++) {
        const offset = part < dimensions ? 4 * part : rotation + 4 * (part - dimensions);
        view.setFloat32(first + bone * c.Pose.size + offset, numbers[bone * width + part] as number, true);
      }
    }
    return first;
  }
}

function checkRoom(actors: unknown, numbers: unknown, place: string, width: number): void {
  if (!isList(actors)) refuse("actors", "a list", actors);
  if (!isList(numbers) || numbers.length < actors.length * width) {
    refuse(place, `a list of at least ${actors.length * width} numbers, ${width} for each actor`, numbers);
  }
}

function atActor(index: number, error: unknown): unknown {
  if (!(error instanceof HitstopError)) return error;
  return new HitstopError(error.code, `\`actors[${index}]\`: ${error.message}`, { cause: error });
}
