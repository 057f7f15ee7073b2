// The values that have a form of JavaScript's own.

import { isList, refuse } from "./error.js";
import type { Memory, Reader, Writer } from "./memory.js";
import { type Enumeration, f32, u32, u8 } from "./values.js";

declare const kind: unique symbol;

/** It compares with `===`, keys a `Map`, and is the same on every peer. Its type keeps one kind from another. */
export type Id<Kind extends string> = bigint & { readonly [kind]: Kind };

/** A point or a vector. In 2D, `z` is 0. */
export interface Vec {
  x: number;
  y: number;
  z: number;
}

/** `[x, y]`, `[x, y, z]`, or anything that has `x` and `y`, such as a sprite. A 2D world ignores `z`. */
export type VecLike = ArrayLike<number> | { readonly x: number; readonly y: number; readonly z?: number };

/** A 2D world gives `degrees`, from +x toward +y, and a 3D world the quaternion. */
export interface Rotation {
  degrees: number;
  x: number;
  y: number;
  z: number;
  w: number;
}

/** In 2D degrees, from +x toward +y. In 3D a quaternion: `[x, y, z, w]`, or anything that has those. */
export type RotationLike = number | Rotation | ArrayLike<number> | Readonly<Omit<Rotation, "degrees">>;

/** How long a life is stunned: a number of ticks, until it has landed, or until its reaction's move has ended. */
export type Stun = number | "landed" | "move";

/** An amount for each of up to 8 meters, by the meter's number. */
export type MeterAmounts = Readonly<Record<number, number>>;

const MOST_AMOUNTS = 8;

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export const vec: Reader<Vec> & Writer = {
  size: 12,
  write(memory, at, value, place) {
    if (!isObject(value)) refuse(place, "a vector", value);
    const list = isList(value) ? value : undefined;
    const x = list ? list[0] : value.x;
    const y = list ? list[1] : value.y;
    const z = (list ? list[2] : value.z) ?? 0;
    if (typeof x !== "number" || typeof y !== "number" || typeof z !== "number" || (list && list.length > 3)) {
      refuse(place, "a vector of 2 or 3 numbers, such as [1, 2] or { x: 1, y: 2 }", value);
    }
    const { view } = memory;
    view.setFloat32(at, x, true);
    view.setFloat32(at + 4, y, true);
    view.setFloat32(at + 8, z, true);
  },
  read: ({ view }, at) => ({
    x: view.getFloat32(at, true),
    y: view.getFloat32(at + 4, true),
    z: view.getFloat32(at + 8, true),
  }),
};

/** Puts vectors on the stack, and gives their address and their number. A `Float32Array` has x, y and z for each. */
export function putPoints(memory: Memory, points: unknown, place: string): [number, number] {
  if (!isList(points)) refuse(place, "a list of points", points);
  if (!(points instanceof Float32Array)) return [memory.putList(vec, points, place), points.length];
  if (points.length % 3 !== 0) refuse(place, "an x, a y and a z for each point", points);
  return [memory.putBytes(new Uint8Array(points.buffer, points.byteOffset, points.byteLength)), points.length / 3];
}

export const rotation: Reader<Rotation> & Writer = {
  size: 20,
  write(memory, at, value, place) {
    memory.bytes.fill(0, at, at + 20);
    if (memory.dimensions === 2) {
      const degrees = isObject(value) ? value.degrees : value;
      if (typeof degrees !== "number") refuse(place, "a number of degrees, since the world is 2D", value);
      f32.write(memory, at, degrees, place);
      return;
    }
    const parts = isList(value) ? Array.from(value) : isObject(value) ? [value.x, value.y, value.z, value.w] : [];
    if (parts.length !== 4 || parts.some((part) => typeof part !== "number")) {
      refuse(place, "a quaternion, since the world is 3D", value);
    }
    parts.forEach((part, index) => f32.write(memory, at + 4 + 4 * index, part, place));
  },
  read: (memory, at) => ({ degrees: f32.read(memory, at), ...vec.read(memory, at + 4), w: f32.read(memory, at + 16) }),
};

export function stun(kinds: Enumeration<"none" | "ticks" | "landed" | "move">): Writer {
  const write = (memory: Memory, at: number, value: unknown, place: string): void => {
    const isTicks = typeof value === "number";
    if (!isTicks && value !== "landed" && value !== "move") refuse(place, 'ticks, "landed" or "move"', value);
    kinds.write(memory, at, isTicks ? "ticks" : value, place);
    u32.write(memory, at + 4, isTicks ? value : 0, place);
  };
  return { size: 8, write };
}

export const meterAmounts: Writer = {
  size: 4 + 8 * MOST_AMOUNTS,
  write(memory, at, value, place) {
    const isPlain = isObject(value) && !(Symbol.iterator in value);
    const entries = isPlain ? Object.entries(value) : undefined;
    if (!entries || entries.length > MOST_AMOUNTS) {
      refuse(place, `an object with amounts for at most ${MOST_AMOUNTS} meters`, value);
    }
    u32.write(memory, at, entries.length, place);
    entries.forEach(([meter, amount], index) => {
      if (!/^\d+$/.test(meter)) refuse(place, "keyed by the numbers of meters", meter);
      u32.write(memory, at + 4 + 4 * index, Number(meter), place);
      f32.write(memory, at + 4 + 4 * (MOST_AMOUNTS + index), amount, `${place}[${meter}]`);
    });
  },
};

/** A tile by its name, or by its number, which for a hazard includes the kind. */
export function tile<Name extends string>(names: Enumeration<Name>): Writer & Pick<Enumeration<Name>, "pass"> {
  const pass = (value: unknown, place: string): number => (typeof value === "number" ? u8 : names).pass(value, place);
  return { size: 1, pass, write: (memory, at, value, place) => u8.write(memory, at, pass(value, place), place) };
}
