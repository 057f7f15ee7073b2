//! Ray casts against meshes.
//!
//! A mesh has no inside, so a line is stopped where it crosses the plane of a triangle that it
//! [pierces](Skewer::pierces). An end that only rests on the surface has not crossed it. A line that begins on a floor
//! begins above it, so that one from an actor's feet goes up freely and not down.

use super::walls::{MeshWall, WallFace};
use crate::broad::Probe;
use crate::geometry::{Dimension, Open, Placed, Plane, Shape, Skewer, Transform, Vector, touches};

/// A triangle is a floor if its normal is at least this much along y: 45 degrees, and a little more for rounding.
const FLOOR: f32 = 0.7;
/// The rounding error of a position, per unit of coordinate.
const NOISE: f32 = 1.0 / (1 << 21) as f32;

/// What the ends of a line are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ends {
    /// It is a ray or a line of sight, and must go from more than a skin on one side to more than a skin on the other.
    Fixed,
    /// It is one stretch of a moving point's path. The point is stopped as soon as it arrives, since the next stretch
    /// could not tell which side it came from.
    Moving,
}

/// A segment to cast against meshes. Its ends are relative to `origin`.
pub(super) struct MeshLine<'a, D: Dimension> {
    pub(super) origin: D::Vec,
    pub(super) from: D::Vec,
    pub(super) to: D::Vec,
    pub(super) ends: Ends,
    pub(super) skin: f32,
    /// The sign of y that is up.
    pub(super) up: f32,
    /// If given, only the triangles that this touches count.
    pub(super) reached_by: Option<&'a Placed<'a, D>>,
}

/// The fraction of a line at which it crosses a mesh, and where that is.
pub(super) type Crossing<D> = (f32, WallFace<D>);

impl<D: Dimension> MeshLine<'_, D> {
    /// Puts in `first` its first crossing of a mesh, if that comes before the one there. Unless it `must_be_first`, any
    /// crossing will do. Returns the number of triangles tested.
    pub(super) fn cross(
        &self,
        mesh: MeshWall<'_, D>,
        must_be_first: bool,
        first: &mut Option<Crossing<D>>,
    ) -> u64 {
        let Self { origin, from, to, .. } = *self;
        let Some(skewer) = Skewer::new(from, to) else { return 0 };
        let (probe, mut tested) = (Probe::along(origin + from, origin + to, self.skin), 0);
        // Of triangles that are met at once, the one that most faces the line is taken.
        let rank = |&(fraction, WallFace { wall, normal, .. }): &Crossing<D>| {
            (fraction, normal.dot(to - from), wall, normal.to_array::<[f32; 3]>())
        };
        mesh.triangles.each_along(&probe, |corners| {
            tested += 1;
            let corners = corners.map(|corner| corner - origin);
            if skewer.pierces(corners)
                && let Some((fraction, normal)) = self.crossing(corners)
            {
                let point = origin + from.lerp(to, fraction);
                let crossing = (fraction, WallFace { wall: mesh.wall, data: mesh.data, point, normal });
                *first = first.filter(|first| rank(first) <= rank(&crossing)).or(Some(crossing));
            }
            first.map_or(f32::MAX, |(fraction, _)| if must_be_first { fraction } else { -1.0 })
        });
        tested
    }

    /// The fraction at which it crosses a triangle's plane, and the normal of the side that it comes from.
    fn crossing(&self, corners: [D::Vec; 3]) -> Option<(f32, D::Vec)> {
        let plane = Plane::of(corners.map(Vector::resized))?;
        let [start, end] = [self.from, self.to].map(|point| plane.height(point.resized()) as f32);
        let (resting, beyond) = match self.ends {
            Ends::Fixed => (self.skin, self.skin),
            Ends::Moving => {
                let noise = (self.origin.size() + self.from.size() + self.to.size()) * NOISE;
                (noise, if start.abs() > noise { -2.0 * noise } else { noise })
            }
        };
        let front: D::Vec = plane.normal().resized();
        let side = if start.abs() > resting {
            start
        } else {
            (front[1].abs() >= FLOOR).then_some(front[1] * self.up)?
        };
        let sign = 1.0_f32.copysign(side);
        let is_reached = |shape: &Placed<'_, D>| {
            touches(
                shape,
                &Placed { shape: &Shape::triangle(corners), transform: Transform::IDENTITY },
                Open::NONE,
            )
        };
        let crosses =
            -end * sign > beyond && (start - end) * sign > 0.0 && self.reached_by.is_none_or(is_reached);
        crosses.then(|| ((start / (start - end)).clamp(0.0, 1.0).abs(), front * sign + D::Vec::ZERO))
    }
}
