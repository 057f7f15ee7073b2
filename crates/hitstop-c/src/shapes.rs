//! Shapes, to and from C.

use hitstop::{Form2, Form3, Shape2, Shape3};

use crate::status::Failure;
use crate::vectors::{HsRotation, HsVec};

/// Which fields of a shape count.
pub type HsShapeKind = u32;
/// No shape.
pub const HS_SHAPE_KIND_NONE: HsShapeKind = 0;
/// 2D: opposite corners `a` and `b`.
pub const HS_SHAPE_KIND_RECT: HsShapeKind = 1;
/// 2D: centre `a`, and `radius`.
pub const HS_SHAPE_KIND_CIRCLE: HsShapeKind = 2;
/// 2D and convex: pairs of x and y in `vertices`. There are `vertex_count` of them.
pub const HS_SHAPE_KIND_POLYGON: HsShapeKind = 3;
/// 2D: centre `a`, `radius`, and the degrees `from` and `to`.
pub const HS_SHAPE_KIND_SECTOR: HsShapeKind = 4;
/// From `a` to `b`, with `radius`.
pub const HS_SHAPE_KIND_CAPSULE: HsShapeKind = 5;
/// From `a` to `b`.
pub const HS_SHAPE_KIND_RAY: HsShapeKind = 6;
/// 3D: opposite corners `a` and `b`.
pub const HS_SHAPE_KIND_CUBOID: HsShapeKind = 7;
/// 3D: centre `a`, and `radius`.
pub const HS_SHAPE_KIND_SPHERE: HsShapeKind = 8;
/// 3D: centre `a`, half extents `b`, and `rotation`.
pub const HS_SHAPE_KIND_TURNED_CUBOID: HsShapeKind = 9;

/// A shape. `hs_rect`, `hs_circle` and their like make the usual ones.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsShape {
    pub kind: HsShapeKind,
    pub a: HsVec,
    pub b: HsVec,
    pub radius: f32,
    pub from: f32,
    pub to: f32,
    pub rotation: HsRotation,
    pub vertex_count: u32,
    pub vertices: [f32; 64],
}

impl Default for HsShape {
    fn default() -> Self {
        Self::new(HS_SHAPE_KIND_NONE, [0.0; 2], [0.0; 2], 0.0)
    }
}

impl HsShape {
    fn new<P: AsRef<[f32]>>(kind: HsShapeKind, a: P, b: P, radius: f32) -> Self {
        let (a, b, rotation) = (HsVec::of(a), HsVec::of(b), HsRotation::default());
        Self { kind, a, b, radius, from: 0.0, to: 0.0, rotation, vertex_count: 0, vertices: [0.0; 64] }
    }
}

pub(crate) fn flat(shape: &HsShape) -> Result<Shape2, Failure> {
    let HsShape { a, b, radius, .. } = *shape;
    Ok(match shape.kind {
        HS_SHAPE_KIND_RECT => hitstop::rect(a.x, a.y, b.x, b.y),
        HS_SHAPE_KIND_CIRCLE => hitstop::circle(a.x, a.y, radius),
        HS_SHAPE_KIND_CAPSULE => hitstop::capsule(a.x, a.y, b.x, b.y, radius),
        HS_SHAPE_KIND_RAY => hitstop::ray(a.x, a.y, b.x, b.y),
        HS_SHAPE_KIND_SECTOR => hitstop::sector(a.x, a.y, radius, shape.from, shape.to),
        HS_SHAPE_KIND_POLYGON => {
            let vertices = shape.vertices.as_chunks().0.get(..shape.vertex_count as usize);
            hitstop::polygon(vertices.ok_or_else(|| Failure::choice("vertex_count", shape.vertex_count))?)
        }
        kind => return Err(Failure::invalid(format!("a 2D world has no shape of kind {kind}"))),
    })
}

pub(crate) fn solid(shape: &HsShape) -> Result<Shape3, Failure> {
    let (a, b) = (shape.a.xyz(), shape.b.xyz());
    Ok(match shape.kind {
        HS_SHAPE_KIND_CUBOID => hitstop::cuboid(a, b),
        HS_SHAPE_KIND_SPHERE => hitstop::sphere(a, shape.radius),
        HS_SHAPE_KIND_CAPSULE => hitstop::capsule3(a, b, shape.radius),
        HS_SHAPE_KIND_RAY => hitstop::ray3(a, b),
        HS_SHAPE_KIND_TURNED_CUBOID => hitstop::turned_cuboid(a, b, shape.rotation.in_3d()),
        kind => return Err(Failure::invalid(format!("a 3D world has no shape of kind {kind}"))),
    })
}

pub(crate) fn describe_flat(shape: &Shape2) -> HsShape {
    match shape.form() {
        Form2::Rect { min, max } => HsShape::new(HS_SHAPE_KIND_RECT, min, max, 0.0),
        Form2::Circle { center, radius } => HsShape::new(HS_SHAPE_KIND_CIRCLE, center, [0.0; 2], radius),
        Form2::Capsule { a, b, radius } => HsShape::new(HS_SHAPE_KIND_CAPSULE, a, b, radius),
        Form2::Ray { from, to } => HsShape::new(HS_SHAPE_KIND_RAY, from, to, 0.0),
        Form2::Sector { center, radius, from, to } => {
            HsShape { from, to, ..HsShape::new(HS_SHAPE_KIND_SECTOR, center, [0.0; 2], radius) }
        }
        Form2::Polygon { vertices } => {
            let mut polygon = HsShape {
                kind: HS_SHAPE_KIND_POLYGON,
                vertex_count: vertices.len() as u32,
                ..HsShape::default()
            };
            polygon.vertices[..vertices.len() * 2].copy_from_slice(vertices.as_flattened());
            polygon
        }
        _ => HsShape::default(),
    }
}

pub(crate) fn describe_solid(shape: &Shape3) -> HsShape {
    match shape.form() {
        Form3::Cuboid { min, max } => HsShape::new(HS_SHAPE_KIND_CUBOID, min, max, 0.0),
        Form3::Sphere { center, radius } => HsShape::new(HS_SHAPE_KIND_SPHERE, center, [0.0; 3], radius),
        Form3::Capsule { a, b, radius } => HsShape::new(HS_SHAPE_KIND_CAPSULE, a, b, radius),
        Form3::Ray { from, to } => HsShape::new(HS_SHAPE_KIND_RAY, from, to, 0.0),
        Form3::TurnedCuboid { center, half_extents, rotation } => HsShape {
            rotation: HsRotation::of_3d(rotation),
            ..HsShape::new(HS_SHAPE_KIND_TURNED_CUBOID, center, half_extents, 0.0)
        },
        _ => HsShape::default(),
    }
}

/// A rectangle, from any two opposite corners.
#[unsafe(no_mangle)]
pub extern "C" fn hs_rect(x1: f32, y1: f32, x2: f32, y2: f32) -> HsShape {
    HsShape::new(HS_SHAPE_KIND_RECT, [x1, y1], [x2, y2], 0.0)
}

/// A circle.
#[unsafe(no_mangle)]
pub extern "C" fn hs_circle(x: f32, y: f32, radius: f32) -> HsShape {
    HsShape::new(HS_SHAPE_KIND_CIRCLE, [x, y], [0.0; 2], radius)
}

/// A cuboid, from any two opposite corners.
#[unsafe(no_mangle)]
pub extern "C" fn hs_cuboid(a: HsVec, b: HsVec) -> HsShape {
    HsShape { kind: HS_SHAPE_KIND_CUBOID, a, b, ..HsShape::default() }
}

/// A sphere.
#[unsafe(no_mangle)]
pub extern "C" fn hs_sphere(center: HsVec, radius: f32) -> HsShape {
    HsShape { kind: HS_SHAPE_KIND_SPHERE, a: center, radius, ..HsShape::default() }
}

/// A capsule, in 2D or 3D.
#[unsafe(no_mangle)]
pub extern "C" fn hs_capsule(a: HsVec, b: HsVec, radius: f32) -> HsShape {
    HsShape { kind: HS_SHAPE_KIND_CAPSULE, a, b, radius, ..HsShape::default() }
}

/// A ray, in 2D or 3D.
#[unsafe(no_mangle)]
pub extern "C" fn hs_ray(from: HsVec, to: HsVec) -> HsShape {
    HsShape { kind: HS_SHAPE_KIND_RAY, a: from, b: to, ..HsShape::default() }
}
