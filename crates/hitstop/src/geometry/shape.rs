//! The shape type, and its primitives in its own space. Every shape is a convex core plus a radius.

use super::aabb::Aabb;
use super::check::{check_points, check_radius};
use super::convex::{
    Convex, ball_nearest, block_core, block_depth, block_span, block_support, farthest, segment_nearest,
};
use super::dimension::{Dim2, Dim3, Dimension};
use super::scalar::min;
use super::span::{Span, ball_span, capsule_span};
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
    pub(super) reach: f32,
    pub(super) bounds: Aabb<D>,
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

    /// Whether its edges run along the normals of its sides.
    pub(super) fn is_cuboid(&self) -> bool {
        match &self.kind {
            Kind::Special(special) => special.is_cuboid(),
            kind => matches!(kind, Kind::Block(_)),
        }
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

    /// The longest segment in a thin shape. Both ends are equal for a point.
    pub(crate) fn core(&self) -> (D::Vec, D::Vec) {
        match &self.kind {
            Kind::Ball { center, .. } => (*center, *center),
            Kind::Block(block) => block_core(block.min, block.max),
            Kind::Capsule { a, b, .. } | Kind::Ray { a, b } => (*a, *b),
            Kind::Special(special) => special.core(),
        }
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
