//! A triangle in 3D: one face of a mesh or of a hull. It has no inside.

use super::check::check_points;
use super::convex::{Convex, farthest, longest_chord, nearest_of, segment_nearest};
use super::precise::Plane;
use super::scalar::max;
use super::span::{Clip, Span, capsule_span};
use super::vector::{Vec3, Vector};
use crate::fault::ShapeError;

/// Three corners, which may be in line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Triangle(pub(super) [Vec3; 3]);

impl Triangle {
    fn ring(&self) -> [(Vec3, Vec3); 3] {
        let [a, b, c] = self.0;
        [(a, b), (b, c), (c, a)]
    }

    fn normal(&self) -> Option<Vec3> {
        Plane::of(self.0).as_ref().map(Plane::normal)
    }
}

impl Convex<Vec3> for Triangle {
    fn validate(&self) -> Result<(), ShapeError> {
        check_points(&self.0)
    }

    #[inline]
    fn support(&self, direction: Vec3) -> Vec3 {
        farthest(&self.0, direction)
    }

    fn nearest_point(&self, point: Vec3) -> Vec3 {
        let is_over = |plane: &Plane| {
            self.ring().iter().all(|&(a, b)| (b - a).cross(plane.normal()).dot(point - a) <= 0.0)
        };
        match Plane::of(self.0).filter(is_over) {
            Some(plane) => point - plane.normal() * plane.height(point) as f32,
            None => nearest_of(self.ring().into_iter().map(|(a, b)| segment_nearest(a, b, point)), point),
        }
    }

    fn depth(&self, point: Vec3) -> f32 {
        -(self.nearest_point(point) - point).length()
    }

    fn span(&self, from: Vec3, to: Vec3, slack: f32) -> Option<Span> {
        let Some(plane) = Plane::of(self.0) else {
            let (a, b) = self.core();
            return capsule_span(a, b, 0.0, from, to, slack);
        };
        // Clipping to the bounds keeps the slack from lengthening a sharp tip.
        let (mut clip, [a, b, c]) = (Clip::new(slack), self.0);
        clip.block(a.min(b).min(c), a.max(b).max(c), from, to)?;
        let (start, end) = (plane.height(from) as f32, plane.height(to) as f32);
        clip.plane(start, end)?;
        clip.plane(-start, -end)?;
        for (a, b) in self.ring() {
            let outward = (b - a).cross(plane.normal()).normalized()?;
            clip.plane((from - a).dot(outward), (to - a).dot(outward))?;
        }
        clip.finish()
    }

    fn reach(&self) -> f32 {
        self.0.into_iter().map(Vec3::length).fold(0.0, max)
    }

    fn normals(&self, visit: &mut dyn FnMut(Vec3)) {
        self.normal().into_iter().flat_map(|normal| [normal, -normal]).for_each(visit);
    }

    fn corners(&self, visit: &mut dyn FnMut(Vec3)) {
        self.0.into_iter().for_each(visit);
    }

    fn edges(&self, visit: &mut dyn FnMut(Vec3, Vec3)) {
        self.ring().into_iter().for_each(|(a, b)| visit(a, b));
    }

    fn shrunk(&self, _: f32) -> Option<Self> {
        None
    }

    fn core(&self) -> (Vec3, Vec3) {
        longest_chord(&self.0)
    }
}
