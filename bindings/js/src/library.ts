// One instance of the C library: loading it, its statuses as exceptions, and its lists.

import { download } from "./download.js";
import { type ErrorCode, HitstopError } from "./error.js";
import { Status } from "./generated/codecs.js";
import { type Exports, Memory, type Reader } from "./memory.js";
import { u32 } from "./values.js";

/** A call that fills a buffer of `capacity` items, and writes at `count` how many there are. */
type Fill = (items: number, capacity: number, count: number) => number;

/** The bytes of the buffer that a call is first given. */
const FIRST_BUFFER = 65536;

export class Library extends Memory {
  /** How many items the last `fill` gave. */
  filled = 0;
  /** The bytes that the longest list so far has needed, so that a call is seldom made twice. */
  #buffer = FIRST_BUFFER;

  check(status: number): void {
    if (status === Status.numbers.ok) return;
    const top = this.top;
    const capacity = this.exports.hs_last_error(0, 0);
    const buffer = this.reserve(capacity);
    this.exports.hs_last_error(buffer, capacity);
    this.top = top;
    throw new HitstopError(Status.convert(status) as ErrorCode, this.textAt(buffer));
  }

  /** Has a call fill a buffer on the stack that is long enough, and gives the address of that. */
  fill(size: number, call: Fill): number {
    const count = this.reserve(u32.size);
    for (;;) {
      const top = this.top;
      const items = this.reserve(this.#buffer);
      const status = call(items, Math.floor(this.#buffer / size), count);
      this.filled = u32.read(this, count);
      if (status !== Status.numbers.short_buffer) {
        this.check(status);
        return items;
      }
      this.top = top;
      this.#buffer = 2 * this.filled * size;
    }
  }

  list<T>(reader: Reader<T>, call: Fill): T[] {
    const first = this.fill(reader.size, call);
    const items: T[] = [];
    for (let index = 0; index < this.filled; index++) items.push(reader.read(this, first + index * reader.size));
    return items;
  }

  text(call: Fill): string {
    return this.textAt(this.fill(1, call));
  }
}

/** The package's `.wasm` file: where it is, its bytes, or the module that they compile to. */
export type WasmSource = URL | string | BufferSource | WebAssembly.Module;

/** What an entry point loads once, and its classes then use. */
export class Loader {
  #loading: Promise<void> | undefined;
  #library: Library | undefined;

  constructor(private readonly entry: string) {}

  get library(): Library {
    if (this.#library) return this.#library;
    throw new HitstopError("invalid", `first \`await init()\`, with the \`init\` of "${this.entry}"`);
  }

  /** After a failure it can be tried again. */
  load(source: WasmSource): Promise<void> {
    return (this.#loading ??= compile(source)
      .then((module) => WebAssembly.instantiate(module))
      .then((instance) => void (this.#library = new Library(instance.exports as unknown as Exports)))
      .catch((cause: unknown) => {
        this.#loading = undefined;
        throw new HitstopError("file", `cannot load the WebAssembly of "${this.entry}": ${String(cause)}`, { cause });
      }));
  }
}

async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  const bytes = await download(source);
  if (!bytes) throw new Error(`there is nothing at ${String(source)}`);
  return WebAssembly.compile(bytes);
}
