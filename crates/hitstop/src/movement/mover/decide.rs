//! Collision response: chooses a mover's next action from the things that it touches.
//!
//! It takes the first that applies: slip past a corner, bounce, step up or down, walk, or slide through the air. If
//! no velocity is possible, it passes through any one-way platforms, and failing that it is squeezed.

use super::barrier::{FLOOR, Quarter};
use super::contact::Contact;
use super::math::{between_zero_and, greatest};
use super::nearby::Nearby;
use super::slide::{Decision, Plan, Slide};
use super::steer::{Course, Footing, NoFooting};
use crate::geometry::{Dimension, Vec2, Vector};

/// Two directions count as the same if their cosine is above this: 8 degrees.
const SQUARE: f32 = 0.99;

impl<D: Dimension> Nearby<'_, D> {
    /// The floor that carries it: the one that rises fastest, and then the one that goes farthest.
    pub(super) fn carrier(&self) -> Option<&Contact> {
        let mut floors = self.contacts().iter().filter(|contact| self.walks() && contact.bears());
        if self.buffers.movements.is_empty() {
            return floors.next();
        }
        greatest(floors, |floor| {
            let (is_solid, gap, inset, ..) = self.firmness(floor);
            (
                floor.pace.y,
                floor.pace.x.abs(),
                is_solid,
                gap,
                inset,
                floor.pace.x * self.back,
                floor.source.key(),
            )
        })
    }
}

impl Slide {
    pub(super) fn decide<D: Dimension>(&mut self, nearby: &mut Nearby<'_, D>) -> Decision {
        let pushed = nearby.soften_floors();
        let want = self.carried + self.wish;
        let holds =
            |floor: &Contact| floor.side.is_floor() && !(self.has_left && floor.allows(want, floor.speed));
        let may_stand = nearby.walks() && self.wish.y <= 0.0 && nearby.contacts().iter().any(holds);
        let carried = nearby.carrier().filter(|_| may_stand).map_or(self.carried, |floor| floor.pace);
        nearby.soften_walls(carried, pushed);

        let level = Vec2::new(carried.x + self.wish.x, carried.y);
        if self.slip_past(nearby, if may_stand { level } else { want }) || self.bounce_off(nearby) {
            return Decision::Again;
        }
        if may_stand {
            let clings = self.clings || self.wish.y < 0.0;
            let walk = nearby.walk(level.x);
            if self.take_step(nearby, walk, level.x, carried.x, clings) {
                return Decision::Again;
            }
            if let Ok((footing, wall)) = walk
                && (clings || footing.pace.y >= nearby.contacts()[footing.contact].pace.y)
            {
                (self.carried, self.clings) = (carried, clings);
                self.stand(nearby, &footing, wall);
                let course = Course { pace: footing.pace, along: [wall, None] };
                return Decision::Go(Plan { course, footing: Some(footing), pushed });
            }
        }
        (self.standing, self.has_left) = (false, true);
        self.fly(nearby, pushed)
    }

    /// Removes from its velocity any part that is still blocked at the end of the tick. A push never adds to the
    /// velocity.
    pub(super) fn clip_velocity<D: Dimension>(&mut self, nearby: &Nearby<'_, D>, plan: &Plan) {
        if plan.course.along[0].is_none() {
            return;
        }
        if plan.footing.is_some() {
            self.velocity.x = between_zero_and(self.velocity.x, plan.course.pace.x - self.carried.x);
            return;
        }
        for normal in plan.course.along.into_iter().flatten() {
            let speed = (plan.course.pace - self.carried).dot(normal).min(0.0);
            if nearby.walks() && normal.y >= FLOOR {
                self.velocity.y = self.velocity.y.max(0.0);
            } else if self.velocity.dot(normal) < speed {
                self.velocity = nearby.slide_along(normal, speed, self.velocity);
            }
        }
        if plan.course.along[1].is_some() {
            // In a crease, it keeps no more than the speed that it has there.
            let pace = plan.course.pace - self.carried;
            self.velocity = Vec2::from_fn(|axis| between_zero_and(self.velocity[axis], pace[axis]));
        }
    }

    /// Puts it on the ground, which ends its fall and its drift.
    fn stand<D: Dimension>(&mut self, nearby: &Nearby<'_, D>, footing: &Footing, wall: Option<Vec2>) {
        let floor = &nearby.contacts()[footing.contact];
        if self.clings || floor.side.is_slanted() {
            self.met.ground = Some(nearby.surface(&floor.source, &floor.side));
        }
        if wall.is_some() {
            nearby.note_surfaces(&mut self.met, |contact| Some(contact.side.normal) == wall);
        }
        (self.wish.y, self.velocity.y, self.drift) = (0.0, 0.0, 0.0);
        (self.standing, self.has_left) = (true, false);
    }

    fn fly<D: Dimension>(&mut self, nearby: &mut Nearby<'_, D>, pushed: Vec2) -> Decision {
        if self.drift != 0.0 {
            // A wall ends its drift, unless that wall moves along with it.
            let want = self.carried + self.wish;
            let is_wall = |face: &&Contact| matches!(face.side.quarter(), Quarter::Left | Quarter::Right);
            for wall in nearby.faces().filter(is_wall).filter(|wall| !wall.allows(want, wall.speed)) {
                self.drift = between_zero_and(self.drift, wall.pace.x);
                self.carried.x = between_zero_and(self.carried.x, wall.pace.x);
            }
        }
        let speed = |contact: &Contact| contact.speed;
        let still =
            || nearby.allows(Vec2::ZERO, speed).then_some(Course { pace: Vec2::ZERO, along: [None; 2] });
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
        self.carried.y = 0.0;
        Decision::Again
    }

    /// Corner correction: nudges it past the corner of a wall or ceiling that this velocity only clips. Returns
    /// whether it did.
    fn slip_past<D: Dimension>(&mut self, nearby: &Nearby<'_, D>, want: Vec2) -> bool {
        let may_nudge = |face: &&Contact| match face.side.quarter() {
            _ if face.source.one_way || face.is_soft => false,
            Quarter::Ground => !nearby.walks(),
            Quarter::Ceiling => true,
            // On the ground, the top of a wall is handled as a step instead.
            Quarter::Left | Quarter::Right => !self.standing,
        };
        let faces = nearby.faces().filter(may_nudge).filter(|face| !face.allows(want, face.speed));
        let places = faces.filter_map(|face| {
            let closing = face.speed - want.dot(face.side.normal);
            nearby.place_past(face, |direction| {
                let inward = (face.pace - want).dot(direction);
                if inward <= 0.0 {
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

    /// Steps on to another floor, if a low wall stops it or its own floor ends. `want` is the speed that it wants
    /// along x, and `carried` is that of its ground. Returns whether it stepped.
    fn take_step<D: Dimension>(
        &mut self,
        nearby: &Nearby<'_, D>,
        walk: Result<(Footing, Option<Vec2>), NoFooting>,
        want: f32,
        carried: f32,
        clings: bool,
    ) -> bool {
        let toward = |speed: f32| 1.0_f32.copysign(speed);
        let is_ahead = |wall: &Contact, ahead: f32| !wall.side.is_floor() && wall.side.normal.x * ahead < 0.0;
        let foothold = match walk {
            Ok((footing, Some(_))) if footing.pace.x != want => {
                nearby.foothold(toward(want - footing.pace.x), false)
            }
            Ok((footing, _)) => {
                // A one-way platform does not block from the side. It counts as a step only where the floor ends,
                // or if it is a ramp that would be out of reach by then.
                let meets = |wall: &Contact| wall.source.one_way && is_ahead(wall, want - wall.pace.x);
                let side = nearby.contacts().iter().find(|wall| meets(wall));
                let ahead = side.map(|wall| toward(want - wall.pace.x));
                let ends_here = || footing.reach <= nearby.size().x + nearby.step;
                ahead.and_then(|ahead| {
                    nearby
                        .foothold(ahead, false)
                        .filter(|(_, floor)| floor.rise() * ahead > 0.0 || ends_here())
                })
            }
            Err(NoFooting::Ends(x)) if self.standing && x != carried => {
                nearby.foothold(toward(x - carried), clings)
            }
            Err(NoFooting::Ends(_)) => None,
            Err(NoFooting::Squeezed) => [nearby.back, -nearby.back]
                .into_iter()
                .filter(|&ahead| nearby.faces().any(|wall| is_ahead(wall, ahead)))
                .find_map(|ahead| nearby.foothold(ahead, false)),
        };
        let Some((place, _)) = foothold else { return false };
        // The step uses up travel along x. The goal moves only if the step goes past it.
        let is_past = (self.goal.x - place.x) * (place.x - self.at.x) < 0.0;
        let goal =
            Vec2::new(if is_past { place.x } else { self.goal.x }, self.goal.y + (place.y - self.at.y));
        self.hop(place, goal);
        (self.standing, self.has_left) = (true, false);
        true
    }
}
