//! Axis-aligned bounding boxes (AABBs).

use super::dimension::Dimension;
use super::vector::Vector;

/// An axis-aligned box. It is closed: its boundary is part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Aabb<D: Dimension> {
    pub(crate) min: D::Vec,
    pub(crate) max: D::Vec,
}

impl<D: Dimension> Aabb<D> {
    /// The empty box. It overlaps nothing, and adds nothing to a union.
    #[inline]
    pub(crate) fn empty() -> Self {
        Self { min: D::Vec::splat(f32::MAX), max: D::Vec::splat(f32::MIN) }
    }

    #[inline]
    pub(crate) fn around(center: D::Vec, radius: f32) -> Self {
        Self { min: center, max: center }.grown(radius)
    }

    /// The box with these opposite corners, in either order.
    #[inline]
    pub(crate) fn between(a: D::Vec, b: D::Vec) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    #[inline]
    pub(crate) fn union(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Whether the boxes share a point. Just touching counts.
    #[inline]
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        D::Vec::all(|i| (self.min[i] <= other.max[i]) & (other.min[i] <= self.max[i]))
    }

    #[inline]
    pub(crate) fn grown(&self, margin: f32) -> Self {
        Self { min: self.min - D::Vec::splat(margin), max: self.max + D::Vec::splat(margin) }
    }

    #[inline]
    pub(crate) fn shifted(&self, offset: D::Vec) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    #[inline]
    pub(crate) fn center(&self) -> D::Vec {
        (self.min + self.max) * 0.5
    }

    /// The nearest point of the box, which is `point` itself if that is inside.
    #[inline]
    pub(crate) fn nearest_point(&self, point: D::Vec) -> D::Vec {
        point.max(self.min).min(self.max)
    }

    /// The largest absolute coordinate. Rounding error is in proportion to this.
    #[inline]
    pub(crate) fn size(&self) -> f32 {
        self.max.max(-self.min).max_element()
    }
}
