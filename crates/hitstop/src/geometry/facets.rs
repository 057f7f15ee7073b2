//! The planes that enclose a wall once it is grown by a mover's body (a Minkowski sum).
//!
//! The sum of two polytopes has a side for each face of either, and in 3D one for each pair of edges that can meet. A
//! curve becomes 32 sides to the turn, which lie outside it by under 0.5% of its radius. Where a surface curves both
//! ways, as on a ball, they are half as many each way, and lie outside it by up to 4%.

use arrayvec::ArrayVec;

use super::convex::{Convex, farthest};
use super::dimension::Dimension;
use super::placed::Placed;
use super::placed_convex::PlacedConvex;
use super::scalar::rounding;
use super::shape::Kind;
use super::vector::{Vec3, Vector};
use crate::limits::MAX_VERTICES;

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

/// The cosine and sine of each 1/32 of a turn, quarter by quarter.
fn circle() -> impl Iterator<Item = (f32, f32)> + Clone {
    let quarter = [(1.0, 0.0)].into_iter().chain(COSINES.into_iter().zip(COSINES.into_iter().rev()));
    quarter.flat_map(|(x, y)| [(x, y), (-y, x), (-x, -y), (y, -x)])
}

impl<D: Dimension> Placed<'_, D> {
    /// Visits the outward normal of each side of the sum that is not axis-aligned, with the point of this shape that is
    /// farthest along it. Those planes and the bounds together enclose the sum. The body is a box or, if it `is_round`,
    /// an upright capsule. In 3D, it stops if `visit` returns false for one of this shape's own faces.
    pub(crate) fn each_slanted_side(&self, is_round: bool, mut visit: impl FnMut(D::Vec, D::Vec) -> bool) {
        if !is_round && self.upright_block().is_some() {
            return;
        }
        if D::Vec::AXES == 2 {
            self.each_slanted_side_in_2d(|point, normal| _ = visit(point, normal));
        } else {
            Facets::new(self).each(is_round, &mut visit);
        }
    }

    fn each_slanted_side_in_2d(&self, mut visit: impl FnMut(D::Vec, D::Vec)) {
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
            visit(best.unwrap_or_default() + normal * convex.radius, normal);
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
}

/// A 3D wall whose sides are being listed.
struct Facets<'a, D: Dimension> {
    convex: PlacedConvex<'a, D>,
    corners: ArrayVec<D::Vec, { 2 * MAX_VERTICES }>,
    /// It is a cone, or a prism with an arc, whose corners are not its farthest points.
    is_curved: bool,
}

impl<'a, D: Dimension> Facets<'a, D> {
    fn new(placed: &Placed<'a, D>) -> Self {
        let (convex, mut corners) = (PlacedConvex::new(*placed), ArrayVec::new());
        convex.corners(&mut |corner| corners.push(corner));
        Self { is_curved: convex.curve_normal(D::Vec::ZERO).is_some(), convex, corners }
    }

    fn each(&self, is_round: bool, visit: &mut dyn FnMut(D::Vec, D::Vec) -> bool) {
        let Self { convex, is_curved, .. } = self;
        let mut side = |normal: D::Vec| {
            let is_slanted = (0..3).filter(|&axis| normal[axis] != 0.0).count() > 1;
            !is_slanted || visit(convex.support(normal) + normal * convex.radius, normal)
        };
        let mut goes_on = true;
        match &convex.placed.shape.kind {
            Kind::Block(_) => {
                convex.normals(&mut |normal| goes_on = goes_on && side(normal) && side(-normal))
            }
            Kind::Special(_) => convex.normals(&mut |normal| goes_on = goes_on && side(normal)),
            _ => {}
        }
        if !goes_on {
            return;
        }

        let is_smooth = is_round || *is_curved || convex.radius > 0.0;
        convex.edges(&mut |a, b| {
            let Some(along) = (b - a).resized::<Vec3>().normalized() else { return };
            let square_to = |axis: usize| along.cross(Vec3::unit(axis)).normalized();
            let mut on_edge = |normal: Vec3| {
                if self.are_farthest(&[a, b], normal.resized()) {
                    side(normal.resized());
                }
            };
            if is_smooth {
                // The circle begins level, so that it holds the side that a capsule's own side meets.
                let level = square_to(1).unwrap_or(Vec3::unit(0));
                circle().for_each(|(cos, sin)| on_edge(level * cos + along.cross(level) * sin));
                let slopes = circle().filter_map(|(cos, sin)| {
                    convex.curve_normal(b + (level * cos + along.cross(level) * sin).resized())
                });
                slopes.filter(|normal| normal.dot(along.resized()) < -1e-3).for_each(|it| _ = side(it));
            } else {
                (0..3).filter_map(square_to).flat_map(|normal| [normal, -normal]).for_each(on_edge);
            }
        });
        if is_smooth {
            for normal in sphere().map(Vector::resized) {
                if self.are_farthest(&[farthest(&self.corners, normal)], normal) {
                    side(normal);
                }
            }
        }
    }

    /// Whether these corners alone are the farthest along a direction. If others tie with them, the direction is that of
    /// a larger feature, and has been visited with it.
    fn are_farthest(&self, own: &[D::Vec], normal: D::Vec) -> bool {
        self.corners.iter().all(|corner| {
            let offset = *corner - own[0];
            own.contains(corner) || offset.dot(normal) < -2.0 * rounding(offset.size())
        })
    }
}

/// Unit vectors all round: 32 on the equator, and 16 on each of three rings above it and below.
fn sphere() -> impl Iterator<Item = Vec3> {
    let coarse = || circle().enumerate().filter(|(at, _)| at / 4 % 2 == 0).map(|(_, turn)| turn);
    let rings = coarse().filter(|&(width, height)| width > 0.0 && height != 0.0);
    let off_equator =
        rings.flat_map(move |(width, y)| coarse().map(move |(x, z)| Vec3::new(x * width, y, z * width)));
    circle().map(|(x, z)| Vec3::new(x, 0.0, z)).chain(off_equator)
}
