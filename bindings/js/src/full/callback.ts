// Lets the C library call back into JavaScript, which it can only do through a function of WebAssembly.

import type { Library } from "../library.js";

type Callback = (context: number, path: number, request: number) => void;

/** `(module (func (export "f") (import "m" "f") (param i32 i32 i32)))`, a section to each line. */
const RELAY = Uint8Array.of(
  ...[0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...[1, 7, 1, 0x60, 3, 0x7f, 0x7f, 0x7f, 0],
  ...[2, 7, 1, 1, 0x6d, 1, 0x66, 0, 0],
  ...[7, 5, 1, 1, 0x66, 0, 0],
);

/** The callbacks of the calls that are under way, innermost last. */
const callbacks: Callback[] = [];
let pointer: number | undefined;

/** Runs `call` with a pointer to a C function that runs `callback`, which must not throw. */
export function withCallback<T>(library: Library, callback: Callback, call: (pointer: number) => T): T {
  if (pointer === undefined) {
    const f: Callback = (...given) => callbacks.at(-1)?.(...given);
    const relay = new WebAssembly.Instance(new WebAssembly.Module(RELAY), { m: { f } });
    pointer = library.exports.__indirect_function_table.grow(1, relay.exports.f);
  }
  callbacks.push(callback);
  try {
    return call(pointer);
  } finally {
    callbacks.pop();
  }
}
