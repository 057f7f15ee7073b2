//! The shape type, and its primitives in its own space. Every shape is a convex core plus a radius.

use super::aabb::Aabb;
use super::check::{check_points, check_radius};
use super::convex::{
    Convex, ball_nearest, block_core, block_depth, block_span, block_support, farthest, segment_nearest,
};
use super::dimension::{Dim2, Dim3, Dimension};
use super::hull::PlacedConvex;
use super::pair::{Open, gap, touches};
use super::placed::Placed;
use super::rotation::Pose;
use super::scalar::{max, min, rounding, sqrt};
use super::span::{Span, ball_span, capsule_span};
use super::transform::Transform;
use super::vector::Vector;
use crate::fault::ShapeError;

/// A closed convex shape, held by value. Build one with [`rect`](crate::rect), [`circle`](crate::circle),
/// [`sphere`](crate::sphere) and their like.
///
/// Building cannot fail: the call that takes a shape checks it, as [`validate`](Self::validate) does. The
/// other methods never panic, but mean nothing for a shape that is not valid.
///
/// ```
/// use hitstop::{circle, rect};
///
/// let crate_ = rect(0., 0., 40., 20.);
/// assert!(crate_.touches(&circle(43., 24., 5.)));
/// assert_eq!(crate_.distance(&circle(50., 10., 4.)), 6.);
/// assert_eq!(crate_.nearest_point([50., 30.]), [40., 20.]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)] // Keeps what the simple shapes need together, ahead of a polygon's vertices.
pub struct Shape<D: Dimension> {
    reach: f32,
    bounds: Aabb<D>,
    pub(super) kind: Kind<D>,
}

/// A 2D [`Shape`].
pub type Shape2 = Shape<Dim2>;

/// A 3D [`Shape`].
pub type Shape3 = Shape<Dim3>;

/// The kinds of shape. A ball is a circle or a sphere, and a block is an axis-aligned rectangle or cuboid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub(super) enum Kind<D: Dimension> {
    Ball { center: D::Vec, radius: f32 },
    Block(Aabb<D>),
    Capsule { a: D::Vec, b: D::Vec, radius: f32 },
    Ray { a: D::Vec, b: D::Vec },
    Special(D::Special),
}

impl<D: Dimension> Shape<D> {
    /// Says what is wrong with the shape, if anything. Zero radii and zero thickness are valid.
    ///
    /// ```
    /// use hitstop::{ShapeError, circle};
    ///
    /// assert_eq!(circle(0., 0., -1.).validate(), Err(ShapeError::NegativeRadius));
    /// ```
    pub fn validate(&self) -> Result<(), ShapeError> {
        match &self.kind {
            Kind::Ball { center, radius } => check_points(&[*center]).and(check_radius(*radius)),
            Kind::Block(block) => check_points(&[block.min, block.max]),
            Kind::Capsule { a, b, radius } => check_points(&[*a, *b]).and(check_radius(*radius)),
            Kind::Ray { a, b } => check_points(&[*a, *b]),
            Kind::Special(special) => special.validate(),
        }
    }

    /// Whether this was built by [`ray`](crate::ray) or [`ray3`](crate::ray3).
    #[inline]
    pub fn is_ray(&self) -> bool {
        matches!(self.kind, Kind::Ray { .. })
    }

    /// Whether the two share a point. Just touching counts.
    pub fn touches(&self, other: &Self) -> bool {
        touches(&self.in_place(), &other.in_place(), Open::NONE)
    }

    /// The length of the gap between the two: 0 if they touch.
    pub fn distance(&self, other: &Self) -> f32 {
        gap(&self.in_place(), &other.in_place(), Open::NONE)
    }

    /// The point of the shape that is nearest to `point`, which is `point` itself if that is inside.
    pub fn nearest_point(&self, point: impl Into<D::Point>) -> D::Point {
        self.local_nearest(D::Vec::from_slice(point.into().as_ref())).to_array()
    }

    /// The lowest and the highest corner of the least box along the axes that holds the shape.
    pub fn bounds(&self) -> (D::Point, D::Point) {
        let bounds = self.local_bounds();
        (bounds.min.to_array(), bounds.max.to_array())
    }

    /// The middle of the bounds.
    pub fn center(&self) -> D::Point {
        self.local_center().to_array()
    }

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
        Self::new(Kind::Ray { a, b })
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

    #[inline]
    fn in_place(&self) -> Placed<'_, D> {
        Placed { shape: self, transform: Transform::IDENTITY }
    }

    /// The farthest distance from the local origin.
    #[inline]
    pub(crate) fn reach(&self) -> f32 {
        self.reach
    }

    /// The start and the end of a ray.
    #[inline]
    pub(crate) fn ends(&self) -> Option<(D::Vec, D::Vec)> {
        if let Kind::Ray { a, b } = self.kind { Some((a, b)) } else { None }
    }

    #[inline]
    pub(crate) fn local_bounds(&self) -> Aabb<D> {
        self.bounds
    }

    /// The middle of the local bounds.
    #[inline]
    pub(crate) fn local_center(&self) -> D::Vec {
        match &self.kind {
            Kind::Ball { center, .. } => *center,
            Kind::Block(block) => block.center(),
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => (*a + *b) * 0.5,
            Kind::Special(_) => self.local_bounds().center(),
        }
    }

    /// Its width in the direction in which it is thinnest.
    #[inline]
    pub(crate) fn least_width(&self) -> f32 {
        let bounded = -(self.bounds.min - self.bounds.max).max_element();
        match &self.kind {
            Kind::Block(_) => bounded,
            Kind::Special(special) => {
                let mut least = bounded;
                special.normals(&mut |normal| {
                    least = min(least, (special.support(normal) - special.support(-normal)).dot(normal));
                });
                least
            }
            _ => 2.0 * self.radius(),
        }
    }

    /// The greatest distance that a corner of the core moves between two transforms.
    pub(crate) fn greatest_travel(&self, from: &Transform<D>, to: &Transform<D>) -> f32 {
        let mut greatest = 0.0;
        PlacedConvex::new(self.in_place()).corners(&mut |corner| {
            greatest = max(greatest, (to.point(corner) - from.point(corner)).length_squared());
        });
        sqrt(greatest)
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

    /// The longest segment in a thin shape. Both ends are equal for a point.
    pub(crate) fn core(&self) -> (D::Vec, D::Vec) {
        match &self.kind {
            Kind::Ball { center, .. } => (*center, *center),
            Kind::Block(block) => block_core(block.min, block.max),
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => (*a, *b),
            Kind::Special(special) => special.core(),
        }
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

    /// The radius around the convex core: 0 except for balls and capsules.
    #[inline]
    pub(super) fn radius(&self) -> f32 {
        match self.kind {
            Kind::Ball { radius, .. } | Kind::Capsule { radius, .. } => radius,
            _ => 0.0,
        }
    }

    /// The core's support point: one that is farthest along the unit vector `direction`. The radius is left out.
    #[inline]
    pub(super) fn support(&self, direction: D::Vec) -> D::Vec {
        match &self.kind {
            Kind::Ball { center, .. } => *center,
            Kind::Block(block) => block_support(block.min, block.max, direction),
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => farthest(&[*a, *b], direction),
            Kind::Special(special) => special.support(direction),
        }
    }

    /// The nearest point of the core, without the radius.
    #[inline]
    pub(super) fn core_nearest(&self, point: D::Vec) -> D::Vec {
        match &self.kind {
            Kind::Ball { center, .. } => *center,
            Kind::Block(block) => block.nearest_point(point),
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => segment_nearest(*a, *b, point),
            Kind::Special(special) => special.nearest_point(point),
        }
    }

    #[inline]
    pub(super) fn local_nearest(&self, point: D::Vec) -> D::Vec {
        let on_core = self.core_nearest(point);
        if self.radius() > 0.0 { ball_nearest(on_core, self.radius(), point) } else { on_core }
    }

    /// How far inside `point` is. Not positive if it is outside.
    pub(super) fn depth(&self, point: D::Vec) -> f32 {
        match &self.kind {
            Kind::Block(block) => block_depth(block.min, block.max, point),
            Kind::Special(special) => special.depth(point),
            _ => self.radius() - (point - self.core_nearest(point)).length(),
        }
    }

    #[inline]
    pub(super) fn span(&self, from: D::Vec, to: D::Vec, slack: f32) -> Option<Span> {
        match &self.kind {
            Kind::Ball { center, radius } => ball_span(*center, *radius, from, to, slack),
            Kind::Block(block) => block_span(block.min, block.max, from, to, slack),
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => {
                capsule_span(*a, *b, self.radius(), from, to, slack)
            }
            Kind::Special(special) => special.span(from, to, slack),
        }
    }
}
