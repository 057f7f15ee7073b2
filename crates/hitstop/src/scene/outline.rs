//! A cheap stand-in for a placed shape, for conservative tests: its AABB, or its segment if it is a ray.

use crate::broad::Probe;
use crate::geometry::{Aabb, Dimension, Placed};

/// The bounds of a placed shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline<D: Dimension> {
    pub(crate) bounds: Aabb<D>,
    /// Its start and end, if it is a ray.
    pub(crate) ray: Option<(D::Vec, D::Vec)>,
}

impl<D: Dimension> Outline<D> {
    #[inline(always)]
    pub(crate) fn of(placed: &Placed<'_, D>) -> Self {
        match ray_ends(placed) {
            ray @ Some((from, to)) => Self { bounds: Aabb::between(from, to), ray },
            None => Self { bounds: placed.bounds(), ray: None },
        }
    }

    /// A broad-phase probe that covers it. Its coordinates are relative to `origin`.
    #[inline]
    pub(crate) fn probe(&self, origin: D::Vec) -> Probe<D> {
        match self.ray {
            Some((from, to)) => Probe::along(from + origin, to + origin, 0.0),
            None => Probe::over(self.bounds.shifted(origin)),
        }
    }
}

/// A broad-phase probe that covers a shape whose coordinates are relative to `origin`.
#[inline]
pub(crate) fn probe_of<D: Dimension>(placed: &Placed<'_, D>, origin: D::Vec) -> Probe<D> {
    Outline::of(placed).probe(origin)
}

/// The start and end of a shape that is a ray.
#[inline]
pub(crate) fn ray_ends<D: Dimension>(placed: &Placed<'_, D>) -> Option<(D::Vec, D::Vec)> {
    placed.shape.ends().map(|(from, to)| placed.transform.segment(from, to))
}
