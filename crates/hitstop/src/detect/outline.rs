//! A placed shape as the rough tests see it.

use super::blow::ray_ends;
use crate::broad::Probe;
use crate::geometry::{Aabb, Dimension, Placed};

#[derive(Clone, Copy, Debug)]
pub(super) struct Outline<D: Dimension> {
    pub(super) bounds: Aabb<D>,
    /// Its start and end, if it is a ray.
    pub(super) ray: Option<(D::Vec, D::Vec)>,
}

impl<D: Dimension> Outline<D> {
    #[inline(always)]
    pub(super) fn of(placed: &Placed<'_, D>) -> Self {
        match ray_ends(placed) {
            ray @ Some((from, to)) => Self { bounds: Aabb::between(from, to), ray },
            None => Self { bounds: placed.bounds(), ray: None },
        }
    }

    /// Covers it, given that it is seen from `origin`.
    #[inline]
    pub(super) fn probe(&self, origin: D::Vec) -> Probe<D> {
        match self.ray {
            Some((from, to)) => Probe::along(from + origin, to + origin, 0.0),
            None => Probe::over(self.bounds.shifted(origin)),
        }
    }
}
