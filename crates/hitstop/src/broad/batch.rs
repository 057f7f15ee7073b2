//! AABBs in batches of four, laid out so that SIMD instructions test a probe against all four at once.

use wide::f32x4;

use crate::geometry::{Aabb, Dimension, Vector};

pub(crate) const LANES: usize = 4;

/// On a small ARM with no floating-point hardware each comparison is a function call, so it pays to stop early.
const EMULATED_FLOATS: bool = cfg!(all(target_abi = "eabi", target_os = "none"));

/// Four AABBs as a structure of arrays, one in each SIMD lane. Its tests return a mask with a bit for each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Batch<D: Dimension> {
    min: D::Lanes,
    max: D::Lanes,
}

impl<D: Dimension> Batch<D> {
    /// Packs the first four boxes. An unused lane fails `overlaps`, but may pass other tests.
    #[inline]
    pub(crate) fn of(mut boxes: impl Iterator<Item = Aabb<D>>) -> Self {
        let mut batch = Self::default();
        for lane in 0..LANES {
            let Aabb { min, max } = boxes.next().unwrap_or_else(Aabb::empty);
            for axis in 0..D::Vec::AXES {
                (batch.min.as_mut()[axis][lane], batch.max.as_mut()[axis][lane]) = (min[axis], max[axis]);
            }
        }
        batch
    }

    /// With each box moved by an offset of its own.
    #[inline]
    pub(crate) fn shifted(mut self, [a, b, c, d]: [D::Vec; LANES]) -> Self {
        for axis in 0..D::Vec::AXES {
            let ((low, high), offset) = (self.sides(axis), f32x4::from([a[axis], b[axis], c[axis], d[axis]]));
            self.min.as_mut()[axis] = (low + offset).to_array();
            self.max.as_mut()[axis] = (high + offset).to_array();
        }
        self
    }

    /// The low and the high side of each box.
    #[inline]
    pub(super) fn sides(&self, axis: usize) -> (f32x4, f32x4) {
        (self.min.as_ref()[axis].into(), self.max.as_ref()[axis].into())
    }

    #[inline]
    pub(crate) fn overlaps(&self, bounds: &Aabb<D>) -> u32 {
        if EMULATED_FLOATS {
            let (min, max) = (self.min.as_ref(), self.max.as_ref());
            let meets = |&lane: &usize| {
                (0..D::Vec::AXES).all(|i| min[i][lane] <= bounds.max[i] && bounds.min[i] <= max[i][lane])
            };
            return (0..LANES).filter(meets).map(|lane| 1 << lane).sum();
        }
        let along = |axis: usize| {
            let (low, high) = self.sides(axis);
            low.simd_le(f32x4::splat(bounds.max[axis])) & f32x4::splat(bounds.min[axis]).simd_le(high)
        };
        (1..D::Vec::AXES).fold(along(0), |all, axis| all & along(axis)).to_bitmask()
    }

    /// The distance from each box to another.
    #[inline]
    pub(super) fn gaps(&self, bounds: &Aabb<D>) -> f32x4 {
        let gap = |axis: usize| {
            let (low, high) = self.sides(axis);
            (low - bounds.max[axis]).fast_max(bounds.min[axis] - high).fast_max(f32x4::ZERO)
        };
        (0..D::Vec::AXES).fold(f32x4::ZERO, |sum, axis| sum + squared(gap(axis))).sqrt()
    }

    /// The mask of the boxes whose centres are within their own radius, plus `margin`, of an infinite line.
    /// `direction` has unit length.
    #[inline(always)]
    pub(crate) fn near_line(
        &self,
        through: D::Vec,
        direction: D::Vec,
        radii: [f32; LANES],
        margin: f32,
    ) -> u32 {
        let offset = |axis: usize| (self.sides(axis).0 + self.sides(axis).1) * 0.5 - through[axis];
        let along = |axis: usize| offset(axis) * direction[axis];
        let ahead = (1..D::Vec::AXES).fold(along(0), |sum, axis| sum + along(axis));
        let aside = |axis: usize| squared(offset(axis) - ahead * direction[axis]);
        let apart = (1..D::Vec::AXES).fold(aside(0), |sum, axis| sum + aside(axis));
        apart.simd_le(squared(f32x4::from(radii) + margin)).to_bitmask()
    }
}

#[inline]
fn squared(lanes: f32x4) -> f32x4 {
    lanes * lanes
}

/// Visits, in order, the index of each box whose bit is set by `test`. An unused lane may be among them.
///
/// It tests several batches before it looks at any result, to avoid mispredicted branches.
#[inline(always)]
pub(crate) fn each_match<T>(batches: &[T], test: impl Fn(&T) -> u32, mut visit: impl FnMut(usize)) {
    const AT_ONCE: usize = if cfg!(target_pointer_width = "64") { 16 } else { 8 };
    for (chunk, batches) in batches.chunks(AT_ONCE).enumerate() {
        let mut passed = 0;
        for batch in batches.iter().rev() {
            passed = passed << LANES | test(batch) as usize;
        }
        while passed != 0 {
            visit(chunk * AT_ONCE * LANES + passed.trailing_zeros() as usize);
            passed &= passed - 1;
        }
    }
}
