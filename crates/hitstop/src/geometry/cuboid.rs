//! A cuboid with a rotation of its own.

use super::check::check_points;
use super::convex::{Convex, block_core, block_corners, block_depth, block_edges, block_span, block_support};
use super::scalar::max;
use super::span::Span;
use super::turn::{Quaternion, Turn};
use super::vector::{Vec3, Vector};
use crate::fault::ShapeError;

/// An oriented box (OBB).
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurnedCuboid {
    pub(super) center: Vec3,
    pub(super) half: Vec3,
    pub(super) turn: Quaternion,
}

impl TurnedCuboid {
    #[inline]
    fn inward(&self, point: Vec3) -> Vec3 {
        self.turn.inverse().apply(point - self.center)
    }

    #[inline]
    fn outward(&self, local: Vec3) -> Vec3 {
        self.turn.apply(local) + self.center
    }
}

impl Convex<Vec3> for TurnedCuboid {
    fn validate(&self) -> Result<(), ShapeError> {
        check_points(&[self.center, self.half])?;
        if !Vec3::all(|axis| self.half[axis] >= 0.0) {
            Err(ShapeError::NegativeExtent)
        } else if !self.turn.is_valid() {
            Err(ShapeError::InvalidRotation)
        } else {
            Ok(())
        }
    }

    #[inline]
    fn support(&self, direction: Vec3) -> Vec3 {
        self.outward(block_support(-self.half, self.half, self.turn.inverse().apply(direction)))
    }

    fn nearest_point(&self, point: Vec3) -> Vec3 {
        let local = self.inward(point);
        let nearest = local.max(-self.half).min(self.half);
        if nearest == local { point } else { self.outward(nearest) }
    }

    fn depth(&self, point: Vec3) -> f32 {
        block_depth(-self.half, self.half, self.inward(point))
    }

    #[inline]
    fn span(&self, from: Vec3, to: Vec3, slack: f32) -> Option<Span> {
        block_span(-self.half, self.half, self.inward(from), self.inward(to), slack)
    }

    fn reach(&self) -> f32 {
        block_corners(-self.half, self.half).map(|corner| self.outward(corner).length()).fold(0.0, max)
    }

    fn normals(&self, visit: &mut dyn FnMut(Vec3)) {
        self.turn.axes().into_iter().flat_map(|axis| [axis, -axis]).for_each(visit);
    }

    fn corners(&self, visit: &mut dyn FnMut(Vec3)) {
        block_corners(-self.half, self.half).for_each(|corner| visit(self.outward(corner)));
    }

    fn edges(&self, visit: &mut dyn FnMut(Vec3, Vec3)) {
        block_edges(-self.half, self.half).for_each(|(a, b)| visit(self.outward(a), self.outward(b)));
    }

    fn shrunk(&self, skin: f32) -> Option<Self> {
        let half = self.half - Vec3::splat(skin);
        Vec3::all(|axis| half[axis] > 0.0).then_some(Self { half, ..*self })
    }

    fn core(&self) -> (Vec3, Vec3) {
        let (a, b) = block_core(-self.half, self.half);
        (self.outward(a), self.outward(b))
    }
}
