//! A shape with a transform, and the queries on one such shape: bounds, nearest point and ray casts.
//!
//! A query's input is moved into the shape's own space, so the shape itself is never transformed.

use super::aabb::Aabb;
use super::dimension::Dimension;
use super::scalar::{clamp, lerp, max, slack};
use super::shape::{Kind, Shape};
use super::span::{Span, precise_lerp};
use super::transform::Transform;
use super::vector::Vector;

/// A segment longer than this is first clipped to the part near the shape, to keep its precision.
const LONG: f32 = 1024.0;

/// A borrowed shape, and the transform that places it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed<'a, D: Dimension> {
    pub(crate) shape: &'a Shape<D>,
    pub(crate) transform: Transform<D>,
}

impl<D: Dimension> Placed<'_, D> {
    #[inline(always)]
    pub(crate) fn bounds(&self) -> Aabb<D> {
        match self.shape.kind {
            Kind::Ball { center, .. } => Aabb::around(self.transform.point(center), self.radius()),
            Kind::Block(block) if self.transform.rotation.is_identity() => self.corners_of(&block),
            _ => self.other_bounds(),
        }
    }

    fn other_bounds(&self) -> Aabb<D> {
        if let Kind::Capsule { a, b, .. } | Kind::Ray { a, b } = self.shape.kind {
            let (a, b) = self.transform.segment(a, b);
            return Aabb::between(a, b).grown(self.radius());
        }
        let (basis, Transform { position, scale, .. }) = (self.transform.basis(), self.transform);
        let extreme = |axis: usize, sign: f32| {
            let local = self.shape.support(basis.undo(D::Vec::unit(axis) * sign));
            basis.apply(local * scale)[axis] + position[axis]
        };
        Aabb { min: D::Vec::from_fn(|i| extreme(i, -1.0)), max: D::Vec::from_fn(|i| extreme(i, 1.0)) }
    }

    /// The nearest point of the shape, which is `point` itself if that is inside.
    #[inline]
    pub(crate) fn nearest_point(&self, point: D::Vec) -> D::Vec {
        let local = self.transform.local_point(point);
        let nearest = self.shape.local_nearest(local);
        if nearest == local { point } else { self.transform.point(nearest) }
    }

    /// Whether `point` is inside by more than `skin`.
    pub(crate) fn contains_strictly(&self, point: D::Vec, skin: f32) -> bool {
        self.shape.depth(self.transform.local_point(point)) * self.transform.scale > skin
    }

    /// A ray cast: the fractions of a segment at which it enters and leaves the shape.
    #[inline]
    pub(crate) fn span(&self, from: D::Vec, to: D::Vec) -> Option<(f32, f32)> {
        if (to - from).size() > LONG { self.long_span(from, to) } else { self.short_span(from, to) }
    }

    #[inline]
    fn short_span(&self, from: D::Vec, to: D::Vec) -> Option<Span> {
        let size = max(from.size(), to.size()) + self.size();
        let (from, to) = self.transform.local_segment(from, to);
        self.shape.span(from, to, slack(size) / self.transform.divisor())
    }

    fn long_span(&self, from: D::Vec, to: D::Vec) -> Option<Span> {
        let (bounds, along) = (self.bounds(), to - from);
        let middle = (bounds.center() - from).dot(along) / along.length_squared();
        let half = (bounds.max - bounds.min).length() / along.length();
        let margin = half + 16.0 * f32::EPSILON;
        let (first, last) = (clamp(middle - margin, 0.0, 1.0), clamp(middle + margin, 0.0, 1.0));
        let (enter, exit) = self.short_span(precise_lerp(from, to, first), precise_lerp(from, to, last))?;
        Some((lerp(first, last, enter), lerp(first, last, exit)))
    }

    #[inline]
    pub(super) fn radius(&self) -> f32 {
        self.shape.radius() * self.transform.scale
    }

    /// An upper bound on the shape's absolute coordinates. Rounding error is in proportion to this.
    #[inline]
    pub(super) fn size(&self) -> f32 {
        self.transform.position.size() + self.shape.reach() * self.transform.scale
    }

    /// The centre and the radius of a circle or a sphere.
    #[inline]
    pub(crate) fn ball(&self) -> Option<(D::Vec, f32)> {
        let Kind::Ball { center, radius } = self.shape.kind else { return None };
        Some((self.transform.point(center), radius * self.transform.scale))
    }

    /// The start and the end of a ray.
    #[inline]
    pub(super) fn ray(&self) -> Option<(D::Vec, D::Vec)> {
        self.shape.ends().map(|(a, b)| self.transform.segment(a, b))
    }

    /// The shape as an AABB, if it is a rectangle or a cuboid that is turned only by whole quarters.
    #[inline(always)]
    pub(crate) fn upright_block(&self) -> Option<Aabb<D>> {
        let Kind::Block(block) = &self.shape.kind else { return None };
        if self.transform.rotation.is_identity() {
            Some(self.corners_of(block))
        } else {
            self.quarter_turned(block)
        }
    }

    fn quarter_turned(&self, block: &Aabb<D>) -> Option<Aabb<D>> {
        let on_axis = |v: &D::Vec| D::Vec::all(|i| v[i] == 0.0 || v[i].abs() == 1.0);
        self.transform.basis().0.iter().all(on_axis).then(|| self.corners_of(block))
    }

    /// The AABB of a box's two transformed corners. The rotation must keep the box axis-aligned.
    #[inline(always)]
    fn corners_of(&self, block: &Aabb<D>) -> Aabb<D> {
        let (a, b) = self.transform.segment(block.min, block.max);
        Aabb::between(a, b)
    }

    /// The same shape as seen from `frame`.
    #[inline]
    pub(crate) fn relative_to(&self, frame: &Transform<D>) -> Self {
        Self { shape: self.shape, transform: self.transform.relative_to(frame) }
    }

    /// The same shape in its own rigid frame: scaled, but not moved, turned or mirrored.
    #[inline]
    pub(crate) fn in_own_frame(&self) -> Self {
        Self {
            shape: self.shape,
            transform: Transform { scale: self.transform.scale, ..Transform::IDENTITY },
        }
    }
}

impl<D: Dimension> Shape<D> {
    #[inline]
    pub(super) fn in_place(&self) -> Placed<'_, D> {
        Placed { shape: self, transform: Transform::IDENTITY }
    }
}
