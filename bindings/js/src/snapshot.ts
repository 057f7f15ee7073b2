import { Handle } from "./handle.js";
import type { Library } from "./library.js";

/** All of a world's state at one time, from `World.save`. */
export class Snapshot extends Handle {
  /** @internal */
  constructor(library: Library) {
    super(library, library.exports.hs_snapshot_new, library.exports.hs_snapshot_free);
  }

  /** What every platform, language and later release can give to `restoreBytes`. */
  toBytes(): Uint8Array<ArrayBuffer> {
    const { library } = this, top = library.top;
    try {
      const first = library.fill(1, (...buffer) => library.exports.hs_snapshot_to_bytes(this.address, ...buffer));
      return library.bytes.slice(first, first + library.filled);
    } finally {
      library.top = top;
    }
  }
}
