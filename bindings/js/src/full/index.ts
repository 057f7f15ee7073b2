// All of "hitstop", with 3D, TOML files and the importers. It has its own, larger WebAssembly, so use it in place of that.

import type { WasmSource } from "../library.js";
import { loader } from "./loader.js";

export * from "../common.js";
export { CombatFile, type Content, type Read } from "./file.js";
export * from "./shapes.js";
export { type Named, type Props, World } from "./world.js";

/** Loads the WebAssembly, by default from beside this module. Await it before making a world or reading a file. */
export function init(source: WasmSource = new URL("../hitstop-full.wasm", import.meta.url)): Promise<void> {
  return loader.load(source);
}
