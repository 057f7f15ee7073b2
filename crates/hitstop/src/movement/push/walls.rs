//! Collide and slide for the pushboxes of an actor that is not a mover, in 2D and 3D.
//!
//! A pushbox may start inside a wall, since games draw them freely. It then goes no deeper, and passes every piece
//! that sticks out no farther than that wall does. So it does not catch on the seams of a floor that it has sunk
//! into.

use arrayvec::ArrayVec;

use super::pusher::Pusher;
use super::surroundings::Surroundings;
use crate::broad::Probe;
use crate::define::YAxis;
use crate::geometry::{
    Dimension, Link, Moving, Open, Placed, Shape, Vector, first_touch, gap_along, meeting_point, touches,
};
use crate::scene::{Obstacles, Scene, TickTime, Work};
use crate::state::Corner;

/// The most walls that one move can slide along.
const MOST_SLIDES: usize = 4;
/// The penetration that counts as inside a wall, per unit of coordinate.
const SKIN: f32 = 1.0 / (1 << 20) as f32;

/// The corners that sliding along walls has put in an actor's path.
pub(super) type Bends<D> = ArrayVec<Corner<D>, MOST_SLIDES>;

/// The walls around one actor.
pub(super) struct Walls<'a, D: Dimension> {
    scene: &'a Scene<'a, D>,
    obstacles: Obstacles<'a, D>,
    slot: u32,
    pushers: &'a [Pusher<D>],
}

/// Where a pushbox hits a wall.
#[derive(Clone, Copy, Debug)]
struct Stop<V> {
    /// The fraction of its travel.
    share: f32,
    normal: V,
    /// The least travel along the normal that the wall allows: 0, or negative for a wall that is moving away.
    least: f32,
}

/// One pushbox on one straight part of a move, relative to its actor.
struct Leg<'a, D: Dimension> {
    body: Placed<'a, D>,
    /// The pushbox inset by its skin, so that it clears the seams of a floor that it rests on.
    inside: Shape<D>,
    skin: f32,
    probe: Probe<D>,
    position: D::Vec,
    /// The fraction of the tick for which walls have yet to move.
    left: f32,
}

impl<'a, D: Dimension> Walls<'a, D> {
    pub(super) fn new<'b: 'a>(around: &Surroundings<'b, D>, slot: u32, pushers: &'a [Pusher<D>]) -> Self {
        Self { scene: around.scene, obstacles: around.obstacles(), slot, pushers }
    }

    /// Where the actor ends if it moves by `travel` from a position. With `bends`, this is its move through the
    /// tick, solids move too, and the path's corners are recorded. Without, it is a push, and solids stand where
    /// they end the tick.
    pub(super) fn slide(
        &self,
        mut position: D::Vec,
        mut travel: D::Vec,
        mut bends: Option<&mut Bends<D>>,
    ) -> D::Vec {
        let (mut left, mut last) = (if bends.is_some() { 1.0 } else { 0.0 }, None);
        for _ in 0..MOST_SLIDES {
            let Some(Stop { share, normal, least }) = self.first_stop(position, travel, left) else {
                return position + travel;
            };
            position += travel * share;
            travel = (travel - normal * (travel.dot(normal) - least)) * (1.0 - share);
            left *= 1.0 - share;
            // Between two walls that converge, it can only travel along their crease.
            let other = last.replace(normal).filter(|&other| share == 0.0 && other.dot(normal) < 0.0);
            if let Some(across) = other.and_then(|other| (other - normal * other.dot(normal)).normalized()) {
                travel -= across * travel.dot(across).min(0.0);
            }
            if let Some(bends) = &mut bends {
                bends.push(Corner { time: 1.0 - left, position });
            }
        }
        position
    }

    /// Whether the actor is against a wall in this direction. A slope that is gentle enough to be a floor does not
    /// count.
    pub(super) fn touch(&self, position: D::Vec, direction: D::Vec) -> bool {
        let skin = self.pushers.iter().map(|pusher| self.skin(pusher, position)).fold(0.0, f32::max);
        let stop = self.first_stop(position, direction * (4.0 * skin), 0.0);
        stop.is_some_and(|stop| stop.normal.dot(direction) < -core::f32::consts::FRAC_1_SQRT_2 - 0.01)
    }

    fn skin(&self, pusher: &Pusher<D>, position: D::Vec) -> f32 {
        pusher.bounds(position).size() * SKIN + 2.0 * self.scene.settings.tolerance
    }

    fn first_stop(&self, position: D::Vec, travel: D::Vec, left: f32) -> Option<Stop<D::Vec>> {
        if travel == Vector::ZERO {
            return None;
        }
        let mut first: Option<Stop<D::Vec>> = None;
        let rank = |Stop { share, normal, least }: Stop<D::Vec>| {
            // It ends with the whole normal, since the walls come in no fixed order.
            let whole = [normal.abs(), normal].map(Vector::to_array::<[f32; 3]>);
            (share, -normal.size(), normal.dot(travel), normal[1], -least, whole)
        };
        for pusher in self.pushers {
            let (body, bounds, skin) = (
                pusher.placed(self.scene, Vector::ZERO),
                pusher.bounds(position),
                self.skin(pusher, position),
            );
            let inside = body.shape.shrunk(skin / body.transform.scale).unwrap_or(*body.shape);
            let probe = Probe::over(bounds.union(&bounds.shifted(travel)));
            let leg = Leg { body, inside, skin, probe, position, left };
            self.each_wall(&leg, &mut |wall, movement| {
                let stop = leg
                    .stop(wall, travel, movement)
                    .filter(|&stop| first.is_none_or(|first| rank(stop) < rank(first)));
                first = stop.filter(|stop| !self.is_seam(&leg, wall, stop.normal)).or(first);
            });
        }
        first
    }

    /// Whether a wall, hit on the side with this normal, only continues another that the pushbox has sunk into.
    fn is_seam(&self, leg: &Leg<'_, D>, wall: &Placed<'_, D>, normal: D::Vec) -> bool {
        let (mut is_seam, middle) = (false, leg.body.bounds().center());
        let up = D::Vec::unit(1) * if self.scene.settings.y == YAxis::Up { 1.0 } else { -1.0 };
        let depth = |wall: &Placed<'_, D>, direction| -gap_along(&leg.body, wall, direction);
        self.each_wall(leg, &mut |other, _| {
            let inside = Placed { shape: &leg.inside, ..leg.body };
            if is_seam || !touches(&inside, other, Open::NONE) {
                return;
            }
            // A wall under its middle is its floor, even if the shortest exit is sideways.
            let bounds = other.bounds();
            let is_under = D::Vec::all(|i| i == 1 || (bounds.min[i]..=bounds.max[i]).contains(&middle[i]))
                && bounds.min.dot(up).max(bounds.max.dot(up)) < middle.dot(up);
            let (_, shortest) = meeting_point(&inside, other, Open::NONE);
            let out = if is_under && shortest.dot(up) <= 0.0 { up } else { shortest };
            // A piece that it has only just entered from the side is not itself a floor.
            let is_deeper = || {
                !touches(&inside, wall, Open::NONE) || depth(other, normal) > depth(wall, normal) + leg.skin
            };
            is_seam =
                out.dot(normal) < 0.999 && depth(wall, out) <= depth(other, out) + leg.skin && is_deeper();
        });
        is_seam
    }

    /// Visits each wall near a leg, placed at the start of the leg, with its movement during the leg.
    fn each_wall(&self, leg: &Leg<'_, D>, visit: &mut dyn FnMut(&Placed<'_, D>, D::Vec)) {
        let passes = |other| self.scene.state.pins.outermost(other) == self.slot;
        self.obstacles.each(&leg.probe, &passes, &mut Work::default(), &mut |obstacle| {
            let end = TickTime::end(leg.position);
            let wall = obstacle.placed(self.scene, &end);
            let start =
                (leg.left > 0.0).then(|| obstacle.placed(self.scene, &end.at(0.0)).transform.position);
            let movement = start.map_or(Vector::ZERO, |start| (wall.transform.position - start) * leg.left);
            visit(&Placed { transform: wall.transform.shifted(-movement), ..wall }, movement);
        });
    }
}

impl<D: Dimension> Leg<'_, D> {
    /// Sweeps the pushbox against one wall. A wall that moves toward a pushbox stops it, but does not push it.
    fn stop(&self, wall: &Placed<'_, D>, travel: D::Vec, movement: D::Vec) -> Option<Stop<D::Vec>> {
        let (body, relative) = (&self.body, travel - movement);
        let links = [Link { from: body.transform, to: body.transform.shifted(relative) }];
        let (moving, still) = (Moving { shape: &self.inside, links: &links }, [Link::still(wall.transform)]);
        let touch = first_touch(&moving, &Moving { shape: wall.shape, links: &still }, Open::NONE, &mut 0)?;
        let (_, normal) = meeting_point(&moving.at(touch.time), wall, Open::NONE);
        let (closing, least) = (-relative.dot(normal), movement.dot(normal).min(0.0));
        (least - travel.dot(normal) > travel.size() * 1e-4).then(|| Stop {
            share: (gap_along(body, wall, normal) / closing).clamp(0.0, touch.time.abs()),
            normal,
            least,
        })
    }
}
