//! The shapes that only 2D has, as one [`Convex`] type.

use arrayvec::ArrayVec;

use super::convex::{Convex, Special, longest_chord};
use super::polygon::Polygon;
use super::scalar::{RADIANS_PER_DEGREE, max};
use super::sector::Sector;
use super::span::Span;
use super::turn::{Complex, Turn};
use super::vector::{Vec2, Vector};
use crate::fault::ShapeError;
use crate::limits::MAX_VERTICES;

/// A convex polygon or a sector.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "shapes are held by value and never allocate")]
pub(crate) enum PolygonOrSector {
    Polygon(Polygon),
    Sector(Sector),
}

impl Convex<Vec2> for PolygonOrSector {
    fn validate(&self) -> Result<(), ShapeError> {
        match self {
            Self::Polygon(polygon) => polygon.validate(),
            Self::Sector(sector) => sector.validate(),
        }
    }

    #[inline]
    fn support(&self, direction: Vec2) -> Vec2 {
        match self {
            Self::Polygon(polygon) => polygon.support(direction),
            Self::Sector(sector) => sector.support(direction),
        }
    }

    fn nearest_point(&self, point: Vec2) -> Vec2 {
        match self {
            Self::Polygon(polygon) => polygon.nearest_point(point),
            Self::Sector(sector) => sector.nearest_point(point),
        }
    }

    fn depth(&self, point: Vec2) -> f32 {
        match self {
            Self::Polygon(polygon) => polygon.depth(point),
            Self::Sector(sector) => sector.depth(point),
        }
    }

    fn span(&self, from: Vec2, to: Vec2, slack: f32) -> Option<Span> {
        match self {
            Self::Polygon(polygon) => polygon.span(from, to, slack),
            Self::Sector(sector) => sector.span(from, to, slack),
        }
    }

    fn reach(&self) -> f32 {
        match self {
            Self::Polygon(polygon) => polygon.vertices().map(Vec2::length).fold(0.0, max),
            Self::Sector(sector) => sector.reach(),
        }
    }

    fn normals(&self, visit: &mut dyn FnMut(Vec2)) {
        match self {
            Self::Polygon(polygon) => polygon.sides().for_each(|(_, normal)| visit(normal)),
            Self::Sector(sector) => sector.normals().into_iter().for_each(visit),
        }
    }

    fn corners(&self, visit: &mut dyn FnMut(Vec2)) {
        match self {
            Self::Polygon(polygon) => polygon.vertices().for_each(visit),
            Self::Sector(sector) => sector.corners().into_iter().for_each(visit),
        }
    }

    fn arc_center(&self) -> Option<Vec2> {
        match self {
            Self::Polygon(_) => None,
            Self::Sector(sector) => Some(sector.center),
        }
    }

    fn shrunk(&self, skin: f32) -> Option<Self> {
        match self {
            Self::Polygon(polygon) => polygon.shrunk(skin).map(Self::Polygon),
            Self::Sector(sector) => sector.shrunk(skin).map(Self::Sector),
        }
    }

    fn core(&self) -> (Vec2, Vec2) {
        let mut corners = ArrayVec::<Vec2, MAX_VERTICES>::new();
        self.corners(&mut |corner| corners.push(corner));
        longest_chord(&corners)
    }
}

impl Special<Vec2, Complex> for PolygonOrSector {
    fn transformed(&self, scale: f32, mirrored: bool, turn: Complex, position: Vec2) -> Self {
        let place = |point: Vec2| turn.apply((point * scale).mirrored_if(mirrored)) + position;
        match self {
            Self::Polygon(polygon) => Self::Polygon(Polygon::new(polygon.vertices().map(place))),
            Self::Sector(sector) => {
                let degrees = turn.renormalized().radians() / RADIANS_PER_DEGREE;
                Self::Sector(sector.transformed(scale, mirrored, degrees, place(sector.center)))
            }
        }
    }

    fn block(min: Vec2, max: Vec2) -> Self {
        Self::Polygon(Polygon::new([min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]))
    }

    fn triangle(corners: [Vec2; 3]) -> Self {
        Self::Polygon(Polygon::new(corners))
    }
}
