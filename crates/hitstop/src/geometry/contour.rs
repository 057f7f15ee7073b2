//! What movement needs to keep shapes apart: the planes of their slanted sides, and their penetration depth.

use super::convex::Convex;
use super::dimension::Dimension;
use super::meeting::meeting_point;
use super::open::Open;
use super::pair::touches;
use super::placed::Placed;
use super::placed_convex::PlacedConvex;
use super::shape::Kind;
use super::vector::{Vec2, Vector};

/// The cosines of 1/32 to 7/32 of a turn. In reverse order they are the sines.
const COSINES: [f32; 7] = [
    0.980_785_25,
    0.923_879_5,
    0.831_469_6,
    core::f32::consts::FRAC_1_SQRT_2,
    0.555_570_24,
    0.382_683_43,
    0.195_090_32,
];

impl<D: Dimension> Placed<'_, D> {
    /// Visits a point and the outward normal of each side of a 2D shape that is not axis-aligned. Those planes and
    /// the shape's bounds together enclose it. A curve becomes 32 sides to the turn, which lie outside it by under
    /// 0.5%.
    pub(crate) fn each_slanted_side(&self, mut visit: impl FnMut(Vec2, Vec2)) {
        if self.upright_block().is_some() {
            return;
        }
        let convex = PlacedConvex::new(*self);
        let (is_special, has_arc) = match &self.shape.kind {
            Kind::Special(special) => (true, special.arc_center().is_some()),
            _ => (false, false),
        };
        let mut side = |normal: D::Vec| {
            if normal[0] == 0.0 || normal[1] == 0.0 {
                return;
            }
            // The support point. Ties are broken by value, so that the order of the corners decides nothing.
            let mut best = has_arc.then(|| convex.support(normal));
            let rank = |point: D::Vec| (point.dot(normal), point[1] * normal[1]);
            convex.corners(&mut |corner| {
                best = best.filter(|&best| rank(best) >= rank(corner)).or(Some(corner));
            });
            visit((best.unwrap_or_default() + normal * convex.radius).resized(), normal.resized());
        };
        convex.normals(&mut |normal| {
            side(normal);
            if !is_special {
                side(-normal);
            }
        });
        if has_arc || convex.radius > 0.0 {
            for (&x, &y) in COSINES.iter().zip(COSINES.iter().rev()) {
                [[x, y], [-x, y], [x, -y], [-x, -y]]
                    .iter()
                    .for_each(|direction| side(D::Vec::from_slice(direction)));
            }
        }
    }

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
