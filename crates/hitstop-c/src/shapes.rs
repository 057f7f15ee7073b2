//! Shapes, to and from C.

use hitstop::{Form2, Form3, Pose3, Shape2, Shape3};

use crate::memory;
use crate::status::{Failure, HsStatus, guard};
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
/// 3D: tip `a`, middle of the base `b`, and the base's `radius`.
pub const HS_SHAPE_KIND_CONE: HsShapeKind = 10;
/// 3D: the convex hull of 4 to 32 points, each an x, a y and a z in `vertices`. There are `vertex_count` of them.
pub const HS_SHAPE_KIND_HULL: HsShapeKind = 11;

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
    pub vertices: [f32; 96],
    /// 3D: it is a 2D shape that is extruded along z from `min_z` to `max_z`, turned by `rotation`, and moved by `offset`.
    pub is_prism: bool,
    pub min_z: f32,
    pub max_z: f32,
    pub offset: HsVec,
}

impl Default for HsShape {
    fn default() -> Self {
        Self::new(HS_SHAPE_KIND_NONE, [0.0; 2], [0.0; 2], 0.0)
    }
}

impl HsShape {
    fn new<P: AsRef<[f32]>>(kind: HsShapeKind, a: P, b: P, radius: f32) -> Self {
        let (a, b, rotation) = (HsVec::of(a), HsVec::of(b), HsRotation::default());
        Self {
            kind,
            a,
            b,
            radius,
            from: 0.0,
            to: 0.0,
            rotation,
            vertex_count: 0,
            vertices: [0.0; 96],
            is_prism: false,
            min_z: 0.0,
            max_z: 0.0,
            offset: HsVec::default(),
        }
    }

    fn with_vertices<const N: usize>(kind: HsShapeKind, vertices: &[[f32; N]]) -> Self {
        let mut shape = Self { kind, vertex_count: vertices.len() as u32, ..Self::default() };
        shape.vertices[..vertices.len() * N].copy_from_slice(vertices.as_flattened());
        shape
    }

    fn listed<const N: usize>(&self) -> Result<&[[f32; N]], Failure> {
        let vertices = self.vertices.as_chunks().0[..32].get(..self.vertex_count as usize);
        vertices.ok_or_else(|| Failure::choice("vertex_count", self.vertex_count))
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
        HS_SHAPE_KIND_POLYGON => hitstop::polygon(shape.listed()?),
        kind => return Err(Failure::invalid(format!("a 2D world has no shape of kind {kind}"))),
    })
}

pub(crate) fn solid(shape: &HsShape) -> Result<Shape3, Failure> {
    let (a, b) = (shape.a.xyz(), shape.b.xyz());
    Ok(match shape.kind {
        _ if shape.is_prism => hitstop::prism(flat(shape)?, [shape.min_z, shape.max_z])
            .posed(Pose3::new(shape.offset.xyz()).rotation(shape.rotation.in_3d())),
        HS_SHAPE_KIND_CONE => hitstop::cone(a, b, shape.radius),
        HS_SHAPE_KIND_HULL => hitstop::hull(shape.listed()?),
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
        Form2::Polygon { vertices } => HsShape::with_vertices(HS_SHAPE_KIND_POLYGON, vertices),
        _ => HsShape::default(),
    }
}

pub(crate) fn describe_solid(shape: &Shape3) -> HsShape {
    match shape.form() {
        Form3::Cuboid { min, max } => HsShape::new(HS_SHAPE_KIND_CUBOID, min, max, 0.0),
        Form3::Sphere { center, radius } => HsShape::new(HS_SHAPE_KIND_SPHERE, center, [0.0; 3], radius),
        Form3::Capsule { a, b, radius } => HsShape::new(HS_SHAPE_KIND_CAPSULE, a, b, radius),
        Form3::Ray { from, to } => HsShape::new(HS_SHAPE_KIND_RAY, from, to, 0.0),
        Form3::Cone { tip, base, radius } => HsShape::new(HS_SHAPE_KIND_CONE, tip, base, radius),
        Form3::Hull(hull) => describe_hull(hull.corners()),
        Form3::Triangle(corners) => describe_hull(&corners),
        Form3::Prism { outline, depth: [min_z, max_z], pose } => HsShape {
            is_prism: true,
            min_z,
            max_z,
            offset: HsVec::of(pose.get_position()),
            rotation: HsRotation::of_3d(pose.get_rotation()),
            ..describe_flat(&outline)
        },
        Form3::TurnedCuboid { center, half_extents, rotation } => HsShape {
            rotation: HsRotation::of_3d(rotation),
            ..HsShape::new(HS_SHAPE_KIND_TURNED_CUBOID, center, half_extents, 0.0)
        },
        _ => HsShape::default(),
    }
}

/// A flat hull may have fewer than the four points that a hull is made from, so its first is repeated.
fn describe_hull(corners: &[[f32; 3]]) -> HsShape {
    let mut shape = HsShape::with_vertices(HS_SHAPE_KIND_HULL, corners);
    while shape.vertex_count < 4 {
        shape.vertices.copy_within(..3, 3 * shape.vertex_count as usize);
        shape.vertex_count += 1;
    }
    shape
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

/// A cone, from its tip to the middle of its round base.
#[unsafe(no_mangle)]
pub extern "C" fn hs_cone(tip: HsVec, base_center: HsVec, radius: f32) -> HsShape {
    HsShape { kind: HS_SHAPE_KIND_CONE, a: tip, b: base_center, radius, ..HsShape::default() }
}

/// A 2D shape that is extruded along z, for a 3D world.
#[unsafe(no_mangle)]
pub extern "C" fn hs_prism(outline: HsShape, min_z: f32, max_z: f32) -> HsShape {
    HsShape { is_prism: true, min_z, max_z, ..outline }
}

/// Copies out the convex hull of 4 to 256 points, as shapes that together fill it: one, unless it has more than 32
/// corners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_hull_parts(
    points: *const HsVec,
    point_count: usize,
    parts: *mut HsShape,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    guard(|| {
        let points = unsafe { memory::slice(points, point_count, "points") }?;
        let shapes = hitstop::hull_parts(&Vec::from_iter(points.iter().map(|point| point.xyz())));
        shapes.iter().try_for_each(Shape3::validate).map_err(hitstop::Error::from)?;
        unsafe { memory::write_plain(shapes.iter().map(describe_solid), (parts, capacity), count) }
    })
}
