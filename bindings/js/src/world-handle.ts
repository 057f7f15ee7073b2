import { HitstopError } from "./error.js";
import * as c from "./generated/codecs.js";
import type { Settings } from "./generated/types.js";
import { Handle } from "./handle.js";
import { type Library, Loader } from "./library.js";
import type { Reader } from "./memory.js";

/** Makes a world in some other way than from settings. */
export class Origin {
  constructor(readonly make: (result: number) => number) {}
}

/** What the generated methods of a world stand on. */
export class WorldHandle extends Handle {
  /** @internal */
  static loader = new Loader("hitstop");

  readonly dimensions: 2 | 3;

  /** An empty world, by default in 2D. */
  constructor(settings: Settings = {}) {
    const { library } = new.target.loader;
    if (settings.dimensions === 3 && new.target.loader === WorldHandle.loader) {
      throw new HitstopError("invalid", 'a 3D world comes from "hitstop/full"');
    }
    const fromSettings = (result: number): number =>
      library.exports.hs_world_new(library.put(c.Settings, settings, "settings"), result);
    super(library, settings instanceof Origin ? settings.make : fromSettings, library.exports.hs_world_free);
    this.dimensions = dimensionsOf(library, this.address);
  }

  /**
   * Begins a call, and gives the `top` to go back to when that ends.
   * @internal
   */
  protected enter(): number {
    this.library.dimensions = this.dimensions;
    return this.library.top;
  }

  /**
   * Runs a whole call. The calls that must make no garbage do without this, since a closure is some.
   * @internal
   */
  protected within<T>(call: (library: Library) => T): T {
    const top = this.enter();
    try {
      return call(this.library);
    } finally {
      this.library.top = top;
    }
  }

  /**
   * The value that a call writes at the address that it is given.
   * @internal
   */
  protected result<T>(reader: Reader<T>, call: (result: number) => number): T {
    return this.within((library) => {
      const result = library.reserve(reader.size);
      library.check(call(result));
      return reader.read(library, result);
    });
  }
}

/** Only a 3D world can look for what touches a sphere. A new one finds nothing. */
function dimensionsOf(library: Library, world: number): 2 | 3 {
  const top = library.top;
  const sphere = library.put(c.Shape, { kind: "sphere", radius: 1 }, "sphere");
  const status = library.exports.hs_overlap(world, sphere, 0, 0, c.QueryHit.size, 0, library.reserve(4));
  library.top = top;
  return status === c.Status.numbers.ok ? 3 : 2;
}
