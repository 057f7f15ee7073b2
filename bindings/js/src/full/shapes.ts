// The shapes that only a 3D world has.

import type { ShapeLike, VecLike } from "../generated/types.js";

/** A cuboid, from any two opposite corners. */
export function cuboid(a: VecLike, b: VecLike): ShapeLike {
  return { kind: "cuboid", a, b };
}

export function sphere(center: VecLike, radius: number): ShapeLike {
  return { kind: "sphere", a: center, radius };
}

/** A cone, from its tip to the middle of its round base. */
export function cone(tip: VecLike, base: VecLike, radius: number): ShapeLike {
  return { kind: "cone", a: tip, b: base, radius };
}

/** The convex hull of 4 to 32 points, from x, y, z, x, y, z… For more, see `World.hullParts`. */
export function hull(vertices: ArrayLike<number>): ShapeLike {
  return { kind: "hull", vertices };
}

/** A 2D shape that is extruded along z, for a 3D world. */
export function prism(outline: ShapeLike, minZ: number, maxZ: number): ShapeLike {
  return { ...outline, isPrism: true, minZ, maxZ };
}
