//! Headings: level directions, along which a mover walks, looks for a step or follows a platform.
//!
//! A place on a heading's line is named by its coordinate on the axis along which the line goes farthest. So a walk in any
//! direction is the same problem as a walk along x.

use super::math::level;
use crate::geometry::Vector;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heading<V> {
    is_along_z: bool,
    /// 1 or -1, as it goes toward higher or lower values on its axis.
    pub(super) ahead: f32,
    /// The level travel for which the coordinate on its axis rises by 1.
    pub(super) along: V,
}

impl<V: Vector> Heading<V> {
    /// The heading of a vector's level part. If that is zero, it is along x.
    #[inline]
    pub(super) fn of(vector: V) -> Self {
        let is_along_z = V::AXES == 3 && vector.z().abs() > vector.x().abs();
        let main = if is_along_z { vector.z() } else { vector.x() };
        let along = if vector.z() == 0.0 { V::unit(0) } else { level(vector) / main };
        Self { is_along_z, ahead: 1.0_f32.copysign(main), along }
    }

    #[inline]
    pub(super) fn axis(&self) -> usize {
        if V::AXES == 3 && self.is_along_z { 2 } else { 0 }
    }

    /// The level point with this coordinate on the line through `at`.
    #[inline]
    pub(super) fn point(&self, at: V, coordinate: f32) -> V {
        let moved = if V::AXES == 2 { at } else { at + self.along * (coordinate - at[self.axis()]) };
        moved.with(self.axis(), coordinate)
    }
}
