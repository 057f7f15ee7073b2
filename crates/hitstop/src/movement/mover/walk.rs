//! The velocity solver for a mover on the ground. It chooses a level velocity, and the floor decides the rest.
//!
//! So each wall leaves it half of the level velocities. The answer is on the edge of one such half or, in 3D, where
//! two edges cross.

use super::barrier::SKIN;
use super::contact::Contact;
use super::heading::Heading;
use super::math::{cross, greatest, is_vertical, level, level_dot, level_length, only_axis, onto};
use super::nearby::Nearby;
use crate::geometry::{Dimension, Vector};

/// How often a wall may push it on to another floor, which may have another wall.
const MOST_FLOORS: usize = 3;

/// The normals of the walls that change a walking mover's velocity. In 2D there is one at most.
pub(super) type Walls<V> = [Option<V>; 2];

/// How a mover can walk, or why it cannot.
pub(super) type Walk<V> = Result<(Footing<V>, Walls<V>), NoFooting<V>>;

/// A floor to walk on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing<V> {
    /// Its index among the contacts.
    pub(super) contact: usize,
    /// The velocity that keeps the mover on it.
    pub(super) pace: V,
    /// How far it continues, measured along the axis of the mover's [`Heading`].
    pub(super) reach: f32,
    pub(super) axis: usize,
}

/// Why a mover cannot walk.
#[derive(Clone, Copy, Debug)]
pub(super) enum NoFooting<V> {
    /// No floor continues in the direction of this level velocity.
    Ends(V),
    /// Walls leave it no possible velocity along the floor.
    Squeezed,
}

/// A wall, as a limit on the level velocity relative to a floor: its dot product with `closing` is at least `least`.
#[derive(Clone, Copy, Debug)]
struct Limit<V> {
    normal: V,
    closing: V,
    least: f32,
}

impl<D: Dimension> Nearby<'_, D> {
    /// Solves for a walking mover that wants this level velocity.
    pub(super) fn walk(&self, want: D::Vec) -> Walk<D::Vec> {
        let (mut velocity, mut walls) = (want, [None; 2]);
        for _ in 0..MOST_FLOORS {
            let footing = self.footing(velocity).ok_or(NoFooting::Ends(velocity))?;
            if self.allows(footing.pace, |contact| contact.speed) {
                return Ok((footing, walls));
            }
            (velocity, walls) = self.past_walls(&footing, want).ok_or(NoFooting::Squeezed)?;
        }
        Err(NoFooting::Squeezed)
    }

    /// The level velocity on a floor that is nearest to `want`, of those that the walls allow.
    fn past_walls(&self, footing: &Footing<D::Vec>, want: D::Vec) -> Option<(D::Vec, Walls<D::Vec>)> {
        let floor = &self.contacts()[footing.contact];
        let (slope, carried) = (floor.side.slope(), level(floor.pace));
        let speed = |contact: &Contact<D::Vec>| contact.speed;
        let limits = || {
            self.planes(&speed).filter_map(|(contact, speed)| {
                let normal = contact.side.normal;
                let closing = level(normal + slope * normal.y());
                (closing.size() > 4.0 * SKIN).then(|| Limit {
                    normal,
                    closing,
                    least: speed - floor.pace.dot(normal),
                })
            })
        };
        let slides = limits().map(|Limit { normal, closing, least }| {
            let velocity = match only_axis(closing) {
                Some(axis) => want.with(axis, carried[axis] + least / closing[axis]),
                None => carried + onto(want - carried, closing, least),
            };
            (velocity, [Some(normal), None])
        });
        let pairs = limits().take_while(|_| D::Vec::AXES == 3).flat_map(|a| limits().map(move |b| (a, b)));
        let corners = pairs.filter_map(|(a, b)| {
            // Each pair comes twice, and once with a positive sine.
            let sine = Some(cross(a.closing, b.closing).y).filter(|&sine| sine > SKIN)?;
            let turned = |limit: Limit<D::Vec>| cross(D::Vec::unit(1), limit.closing).resized::<D::Vec>();
            Some((
                carried + (turned(a) * b.least - turned(b) * a.least) / sine,
                [Some(a.normal), Some(b.normal)],
            ))
        });
        let is_possible = |&(velocity, _): &(D::Vec, _)| {
            let pace = pace_on(floor, velocity);
            self.allows(pace, speed) && self.is_bearable(pace, footing.pace)
        };
        greatest(slides.chain(corners).filter(is_possible), |&(velocity, walls)| {
            let pushes = walls.map(|wall| wall.map(|wall| (level_dot(wall, velocity - want), wall.y())));
            (-level_length(velocity - want), walls[1].is_none(), self.lean(velocity), pushes)
        })
    }

    /// The floor that holds it highest at a level velocity. A tie goes to the one that continues farthest.
    fn footing(&self, velocity: D::Vec) -> Option<Footing<D::Vec>> {
        let floors = self.contacts().iter().enumerate().filter(|(_, contact)| contact.side.is_floor());
        let footings = floors.filter_map(|(place, floor)| {
            let ahead = if floor.source.movement.is_some() { level(velocity - floor.pace) } else { velocity };
            let heading = Heading::of(ahead);
            let reach = match floor.barrier.filter(|_| ahead[heading.axis()].abs() > floor.slack) {
                Some(barrier) => self.reach_on(floor, barrier as usize, &heading)?,
                None => floor.is_face.then_some(f32::MAX)?,
            };
            Some(Footing { contact: place, pace: pace_on(floor, velocity), reach, axis: heading.axis() })
        });
        greatest(footings, |footing| {
            let Contact { gap, side, source, .. } = &self.contacts()[footing.contact];
            (footing.pace.y(), footing.reach, -gap, side.normal.y(), side.point.y(), source.wall)
        })
    }

    /// How far a floor continues along a heading, if at all.
    fn reach_on(&self, floor: &Contact<D::Vec>, barrier: usize, heading: &Heading<D::Vec>) -> Option<f32> {
        let travel = heading.along.with(1, floor.side.rise(heading)) * heading.ahead;
        let ends_it = |other: &Contact<D::Vec>| match other.side.is_floor() {
            // Where two floors of one barrier meet, the one that falls away faster is the real surface.
            true => other.side.rise(heading) * heading.ahead < travel.y(),
            // The very edge of a floor does not bear a mover that goes along it, or a seam in a wall would.
            false => D::Vec::AXES == 3 && !floor.is_face && travel.dot(other.side.normal) >= -4.0 * SKIN,
        };
        let barrier = self.barrier(barrier);
        let mut others = self.contacts().iter().filter(|other| other.barrier == floor.barrier);
        if (D::Vec::AXES == 3 || !barrier.slants.is_empty()) && others.any(ends_it) {
            return None;
        }
        let at = self.touched_at;
        Some(barrier.span(floor.side, at, heading).reach(at[heading.axis()], heading.ahead))
            .filter(|&reach| reach > barrier.skin)
    }
}

/// The velocity that stays on a floor at this level velocity.
fn pace_on<V: Vector>(floor: &Contact<V>, velocity: V) -> V {
    let climb = || floor.pace.y() + level_dot(velocity - floor.pace, floor.side.slope());
    velocity.with(1, if is_vertical(floor.side.normal) { floor.pace.y() } else { climb() })
}
