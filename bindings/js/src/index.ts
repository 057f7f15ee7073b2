// Hitstop: the game says where things are, and each step says who hit whom. This is the core, for 2D.

import type { WasmSource } from "./library.js";
import { World } from "./world.js";

export * from "./common.js";
export { World };

/** Loads the WebAssembly, by default from beside this module. Await it before making a world. */
export function init(source: WasmSource = new URL("./hitstop.wasm", import.meta.url)): Promise<void> {
  return World.loader.load(source);
}
