//! The move-and-slide loop, which takes a mover through a tick in straight legs.
//!
//! At the start of each leg the mover finds its contacts, and [decides](super::decide) on a velocity. The leg is
//! then swept relative to each barrier. It ends when the mover hits one, or when a face that it slides along ends.
//! So no speed can tunnel, and the mover regains its whole velocity as soon as it is past a wall.

use super::barrier::{Entry, SKIN, Source};
use super::contact::Contact;
use super::math::{greatest, level_dot};
use super::nearby::Nearby;
use super::route::{Jam, Leg};
use super::steer::Course;
use super::walk::Footing;
use crate::events::Surfaces;
use crate::geometry::{Dimension, Vector, bounded};

/// After this many legs in a row with no progress, a mover stays where it is.
const MOST_STALLS: u32 = 12;
/// The limit on legs in one move. It is high because each tile that is slid along is a leg.
const MOST_LEGS: u32 = 1 << 16;
/// A leg is at most this many times as long as its start's distance from the origin. The rounding error of a
/// distant goal would otherwise blur nearby collisions.
const LONGEST_LEG: f32 = 16.0;

/// The state of a move under way. Velocities are in lengths per tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slide<D: Dimension> {
    pub(super) at: D::Vec,
    /// Its velocity on this leg, and where that would take it by the end of the tick. A coordinate of the goal is
    /// recomputed only when the velocity along it changes, so that legs add no rounding error.
    pub(super) pace: D::Vec,
    pub(super) goal: D::Vec,
    /// The velocity that it wants, not counting `carried`.
    pub(super) wish: D::Vec,
    /// The velocity of its ground, or what it keeps of that in the air.
    pub(super) carried: D::Vec,
    /// The velocity and the drift that it is to have in the next tick.
    pub(super) velocity: D::Vec,
    pub(super) drift: D::Vec,
    /// The normal of what it last slid along in the air.
    pub(super) pressing: D::Vec,
    /// It is on the ground.
    pub(super) standing: bool,
    /// It has left the ground in this move, and a floor that it only brushes does not hold it.
    pub(super) has_left: bool,
    /// It presses down, and so snaps to a floor that slopes away.
    pub(super) clings: bool,
    pub(super) bounce: Bounce<D::Vec>,
    pub(super) met: Surfaces<D>,
    /// The travel that it has lost to walls.
    pub(super) denied: D::Vec,
    /// It has been moved aside by a step, a nudge or depenetration since the last leg.
    pub(super) has_hopped: bool,
    /// The push that squeezed it and ended its move, if any.
    pub(super) jam: Option<Jam<D::Vec>>,
}

/// What a mover does on one leg.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan<V> {
    pub(super) course: Course<V>,
    pub(super) footing: Option<Footing<V>>,
    /// For a crate, the velocity that solids force on it.
    pub(super) pushed: V,
}

impl<D: Dimension> Slide<D> {
    pub(super) fn new(at: D::Vec, wish: D::Vec) -> Self {
        Self { at, goal: at, wish, clings: wish.y() < 0.0, ..Self::default() }
    }

    /// Runs the loop to the end of the tick. `nearby` must hold the contacts at its position. Returns its last
    /// plan, or `None` if it got stuck.
    pub(super) fn run(&mut self, nearby: &mut Nearby<'_, D>) -> Option<Plan<D::Vec>> {
        let mut stalls = 0;
        for _ in 0..MOST_LEGS {
            match self.decide(nearby) {
                Decision::Again => stalls += 1,
                Decision::Squeezed(push) => {
                    self.jam = Some(Jam { left: nearby.left, push });
                    self.stop(nearby);
                    return None;
                }
                Decision::Go(plan) if nearby.left == 0.0 => return Some(plan),
                Decision::Go(plan) => {
                    let (from, left) = (self.at, nearby.left);
                    if !self.follow(nearby, &plan) {
                        return Some(plan);
                    }
                    let has_moved = (self.at - from).size() > nearby.skin;
                    if has_moved && plan.footing.is_none() {
                        self.pressing = plan.course.along[0].unwrap_or(self.pressing);
                    }
                    if has_moved || nearby.left < left * 0.9999 {
                        (stalls, self.bounce.in_place) = (0, 0);
                    } else {
                        stalls += 1;
                    }
                }
            }
            if stalls > MOST_STALLS {
                break;
            }
            nearby.touch(self.at);
        }
        self.stop(nearby);
        None
    }

    /// Keeps it where it is for the rest of the tick.
    pub(super) fn stop(&mut self, nearby: &mut Nearby<'_, D>) {
        self.note_leg(nearby, Leg { left: nearby.left, from: self.at, ..Leg::default() });
    }

    /// Moves it aside instantly.
    pub(super) fn hop(&mut self, to: D::Vec, goal: D::Vec) {
        (self.at, self.goal, self.has_hopped) = (bounded(to), bounded(goal), true);
    }

    /// Travels one leg. Returns whether the leg was cut short, so that there is more to decide.
    fn follow(&mut self, nearby: &mut Nearby<'_, D>, plan: &Plan<D::Vec>) -> bool {
        let (from, left, pace) = (self.at, nearby.left, plan.course.pace);
        for axis in 0..D::Vec::AXES {
            if pace[axis] == 0.0 {
                self.goal[axis] = from[axis];
            } else if pace[axis] != self.pace[axis] {
                self.goal[axis] = from[axis] + pace[axis] * left;
            }
        }
        (self.pace, self.goal) = (pace, bounded(self.goal));
        self.note_leg(nearby, Leg { left, from, pace, carried: self.carried, pushed: plan.pushed });

        let (goal, held_for) = (self.goal, self.held_for(nearby, plan));
        let place = |share: f32| if share < 1.0 { from + (goal - from) * share } else { goal };
        let mut share = held_for.unwrap_or(1.0).min(1.0);
        nearby.thicken_skin(place(share));
        nearby.cover(from, place(share));
        let mut then_left = if share < 1.0 { left * (1.0 - share) } else { 0.0 };
        let turn = nearby.next_turn().filter(|&turn| turn > then_left);
        if let Some(turn) = turn {
            (share, then_left) = (1.0 - turn / left, turn);
        }
        let entry = self.first_entry(nearby, place(share), left - then_left);
        if let Some((_, entry)) = entry.filter(|(_, entry)| entry.share < 1.0) {
            share *= entry.share;
            then_left = left * (1.0 - share);
        }

        (self.at, nearby.left) = (place(share), then_left);
        self.keep_to(nearby, plan, self.at != from);
        if let Some((source, entry)) = entry {
            self.at = nearby.settled(&source, &entry.side, self.at);
        }
        self.at = bounded(self.at);
        if plan.course.along[0].is_some() {
            self.denied += (self.carried + self.wish - pace) * (left - then_left);
        }
        let has_more = entry.is_some() || held_for.is_some() || turn.is_some();
        if !has_more && plan.footing.is_none() && from != self.at {
            self.pressing = plan.course.along[0].unwrap_or(self.pressing);
        }
        has_more
    }

    /// The fraction of the travel to the goal after which a plan stops being valid, as at the end of a floor. It is
    /// `None` if the plan holds well past the goal.
    fn held_for(&self, nearby: &Nearby<'_, D>, plan: &Plan<D::Vec>) -> Option<f32> {
        let (travel, close) = (self.goal - self.at, 2.0 * nearby.skin);
        let relative = |contact: &Contact<D::Vec>| {
            contact.source.movement.map_or(travel, |_| travel - contact.pace * nearby.left)
        };
        let floor = plan.footing.and_then(|Footing { contact, reach, axis, .. }| {
            let length = relative(&nearby.contacts()[contact])[axis].abs();
            (reach <= length + close).then(|| reach / length)
        });
        let faces = plan.course.along.into_iter().flatten().filter_map(|normal| {
            let faces = nearby.contacts().iter().filter(|contact| contact.side.normal == normal);
            let ends = faces.filter_map(|contact| {
                let (barrier, travel) = (nearby.barrier(contact.barrier? as usize), relative(contact));
                let ahead = barrier
                    .sides(self.at, travel)
                    .filter(|&(_, gap, change)| gap < -barrier.skin && change > 0.0);
                let share = ahead.map(|(_, gap, change)| -gap / change).reduce(f32::min)?;
                Some((share, (share - 1.0) * travel.size() <= close))
            });
            greatest(ends, |&end| end).and_then(|(share, is_reached)| is_reached.then_some(share))
        });
        let (length, longest) = (travel.size(), nearby.skin * (LONGEST_LEG / SKIN));
        let far = (length > longest && longest > 0.0).then(|| longest / length);
        floor.into_iter().chain(faces).chain(far).reduce(f32::min)
    }

    /// The first barrier that it hits on its way to `to`, which takes the fraction `time` of the tick. That line
    /// must be covered.
    fn first_entry(&self, nearby: &Nearby<'_, D>, to: D::Vec, time: f32) -> Option<(Source, Entry<D::Vec>)> {
        let (from, travel) = (self.at, to - self.at);
        if travel == D::Vec::ZERO && nearby.buffers.movements.is_empty() {
            return None;
        }
        let is_soft = |source: &Source| {
            nearby.contacts().iter().any(|contact| contact.is_soft && contact.source.key() == source.key())
        };
        let entries = nearby.barriers().filter_map(|barrier| {
            let source = barrier.source;
            let entry =
                barrier.entry(from, nearby.pace(source).map_or(travel, |pace| travel - pace * time))?;
            // The side of a one-way platform may be a step.
            let counts = source.stops_at(&entry.side) || self.standing && entry.share > 0.0;
            (counts && !is_soft(source)).then_some((*source, entry, barrier.lag))
        });
        let first = greatest(entries, |(_, Entry { share, side }, lag)| {
            let height = side.snap(from, *lag).dot(side.normal);
            (-share, side.normal.y(), -level_dot(side.normal, travel), nearby.lean(side.normal), height)
        });
        first.map(|(source, entry, _)| (source, entry))
    }

    /// Snaps it exactly on to the surfaces that it slides along.
    fn keep_to(&mut self, nearby: &Nearby<'_, D>, plan: &Plan<D::Vec>, has_moved: bool) {
        let on = |contact: &Contact<D::Vec>, at| nearby.settled(&contact.source, &contact.side, at);
        for normal in plan.course.along.into_iter().flatten() {
            let faces = nearby.contacts().iter().filter(|contact| contact.side.normal == normal);
            let firm = faces.filter(|face| !face.is_soft && (has_moved || !face.side.is_slanted()));
            let places = firm.map(|face| on(face, self.at));
            self.at =
                greatest(places, |place| ((*place - self.at).dot(normal), place.y())).unwrap_or(self.at);
        }
        let floor = plan.footing.map(|footing| &nearby.contacts()[footing.contact]);
        if let Some(floor) = floor.filter(|floor| !floor.is_soft) {
            self.at = on(floor, self.at);
            // A triangle that is nearly level has several floors within a skin of each other. The lowest is its surface.
            let others = nearby
                .contacts()
                .iter()
                .filter(|other| other.barrier == floor.barrier && other.side.is_floor());
            for other in others.take_while(|_| D::Vec::AXES == 3) {
                self.at[1] = self.at.y().min(on(other, self.at).y());
            }
        }
    }

    fn note_leg(&mut self, nearby: &mut Nearby<'_, D>, leg: Leg<D::Vec>) {
        let legs = &mut nearby.buffers.legs;
        legs.pop_if(|last| last.left == leg.left);
        let goes_on = |last: &Leg<D::Vec>| {
            (last.pace, last.carried, last.pushed) == (leg.pace, leg.carried, leg.pushed)
        };
        if leg.left > 0.0 && (core::mem::take(&mut self.has_hopped) || !legs.last().is_some_and(goes_on)) {
            legs.push(leg);
        }
    }
}

/// What a mover does next.
#[derive(Clone, Copy, Debug)]
pub(super) enum Decision<V> {
    Go(Plan<V>),
    /// Its position, velocity or barriers have changed, so it must decide again.
    Again,
    /// It cannot get away from this push.
    Squeezed(V),
}

/// How a mover bounces in this tick, and how often it has.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounce<V> {
    /// The restitution: the fraction of its speed into a surface with which it comes off.
    pub(super) share: f32,
    /// Gravity and acceleration together.
    pub(super) pull: V,
    /// The part of `pull` that is changing its speed. It is zero on an axis where the speed is capped.
    pub(super) gain: V,
    pub(super) count: u32,
    pub(super) in_place: u32,
}
