//! A box that travels along a segment: the outline of a swept shape or a ray.

use crate::geometry::{Aabb, Dimension, Vector};

/// Padding for each unit of coordinate: 16 times the spacing of `f32`.
const PAD: f32 = 1.0 / (1 << 19) as f32;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Probe<D: Dimension> {
    pub(crate) bounds: Aabb<D>,
    /// The box's centre as it sets out.
    from: D::Vec,
    travel: D::Vec,
    half: D::Vec,
    /// It travels so far for its size that `bounds` is mostly empty.
    long: bool,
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

    /// Covers a ball as it travels.
    #[inline]
    pub(crate) fn along(from: D::Vec, to: D::Vec, radius: f32) -> Self {
        let half = D::Vec::splat(radius + (radius + from.abs().max(to.abs()).max_element()) * PAD);
        let travel = to - from;
        let bounds = Aabb { min: from.min(to) - half, max: from.max(to) + half };
        Self { bounds, from, travel, half, long: travel.abs().max_element() > 4.0 * radius }
    }

    #[inline]
    fn standing(center: D::Vec, half: D::Vec) -> Self {
        let half = half + (half + center.abs()) * PAD;
        let bounds = Aabb { min: center - half, max: center + half };
        Self { bounds, from: center, travel: Vector::ZERO, half, long: false }
    }

    /// Its greatest width, travel aside.
    #[inline]
    pub(crate) fn width(&self) -> f32 {
        2.0 * self.half.max_element()
    }

    #[inline]
    pub(crate) fn meets(&self, bounds: &Aabb<D>) -> bool {
        self.bounds.overlaps(bounds) && (!self.long || self.crosses(bounds))
    }

    /// The span that it covers along `other` while it is between `low` and `high` on `axis`.
    #[inline]
    pub(crate) fn across(&self, axis: usize, low: f32, high: f32, other: usize) -> (f32, f32) {
        if !self.long {
            return (self.bounds.min[other], self.bounds.max[other]);
        }
        let (enter, leave) = self.while_between(axis, low, high);
        let at = |time: f32| self.from[other] + self.travel[other] * time.clamp(0.0, 1.0);
        (at(enter).min(at(leave)) - self.half[other], at(enter).max(at(leave)) + self.half[other])
    }

    fn crosses(&self, bounds: &Aabb<D>) -> bool {
        let (enter, leave) = (0..D::Vec::AXES)
            .map(|axis| self.while_between(axis, bounds.min[axis], bounds.max[axis]))
            .fold((0.0_f32, 1.0_f32), |(enter, leave), (from, to)| (enter.max(from), leave.min(to)));
        enter <= leave
    }

    /// The fractions of its travel at which it enters and leaves a slab that its bounds meet.
    #[inline]
    fn while_between(&self, axis: usize, low: f32, high: f32) -> (f32, f32) {
        let (from, travel, half) = (self.from[axis], self.travel[axis], self.half[axis]);
        if travel == 0.0 {
            return (0.0, 1.0);
        }
        let (one, other) = ((low - half - from) / travel, (high + half - from) / travel);
        (one.min(other), one.max(other))
    }
}
