//! Cones with a round base. Each is a triangle spun about its axis, so most questions are answered in the plane that
//! holds the axis and the point asked about.

use super::check::{check_points, check_radius};
use super::convex::{Convex, farthest, nearest_of, segment_nearest};
use super::scalar::{max, min};
use super::span::{Clip, Span};
use super::vector::{Vec2, Vec3, Vector, across};
use crate::fault::ShapeError;

/// A right circular cone. With no height it is a disc that faces along y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cone {
    pub(super) tip: Vec3,
    /// The middle of the base.
    pub(super) base: Vec3,
    pub(super) radius: f32,
    /// The unit vector from the tip to the base, and the distance.
    axis: Vec3,
    height: f32,
    /// The unit vector up its side from the tip: along the axis in x, and away from it in y.
    slant: Vec2,
}

impl Cone {
    pub(super) fn new(tip: Vec3, base: Vec3, radius: f32) -> Self {
        let (axis, height) = ((base - tip).normalized().unwrap_or(Vec3::unit(1)), (base - tip).length());
        let slant = Vec2::new(height, radius).normalized().unwrap_or(Vec2::unit(0));
        Self { tip, base, radius, axis, height, slant }
    }

    /// The part of a vector that is at right angles to the axis. Cross products keep it so, even when it is tiny.
    #[inline]
    fn radial(&self, vector: Vec3) -> Vec3 {
        self.axis.cross(vector.cross(self.axis))
    }

    /// A point's distance along the axis from the tip, and its distance from the axis.
    fn profile(&self, point: Vec3) -> Vec2 {
        Vec2::new((point - self.tip).dot(self.axis), self.radial(point - self.tip).length())
    }

    /// The unit vector from the axis toward a point.
    fn toward(&self, point: Vec3) -> Vec3 {
        self.radial(point - self.tip).normalized().unwrap_or_else(|| across(self.axis))
    }

    /// The fractions of a line between which it is within `slack` of the endless cone, given that it is past the tip.
    /// They are the roots of a quadratic, which cancels too badly for `f32`.
    fn side_span(&self, from: Vec3, to: Vec3, slack: f32, (first, last): Span) -> Option<Span> {
        let (start, travel) = (from - self.tip, to - from);
        let dot = |a: Vec3, b: Vec3| (0..3).fold(0.0, |sum, i| sum + f64::from(a[i]) * f64::from(b[i]));
        let (cos, sin) = (f64::from(self.slant.x), f64::from(self.slant.y));
        let (off, drift) = (self.radial(start), self.radial(travel));
        let (width, growth) = (dot(start, self.axis) * sin + f64::from(slack), dot(travel, self.axis) * sin);
        let a = dot(drift, drift) * cos * cos - growth * growth;
        let b = dot(off, drift) * cos * cos - width * growth;
        let c = dot(off, off) * cos * cos - width * width;
        let is_in = |t: f32| (a * f64::from(t) + 2.0 * b) * f64::from(t) + c <= 0.0;
        let (starts_in, ends_in, root) = (is_in(first), is_in(last), libm::sqrt((b * b - a * c).max(0.0)));
        let enter = if b < 0.0 { c / (root - b) } else { (-b - root) / a } as f32;
        let leave = if b > 0.0 { c / (-b - root) } else { (root - b) / a } as f32;
        let passes = b * b >= a * c && a > 0.0 && first <= enter && leave <= last;
        (starts_in || ends_in || passes).then(|| {
            let within = |t: f32| min(last, max(first, t));
            (if starts_in { first } else { within(enter) }, if ends_in { last } else { within(leave) })
        })
    }
}

impl Convex<Vec3> for Cone {
    fn validate(&self) -> Result<(), ShapeError> {
        check_points(&[self.tip, self.base]).and(check_radius(self.radius))
    }

    fn support(&self, direction: Vec3) -> Vec3 {
        let rim = self.base + self.radial(direction).normalized().unwrap_or_default() * self.radius;
        farthest(&[self.tip, rim], direction)
    }

    fn nearest_point(&self, point: Vec3) -> Vec3 {
        if self.depth(point) > 0.0 {
            return point;
        }
        let rim = self.base + self.toward(point) * self.radius;
        nearest_of([self.tip, self.base].into_iter().map(|end| segment_nearest(end, rim, point)), point)
    }

    fn depth(&self, point: Vec3) -> f32 {
        let at = self.profile(point);
        min(self.height - at.x, at.cross(self.slant))
    }

    fn span(&self, from: Vec3, to: Vec3, slack: f32) -> Option<Span> {
        let mut clip = Clip::new(slack);
        clip.plane((self.tip - from).dot(self.axis), (self.tip - to).dot(self.axis))?;
        clip.plane((from - self.base).dot(self.axis), (to - self.base).dot(self.axis))?;
        clip.ball(self.radius, self.radial(from - self.tip), self.radial(to - self.tip))?;
        clip.by(|slack, within| self.side_span(from, to, slack, within))?;
        clip.finish()
    }

    fn reach(&self) -> f32 {
        let rim = Vec2::new(self.base.dot(self.axis), self.radial(self.base).length() + self.radius);
        max(self.tip.length(), rim.length())
    }

    fn normals(&self, visit: &mut dyn FnMut(Vec3)) {
        visit(self.axis);
    }

    fn corners(&self, visit: &mut dyn FnMut(Vec3)) {
        [self.tip, self.base].into_iter().for_each(visit);
    }

    fn edges(&self, visit: &mut dyn FnMut(Vec3, Vec3)) {
        visit(self.tip, self.base);
    }

    fn curve_normal(&self, near: Vec3) -> Option<Vec3> {
        Some(self.toward(near) * self.slant.x - self.axis * self.slant.y)
    }

    fn shrunk(&self, skin: f32) -> Option<Self> {
        let shift = skin / self.slant.y;
        let height = self.height - skin - shift;
        (height > 0.0).then(|| Self {
            tip: self.tip + self.axis * shift,
            base: self.base - self.axis * skin,
            radius: self.radius * (height / self.height),
            height,
            ..*self
        })
    }

    fn core(&self) -> (Vec3, Vec3) {
        let side = across(self.axis) * self.radius;
        if self.height >= self.radius { (self.tip, self.base) } else { (self.base - side, self.base + side) }
    }
}
