//! The constructors of shapes, and the methods that make one shape from another.
//!
//! None can fail: a shape is checked by the call that takes it.

use alloc::vec::Vec;

use super::aabb::Aabb;
use super::cone::Cone;
use super::convex::{Convex, Special};
use super::cuboid::TurnedCuboid;
use super::dimension::Dimension;
use super::hull::Hull;
use super::placed::Placed;
use super::polygon::Polygon;
use super::polygon_or_sector::PolygonOrSector;
use super::pose::Pose;
use super::prism::{Prism, Section};
use super::rotation::Rotation3;
use super::scalar::{max, rounding};
use super::sector::{Sector, heading};
use super::shape::{Kind, Shape, Shape2, Shape3};
use super::transform::Transform;
use super::turn::{Quaternion, Turn};
use super::vector::{Vec2, Vec3, Vector};
use super::volume::Volume;

/// A rectangle, from two opposite corners in any order.
#[inline]
pub fn rect(x1: f32, y1: f32, x2: f32, y2: f32) -> Shape2 {
    Shape2::block(Vec2::new(x1, y1), Vec2::new(x2, y2))
}

/// A circle around (`x`, `y`). With no radius, it is a point.
#[inline]
pub fn circle(x: f32, y: f32, radius: f32) -> Shape2 {
    Shape2::ball(Vec2::new(x, y), radius)
}

/// Everything within `radius` of a segment.
pub fn capsule(x1: f32, y1: f32, x2: f32, y2: f32, radius: f32) -> Shape2 {
    Shape2::new(Kind::Capsule { a: Vec2::new(x1, y1), b: Vec2::new(x2, y2), radius })
}

/// A convex polygon of 3 to 32 vertices, in either winding. Collinear and repeated vertices do no harm.
///
/// ```
/// use hitstop::{ShapeError, polygon};
///
/// assert!(polygon(&[[0., 0.], [8., 0.], [4., 6.]]).validate().is_ok());
/// let dart = polygon(&[[0., 0.], [4., 2.], [8., 0.], [4., 6.]]);
/// assert_eq!(dart.validate(), Err(ShapeError::NotConvex));
/// ```
pub fn polygon(vertices: &[[f32; 2]]) -> Shape2 {
    let polygon = Polygon::new(vertices.iter().map(|&[x, y]| Vec2::new(x, y)));
    Shape2::new(Kind::Special(PolygonOrSector::Polygon(polygon)))
}

/// The slice of a circle between two angles, in degrees from +x toward +y, and at most 180 wide.
/// Its arc is a true one.
///
/// ```
/// use hitstop::{circle, sector};
///
/// let cone = sector(0., 0., 20., 330., 30.); // 60 degrees wide, around +x
/// assert!(cone.touches(&circle(21., 0., 1.)));
/// assert!(!cone.touches(&circle(0., 10., 1.)));
/// ```
pub fn sector(x: f32, y: f32, radius: f32, from: f32, to: f32) -> Shape2 {
    Shape2::new(Kind::Special(PolygonOrSector::Sector(Sector::new(Vec2::new(x, y), radius, from, to))))
}

/// A segment from the first point to the second. As a hitbox, it strikes things in the order it meets them.
#[inline]
pub fn ray(x1: f32, y1: f32, x2: f32, y2: f32) -> Shape2 {
    Shape2::segment(Vec2::new(x1, y1), Vec2::new(x2, y2))
}

/// The half of a circle that bulges `toward` an angle in degrees: 90 is the half on the side of +y.
pub fn half_circle(x: f32, y: f32, radius: f32, toward: f32) -> Shape2 {
    sector(x, y, radius, toward - 90.0, toward + 90.0)
}

/// The quarter of a circle that bulges `toward` an angle in degrees: 45 is the one between +x and +y.
pub fn quarter_circle(x: f32, y: f32, radius: f32, toward: f32) -> Shape2 {
    sector(x, y, radius, toward - 45.0, toward + 45.0)
}

/// Half of a rectangle: the right angle is at (`x1`, `y1`), and the corner (`x2`, `y2`) is cut off.
pub fn right_triangle(x1: f32, y1: f32, x2: f32, y2: f32) -> Shape2 {
    polygon(&[[x1, y1], [x2, y1], [x1, y2]])
}

/// The diamond whose vertices are the middles of a rectangle's sides.
pub fn rhombus(x1: f32, y1: f32, x2: f32, y2: f32) -> Shape2 {
    let (x, y) = ((x1 + x2) * 0.5, (y1 + y2) * 0.5);
    polygon(&[[x, y1], [x2, y], [x, y2], [x1, y]])
}

/// A spike. Its base is `width` wide with its middle at (`x`, `y`), and its tip is `length` from there,
/// `toward` an angle in degrees.
pub fn half_rhombus(x: f32, y: f32, width: f32, length: f32, toward: f32) -> Shape2 {
    let (base, ahead) = (Vec2::new(x, y), heading(toward));
    let side = ahead.perpendicular() * (width * 0.5);
    polygon(&[base - side, base + ahead * length, base + side].map(Vector::to_array))
}

#[inline]
fn vector(point: impl Into<[f32; 3]>) -> Vec3 {
    Vec3::from_slice(&point.into())
}

/// A sphere. With no radius, it is a point.
#[inline]
pub fn sphere(center: impl Into<[f32; 3]>, radius: f32) -> Shape3 {
    Shape3::ball(vector(center), radius)
}

/// Everything within `radius` of the segment from `a` to `b`.
pub fn capsule3(a: impl Into<[f32; 3]>, b: impl Into<[f32; 3]>, radius: f32) -> Shape3 {
    Shape3::new(Kind::Capsule { a: vector(a), b: vector(b), radius })
}

/// A box along the axes, from two opposite corners in any order.
///
/// ```
/// use hitstop::{cuboid, ray3};
///
/// let wall = cuboid([5., 0., -2.], [6., 3., 2.]);
/// assert!(wall.touches(&ray3([0., 1., 0.], [100., 1., 0.])));
/// ```
#[inline]
pub fn cuboid(a: impl Into<[f32; 3]>, b: impl Into<[f32; 3]>) -> Shape3 {
    Shape3::block(vector(a), vector(b))
}

/// A box that is turned about its own centre.
pub fn turned_cuboid(
    center: impl Into<[f32; 3]>,
    half_extents: impl Into<[f32; 3]>,
    rotation: Rotation3,
) -> Shape3 {
    let cuboid = TurnedCuboid { center: vector(center), half: vector(half_extents), turn: rotation.0 };
    Shape3::new(Kind::Special(Volume::Cuboid(cuboid)))
}

/// A segment from `a` to `b`. As a hitbox, it strikes things in the order it meets them.
#[inline]
pub fn ray3(a: impl Into<[f32; 3]>, b: impl Into<[f32; 3]>) -> Shape3 {
    Shape3::segment(vector(a), vector(b))
}

/// A 2D shape, extruded along z between two values in any order. So 2D art makes the boxes of a brawler, and a circle
/// makes a cylinder. A ray becomes a sheet.
///
/// ```
/// use hitstop::{circle, prism, rect};
///
/// let fist = prism(circle(30., 20., 6.), [-5., 5.]);
/// assert!(fist.touches(&prism(rect(28., 0., 44., 32.), [5., 13.])));
/// assert!(!fist.touches(&prism(rect(28., 0., 44., 32.), [6., 14.])));
/// ```
pub fn prism(outline: Shape2, depth: [f32; 2]) -> Shape3 {
    let depth = if depth[1] < depth[0] { [depth[1], depth[0]] } else { depth };
    let section = match outline.kind {
        Kind::Block(Aabb { min, max }) => return cuboid([min.x, min.y, depth[0]], [max.x, max.y, depth[1]]),
        Kind::Ball { center, radius } => Section::Round([center; 2], radius),
        Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => Section::Round([a, b], outline.radius()),
        Kind::Special(other) => Section::Other(other),
    };
    let prism = Prism { section, depth, turn: Quaternion::IDENTITY, position: Vec3::ZERO };
    Shape3::new(Kind::Special(Volume::Prism(prism)))
}

/// A cone from its `tip` to a round base, as for a breath of fire.
///
/// ```
/// use hitstop::{cone, sphere};
///
/// let breath = cone([0., 2., 0.], [0., 2., 6.], 3.);
/// assert!(breath.touches(&sphere([2., 2., 5.], 0.5)));
/// assert!(!breath.touches(&sphere([2., 2., 1.], 0.5)));
/// ```
pub fn cone(tip: impl Into<[f32; 3]>, base: impl Into<[f32; 3]>, radius: f32) -> Shape3 {
    Shape3::new(Kind::Special(Volume::Cone(Cone::new(vector(tip), vector(base), radius))))
}

/// The convex hull of 4 to 256 points, of which at most 32 are its corners. For one with more, see [`hull_parts`].
///
/// It allocates as it works, so build it once and keep it.
///
/// ```
/// use hitstop::{hull, sphere};
///
/// let wedge = hull(&[[0., 0., 0.], [4., 0., 0.], [0., 4., 0.], [0., 0., 4.]]);
/// assert!(wedge.touches(&sphere([1., 1., 1.], 0.)));
/// assert!(!wedge.touches(&sphere([2., 2., 2.], 0.)));
/// ```
pub fn hull(points: &[[f32; 3]]) -> Shape3 {
    Shape3::new(Kind::Special(Volume::Hull(Hull::new(points))))
}

/// The convex hull of 4 to 256 points, as shapes that together fill it: one, unless it has more than 32 corners.
///
/// Shapes are held by value, and the limit keeps them small. Give each part a box, or add each as terrain.
pub fn hull_parts(points: &[[f32; 3]]) -> Vec<Shape3> {
    Hull::parts(points).into_iter().map(|part| Shape3::new(Kind::Special(Volume::Hull(part)))).collect()
}

impl<D: Dimension> Shape<D> {
    /// The shape turned about the origin and then moved. A turned rectangle becomes a polygon.
    #[must_use]
    pub fn posed(&self, pose: Pose<D>) -> Self {
        self.transformed(&pose.transform())
    }

    #[inline]
    pub(super) fn new(kind: Kind<D>) -> Self {
        let reach = match &kind {
            Kind::Ball { center, radius } => center.length() + radius,
            Kind::Block(block) => block.max.max(-block.min).length(),
            Kind::Capsule { a, b, radius } => max(a.length(), b.length()) + radius,
            Kind::Ray { a, b } => max(a.length(), b.length()),
            Kind::Special(special) => special.reach(),
        };
        let unbounded = Self { reach, bounds: Aabb::default(), kind };
        Self { bounds: unbounded.in_place().bounds(), ..unbounded }
    }

    /// A ray.
    #[inline]
    pub(crate) fn segment(a: D::Vec, b: D::Vec) -> Self {
        // A game may make hundreds on each tick, and `new` would copy the room for a hull with each.
        Self { reach: max(a.length(), b.length()), bounds: Aabb::between(a, b), kind: Kind::Ray { a, b } }
    }

    /// One face of a mesh.
    #[inline]
    pub(crate) fn triangle(corners @ [a, b, c]: [D::Vec; 3]) -> Self {
        let (special, bounds) =
            (D::Special::triangle(corners), Aabb { min: a.min(b).min(c), max: a.max(b).max(c) });
        Self { reach: special.reach(), bounds, kind: Kind::Special(special) }
    }

    pub(crate) fn capsule(a: D::Vec, b: D::Vec, radius: f32) -> Self {
        Self::new(Kind::Capsule { a, b, radius })
    }

    /// A circle or a sphere.
    #[inline]
    pub(crate) fn ball(center: D::Vec, radius: f32) -> Self {
        Self::new(Kind::Ball { center, radius })
    }

    /// A rectangle or a cuboid, from opposite corners in any order. A NaN is kept, so that `validate` reports it.
    #[inline]
    pub(crate) fn block(a: D::Vec, b: D::Vec) -> Self {
        let first = |a: D::Vec, b: D::Vec, swap: D::Vec| {
            D::Vec::from_fn(|axis| if swap[axis] < 0.0 { b[axis] } else { a[axis] })
        };
        Self::new(Kind::Block(Aabb { min: first(a, b, b - a), max: first(b, a, b - a) }))
    }

    /// Inset by about `skin` on every side, or `None` if it is too thin to have an inside. The inset is
    /// never so small that rounding would lose it.
    pub(crate) fn shrunk(&self, skin: f32) -> Option<Self> {
        let least = max(skin, 2.0 * rounding(self.reach));
        let thinner = |radius: f32| (radius > least).then_some(radius - least);
        Some(Self::new(match self.kind {
            Kind::Ball { center, radius } => Kind::Ball { center, radius: thinner(radius)? },
            Kind::Capsule { a, b, radius } => Kind::Capsule { a, b, radius: thinner(radius)? },
            Kind::Ray { .. } => return None,
            Kind::Block(block) => {
                let inset = |side: D::Vec| D::Vec::from_fn(|i| max(skin, rounding(side[i].abs())));
                let (min, max) = (block.min + inset(block.min), block.max - inset(block.max));
                D::Vec::all(|i| min[i] < max[i]).then_some(Kind::Block(Aabb { min, max }))?
            }
            Kind::Special(special) => Kind::Special(special.shrunk(least)?),
        }))
    }

    /// The shape with a transform baked in, for drawing. A box that is no longer axis-aligned becomes a polygon or
    /// a turned cuboid.
    pub(crate) fn transformed(&self, transform: &Transform<D>) -> Self {
        let Transform { position, rotation, scale, mirrored } = *transform;
        let place = |point: &D::Vec| transform.point(*point);
        let special = |shape: &D::Special| shape.transformed(scale, mirrored, rotation.0, position);
        Self::new(match &self.kind {
            Kind::Ball { center, radius } => Kind::Ball { center: place(center), radius: radius * scale },
            Kind::Block(block) => match (Placed { shape: self, transform: *transform }).upright_block() {
                Some(upright) => Kind::Block(upright),
                None => Kind::Special(special(&D::Special::block(block.min, block.max))),
            },
            Kind::Capsule { a, b, radius } => {
                Kind::Capsule { a: place(a), b: place(b), radius: radius * scale }
            }
            Kind::Ray { a, b } => Kind::Ray { a: place(a), b: place(b) },
            Kind::Special(shape) => Kind::Special(special(shape)),
        })
    }
}
