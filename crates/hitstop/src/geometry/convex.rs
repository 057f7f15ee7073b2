//! The primitives that every test is built from (support point, nearest point, segment clipping), as a trait and as
//! functions for segments, balls and boxes. All work in the shape's own space.

use core::fmt::Debug;

use super::scalar::{clamp, max, min};
use super::span::{Clip, Span};
use super::vector::Vector;
use crate::fault::ShapeError;

/// A closed convex shape, with vectors of type `V`.
pub(crate) trait Convex<V>: Copy + Debug + PartialEq + Send + Sync + 'static {
    fn validate(&self) -> Result<(), ShapeError>;
    /// The support point: one that is farthest along the unit vector `direction`.
    fn support(&self, direction: V) -> V;
    /// The nearest point of the shape, which is `point` itself if that is inside.
    fn nearest_point(&self, point: V) -> V;
    /// How far inside `point` is. Not positive if it is outside.
    fn depth(&self, point: V) -> f32;
    /// The part of a segment that is inside. A miss by no more than `slack` counts as a touch.
    fn span(&self, from: V, to: V, slack: f32) -> Option<Span>;
    /// The farthest distance from the origin.
    fn reach(&self) -> f32;
    /// Visits the outward unit normal of each flat side.
    fn normals(&self, visit: &mut dyn FnMut(V));
    /// Visits each corner.
    fn corners(&self, visit: &mut dyn FnMut(V));
    /// In 3D, visits the ends of each straight edge, and of the axis of any curved side.
    fn edges(&self, _visit: &mut dyn FnMut(V, V)) {}
    fn is_cuboid(&self) -> bool {
        false
    }
    /// In 2D, the centre of the curved side, if there is one.
    fn arc_center(&self) -> Option<V> {
        None
    }
    /// In 3D, the outward normal of the curved side where it is nearest to a point, if there is such a side.
    fn curve_normal(&self, _near: V) -> Option<V> {
        None
    }
    /// The shape inset by about `skin`, or `None` if nothing is left.
    fn shrunk(&self, skin: f32) -> Option<Self>;
    /// The longest segment inside, which stands in for a shape that is very thin.
    fn core(&self) -> (V, V);
}

/// The shapes that only one dimension has, with rotations of type `T`.
pub(crate) trait Special<V, T>: Convex<V> {
    /// Scaled, mirrored, turned and moved, in that order.
    fn transformed(&self, scale: f32, mirrored: bool, turn: T, position: V) -> Self;
    /// An axis-aligned box, as a shape of this type.
    fn block(min: V, max: V) -> Self;
    fn triangle(corners: [V; 3]) -> Self;
}

#[inline]
pub(super) fn segment_nearest<V: Vector>(a: V, b: V, point: V) -> V {
    let along = b - a;
    let (ahead, whole) = ((point - a).dot(along), along.length_squared());
    if ahead <= 0.0 {
        return a;
    } else if ahead >= whole {
        return b;
    }
    // The fraction is imprecise on a long segment, so a second projection corrects the remaining error.
    let rough = a.lerp(b, ahead / whole);
    let fine = rough + along * ((point - rough).dot(along) / whole);
    V::from_fn(|i| clamp(fine[i], min(a[i], b[i]), max(a[i], b[i])))
}

/// The point of a ball that is nearest to `point`.
#[inline]
pub(super) fn ball_nearest<V: Vector>(center: V, radius: f32, point: V) -> V {
    let offset = point - center;
    let distance = offset.length();
    if distance <= radius { point } else { center + offset / distance * radius }
}

/// The support point of a box. On an axis that `direction` does not depend on, it stays near 0, so that GJK in a
/// flat 3D scene never leaves its plane.
#[inline]
pub(super) fn block_support<V: Vector>(low: V, high: V, direction: V) -> V {
    V::from_fn(|i| {
        if direction[i] < 0.0 {
            low[i]
        } else if direction[i] > 0.0 {
            high[i]
        } else {
            clamp(0.0, low[i], high[i])
        }
    })
}

#[inline]
pub(super) fn block_depth<V: Vector>(low: V, high: V, point: V) -> f32 {
    -(low - point).max(point - high).max_element()
}

#[inline]
pub(super) fn block_span<V: Vector>(low: V, high: V, from: V, to: V, slack: f32) -> Option<Span> {
    let mut clip = Clip::new(slack);
    clip.block(low, high, from, to)?;
    clip.finish()
}

pub(super) fn block_corners<V: Vector>(low: V, high: V) -> impl Iterator<Item = V> {
    (0..1 << V::AXES).map(move |bits| V::from_fn(|i| if bits >> i & 1 == 0 { low[i] } else { high[i] }))
}

pub(super) fn block_edges<V: Vector>(low: V, high: V) -> impl Iterator<Item = (V, V)> {
    block_corners(low, high).enumerate().flat_map(move |(bits, corner)| {
        let axes = (0..V::AXES).filter(move |axis| bits >> axis & 1 == 0);
        axes.map(move |axis| (corner, V::from_fn(|i| if i == axis { high[i] } else { corner[i] })))
    })
}

/// The line through a box's centre along its longest side.
pub(super) fn block_core<V: Vector>(low: V, high: V) -> (V, V) {
    let (size, center) = (high - low, (low + high) * 0.5);
    let longest = (0..V::AXES).find(|&i| size[i] == size.max_element());
    let end = |corner: V| V::from_fn(|i| if Some(i) == longest { corner[i] } else { center[i] });
    (end(low), end(high))
}

/// The first of `points` that is farthest along `direction`.
#[inline]
pub(super) fn farthest<V: Vector>(points: &[V], direction: V) -> V {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold(first, |best, &point| if (point - best).dot(direction) > 0.0 { point } else { best })
}

/// The first of `points` that is nearest to `target`.
pub(super) fn nearest_of<V: Vector>(points: impl Iterator<Item = V>, target: V) -> V {
    // The difference of the squared distances, factored so that it stays precise far from the points.
    let is_nearer = |next: V, best: V| (next - best).dot((next - target) + (best - target)) < 0.0;
    points.reduce(|best, next| if is_nearer(next, best) { next } else { best }).unwrap_or_default()
}

/// The two of `points` that are farthest apart.
pub(super) fn longest_chord<V: Vector>(points: &[V]) -> (V, V) {
    let first = points.first().copied().unwrap_or_default();
    let pairs = points.iter().flat_map(|&a| points.iter().map(move |&b| (a, b)));
    let length = |(a, b): (V, V)| (b - a).length_squared();
    pairs.fold((first, first), |best, pair| if length(pair) > length(best) { pair } else { best })
}
