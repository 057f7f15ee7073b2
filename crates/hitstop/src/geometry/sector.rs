//! Circular sectors of up to 180 degrees. The arc is exact, not a polygon.

use super::check::{check_number, check_points, check_radius};
use super::convex::{ball_nearest, farthest, segment_nearest};
use super::scalar::{cos_sin_degrees, max, min};
use super::span::{Clip, Span};
use super::vector::{Vec2, Vector};
use crate::fault::ShapeError;

/// In degrees: 180, and what rounding may add to the difference of two angles.
const MAX_WIDTH: f32 = 180.001;

/// A slice of a disc, between two angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sector {
    pub(super) center: Vec2,
    pub(super) radius: f32,
    /// In degrees, as given.
    pub(super) from: f32,
    pub(super) to: f32,
    /// Unit vectors along the first side, the middle and the second side.
    start: Vec2,
    middle: Vec2,
    end: Vec2,
}

pub(super) fn heading(degrees: f32) -> Vec2 {
    let (cos, sin) = cos_sin_degrees(degrees);
    Vec2::new(cos, sin)
}

/// The degrees from `from` up to `to`. A whole turn either way is 360, not 0.
pub(super) fn width(from: f32, to: f32) -> f32 {
    if to >= from {
        to - from
    } else if from - to < 360.0 {
        to - from + 360.0
    } else {
        360.0
    }
}

impl Sector {
    pub(super) fn new(center: Vec2, radius: f32, from: f32, to: f32) -> Self {
        let middle = heading(from + width(from, to) * 0.5);
        Self { center, radius, from, to, start: heading(from), middle, end: heading(to) }
    }

    pub(super) fn validate(&self) -> Result<(), ShapeError> {
        check_points(&[self.center])?;
        check_radius(self.radius)?;
        check_number(self.from)?;
        check_number(self.to)?;
        if width(self.from, self.to) > MAX_WIDTH { Err(ShapeError::SectorTooWide) } else { Ok(()) }
    }

    pub(super) fn corners(&self) -> [Vec2; 3] {
        [self.center, self.center + self.start * self.radius, self.center + self.end * self.radius]
    }

    /// The outward normals of the two sides, and one at the apex, which closes a sector of zero width.
    pub(super) fn normals(&self) -> [Vec2; 3] {
        [-self.start.perpendicular(), self.end.perpendicular(), -self.middle]
    }

    fn faces(&self, direction: Vec2) -> bool {
        self.normals().iter().all(|normal| normal.dot(direction) <= 0.0)
    }

    #[inline]
    pub(super) fn support(&self, direction: Vec2) -> Vec2 {
        if self.faces(direction) {
            self.center + direction * self.radius
        } else {
            farthest(&self.corners(), direction)
        }
    }

    pub(super) fn nearest_point(&self, point: Vec2) -> Vec2 {
        let offset = point - self.center;
        if self.faces(offset) {
            return ball_nearest(self.center, self.radius, point);
        }
        let [apex, first, second] = self.corners();
        segment_nearest(apex, if self.middle.cross(offset) < 0.0 { first } else { second }, point)
    }

    pub(super) fn depth(&self, point: Vec2) -> f32 {
        let offset = point - self.center;
        self.normals().iter().fold(self.radius - offset.length(), |least, n| min(least, -n.dot(offset)))
    }

    pub(super) fn span(&self, from: Vec2, to: Vec2, slack: f32) -> Option<Span> {
        let (mut clip, from, to) = (Clip::new(slack), from - self.center, to - self.center);
        clip.ball(self.radius, from, to)?;
        for normal in self.normals() {
            clip.plane(from.dot(normal), to.dot(normal))?;
        }
        clip.finish()
    }

    pub(super) fn reach(&self) -> f32 {
        let outward = self.center.normalized().unwrap_or(self.middle);
        self.corners().iter().fold(self.support(outward).length(), |most, corner| max(most, corner.length()))
    }

    /// Moves the apex in until both sides are `skin` inside, and keeps the arc `skin` inside too.
    pub(super) fn shrunk(&self, skin: f32) -> Option<Self> {
        let sine = self.start.cross(self.middle);
        if sine <= 0.0 {
            return None;
        }
        let shift = skin / sine;
        let radius = self.radius - skin - shift;
        (radius > 0.0).then(|| Self { center: self.center + self.middle * shift, radius, ..*self })
    }

    /// Scaled, mirrored, turned by `degrees` and put at `center`.
    pub(super) fn transformed(&self, scale: f32, mirrored: bool, degrees: f32, center: Vec2) -> Self {
        let from = if mirrored { 180.0 - self.to } else { self.from } + degrees;
        Self::new(center, self.radius * scale, from, from + width(self.from, self.to))
    }
}
