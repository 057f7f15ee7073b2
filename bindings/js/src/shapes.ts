// Shapes, as the plain objects that definitions and queries take.

import type { ShapeLike, VecLike } from "./generated/types.js";

/** A rectangle, from any two opposite corners. */
export function rect(x1: number, y1: number, x2: number, y2: number): ShapeLike {
  return { kind: "rect", a: [x1, y1], b: [x2, y2] };
}

export function circle(x: number, y: number, radius: number): ShapeLike {
  return { kind: "circle", a: [x, y], radius };
}

/** A convex polygon, from x, y, x, y… */
export function polygon(vertices: ArrayLike<number>): ShapeLike {
  return { kind: "polygon", vertices };
}

/** Part of a circle, between two angles in degrees. */
export function sector(x: number, y: number, radius: number, from: number, to: number): ShapeLike {
  return { kind: "sector", a: [x, y], radius, from, to };
}

/** A capsule, in 2D or 3D. */
export function capsule(a: VecLike, b: VecLike, radius: number): ShapeLike {
  return { kind: "capsule", a, b, radius };
}

/** A ray, in 2D or 3D. */
export function ray(from: VecLike, to: VecLike): ShapeLike {
  return { kind: "ray", a: from, b: to };
}
