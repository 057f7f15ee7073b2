//! The shapes that only 3D has, as one [`Convex`] type.

use super::cone::Cone;
use super::convex::{Convex, Special};
use super::cuboid::TurnedCuboid;
use super::hull::Hull;
use super::prism::Prism;
use super::span::Span;
use super::triangle::Triangle;
use super::turn::{Quaternion, Turn};
use super::vector::{Vec3, Vector};
use crate::fault::ShapeError;

#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "shapes are held by value and never allocate")]
pub(crate) enum Volume {
    Cuboid(TurnedCuboid),
    Prism(Prism),
    Cone(Cone),
    Hull(Hull),
    Triangle(Triangle),
}

/// Evaluates an expression for whichever shape it is.
macro_rules! with_shape {
    ($volume:ident, $shape:ident => $expression:expr) => {
        match $volume {
            Volume::Cuboid($shape) => $expression,
            Volume::Prism($shape) => $expression,
            Volume::Cone($shape) => $expression,
            Volume::Hull($shape) => $expression,
            Volume::Triangle($shape) => $expression,
        }
    };
}

impl Convex<Vec3> for Volume {
    fn validate(&self) -> Result<(), ShapeError> {
        with_shape!(self, shape => shape.validate())
    }

    #[inline]
    fn support(&self, direction: Vec3) -> Vec3 {
        with_shape!(self, shape => shape.support(direction))
    }

    fn nearest_point(&self, point: Vec3) -> Vec3 {
        with_shape!(self, shape => shape.nearest_point(point))
    }

    fn depth(&self, point: Vec3) -> f32 {
        with_shape!(self, shape => shape.depth(point))
    }

    fn span(&self, from: Vec3, to: Vec3, slack: f32) -> Option<Span> {
        with_shape!(self, shape => shape.span(from, to, slack))
    }

    fn reach(&self) -> f32 {
        with_shape!(self, shape => shape.reach())
    }

    fn normals(&self, visit: &mut dyn FnMut(Vec3)) {
        with_shape!(self, shape => shape.normals(visit));
    }

    fn corners(&self, visit: &mut dyn FnMut(Vec3)) {
        with_shape!(self, shape => Convex::corners(shape, visit));
    }

    fn edges(&self, visit: &mut dyn FnMut(Vec3, Vec3)) {
        with_shape!(self, shape => shape.edges(visit));
    }

    fn is_cuboid(&self) -> bool {
        matches!(self, Self::Cuboid(_))
    }

    fn curve_normal(&self, near: Vec3) -> Option<Vec3> {
        with_shape!(self, shape => shape.curve_normal(near))
    }

    fn shrunk(&self, skin: f32) -> Option<Self> {
        match self {
            Self::Cuboid(cuboid) => cuboid.shrunk(skin).map(Self::Cuboid),
            Self::Prism(prism) => prism.shrunk(skin).map(Self::Prism),
            Self::Cone(cone) => cone.shrunk(skin).map(Self::Cone),
            Self::Hull(hull) => hull.shrunk(skin).map(Self::Hull),
            Self::Triangle(_) => None,
        }
    }

    fn core(&self) -> (Vec3, Vec3) {
        with_shape!(self, shape => shape.core())
    }
}

impl Special<Vec3, Quaternion> for Volume {
    fn transformed(&self, scale: f32, mirrored: bool, turn: Quaternion, position: Vec3) -> Self {
        let place = |point: Vec3| turn.apply((point * scale).mirrored_if(mirrored)) + position;
        match self {
            Self::Cuboid(cuboid) => Self::Cuboid(TurnedCuboid {
                center: place(cuboid.center),
                half: cuboid.half * scale,
                turn: turn.compose(cuboid.turn.mirrored_if(mirrored)).normalized(),
            }),
            Self::Prism(prism) => Self::Prism(prism.transformed(scale, mirrored, turn, position)),
            Self::Cone(cone) => Self::Cone(Cone::new(place(cone.tip), place(cone.base), cone.radius * scale)),
            Self::Hull(hull) => Self::Hull(hull.mapped(mirrored, place)),
            Self::Triangle(triangle) => Self::triangle(triangle.0.map(place)),
        }
    }

    fn block(min: Vec3, max: Vec3) -> Self {
        let (center, half) = ((min + max) * 0.5, (max - min) * 0.5);
        Self::Cuboid(TurnedCuboid { center, half, turn: Quaternion::IDENTITY })
    }

    #[inline]
    fn triangle(corners: [Vec3; 3]) -> Self {
        Self::Triangle(Triangle(corners))
    }
}
