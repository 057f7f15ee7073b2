//! One mover's whole move: it [launches](super::launch), depenetrates, [slides](super::slide), and records what
//! the mover ends up touching.

use super::barrier::{Barrier, Source};
use super::contact::Contact;
use super::launch::Launch;
use super::nearby::Nearby;
use super::outcome::{Outcome, Placement};
use super::slide::{Plan, Slide};
use crate::define::{Features, Report};
use crate::events::{Crush, Landing, Moved, Surfaces};
use crate::geometry::{Dimension, Vec2, Vector, bounded, snapped};
use crate::scene::Scene;
use crate::state::{Body, Flags, Seat};

impl<D: Dimension> Nearby<'_, D> {
    /// Simulates the mover's tick. The legs of its route are left in `buffers`.
    pub(super) fn tick(&mut self) -> Outcome {
        let (actors, slot, old) = (&self.scene.state.actors, self.slot, self.body);
        let (actor, actor_data) = (actors.id(slot), actors.data(slot));
        let launch = self.launch();
        let Launch { wish, velocity, bounce, .. } = launch.unwrap_or_default();
        let drift = launch.map_or(old.drift, |launch| launch.per_step(old.drift));
        let mut slide = Slide { velocity, bounce, drift, ..Slide::new(self.first, wish) };
        slide.carried.x = if launch.is_some() { drift } else { 0.0 };

        let is_free = self.begin(&mut slide);
        let was_grounded = old.surfaces.ground.is_some()
            || actors.has(slot, Flags::NEW) && self.contacts().iter().any(Contact::bears);
        self.begin_any_drop(&slide);
        slide.standing = was_grounded && wish.y <= 0.0 && self.walks();
        slide.clings |= was_grounded && wish == Vec2::ZERO;
        let ride = self.leave_or_ride(&mut slide);
        let plan = if is_free { slide.run(self) } else { None };
        match &plan {
            Some(plan) => slide.clip_velocity(self, plan),
            None => slide.stop(self),
        }

        if self.scene.state.corner_push(slot).is_some() && slide.bounce.count == 0 {
            // It goes on pressing against a wall, so that its attacker is pushed back for as long as it would have slid.
            slide.velocity = Vec2::new(velocity.x, if self.walks() { slide.velocity.y } else { velocity.y });
        }
        slide.drift = launch.map_or(slide.drift, |launch| launch.per_tick(slide.drift, old.drift));
        let (mut body, crusher) = self.end(&mut slide, plan.as_ref());
        let velocity = match launch {
            _ if crusher.is_some() => Vec2::ZERO,
            Some(launch) => launch.next_velocity(slide.velocity),
            None => self.upright(actors.velocity[slot as usize].resized()),
        };
        body.rising = if launch.is_some() { velocity.y > 0.0 } else { old.rising };
        if velocity.y > 0.0 {
            body.surfaces.ground = None;
        }
        let stays = |(place, _): &(Vec2, Seat)| {
            place.x == slide.at.x && (place.y - slide.at.y).abs() <= 2.0 * self.skin
        };
        let seat =
            ride.filter(stays).map(|(_, seat)| Seat { feet: self.upright(slide.at + self.feet()), ..seat });
        // It keeps its seat while its ground pauses.
        let seat = seat.or(old.seat.filter(|_| slide.at == self.first));
        body.seat = seat.filter(|seat| seat.place.in_range() && seat.feet.in_range());

        let ground = body.surfaces.ground.or(slide.met.ground.filter(|_| wish.y < 0.0));
        let Surfaces { left, right, ground: below, ceiling } = body.surfaces;
        let denied = Vec2::from_fn(|axis| {
            let wall = [[left, right], [below, ceiling]][axis][usize::from(slide.denied[axis] > 0.0)];
            if wall.is_some() && (axis == 0 || !self.walks()) { slide.denied[axis] } else { 0.0 }
        });
        let speed = launch.map_or(0.0, |launch| launch.per_tick(0.0 - wish.y, 0.0).max(0.0));
        Outcome {
            placement: Placement {
                slot,
                body,
                position: self.upright(slide.at),
                velocity: self.upright(velocity),
                bump: self.bump(&body.surfaces, &slide.met),
            },
            landing: ground.filter(|_| !was_grounded && self.walks()).map(|ground| Landing {
                actor,
                actor_data,
                ground,
                speed,
            }),
            crush: crusher.map(|Source { wall, data, .. }| Crush {
                actor,
                actor_data,
                wall,
                wall_data: data,
            }),
            jam: slide.jam,
            denied: self.upright(denied),
        }
    }

    /// Moves it by `travel`, with y up, among solids that stand still. A `pushed` mover stays on its ground.
    pub(super) fn shift(&mut self, travel: Vec2, pushed: bool) -> (Placement, Moved) {
        let (slot, was_grounded) = (self.slot, self.body.surfaces.ground.is_some());
        let velocity = self.scene.state.actors.velocity[slot as usize].resized();
        let is_rising = travel.y > 0.0 || pushed && self.upright(velocity).y > 0.0;
        let mut slide = Slide { drift: self.body.drift, ..Slide::new(self.first, travel) };
        slide.standing = was_grounded && !is_rising && self.walks();
        slide.clings |= pushed && slide.standing;

        let is_free = self.begin(&mut slide);
        self.begin_any_drop(&slide);
        let plan = if is_free { slide.run(self) } else { None };
        let (mut body, _) = self.end(&mut slide, plan.as_ref());
        if is_rising {
            body.surfaces.ground = None;
        }
        let moved = Moved { travel: self.upright(slide.at - self.first).to_array(), met: slide.met };
        let bump = self.bump(&body.surfaces, &slide.met);
        (Placement { slot, body, position: self.upright(slide.at), velocity, bump }, moved)
    }

    /// If it reports bumps, the normal of a wall or ceiling that it did not touch before this move, and that it has
    /// `met` or now `touches`.
    #[inline]
    fn bump(&self, touches: &Surfaces, met: &Surfaces) -> Option<Vec2> {
        let Scene { definitions, state, .. } = *self.scene;
        let reports =
            || definitions[state.actors.definition[self.slot as usize]].is_reporting(Report::Bumped);
        if !definitions.uses(Features::BUMPS) || !reports() {
            return None;
        }
        // What is ahead comes first, so that a mirrored scene reports the mirrored normal.
        let sides = |&Surfaces { left, right, ceiling, .. }| {
            if self.back < 0.0 { [right, left, ceiling] } else { [left, right, ceiling] }
        };
        let [before, touches, met] = [&self.body.surfaces, touches, met].map(sides);
        let new = (0..3).filter(|&side| before[side].is_none()).find_map(|side| touches[side].or(met[side]));
        new.map(|surface| Vec2::from_slice(&surface.normal))
    }

    /// Moves it out of any wall, and finds its contacts. Returns false if it cannot get out.
    fn begin(&mut self, slide: &mut Slide) -> bool {
        slide.pressing = self.body.pressing;
        let at = slide.at;
        if slide.wish.size() <= 8.0 * self.extent {
            // Gather for the whole move now. In most ticks that is the only gathering.
            self.cover(at, at + slide.wish);
        }
        if !self.touch(at) {
            return true;
        }
        self.cover_around(at);
        // Pass through a solid that is moving off this spot, since the game may have put the mover here knowing
        // that.
        self.pass(|nearby, barrier| {
            let leaves = !Barrier { lag: None, ..*barrier }.contains(at);
            barrier.contains(at) && (leaves || nearby.outranks(barrier.source))
        });
        let place = if self.container(at).is_some() { self.free_place(at) } else { Some(at) };
        if let Some(place) = place {
            slide.hop(place, place);
        }
        self.touch(slide.at);
        place.is_some()
    }

    fn begin_any_drop(&mut self, slide: &Slide) {
        if self.body.dropping || self.body.platform.is_some() {
            self.begin_drop(slide.wish.x.abs() + slide.carried.x.abs());
            self.touch(slide.at);
        }
    }

    /// Gives it the velocity of its ground, to ride on or to jump off with. Returns where the ground takes it if it
    /// stands still, and its seat.
    fn leave_or_ride(&mut self, slide: &mut Slide) -> Option<(Vec2, Seat)> {
        if self.body.rising || self.buffers.movements.is_empty() && slide.wish.y <= 0.0 {
            return None;
        }
        // This looks ahead to what the first leg will find, and leaves the contacts as they were.
        let pushed = self.soften_floors();
        let carrier = self.carrier().copied();
        self.soften_walls(carrier.map_or(Vec2::ZERO, |floor| floor.pace), pushed);
        let climb = carrier.filter(|_| slide.wish.y > 0.0).map(|floor| {
            self.walk(floor.pace.x + slide.wish.x).map_or(floor.pace.y, |(footing, _)| footing.pace.y)
        });
        if self.own_crate.is_some() {
            self.touch(slide.at);
        }

        let carrier = carrier?;
        (slide.carried, slide.drift) = (carrier.pace, 0.0);
        if let Some(climb) = climb.filter(|_| self.body.mover.inherit) {
            slide.wish.y += climb.max(0.0);
            slide.velocity.y += climb.max(0.0);
            (slide.carried.y, slide.drift) = (0.0, carrier.pace.x);
        }
        // A rider is placed from its seat, since adding up the ground's travel would drift.
        let is_straight = self.route(&carrier.source).is_none_or(|route| route.is_straight());
        let movement = self.movement(&carrier.source).filter(|_| is_straight && slide.at == self.first)?;
        (slide.pace.x, slide.goal.x) = (carrier.pace.x + slide.wish.x, movement.ride.x + slide.wish.x);
        Some((movement.ride, movement.seat))
    }

    /// Moves it out of any wall that has closed on it, and records what it touches. If it cannot get out, also
    /// returns the wall that crushed it.
    fn end(&mut self, slide: &mut Slide, plan: Option<&Plan>) -> (Body, Option<Source>) {
        let at = slide.at;
        let footing = plan.and_then(|plan| plan.footing).filter(|_| self.touched_at == at);
        let floor = footing.map(|footing| self.contacts()[footing.contact]);
        if slide.jam.is_some() {
            self.stretch_pushers(at);
        }
        self.left = 0.0;
        self.pass_platform();

        let mut crusher = None;
        if self.touch(at) {
            self.cover_around(at);
            // Another crate may still move out of the way in a later round.
            let is_crate =
                |nearby: &Self, source: &Source| nearby.own_crate.is_some() && nearby.route(source).is_some();
            self.pass(|nearby, barrier| barrier.contains(at) && is_crate(nearby, barrier.source));
            if let Some(wall) = self.container(at) {
                match self.free_place(at) {
                    Some(place) => slide.at = bounded(place),
                    None => crusher = Some(wall),
                }
            }
            self.uncover();
            self.touch(slide.at);
        }

        let mut surfaces = Surfaces::default();
        self.note_surfaces(&mut surfaces, |_| true);
        // Over a gap exactly as wide as itself, it touches only the corners of two floors. It still counts as
        // grounded.
        let floor = floor.filter(|_| surfaces.ground.is_none() && slide.at == at);
        surfaces.ground = surfaces.ground.or(floor.map(|floor| self.surface(&floor.source, &floor.side)));
        let body = Body {
            surfaces,
            dropping: false,
            platform: self.platform_under(slide.at).filter(|_| surfaces.ground.is_none()),
            drift: snapped(bounded(Vec2::new(slide.drift, 0.0))).x,
            pressing: if self.contacts().is_empty() { Vec2::ZERO } else { slide.pressing },
            ..*self.body
        };
        (body, crusher)
    }

    /// Keeps a squeezed mover from coming out behind a thin solid, which goes on through it. Each barrier that
    /// pushes it is stretched over all that it sweeps in the rest of the tick.
    fn stretch_pushers(&mut self, at: Vec2) {
        self.cover_around(at);
        for place in 0..self.contacts().len() {
            let (earlier, Contact { source, speed, .. }) =
                (&self.contacts()[..place], self.contacts()[place]);
            let is_done = earlier.iter().any(|other| other.speed > 0.0 && other.source.key() == source.key());
            if let Some(lag) = self.lag(&source).filter(|_| speed > 0.0 && !is_done) {
                self.stretch(source.key(), lag);
            }
        }
    }

    /// Whether both are crates, and the other is the one to be pushed out if they overlap.
    fn outranks(&self, source: &Source) -> bool {
        let other = self.movement(source).and_then(|movement| movement.route);
        let both = self.solids.zip(self.own_crate.zip(other));
        both.is_some_and(|(solids, (own, other))| solids.crates.outranks(own, other))
    }
}
