//! A box that travels along a segment: the outline of a swept shape or a ray.

use wide::f32x4;

use super::shelf::Batch;
use crate::geometry::{Aabb, Dimension, Transform, Vector};

/// Padding for each unit of coordinate: 16 times the spacing of `f32`.
const PAD: f32 = 1.0 / (1 << 19) as f32;

/// The same for coordinates that are turned. It covers the rounding of the longest chain of rotations.
pub(crate) const TURN_PAD: f32 = 1.0 / 8192.0;

/// Stands in for no travel along an axis, so that its reciprocal is finite.
const LEAST_TRAVEL: f32 = 1e-20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe<D: Dimension> {
    pub(crate) bounds: Aabb<D>,
    half: D::Vec,
    /// Only if it [is long](Self::is_long).
    way: Option<Way<D::Vec>>,
}

/// The way of a box's centre.
#[derive(Clone, Copy, Debug)]
struct Way<V> {
    from: V,
    travel: V,
    per_travel: V,
}

impl<D: Dimension> Probe<D> {
    /// Covers a ball.
    #[inline]
    pub(crate) fn around(center: D::Vec, radius: f32) -> Self {
        Self::standing(center, D::Vec::splat(radius))
    }

    #[inline]
    pub(crate) fn over(bounds: Aabb<D>) -> Self {
        Self::standing(bounds.center(), (bounds.max - bounds.min) * 0.5)
    }

    /// Covers what `local` holds in a space.
    #[inline]
    pub(crate) fn carried(local: &Aabb<D>, space: &Transform<D>) -> Self {
        Self::over(space.bounds(&local.grown(local.size() * TURN_PAD)))
    }

    /// Covers a ball as it travels.
    #[inline]
    pub(crate) fn along(from: D::Vec, to: D::Vec, radius: f32) -> Self {
        let half = D::Vec::splat(radius + (radius + from.abs().max(to.abs()).max_element()) * PAD);
        let travel = to - from;
        let bounds = Aabb { min: from.min(to) - half, max: from.max(to) + half };
        let per_travel =
            |axis| 1.0 / if travel[axis].abs() < LEAST_TRAVEL { LEAST_TRAVEL } else { travel[axis] };
        let way = (travel.size() > 4.0 * radius).then(|| Way {
            from,
            travel,
            per_travel: D::Vec::from_fn(per_travel),
        });
        Self { bounds, half, way }
    }

    #[inline]
    fn standing(center: D::Vec, half: D::Vec) -> Self {
        let half = half + (half + center.abs()) * PAD;
        let bounds = Aabb { min: center - half, max: center + half };
        Self { bounds, half, way: None }
    }

    /// Its greatest width, travel aside.
    #[inline]
    pub(crate) fn width(&self) -> f32 {
        2.0 * self.half.max_element()
    }

    #[inline]
    pub(crate) fn meets(&self, bounds: &Aabb<D>) -> bool {
        self.bounds.overlaps(bounds) && (self.way.is_none() || self.meets_each(&Batch::of(bounds)) & 1 == 1)
    }

    /// Whether it travels so far for its size that `bounds` is mostly empty.
    #[inline]
    pub(crate) fn is_long(&self) -> bool {
        self.way.is_some()
    }

    /// A bit for each box of the batch that it meets.
    #[inline]
    pub(super) fn meets_each(&self, batch: &Batch<D>) -> u32 {
        let met = batch.overlaps(&self.bounds);
        let Some(way) = &self.way else { return met };
        let (enter, leave) = (0..D::Vec::AXES).fold((f32x4::ZERO, f32x4::ONE), |(enter, leave), axis| {
            let (from, to) = way.while_between(axis, batch.sides(axis), self.half[axis]);
            (enter.fast_max(from), leave.fast_min(to))
        });
        met & enter.simd_le(leave).to_bitmask()
    }

    /// The span that it covers along `other` while it is in a slab on `axis` that its bounds meet.
    #[inline]
    pub(crate) fn across(&self, axis: usize, low: f32, high: f32, other: usize) -> (f32, f32) {
        let Some(way) = &self.way else { return (self.bounds.min[other], self.bounds.max[other]) };
        let (enter, leave) =
            way.while_between(axis, (f32x4::splat(low), f32x4::splat(high)), self.half[axis]);
        let at = |time: f32x4| way.from[other] + way.travel[other] * time.to_array()[0].clamp(0.0, 1.0);
        (at(enter).min(at(leave)) - self.half[other], at(enter).max(at(leave)) + self.half[other])
    }
}

impl<V: Vector> Way<V> {
    /// The fractions of the way at which a box enters and leaves each of four slabs.
    #[inline]
    fn while_between(&self, axis: usize, (low, high): (f32x4, f32x4), half: f32) -> (f32x4, f32x4) {
        let (from, per_travel) = (self.from[axis], self.per_travel[axis]);
        let (one, other) = ((low - (from + half)) * per_travel, (high - (from - half)) * per_travel);
        (one.fast_min(other), one.fast_max(other))
    }
}
