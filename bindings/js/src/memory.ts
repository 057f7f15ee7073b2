// The part of WebAssembly's memory through which arguments go in and results come out.

import { HitstopError, refuse } from "./error.js";
import type { Functions } from "./generated/exports.js";

export interface Exports extends Functions {
  memory: WebAssembly.Memory;
  __indirect_function_table: WebAssembly.Table;
}

/** Turns `size` bytes into a value. */
export interface Reader<T> {
  size: number;
  read: (memory: Memory, at: number) => T;
}

/** Checks a value from the game, and writes it. `place` is what an error calls it. */
export type Write = (memory: Memory, at: number, value: unknown, place: string) => void;

export interface Writer {
  size: number;
  write: Write;
}

/** Pages that the library's allocator knows nothing of. Laid end to end, from `start` to `end`, they are a stack. */
interface Chunk {
  address: number;
  start: number;
  end: number;
}

const PAGE = 65536;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Memory {
  /** How much of the stack is in use. Each call puts this back as it found it, so a getter of the game's may call too. */
  top = 0;
  /** Those of the world that is being called. */
  dimensions: 2 | 3 = 2;

  readonly #chunks: Chunk[] = [];
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);

  constructor(readonly exports: Exports) {}

  /** All of the memory. Any call may grow it, which empties the views from before. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) this.#renew();
    return this.#bytes;
  }

  get view(): DataView {
    if (this.#bytes.length === 0) this.#renew();
    return this.#view;
  }

  #renew(): void {
    this.#bytes = new Uint8Array(this.exports.memory.buffer);
    this.#view = new DataView(this.exports.memory.buffer);
  }

  /** The address of `size` bytes on the stack, aligned for any type. They are not cleared. */
  reserve(size: number): number {
    const room = Math.ceil(size / 8) * 8;
    // An iterator would be garbage until this is optimised.
    for (let index = 0; ; index++) {
      const chunk = this.#chunks[index] ?? this.#grow(room);
      const start = Math.max(this.top, chunk.start);
      if (start + room <= chunk.end) {
        this.top = start + room;
        return chunk.address + start - chunk.start;
      }
    }
  }

  #grow(room: number): Chunk {
    const start = this.#chunks.at(-1)?.end ?? 0;
    const pages = Math.ceil(Math.max(room, start, 2 * PAGE) / PAGE);
    try {
      const chunk = { address: this.exports.memory.grow(pages) * PAGE, start, end: start + pages * PAGE };
      this.#chunks.push(chunk);
      return chunk;
    } catch (cause) {
      throw new HitstopError("invalid", `there is no memory for ${room} bytes of arguments or results`, { cause });
    }
  }

  /** Puts a value on the stack, and gives its address. */
  put(writer: Writer, value: unknown, place: string): number {
    const at = this.reserve(writer.size);
    writer.write(this, at, value, place);
    return at;
  }

  putList(writer: Writer, items: ArrayLike<unknown>, place: string): number {
    const first = this.reserve(items.length * writer.size);
    for (let index = 0; index < items.length; index++) {
      writer.write(this, first + index * writer.size, items[index], `${place}[${index}]`);
    }
    return first;
  }

  putBytes(bytes: Uint8Array): number {
    const at = this.reserve(bytes.length);
    this.bytes.set(bytes, at);
    return at;
  }

  putText(text: unknown, place: string): number {
    if (typeof text !== "string" || text.includes("\0")) refuse(place, "a string with no zero in it", text);
    return this.putBytes(encoder.encode(`${text}\0`));
  }

  /** The text that runs from an address to the next zero. */
  textAt(at: number): string {
    return decoder.decode(this.bytes.subarray(at, this.bytes.indexOf(0, at)));
  }
}
