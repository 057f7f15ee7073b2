//! The overlap and distance tests for two placed shapes: closed forms for balls, axis-aligned boxes and rays, and
//! GJK for the rest.
//!
//! Shapes are closed. A gap that rounding could have caused counts as a touch, up to a limit of 1/2048.

use super::dimension::Dimension;
use super::open::Open;
use super::placed::Placed;
use super::placed_convex::PlacedConvex;
use super::scalar::{MAX_SLACK, max, slack};
use super::separation::separation;
use super::shape::Shape;
use super::vector::Vector;

/// Whether `a` shares a point with `b`, after the `open` sides of `b` have cut it.
#[inline]
pub(crate) fn touches<D: Dimension>(a: &Placed<D>, b: &Placed<D>, open: Open) -> bool {
    if !open.cuts(a.shape) {
        if let Some(ball) = a.ball() {
            return ball_touches(ball, b);
        } else if let (Some(ball), false) = (b.ball(), a.shape.is_ray()) {
            return ball_touches(ball, a);
        } else if let Some(a) = a.upright_block()
            && let Some(b) = b.upright_block()
        {
            return a.overlaps(&b);
        }
    }
    convex_shapes_touch(a, b, open)
}

#[inline]
fn ball_touches<D: Dimension>((center, radius): (D::Vec, f32), other: &Placed<D>) -> bool {
    let squared = from_core(center, other).length_squared();
    let radii = radius + other.radius();
    let within = |slack: f32| squared <= (radii + slack) * (radii + slack);
    within(MAX_SLACK) && (within(0.0) || within(slack(max(center.size() + radius, other.size()))))
}

/// The offset to `point` from the nearest point of a shape's core. Only its length is meaningful, since it may be
/// in the shape's own axes.
#[inline]
fn from_core<D: Dimension>(point: D::Vec, placed: &Placed<D>) -> D::Vec {
    if let Some((center, _)) = placed.ball() {
        return point - center;
    }
    let local = placed.transform.local_point(point);
    (local - placed.shape.core_nearest(local)) * placed.transform.divisor()
}

#[inline(never)]
fn convex_shapes_touch<D: Dimension>(a: &Placed<D>, b: &Placed<D>, open: Open) -> bool {
    if let Some((from, to)) = a.ray() {
        return b.span(from, to).is_some();
    } else if let (Some((from, to)), false) = (b.ray(), open.cuts(a.shape)) {
        return a.span(from, to).is_some();
    }
    let (a, b) = PlacedConvex::pair(a, b, open);
    separation(&a, &b).is_touching()
}

/// The distance between the shapes: 0 exactly when they touch.
pub(crate) fn gap<D: Dimension>(a: &Placed<D>, b: &Placed<D>, open: Open) -> f32 {
    if touches(a, b, open) {
        return 0.0;
    }
    let gap = match (a.ball(), b.ball(), open.cuts(a.shape)) {
        (Some((center, radius)), _, false) => from_core(center, b).length() - (radius + b.radius()),
        (_, Some((center, radius)), false) => from_core(center, a).length() - (radius + a.radius()),
        _ => {
            let (a, b) = PlacedConvex::pair(a, b, open);
            separation(&a, &b).gap
        }
    };
    max(gap, f32::MIN_POSITIVE)
}

impl<D: Dimension> Shape<D> {
    /// Whether the two share a point. Just touching counts.
    pub fn touches(&self, other: &Self) -> bool {
        touches(&self.in_place(), &other.in_place(), Open::NONE)
    }

    /// The length of the gap between the two: 0 if they touch.
    pub fn distance(&self, other: &Self) -> f32 {
        gap(&self.in_place(), &other.in_place(), Open::NONE)
    }
}
