//! What movement needs to keep shapes apart: their gaps and their penetration depth.

use super::dimension::Dimension;
use super::meeting::meeting_point;
use super::open::Open;
use super::pair::touches;
use super::placed::Placed;
use super::placed_convex::PlacedConvex;
use super::shape::Kind;
use super::vector::Vector;

impl<D: Dimension> Placed<'_, D> {
    /// The radius, if this is a capsule whose axis is along y.
    pub(crate) fn upright_capsule(&self) -> Option<f32> {
        let Kind::Capsule { a, b, .. } = self.shape.kind else { return None };
        let axis = self.transform.direction(b - a);
        let lean = axis[1].abs() * 1e-4;
        D::Vec::all(|i| i == 1 || axis[i].abs() <= lean).then(|| self.radius())
    }
}

/// The gap from `b` to `a`, projected on a unit vector. It is negative if their projections overlap.
pub(crate) fn gap_along<D: Dimension>(a: &Placed<D>, b: &Placed<D>, direction: D::Vec) -> f32 {
    PlacedConvex::new(*a).gap_along(&PlacedConvex::new(*b), direction)
}

/// The minimum translation that takes `a` out of `b`, as a unit vector and a depth, if they overlap.
pub(crate) fn penetration<D: Dimension>(a: &Placed<D>, b: &Placed<D>) -> Option<(D::Vec, f32)> {
    let (_, normal) = touches(a, b, Open::NONE).then(|| meeting_point(a, b, Open::NONE))?;
    Some((normal, -gap_along(a, b, normal))).filter(|&(_, depth)| depth > 0.0)
}
