// Objects as C's structs. A key that is left out has its default, and one that is unknown is an error.

import { HitstopError, isList, refuse } from "./error.js";
import type { Exports, Memory, Reader, Write, Writer } from "./memory.js";
import { bool, f32, u32 } from "./values.js";

/** Gives a struct the values that it has before any key is set. */
type Start = (memory: Memory, at: number) => void;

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

/** Each of `fields` is given the address of the whole struct. */
export function struct(start: Start, fields: Record<string, Write>): Write {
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
      if (value !== undefined) write(memory, at, value, `${place}.${key}`);
    }
  };
}

export function field(offset: number, writer: Writer): Write {
  return (memory, at, value, place) => writer.write(memory, at + offset, value, place);
}

/** A field that counts only once the flag at another offset is set. */
export function flagged(offset: number, writer: Writer, flag: number): Write {
  return (memory, at, value, place) => {
    writer.write(memory, at + offset, value, place);
    bool.write(memory, at + flag, true, place);
  };
}

export function pointer(offset: number, writer: Writer): Write {
  return (memory, at, value, place) => u32.write(memory, at + offset, memory.put(writer, value, place), place);
}

/** A pointer to items, whose number is at the offset `count`. */
export function list(offset: number, writer: Writer, count: number): Write {
  return (memory, at, items, place) => {
    if (!isList(items)) refuse(place, "a list", items);
    u32.write(memory, at + offset, memory.putList(writer, items, place), place);
    u32.write(memory, at + count, items.length, place);
  };
}

export function readList<T>(memory: Memory, at: number, reader: Reader<T>, count: number): T[] {
  const first = u32.read(memory, at);
  return Array.from({ length: u32.read(memory, count) }, (_, index) => reader.read(memory, first + index * reader.size));
}

/** Up to `room` numbers inside the struct, as x, y, x, y… The offset `count` has the number of pairs. */
export function pairs(offset: number, room: number, count: number): Write {
  return (memory, at, numbers, place) => {
    if (!isList(numbers) || numbers.length > room || numbers.length % 2 !== 0) {
      refuse(place, `a list of at most ${room / 2} pairs of numbers, as x, y, x, y`, numbers);
    }
    for (let index = 0; index < numbers.length; index++) {
      f32.write(memory, at + offset + index * f32.size, numbers[index], `${place}[${index}]`);
    }
    u32.write(memory, at + count, numbers.length / 2, place);
  };
}

export function readPairs(memory: Memory, at: number, count: number): number[] {
  return Array.from({ length: 2 * u32.read(memory, count) }, (_, index) => f32.read(memory, at + index * f32.size));
}
