//! The distance between any two convex shapes, by GJK (Gilbert-Johnson-Keerthi) on their cores, minus their radii.
//!
//! GJK finds the point of the Minkowski difference that is nearest to the origin. It keeps no cache between calls,
//! so its result depends only on the shapes' relative position, and its iterations are bounded.

use super::dimension::Dimension;
use super::placed_convex::PlacedConvex;
use super::scalar::{max, rounding, slack};
use super::simplex::nearest;
use super::vector::{Vec3, Vector};

/// The limit on iterations. Flat sides need a handful, and on an arc each halves the remaining angle.
const MAX_STEPS: usize = 32;

/// The result of GJK: how far apart two shapes are, and where they are closest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Separation<V> {
    /// The distance between the cores: 0 if they overlap.
    pub(super) distance: f32,
    /// The distance between the surfaces: not positive if they overlap.
    pub(super) gap: f32,
    /// The gap that counts as touching.
    pub(super) slack: f32,
    /// The unit vector from `b` toward `a`. It means nothing if the cores overlap.
    pub(super) normal: V,
    /// The nearest points of the cores, or a point that they share.
    pub(super) on_a: V,
    pub(super) on_b: V,
}

impl<V> Separation<V> {
    pub(super) fn is_touching(&self) -> bool {
        self.gap <= self.slack
    }
}

pub(super) fn separation<D: Dimension>(a: &PlacedConvex<D>, b: &PlacedConvex<D>) -> Separation<D::Vec> {
    let size = max(a.placed.size(), b.placed.size());
    let (slack, radii) = (slack(size), a.radius + b.radius);
    let start = a.placed.transform.position - b.placed.transform.position;
    let mut normal = start.normalized().unwrap_or(D::Vec::unit(0));

    // The simplex: pairs of support points of the two cores, and their differences. The newest is first.
    let mut pairs = [(D::Vec::ZERO, D::Vec::ZERO); 4];
    let mut points = [Vec3::ZERO; 4];
    let mut count = 0;
    let (mut on_a, mut on_b) = pairs[0];
    // The true distance lies between these.
    let (mut at_least, mut distance) = (f32::MIN, f32::MAX);

    for _ in 0..MAX_STEPS {
        let pair = (a.support(-normal), b.support(normal));
        let point: Vec3 = (pair.0 - pair.1).resized();
        let bound = point.dot(normal.resized());
        at_least = max(at_least, bound);
        if distance - bound <= slack * 0.125 || points[..count].contains(&point) {
            break;
        }
        pairs = [pair, pairs[0], pairs[1], pairs[2]];
        points = [point, points[0], points[1], points[2]];
        let next = nearest(&points[..=count]);
        if next.distance > distance + rounding(size) || next.distance < at_least - 4.0 * rounding(size) {
            break; // Rounding has taken over.
        }

        // A thin simplex around the origin has imprecise weights, so keep the previous points if those are closer.
        let (next_a, next_b) = weighted(&pairs, next.weights);
        if next.distance > slack || (next_a - next_b).length() <= distance {
            (on_a, on_b) = (next_a, next_b);
        }
        (distance, count) = (next.distance, 0);
        for i in (0..4).filter(|&i| next.weights[i] > 0.0) {
            (pairs[count], points[count]) = (pairs[i], points[i]);
            count += 1;
        }
        if distance <= slack || count > D::Vec::AXES {
            break;
        }
        normal = next.direction.resized();
    }

    // Between very large cores, a small distance that no separating plane confirms is only rounding error.
    if at_least <= 0.0 && distance <= rounding(size) {
        distance = 0.0;
    }
    Separation { distance, gap: distance - radii, slack, normal, on_a, on_b }
}

/// The closest point on each core, from barycentric weights. It is exact on any axis where the points agree.
#[inline]
fn weighted<V: Vector>(pairs: &[(V, V); 4], weights: [f32; 4]) -> (V, V) {
    let mut used = pairs.iter().zip(weights).filter(|&(_, weight)| weight > 0.0);
    let first = used.next().map_or(pairs[0], |(&pair, _)| pair);
    used.fold(first, |(a, b), (pair, weight)| {
        (a + (pair.0 - first.0) * weight, b + (pair.1 - first.1) * weight)
    })
}
