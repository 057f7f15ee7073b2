import { putPoints } from "../forms.js";
import * as c from "../generated/codecs.js";
import { FileMethods } from "../generated/file-methods.js";
import type { ActorDefId, MoveId, Name, Settings, Shape, ShapeLike, Vec, VecLike } from "../generated/types.js";
import * as v from "../values.js";
import { Origin } from "../world-handle.js";
import type { CombatFile } from "./file.js";
import { loader } from "./loader.js";

/** What each kind of name stands for: an id, a mask with that one bit, or a number. */
export type Named<Kind extends Name> = Kind extends "actor"
  ? ActorDefId
  : Kind extends "move"
    ? MoveId
    : Kind extends "tag" | "layer" | "kind"
      ? bigint
      : number;

/** A table of the game's own properties. */
export type Props = Readonly<Record<string, unknown>>;

function codecOf(kind: Name): v.Scalar<bigint | number, bigint> {
  return ["actor", "move", "tag", "layer", "kind"].includes(kind) ? v.mask : v.whole;
}

/** A fight, in 2D or 3D, that can load files. */
export class World extends FileMethods {
  /** @internal */
  static override loader = loader;

  readonly #props = new Map<number, Props>();

  /** A world with the dimensions, settings and `time_scale` of a file. Nothing is loaded into it. */
  static for(file: CombatFile): World {
    const { library } = loader;
    const origin = new Origin((result) => library.exports.hs_world_for_file(file.addressIn(library), result));
    return new World(origin as Settings);
  }

  /** The lines of a 3D shape, as two points each, with about `segments` to a full circle. */
  wireframe(shape: ShapeLike, segments = 32): Vec[] {
    return this.within((library) => {
      const given = [library.put(c.Shape, shape, "shape"), v.u16.pass(segments, "segments")] as const;
      return library.list(c.Vec, (...buffer) => library.exports.hs_wireframe(...given, ...buffer));
    });
  }

  /** The convex hull of 4 to 256 points, as shapes that together fill it: one, unless it has more than 32 corners. */
  hullParts(points: readonly VecLike[] | Float32Array): Shape[] {
    return this.within((library) => {
      const given = putPoints(library, points, "points");
      return library.list(c.Shape, (...buffer) => library.exports.hs_hull_parts(...given, ...buffer));
    });
  }

  /** Looks up a name from the files that have been loaded. */
  find<Kind extends Name>(kind: Kind, name: string): Named<Kind> {
    const { library } = this;
    return this.result(codecOf(kind), (result) =>
      library.exports.hs_find(this.address, c.Name.pass(kind, "kind"), library.putText(name, "name"), result),
    ) as Named<Kind>;
  }

  /** The inverse of `find`, for all but a switch. Of a mask with several bits, it names the lowest. */
  nameOf<Kind extends Name>(kind: Kind, value: Named<Kind>): string | undefined {
    const given = [c.Name.pass(kind, "kind"), codecOf(kind).pass(value, "value")] as const;
    const name = this.within((library) =>
      library.text((...buffer) => library.exports.hs_name_of(this.address, ...given, ...buffer)),
    );
    return name === "" ? undefined : name;
  }

  /** The table of `props` that has this number, such as an event's `hitboxProps`. It is the same object each time. */
  props(number: number): Props | undefined {
    if (v.u32.pass(number, "number") === 0) return undefined;
    return this.#props.get(number) ?? this.#readProps(number);
  }

  #readProps(number: number): Props | undefined {
    const json = this.within((library) =>
      library.text((...buffer) => library.exports.hs_props_json(this.address, number, ...buffer)),
    );
    if (json === "") return undefined;
    const props = JSON.parse(json, (_, value: unknown) => Object.freeze(value)) as Props;
    this.#props.set(number, props);
    return props;
  }
}
