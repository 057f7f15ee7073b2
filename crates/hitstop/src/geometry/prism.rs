//! Prisms: a 2D outline that is extruded along z, and then perhaps turned and moved. A circle gives a cylinder.

use super::check::{check_number, check_points, check_radius};
use super::convex::{Convex, Special, ball_nearest, farthest, segment_nearest};
use super::polygon_or_sector::PolygonOrSector;
use super::scalar::{clamp, max, min, sqrt};
use super::span::{Clip, Span, capsule_span};
use super::turn::{Complex, Quaternion, Turn};
use super::vector::{Vec2, Vec3, Vector};
use crate::fault::ShapeError;

/// The cross-section of a prism.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "shapes are held by value and never allocate")]
pub(super) enum Section {
    /// A capsule, or with equal ends a circle.
    Round([Vec2; 2], f32),
    Other(PolygonOrSector),
}

impl Section {
    /// `direction` may have any length.
    fn support(&self, direction: Vec2) -> Vec2 {
        let direction = direction.normalized().unwrap_or(Vec2::unit(1));
        match self {
            Self::Round(ends, radius) => farthest(ends, direction) + direction * *radius,
            Self::Other(other) => other.support(direction),
        }
    }

    fn nearest_point(&self, point: Vec2) -> Vec2 {
        match self {
            &Self::Round([a, b], radius) => ball_nearest(segment_nearest(a, b, point), radius, point),
            Self::Other(other) => other.nearest_point(point),
        }
    }

    /// A circle's corner is its centre, and a capsule's are those of its ends.
    fn corners(&self, visit: &mut dyn FnMut(Vec2)) {
        match self {
            &Self::Round([a, b], _) => [a, b].into_iter().take(1 + usize::from(a != b)).for_each(visit),
            Self::Other(other) => other.corners(visit),
        }
    }
}

/// A [`Section`] between two values of z.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prism {
    pub(super) section: Section,
    /// The lower z first.
    pub(super) depth: [f32; 2],
    pub(super) turn: Quaternion,
    pub(super) position: Vec3,
}

impl Prism {
    #[inline]
    fn inward(&self, point: Vec3) -> (Vec2, f32) {
        let local = self.turn.inverse().apply(point - self.position);
        (local.resized(), local.z)
    }

    #[inline]
    fn outward(&self, flat: Vec2, z: f32) -> Vec3 {
        self.turn.apply(Vec3::new(flat.x, flat.y, z)) + self.position
    }

    /// Scaled, mirrored, turned and moved, in that order.
    pub(super) fn transformed(&self, scale: f32, mirrored: bool, turn: Quaternion, position: Vec3) -> Self {
        Self {
            section: match self.section {
                Section::Round(ends, radius) => {
                    Section::Round(ends.map(|end| (end * scale).mirrored_if(mirrored)), radius * scale)
                }
                Section::Other(other) => {
                    Section::Other(other.transformed(scale, mirrored, Complex::IDENTITY, Vec2::ZERO))
                }
            },
            depth: self.depth.map(|z| z * scale),
            turn: turn.compose(self.turn.mirrored_if(mirrored)).normalized(),
            position: turn.apply((self.position * scale).mirrored_if(mirrored)) + position,
        }
    }
}

impl Convex<Vec3> for Prism {
    fn validate(&self) -> Result<(), ShapeError> {
        match &self.section {
            Section::Round(ends, radius) => check_points(ends).and(check_radius(*radius))?,
            Section::Other(other) => other.validate()?,
        }
        self.depth.into_iter().try_for_each(check_number)?;
        check_points(&[self.position])?;
        if self.turn.is_valid() { Ok(()) } else { Err(ShapeError::InvalidRotation) }
    }

    fn support(&self, direction: Vec3) -> Vec3 {
        let (local, [low, high]) = (self.turn.inverse().apply(direction), self.depth);
        // As for a box, it stays near 0 if z does not matter.
        let z = if local.z == 0.0 { clamp(0.0, low, high) } else { self.depth[usize::from(local.z > 0.0)] };
        self.outward(self.section.support(local.resized()), z)
    }

    fn nearest_point(&self, point: Vec3) -> Vec3 {
        let (local, [low, high]) = (self.inward(point), self.depth);
        let nearest = (self.section.nearest_point(local.0), clamp(local.1, low, high));
        if nearest == local { point } else { self.outward(nearest.0, nearest.1) }
    }

    fn depth(&self, point: Vec3) -> f32 {
        let (flat, z) = self.inward(point);
        let in_section = match &self.section {
            &Section::Round([a, b], radius) => radius - (flat - segment_nearest(a, b, flat)).length(),
            Section::Other(other) => other.depth(flat),
        };
        min(in_section, min(z - self.depth[0], self.depth[1] - z))
    }

    fn span(&self, from: Vec3, to: Vec3, slack: f32) -> Option<Span> {
        let ((from, start), (to, end), [low, high]) = (self.inward(from), self.inward(to), self.depth);
        let mut clip = Clip::new(slack);
        clip.plane(low - start, low - end)?;
        clip.plane(start - high, end - high)?;
        let flat = match &self.section {
            &Section::Round([a, b], radius) => capsule_span(a, b, radius, from, to, slack)?,
            Section::Other(other) => other.span(from, to, slack)?,
        };
        clip.by(|_, _| Some(flat))?;
        clip.finish()
    }

    fn reach(&self) -> f32 {
        let flat = match &self.section {
            Section::Round([a, b], radius) => max(a.length(), b.length()) + radius,
            Section::Other(other) => other.reach(),
        };
        let z = max(-self.depth[0], self.depth[1]);
        sqrt(flat * flat + z * z) + self.position.length()
    }

    fn normals(&self, visit: &mut dyn FnMut(Vec3)) {
        let mut side = |flat: Vec2| visit(self.turn.apply(flat.resized()));
        match &self.section {
            &Section::Round([a, b], _) => {
                (b - a).perpendicular().normalized().into_iter().flat_map(|it| [it, -it]).for_each(side);
            }
            Section::Other(other) => other.normals(&mut side),
        }
        let ahead = self.turn.apply(Vec3::unit(2));
        [ahead, -ahead].into_iter().for_each(visit);
    }

    fn corners(&self, visit: &mut dyn FnMut(Vec3)) {
        self.section.corners(&mut |flat| self.depth.into_iter().for_each(|z| visit(self.outward(flat, z))));
    }

    fn edges(&self, visit: &mut dyn FnMut(Vec3, Vec3)) {
        let ([low, high], mut ends) = (self.depth, None);
        let mut rims = |a: Vec2, b: Vec2, is_new: bool| {
            if is_new {
                visit(self.outward(b, low), self.outward(b, high));
            }
            if a != b {
                self.depth.into_iter().for_each(|z| visit(self.outward(a, z), self.outward(b, z)));
            }
        };
        self.section.corners(&mut |corner| {
            let (first, last) = ends.unwrap_or((corner, corner));
            rims(last, corner, true);
            ends = Some((first, corner));
        });
        if let (Some((first, last)), Section::Other(_)) = (ends, &self.section) {
            rims(last, first, false);
        }
    }

    fn curve_normal(&self, near: Vec3) -> Option<Vec3> {
        let (flat, _) = self.inward(near);
        let center = match &self.section {
            &Section::Round([a, b], _) => segment_nearest(a, b, flat),
            Section::Other(other) => other.arc_center()?,
        };
        Some(self.turn.apply((flat - center).normalized().unwrap_or(Vec2::unit(0)).resized()))
    }

    fn shrunk(&self, skin: f32) -> Option<Self> {
        let section = match self.section {
            Section::Round(ends, radius) => (radius > skin).then_some(Section::Round(ends, radius - skin))?,
            Section::Other(other) => Section::Other(other.shrunk(skin)?),
        };
        let depth = [self.depth[0] + skin, self.depth[1] - skin];
        (depth[0] < depth[1]).then_some(Self { section, depth, ..*self })
    }

    fn core(&self) -> (Vec3, Vec3) {
        let (a, b) = match &self.section {
            &Section::Round([a, b], _) => {
                let along = (b - a).normalized().unwrap_or(Vec2::unit(0));
                (self.section.support(-along), self.section.support(along))
            }
            Section::Other(other) => other.core(),
        };
        (self.outward(a, self.depth[0]), self.outward(b, self.depth[1]))
    }
}
