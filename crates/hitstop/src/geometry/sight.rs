//! Sample points for line-of-sight tests: points of an overlap to aim at, silhouette points of a wall, and the
//! planes of its sides.
//!
//! In a mirrored scene each function visits the mirrored points, though not in the same order.

use super::dimension::Dimension;
use super::placed::Placed;
use super::placed_convex::PlacedConvex;
use super::scalar::{max, sqrt};
use super::span::common;
use super::vector::{Vec3, Vector, across};

/// The bisection steps that find the edge of an overlap, to about a hundredth of a degree.
const HALVINGS: u32 = 14;
/// The number of sight lines that are spread from the middle of an overlap to each of its edges.
const FAN: u8 = 3;

/// The region that two touching shapes share, as seen from the point `eye`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Overlap<'a, D: Dimension> {
    pub(crate) shapes: [Placed<'a, D>; 2],
    /// A point on both.
    pub(crate) middle: D::Vec,
    pub(crate) eye: D::Vec,
}

impl<D: Dimension> Overlap<'_, D> {
    /// The first point inside both shapes on the ray from the eye through `point`, if there is one.
    pub(crate) fn entry_toward(&self, point: D::Vec) -> Option<D::Vec> {
        self.entry_along((point - self.eye).normalized()?)
    }

    /// No shared point is farther than this from the middle.
    pub(crate) fn radius(&self) -> f32 {
        let [a, b] = self.shapes.map(|shape| shape.bounds());
        (a.max.min(b.max) - self.middle).max(self.middle - a.min.max(b.min)).length()
    }

    /// Whether `test` passes for any sample of the overlap. The samples are in line with each shape's nearest point
    /// and corners, and in a fan out to the overlap's outline.
    pub(crate) fn any_sample(&self, mut test: impl FnMut(D::Vec) -> bool) -> bool {
        let Some(ahead) = (self.middle - self.eye).normalized() else { return test(self.middle) };
        let mut passed = false;
        for shape in &self.shapes {
            let mut try_toward = |point| passed = passed || self.entry_toward(point).is_some_and(&mut test);
            try_toward(shape.nearest_point(self.eye));
            each_corner(&PlacedConvex::new(*shape), self.eye, ahead, &mut try_toward);
        }
        passed
            || sideways(ahead).any(|side| {
                // From 0 to 2, `turn` goes from straight ahead to straight behind.
                let entry = |turn: f32| {
                    self.entry_along((ahead * (1.0 - turn) + side * (1.0 - (1.0 - turn).abs())).normalized()?)
                };
                let (edge, _) = (0..HALVINGS).fold((0.0, 2.0), |(inside, outside), _| {
                    let between = (inside + outside) * 0.5;
                    if entry(between).is_some() { (between, outside) } else { (inside, between) }
                });
                (0..=FAN).any(|line| entry(edge * f32::from(line) / f32::from(FAN)).is_some_and(&mut test))
            })
    }

    /// Visits points that include a wall's silhouette as seen from the eye: its corners and edges or, for a round
    /// wall, its tangent points.
    pub(crate) fn each_outline_point(&self, wall: &Placed<'_, D>, mut visit: impl FnMut(D::Vec)) {
        let (convex, eye) = (PlacedConvex::new(*wall), self.eye);
        if let Some(back) = convex.curve_normal(eye) {
            sideways(back).for_each(|side| visit(convex.support(side)));
        }
        each_corner(&convex, eye, (self.middle - eye).normalized().unwrap_or_default(), &mut |corner| {
            let (distance, radius) = ((eye - corner).length(), convex.radius);
            if radius == 0.0 {
                visit(corner);
            } else if distance > radius {
                let (back, cos) = ((eye - corner) / distance, radius / distance);
                let sin = sqrt(max(1.0 - cos * cos, 0.0));
                sideways(back).for_each(|side| visit(corner + (back * cos + side * sin) * radius));
            }
        });
    }

    fn entry_along(&self, direction: D::Vec) -> Option<D::Vec> {
        let far = self.eye + direction * ((self.middle - self.eye).length() + self.radius());
        let [a, b] = &self.shapes;
        let (enter, _) = common(a.span(self.eye, far)?, b.span(self.eye, far)?)?;
        Some(self.eye.lerp(far, enter))
    }
}

/// Visits the corners of a core and, in 3D, the point of each edge that is nearest to the line of sight.
fn each_corner<D: Dimension>(
    convex: &PlacedConvex<'_, D>,
    eye: D::Vec,
    ahead: D::Vec,
    visit: &mut dyn FnMut(D::Vec),
) {
    convex.corners(visit);
    if D::Vec::AXES == 2 || convex.axis().is_some() {
        return;
    }
    let aside = |vector: D::Vec| vector - ahead * vector.dot(ahead);
    convex.edges(&mut |from, to| {
        let (offset, along) = (aside(from - eye), aside(to - from));
        let share = -offset.dot(along) / max(along.length_squared(), f32::MIN_POSITIVE);
        if 0.0 < share && share < 1.0 {
            visit(from.lerp(to, share));
        }
    });
}

/// Unit vectors at right angles to `ahead`: two in 2D, and eight in 3D.
fn sideways<V: Vector>(ahead: V) -> impl Iterator<Item = V> {
    let first = across(ahead);
    let second: V = ahead.resized::<Vec3>().cross(first.resized()).resized();
    let diagonal = core::f32::consts::FRAC_1_SQRT_2;
    let sides = [first, second, (first + second) * diagonal, (first - second) * diagonal];
    sides.into_iter().take(if V::AXES == 2 { 1 } else { 4 }).flat_map(|side| [side, -side])
}

impl<D: Dimension> Placed<'_, D> {
    /// Visits each side's outward normal, and the signed distance along it from `point` to that side's plane. A
    /// curve counts as one side, at its nearest point.
    pub(crate) fn each_side(&self, point: D::Vec, mut visit: impl FnMut(D::Vec, f32)) {
        let convex = PlacedConvex::new(*self);
        let mut side =
            |normal: D::Vec| visit(normal, (convex.support(normal) - point).dot(normal) + convex.radius);
        convex.normals(&mut |normal| [normal, -normal].into_iter().for_each(&mut side));
        convex.curve_normal(point).into_iter().for_each(&mut side);
        let mut away_from = |center: D::Vec| (point - center).normalized().into_iter().for_each(&mut side);
        convex.arc_centers(&mut away_from);
        if convex.radius > 0.0 {
            away_from(self.transform.point(self.shape.core_nearest(self.transform.local_point(point))));
        }
    }
}
