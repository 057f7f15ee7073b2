//! Collision response: chooses a mover's next action from the things that it touches.
//!
//! It takes the first that applies: slip past a corner, bounce, step up or down, walk, or slide through the air. If
//! no velocity is possible, it passes through any one-way platforms, and failing that it is squeezed.

use super::barrier::{FLOOR, Quarter};
use super::contact::Contact;
use super::heading::Heading;
use super::math::{
    between_zero_and, greatest, level, level_axes, level_between_zero_and, level_dot, level_length, onto,
};
use super::nearby::Nearby;
use super::slide::{Decision, Plan, Slide};
use super::steer::Course;
use super::walk::{Footing, NoFooting, Walk, Walls};
use crate::geometry::{Dimension, Vector};

/// Two directions count as the same if their cosine is above this: 8 degrees.
const SQUARE: f32 = 0.99;

impl<D: Dimension> Nearby<'_, D> {
    /// The floor that carries it: the one that rises fastest, and then the one that goes farthest.
    pub(super) fn carrier(&self) -> Option<&Contact<D::Vec>> {
        let mut floors = self.contacts().iter().filter(|contact| self.walks() && contact.bears());
        if self.buffers.movements.is_empty() {
            return floors.next();
        }
        greatest(floors, |floor| {
            let (is_solid, gap, inset, ..) = self.firmness(floor);
            (
                floor.pace.y(),
                level_length(floor.pace),
                is_solid,
                gap,
                inset,
                self.lean(floor.pace),
                floor.source.key(),
            )
        })
    }
}

impl<D: Dimension> Slide<D> {
    pub(super) fn decide(&mut self, nearby: &mut Nearby<'_, D>) -> Decision<D::Vec> {
        let pushed = nearby.soften_floors();
        let want = self.carried + self.wish;
        let holds = |floor: &Contact<D::Vec>| {
            floor.side.is_floor() && !(self.has_left && floor.allows(want, floor.speed))
        };
        let may_stand = nearby.walks() && self.wish.y() <= 0.0 && nearby.contacts().iter().any(holds);
        let carried = nearby.carrier().filter(|_| may_stand).map_or(self.carried, |floor| floor.pace);
        nearby.soften_walls(carried, pushed);

        let walked = (carried + self.wish).with(1, carried.y());
        if self.slip_past(nearby, if may_stand { walked } else { want }) || self.bounce_off(nearby) {
            return Decision::Again;
        }
        if may_stand {
            let clings = self.clings || self.wish.y() < 0.0;
            let walk = nearby.walk(level(walked));
            if self.take_step(nearby, walk, level(walked), level(carried), clings) {
                return Decision::Again;
            }
            if let Ok((footing, walls)) = walk
                && (clings || footing.pace.y() >= nearby.contacts()[footing.contact].pace.y())
            {
                (self.carried, self.clings) = (carried, clings);
                self.stand(nearby, &footing, walls);
                let course = Course { pace: footing.pace, along: [walls[0], walls[1], None] };
                return Decision::Go(Plan { course, footing: Some(footing), pushed });
            }
        }
        (self.standing, self.has_left) = (false, true);
        self.fly(nearby, pushed)
    }

    /// Removes from its velocity any part that is still blocked at the end of the tick. A push never adds to the
    /// velocity.
    pub(super) fn clip_velocity(&mut self, nearby: &Nearby<'_, D>, plan: &Plan<D::Vec>) {
        if plan.course.along[0].is_none() {
            return;
        }
        let pace = plan.course.pace - self.carried;
        if plan.footing.is_some() {
            self.velocity = match plan.course.along {
                [Some(wall), None, _] if D::Vec::AXES == 3 => {
                    let wall = level(wall).normalized().unwrap_or(D::Vec::unit(0));
                    onto(self.velocity, wall, between_zero_and(self.velocity.dot(wall), pace.dot(wall)))
                }
                _ => level_between_zero_and(self.velocity, pace).with(1, self.velocity.y()),
            };
            return;
        }
        for normal in plan.course.along.into_iter().flatten() {
            let speed = pace.dot(normal).min(0.0);
            if nearby.walks() && normal.y() >= FLOOR {
                self.velocity[1] = self.velocity.y().max(0.0);
            } else if self.velocity.dot(normal) < speed {
                self.velocity = nearby.slide_along(normal, speed, self.velocity);
            }
        }
        if plan.course.along[1].is_some() {
            // In a crease, it keeps no more than the speed that it has there.
            self.velocity = D::Vec::from_fn(|axis| between_zero_and(self.velocity[axis], pace[axis]));
        }
    }

    /// Puts it on the ground, which ends its fall and its drift.
    fn stand(&mut self, nearby: &Nearby<'_, D>, footing: &Footing<D::Vec>, walls: Walls<D::Vec>) {
        let floor = &nearby.contacts()[footing.contact];
        if self.clings || floor.side.is_slanted() {
            self.met.ground = Some(nearby.surface(&floor.source, &floor.side));
        }
        if walls[0].is_some() {
            nearby.note_surfaces(&mut self.met, |contact| walls.contains(&Some(contact.side.normal)));
        }
        (self.wish[1], self.velocity[1], self.drift) = (0.0, 0.0, Vector::ZERO);
        (self.standing, self.has_left) = (true, false);
    }

    fn fly(&mut self, nearby: &mut Nearby<'_, D>, pushed: D::Vec) -> Decision<D::Vec> {
        if self.drift != Vector::ZERO {
            // A wall ends its drift, unless that wall moves along with it.
            let want = self.carried + self.wish;
            for wall in nearby.faces().filter(|face| face.side.is_wall() && !face.allows(want, face.speed)) {
                for axis in level_axes::<D::Vec>().filter(|&axis| wall.side.normal[axis] != 0.0) {
                    self.drift[axis] = between_zero_and(self.drift[axis], wall.pace[axis]);
                    self.carried[axis] = between_zero_and(self.carried[axis], wall.pace[axis]);
                }
            }
        }
        let speed = |contact: &Contact<D::Vec>| contact.speed;
        let still =
            || nearby.allows(D::Vec::ZERO, speed).then_some(Course { pace: D::Vec::ZERO, along: [None; 3] });
        if let Some(course) = nearby.steer(self.carried + self.wish, self.pressing, &speed).or_else(still) {
            if course.along[0].is_some() {
                nearby.note_surfaces(&mut self.met, |contact| {
                    course.along.contains(&Some(contact.side.normal))
                });
            }
            return Decision::Go(Plan { course, footing: None, pushed });
        }
        let buffers = &mut *nearby.buffers;
        let (passed, platforms) =
            (buffers.passed.len(), buffers.contacts.iter().filter(|floor| floor.source.one_way));
        buffers.passed.extend(platforms.map(|floor| floor.source.key()));
        if buffers.passed.len() == passed {
            return Decision::Squeezed(pushed);
        }
        self.carried[1] = 0.0;
        Decision::Again
    }

    /// Corner correction: nudges it past the corner of a wall or ceiling that this velocity only clips. Returns
    /// whether it did.
    fn slip_past(&mut self, nearby: &Nearby<'_, D>, want: D::Vec) -> bool {
        let may_nudge = |face: &&Contact<D::Vec>| match face.side.quarter() {
            _ if face.source.one_way || face.is_soft => false,
            Quarter::Ground => !nearby.walks(),
            Quarter::Ceiling => true,
            _ => !self.standing || D::Vec::AXES == 3,
        };
        let faces = nearby.faces().filter(may_nudge).filter(|face| !face.allows(want, face.speed));
        let places = faces.filter_map(|face| {
            let closing = face.speed - want.dot(face.side.normal);
            nearby.place_past(face, |direction| {
                let inward = (face.pace - want).dot(direction);
                if self.standing && face.side.is_wall() && direction.y() != 0.0 {
                    // On the ground, the top of a wall is handled as a step instead.
                    return None;
                } else if inward <= 0.0 {
                    return Some(FLOOR);
                }
                // Do not nudge it back out of an opening that it is turning into, against its main direction, or on
                // to a slant that would lead it straight back.
                let is_held = || nearby.faces().any(|wall| wall.side.normal.dot(direction) >= SQUARE);
                (inward <= closing && self.pressing.dot(direction) < FLOOR || is_held()).then_some(SQUARE)
            })
        });
        let Some(place) = greatest(places, |&place| nearby.nearest_first(place - self.at)) else {
            return false;
        };
        self.hop(place, self.goal + (place - self.at));
        true
    }

    /// Steps on to another floor, if a low wall stops it or its own floor ends. `want` is the level velocity that it
    /// wants, and `carried` is that of its ground. Returns whether it stepped.
    fn take_step(
        &mut self,
        nearby: &Nearby<'_, D>,
        walk: Walk<D::Vec>,
        want: D::Vec,
        carried: D::Vec,
        clings: bool,
    ) -> bool {
        let is_ahead = |wall: &Contact<D::Vec>, ahead: D::Vec| {
            !wall.side.is_floor() && level_dot(wall.side.normal, ahead) < 0.0
        };
        let foothold = match walk {
            Ok((footing, [Some(_), _])) if level(footing.pace) != want => {
                nearby.foothold(Heading::of(want - footing.pace), false)
            }
            Ok((footing, _)) => {
                // A one-way platform does not block from the side. It counts as a step only where the floor ends,
                // or if it is a ramp that would be out of reach by then.
                let meets = |wall: &Contact<D::Vec>| wall.source.one_way && is_ahead(wall, want - wall.pace);
                let side = nearby.contacts().iter().find(|wall| meets(wall));
                let ends_here = || footing.reach <= nearby.size()[footing.axis] + nearby.step;
                side.map(|wall| Heading::of(want - wall.pace)).and_then(|heading| {
                    let foothold = nearby.foothold(heading, false);
                    foothold.filter(|(_, floor)| floor.rise(&heading) * heading.ahead > 0.0 || ends_here())
                })
            }
            Err(NoFooting::Ends(velocity)) if self.standing && velocity != carried => {
                nearby.foothold(Heading::of(velocity - carried), clings)
            }
            Err(NoFooting::Ends(_)) => None,
            Err(NoFooting::Squeezed) => level_axes::<D::Vec>()
                .flat_map(|axis| [nearby.back, -nearby.back].map(|sign| D::Vec::ZERO.with(axis, sign)))
                .filter(|&ahead| nearby.faces().any(|wall| is_ahead(wall, ahead)))
                .find_map(|ahead| nearby.foothold(Heading::of(ahead), false)),
        };
        let Some((place, _)) = foothold else { return false };
        // The step uses up level travel. The goal moves only if the step goes past it.
        let goal = D::Vec::from_fn(|axis| match axis {
            1 => self.goal.y() + (place.y() - self.at.y()),
            _ if (self.goal[axis] - place[axis]) * (place[axis] - self.at[axis]) < 0.0 => place[axis],
            _ => self.goal[axis],
        });
        self.hop(place, goal);
        (self.standing, self.has_left) = (true, false);
        true
    }
}
