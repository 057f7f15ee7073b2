//! The query volume of the broad phase: an AABB, or a box swept along a segment, which is tested by the slab
//! method.

use wide::f32x4;

use super::{Batch, LANES, each_match};
use crate::geometry::{Aabb, Dimension, Transform, Vector};

/// The padding for rounding, per unit of coordinate: 16 times the spacing of `f32`.
pub(super) const PAD: f32 = 1.0 / (1 << 19) as f32;

/// As [`PAD`], for coordinates that have been rotated. It covers the rounding of the longest chain of rotations.
pub(crate) const TURN_PAD: f32 = 1.0 / 8192.0;

/// Stands in for no travel along an axis, so that its reciprocal is finite.
const LEAST_TRAVEL: f32 = 1e-20;

/// The region that a search covers, padded for rounding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe<D: Dimension> {
    pub(crate) bounds: Aabb<D>,
    /// The segment, if the probe [is long](Self::is_long). Otherwise `bounds` alone is tested.
    segment: Option<Segment<D::Vec>>,
}

/// The path of a swept box's centre, and half the box's width. `per_travel` is 1 / `travel` on each axis.
#[derive(Clone, Copy, Debug)]
struct Segment<V> {
    from: V,
    travel: V,
    per_travel: V,
    half: f32,
}

impl<D: Dimension> Probe<D> {
    /// Covers a ball.
    #[inline]
    pub(crate) fn around(center: D::Vec, radius: f32) -> Self {
        let half = D::Vec::splat(radius + radius * PAD) + center.abs() * PAD;
        Self { bounds: Aabb { min: center - half, max: center + half }, segment: None }
    }

    /// Covers an AABB.
    #[inline]
    pub(crate) fn over(Aabb { min, max }: Aabb<D>) -> Self {
        let pad = max.max(-min) * PAD;
        Self { bounds: Aabb { min: min - pad, max: max + pad }, segment: None }
    }

    /// A probe with exactly these bounds, which must be padded already.
    #[inline]
    pub(super) fn exactly(bounds: Aabb<D>) -> Self {
        Self { bounds, segment: None }
    }

    /// Covers a local AABB after it is transformed by `space`.
    #[inline]
    pub(crate) fn carried(local: &Aabb<D>, space: &Transform<D>) -> Self {
        Self::over(space.bounds(&local.grown(local.size() * TURN_PAD)))
    }

    /// Covers a ball as it travels.
    #[inline]
    pub(crate) fn along(from: D::Vec, to: D::Vec, radius: f32) -> Self {
        let half = radius + (radius + from.abs().max(to.abs()).max_element()) * PAD;
        let travel = to - from;
        let bounds = Aabb::between(from, to).grown(half);
        let per_travel =
            |axis| 1.0 / if travel[axis].abs() < LEAST_TRAVEL { LEAST_TRAVEL } else { travel[axis] };
        let segment = (travel.size() > 4.0 * radius).then(|| Segment {
            from,
            travel,
            per_travel: D::Vec::from_fn(per_travel),
            half,
        });
        Self { bounds, segment }
    }

    #[inline]
    pub(crate) fn grown(&self, margin: f32) -> Self {
        let margin = margin + margin * PAD;
        Self {
            bounds: self.bounds.grown(margin),
            segment: self.segment.map(|segment| Segment { half: segment.half + margin, ..segment }),
        }
    }

    /// Its greatest width, not counting the length of a long probe.
    #[inline]
    pub(crate) fn width(&self) -> f32 {
        self.segment
            .map_or_else(|| (self.bounds.max - self.bounds.min).max_element(), |segment| 2.0 * segment.half)
    }

    #[inline]
    pub(crate) fn meets(&self, bounds: &Aabb<D>) -> bool {
        self.bounds.overlaps(bounds)
            && self.segment.as_ref().is_none_or(|segment| segment.crosses_one(bounds))
    }

    /// Whether it travels so far for its size that `bounds` is mostly empty space.
    #[inline]
    pub(crate) fn is_long(&self) -> bool {
        self.segment.is_some()
    }

    /// Visits the index of each box that it meets. A long probe may also report some that are outside its `bounds`.
    #[inline]
    pub(super) fn each_in_batches(&self, batches: &[Batch<D>], mut visit: impl FnMut(usize)) {
        match &self.segment {
            None => each_match(batches, |batch| batch.overlaps(&self.bounds), &mut visit),
            Some(segment) => each_match(batches, |batch| segment.crosses(batch), &mut visit),
        }
    }

    /// The mask of the boxes that it meets, and the fraction of its travel at which it gets to each. That is 0 unless it
    /// is long.
    #[inline]
    pub(super) fn entries(&self, batch: &Batch<D>) -> (u32, f32x4) {
        let (crossed, fractions) =
            self.segment.as_ref().map_or((u32::MAX, f32x4::ZERO), |it| it.entries(batch));
        (crossed & batch.overlaps(&self.bounds), fractions)
    }

    /// The range that it covers on axis `other` while it is between `low` and `high` on `axis`. Its bounds must
    /// overlap that slab.
    #[inline]
    pub(crate) fn across(&self, axis: usize, low: f32, high: f32, other: usize) -> (f32, f32) {
        let Some(segment) = &self.segment else { return (self.bounds.min[other], self.bounds.max[other]) };
        let (enter, leave) = segment.while_between(axis, (f32x4::splat(low), f32x4::splat(high)));
        let at =
            |time: f32x4| segment.from[other] + segment.travel[other] * time.to_array()[0].clamp(0.0, 1.0);
        (at(enter).min(at(leave)) - segment.half, at(enter).max(at(leave)) + segment.half)
    }
}

impl<V: Vector> Segment<V> {
    // Not inlined, so that short probes do not pay for its setup.
    #[inline(never)]
    fn crosses_one<D: Dimension>(&self, bounds: &Aabb<D>) -> bool {
        self.crosses(&Batch::of([*bounds; LANES].into_iter())) != 0
    }

    /// The mask of the boxes in a batch that the swept box meets.
    #[inline]
    fn crosses<D: Dimension>(&self, batch: &Batch<D>) -> u32 {
        self.entries(batch).0
    }

    /// As `crosses`, with the fraction of the segment at which it enters each.
    #[inline]
    fn entries<D: Dimension>(&self, batch: &Batch<D>) -> (u32, f32x4) {
        let (enter, leave) = (0..V::AXES).fold((f32x4::ZERO, f32x4::ONE), |(enter, leave), axis| {
            let (from, to) = self.while_between(axis, batch.sides(axis));
            (enter.fast_max(from), leave.fast_min(to))
        });
        (enter.simd_le(leave).to_bitmask(), enter)
    }

    /// The fractions of the segment at which the swept box enters and leaves each of four slabs.
    #[inline]
    fn while_between(&self, axis: usize, (low, high): (f32x4, f32x4)) -> (f32x4, f32x4) {
        let (from, per_travel, half) = (self.from[axis], self.per_travel[axis], self.half);
        let (one, other) = ((low - (from + half)) * per_travel, (high - (from - half)) * per_travel);
        (one.fast_min(other), one.fast_max(other))
    }
}
