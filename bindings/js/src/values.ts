// Numbers, ids and constants, to C and back. Nothing is converted with loss, but for a float's rounding.

import { HitstopError, refuse } from "./error.js";
import type { Memory, Reader, Writer } from "./memory.js";

/** A value that WebAssembly takes as a `Raw`. */
export interface Scalar<T, Raw> extends Reader<T>, Writer {
  /** Checks an argument. */
  pass: (value: unknown, place: string) => Raw;
  load: (view: DataView, at: number) => Raw;
  store: (view: DataView, at: number, raw: Raw) => void;
  convert: (raw: Raw) => T;
}

type Cell<Raw> = Pick<Scalar<unknown, Raw>, "size" | "load" | "store">;

function scalar<T, Raw>(
  { size, load, store }: Cell<Raw>,
  pass: (value: unknown, place: string) => Raw,
  convert: (raw: Raw) => T,
): Scalar<T, Raw> {
  const write = (memory: Memory, at: number, value: unknown, place: string): void => {
    store(memory.view, at, pass(value, place));
  };
  return { size, load, store, pass, convert, write, read: (memory, at) => convert(load(memory.view, at)) };
}

function integer(cell: Cell<number>, least: number, most: number): Scalar<number, number> {
  const pass = (value: unknown, place: string): number =>
    typeof value === "number" && Number.isInteger(value) && value >= least && value <= most
      ? value
      : refuse(place, `a whole number from ${least} to ${most}`, value);
  return scalar(cell, pass, (raw) => raw);
}

const BITS: Cell<bigint> = {
  size: 8,
  load: (view, at) => view.getBigUint64(at, true),
  store: (view, at, raw) => view.setBigUint64(at, raw, true),
};
const MOST_BITS = 2n ** 64n - 1n;
const MOST_WHOLE = BigInt(Number.MAX_SAFE_INTEGER);

const isBits = (value: unknown): value is bigint => typeof value === "bigint" && value >= 0n && value <= MOST_BITS;
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export const u8 = integer(
  { size: 1, load: (view, at) => view.getUint8(at), store: (view, at, raw) => view.setUint8(at, raw) },
  0,
  2 ** 8 - 1,
);

export const u16 = integer(
  { size: 2, load: (view, at) => view.getUint16(at, true), store: (view, at, raw) => view.setUint16(at, raw, true) },
  0,
  2 ** 16 - 1,
);

export const u32 = integer(
  { size: 4, load: (view, at) => view.getUint32(at, true), store: (view, at, raw) => view.setUint32(at, raw, true) },
  0,
  2 ** 32 - 1,
);

export const i32 = integer(
  { size: 4, load: (view, at) => view.getInt32(at, true), store: (view, at, raw) => view.setInt32(at, raw, true) },
  -(2 ** 31),
  2 ** 31 - 1,
);

export const f32 = scalar<number, number>(
  { size: 4, load: (view, at) => view.getFloat32(at, true), store: (view, at, raw) => view.setFloat32(at, raw, true) },
  (value, place) => (typeof value === "number" ? value : refuse(place, "a number", value)),
  (raw) => raw,
);

export const bool = scalar(
  u8,
  (value, place) => (typeof value === "boolean" ? Number(value) : refuse(place, "true or false", value)),
  (raw) => raw !== 0,
);

/** Its third state, which leaves the choice to the rules, is the default of a key that is left out. */
export const toggle = bool;

/** The game's own numbers, and counts of ticks. */
export const whole = scalar(
  BITS,
  (value, place) => (isWhole(value) ? BigInt(value) : refuse(place, "a whole number from 0 to 2^53 - 1", value)),
  (raw) => (raw <= MOST_WHOLE ? Number(raw) : tooLarge(raw)),
);

/** Only a snapshot from another language can hold such a number. */
export function tooLarge(raw: bigint): never {
  throw new HitstopError("invalid", `the world has a \`data\` of ${raw}, which is too large for a number`);
}

/** Tags, layers and kinds, a bit for each. */
export const mask = scalar(
  BITS,
  (value, place) => (isBits(value) ? value : isWhole(value) ? BigInt(value) : refuse(place, "a mask of 64 bits", value)),
  (raw) => raw,
);

export function id<T extends bigint>(): Scalar<T, bigint> {
  return scalar(
    BITS,
    (value, place) => (isBits(value) ? value : refuse(place, "an id", value)),
    (raw) => raw as T,
  );
}

/** As `inner`, with `undefined` for the value that C has for none. */
export function orNone<T, Raw>(inner: Scalar<T, Raw>, none: Raw): Scalar<T | undefined, Raw> {
  return scalar(
    inner,
    (value, place) => (value === undefined ? none : inner.pass(value, place)),
    (raw) => (raw === none ? undefined : inner.convert(raw)),
  );
}

export const u32OrNone = orNone(u32, 2 ** 32 - 1);

export interface Enumeration<Name extends string> extends Scalar<Name, number> {
  numbers: Readonly<Record<Name, number>>;
}

/** Constants, as their names. */
export function enumeration<Name extends string>(cell: Cell<number>, numbers: Record<Name, number>): Enumeration<Name> {
  const entries = Object.entries<number>(numbers);
  const byName = new Map<unknown, number>(entries);
  const names: Name[] = [];
  for (const [name, number] of entries) names[number] = name as Name;
  const pass = (value: unknown, place: string): number =>
    byName.get(value) ?? refuse(place, `one of ${entries.map(([name]) => `"${name}"`).join(", ")}`, value);
  return { ...scalar(cell, pass, (raw) => names[raw] as Name), numbers: Object.freeze(numbers) };
}
