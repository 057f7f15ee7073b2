//! Shape casts: the time of impact of a shape that travels in a straight line against one that stands still.
//!
//! Balls and axis-aligned boxes reduce to a ray cast against the Minkowski sum. Other pairs use conservative
//! advancement, with GJK for the distance.

use super::aabb::Aabb;
use super::convex::{block_edges, block_span};
use super::dimension::Dimension;
use super::open::Open;
use super::placed::Placed;
use super::placed_convex::PlacedConvex;
use super::scalar::{MAX_SLACK, lerp, max, min, rounding, slack};
use super::separation::separation;
use super::shape::Kind;
use super::span::{ball_span, capsule_span, precise_lerp};
use super::transform::Transform;
use super::vector::Vector;

/// The limit on iterations. Each leaves at most a quarter of the gap, even at a tangent, so it is never reached.
const MAX_ROUNDS: u32 = 48;

/// A cast longer than this is first clipped to the part near the target, to keep its precision.
const LONG: f32 = 1024.0;

/// Casts `a` to the position `to`, and returns the fraction of that travel at which it first touches `b`.
#[inline]
pub(super) fn cast<D: Dimension>(
    a: &Placed<D>,
    to: D::Vec,
    b: &Placed<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<f32> {
    if (to - a.transform.position).size() > LONG {
        long_cast(a, to, b, open, rounds)
    } else {
        short_cast(a, to - a.transform.position, b, open, rounds)
    }
}

fn long_cast<D: Dimension>(
    a: &Placed<D>,
    to: D::Vec,
    b: &Placed<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<f32> {
    let (from, target) = (a.transform.position, b.bounds());
    let margin = a.shape.reach() * a.transform.scale + 4.0 * rounding(max(from.size(), to.size()));
    let near = target.grown(margin);
    let (first, last) = block_span(near.min, near.max, from, to, 0.0)?;
    let (start, end) = (precise_lerp(from, to, first), precise_lerp(from, to, last));
    let a = Placed { shape: a.shape, transform: Transform { position: start, ..a.transform } };
    short_cast(&a, end - start, b, open, rounds).map(|t| lerp(first, last, t))
}

#[inline]
fn short_cast<D: Dimension>(
    a: &Placed<D>,
    travel: D::Vec,
    b: &Placed<D>,
    open: Open,
    rounds: &mut u64,
) -> Option<f32> {
    *rounds += 1;
    if !open.cuts(a.shape) {
        if let (Some(ball), false) = (a.ball(), matches!(b.shape.kind, Kind::Special(_))) {
            return cast_ball(ball, travel, b);
        } else if let (Some(ball), false) = (b.ball(), matches!(a.shape.kind, Kind::Special(_))) {
            return cast_ball(ball, -travel, a);
        } else if let (Some(a), Some(b)) = (a.upright_block(), b.upright_block()) {
            let forgiven = slack(max(a.size(), b.size()));
            return Some(block_span(b.min - a.max, b.max - a.min, D::Vec::ZERO, travel, forgiven)?.0);
        }
    }
    let travel = b.transform.local_direction(travel);
    let (a, b) = PlacedConvex::pair(a, b, open);
    cast_convex(a, travel, &b, rounds)
}

/// Casting a ball is casting its centre, as a ray, against the other shape grown by the radius.
#[inline]
fn cast_ball<D: Dimension>((center, radius): (D::Vec, f32), travel: D::Vec, b: &Placed<D>) -> Option<f32> {
    let forgiven = slack(max(center.size() + radius, b.size()));
    if let Some((target, other)) = b.ball() {
        let from = center - target;
        return Some(ball_span(D::Vec::ZERO, radius + other, from, from + travel, forgiven)?.0);
    }
    let (frame, scale) = (b.transform.rigid(), b.transform.scale);
    let from = frame.local_point(center);
    let to = from + frame.local_direction(travel);
    if let Kind::Block(block) = &b.shape.kind {
        let block = Aabb::<D> { min: block.min * scale, max: block.max * scale };
        return enter_rounded_block(&block, radius, from, to, forgiven);
    }
    let (first, second) = b.shape.core();
    Some(capsule_span(first * scale, second * scale, radius + b.radius(), from, to, forgiven)?.0)
}

/// Casts a ray against a box with rounded edges. A ray that enters the grown box over a face is done at once. Any
/// other is tested against the rounded corner or, in 3D, the rounded edges.
#[inline]
fn enter_rounded_block<D: Dimension>(
    block: &Aabb<D>,
    radius: f32,
    from: D::Vec,
    to: D::Vec,
    slack: f32,
) -> Option<f32> {
    let outer = block.grown(radius);
    let (enter, _) = block_span(outer.min, outer.max, from, to, slack)?;
    let entry = from.lerp(to, enter);
    let nearest = block.nearest_point(entry);
    let outside = entry - nearest;
    if (0..D::Vec::AXES).filter(|&axis| outside[axis] != 0.0).count() <= 1 {
        return Some(enter);
    } else if D::Vec::AXES == 2 {
        return Some(ball_span(nearest, radius, from, to, slack)?.0);
    }
    let edges = block_edges(block.min, block.max);
    edges.filter_map(|(a, b)| Some(capsule_span(a, b, radius, from, to, slack)?.0)).reduce(min)
}

/// Conservative advancement: each iteration moves `a` up to the separating plane. This is Newton's method on the
/// gap, which is convex in time. The shape itself is moved, because a position near the contact is more precise
/// than a fraction of the whole travel.
fn cast_convex<D: Dimension>(
    mut a: PlacedConvex<D>,
    travel: D::Vec,
    b: &PlacedConvex<D>,
    rounds: &mut u64,
) -> Option<f32> {
    let (mut time, mut drift) = (0.0, 0.0);
    for _ in 0..MAX_ROUNDS {
        *rounds += 1;
        let apart = separation(&a, b);
        if apart.gap <= max(apart.slack, drift) {
            return Some(time);
        }
        let closing = -travel.dot(apart.normal);
        if time >= 1.0 || closing * (1.0 - time) < apart.gap - 2.0 * apart.slack || closing <= 0.0 {
            return None;
        }
        let step = min(apart.gap / closing, 1.0 - time);
        // Stop short by the rounding error, which could otherwise carry a thin shape through another.
        let error = rounding((travel * step).abs().dot(apart.normal.abs()));
        let step = if error > MAX_SLACK { max(step - error / closing, step * 0.5) } else { step };
        drift = min(error, MAX_SLACK);
        a.placed.transform.position += travel * step;
        time = min(time + step, 1.0);
    }
    None
}
