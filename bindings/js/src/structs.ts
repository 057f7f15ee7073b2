// Objects as C's structs. A key that is left out has its default, and one that is unknown is an error.

import { HitstopError, isList, refuse } from "./error.js";
import { putPoints, vec } from "./forms.js";
import type { Exports, Memory, Write, Writer } from "./memory.js";
import { bool, f32, u32 } from "./values.js";

/** Gives a struct the values that it has before any key is set. */
type Start = (memory: Memory, at: number) => void;

/** Writes one key of an object. `at` is the address of the whole struct. */
type Field = (memory: Memory, at: number, value: unknown, place: string, object: object) => void;

export function defaults(init: keyof Exports & `${string}_init`, size: number): Start {
  return (memory, at) => {
    if (memory.exports[init](at, size) !== 0) {
      throw new HitstopError("invalid", "the `.wasm` file is of another release than this JavaScript");
    }
  };
}

export function zeros(size: number): Start {
  return (memory, at) => memory.bytes.fill(0, at, at + size);
}

/** Zeros, after the struct's size. */
export function sized(size: number): Start {
  return (memory, at) => {
    memory.bytes.fill(0, at, at + size);
    memory.view.setUint32(at, size, true);
  };
}

export function struct(start: Start, fields: Record<string, Field>): Write {
  const byKey = new Map(Object.entries(fields));
  return (memory, at, object, place) => {
    if (typeof object !== "object" || object === null || isList(object)) refuse(place, "an object", object);
    start(memory, at);
    for (const [key, value] of Object.entries(object)) {
      const write = byKey.get(key);
      if (!write) {
        const keys = [...byKey.keys()].sort().join(", ");
        throw new HitstopError("invalid", `\`${place}\` has no key \`${key}\`: its keys are ${keys}`);
      }
      if (value !== undefined) write(memory, at, value, `${place}.${key}`, object);
    }
  };
}

export function field(offset: number, writer: Writer): Field {
  return (memory, at, value, place) => writer.write(memory, at + offset, value, place);
}

/** A field that counts only once the flag at another offset is set. */
export function flagged(offset: number, writer: Writer, flag: number): Field {
  return (memory, at, value, place) => {
    writer.write(memory, at + offset, value, place);
    bool.write(memory, at + flag, true, place);
  };
}

export function pointer(offset: number, writer: Writer): Field {
  return (memory, at, value, place) => u32.write(memory, at + offset, memory.put(writer, value, place), place);
}

/** A pointer to items, whose number is at the offset `count`. */
export function list(offset: number, writer: Writer, count: number): Field {
  return (memory, at, items, place) => {
    if (!isList(items)) refuse(place, "a list", items);
    const [first, length] = writer === vec ? putPoints(memory, items, place) : [memory.putList(writer, items, place), items.length];
    u32.write(memory, at + offset, first, place);
    u32.write(memory, at + count, length, place);
  };
}

/** The numbers of each vertex of a kind of shape. */
function widthOf(kind: unknown): number {
  return kind === "hull" ? 3 : 2;
}

/** Up to `room` numbers inside a shape, as x, y, x, y… or with z too. The offset `count` has the number of vertices. */
export function vertices(offset: number, room: number, count: number): Field {
  return (memory, at, numbers, place, shape) => {
    const width = widthOf("kind" in shape && shape.kind);
    if (!isList(numbers) || numbers.length > room || numbers.length % width !== 0) {
      refuse(place, `a list of ${width} numbers for each vertex, and at most ${room} in all`, numbers);
    }
    for (let index = 0; index < numbers.length; index++) {
      f32.write(memory, at + offset + index * f32.size, numbers[index], `${place}[${index}]`);
    }
    u32.write(memory, at + count, numbers.length / width, place);
  };
}

export function readVertices(memory: Memory, at: number, count: number, kind: string): number[] {
  const length = widthOf(kind) * u32.read(memory, count);
  return Array.from({ length }, (_, index) => f32.read(memory, at + index * f32.size));
}
