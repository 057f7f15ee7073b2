//! One mover's whole move: it [launches](super::launch), depenetrates, [slides](super::slide), and records what
//! the mover ends up touching.

use super::barrier::{Barrier, Source};
use super::contact::Contact;
use super::launch::Launch;
use super::math::{level, level_axes};
use super::nearby::Nearby;
use super::outcome::{Outcome, Placement};
use super::slide::{Plan, Slide};
use crate::define::{Features, Report};
use crate::events::{Crush, Landing, Moved, Surface, Surfaces};
use crate::geometry::{Dimension, Vector, bounded, snapped};
use crate::scene::Scene;
use crate::state::{Body, Flags, Seat};

impl<D: Dimension> Nearby<'_, D> {
    /// Simulates the mover's tick. The legs of its route are left in `buffers`.
    pub(super) fn tick(&mut self) -> Outcome<D> {
        let (actors, slot, old) = (&self.scene.state.actors, self.slot, self.body);
        let (actor, actor_data) = (actors.id(slot), actors.data(slot));
        let launch = self.launch();
        let Launch { wish, velocity, bounce, .. } = launch.unwrap_or_default();
        let drift = launch.map_or(old.drift, |launch| launch.per_step(old.drift));
        let mut slide = Slide { velocity, bounce, drift, ..Slide::new(self.first, wish) };
        slide.carried = if launch.is_some() { drift } else { Vector::ZERO };

        let is_free = self.begin(&mut slide);
        let was_grounded = old.surfaces.ground.is_some()
            || actors.has(slot, Flags::NEW) && self.contacts().iter().any(Contact::bears);
        self.begin_any_drop(&slide);
        slide.standing = was_grounded && wish.y() <= 0.0 && self.walks();
        slide.clings |= was_grounded && wish == D::Vec::ZERO;
        let ride = self.leave_or_ride(&mut slide);
        let plan = if is_free { slide.run(self) } else { None };
        match &plan {
            Some(plan) => slide.clip_velocity(self, plan),
            None => slide.stop(self),
        }

        if self.scene.state.corner_push(slot).is_some() && slide.bounce.count == 0 {
            // It goes on pressing against a wall, so that its attacker is pushed back for as long as it would have slid.
            slide.velocity = if self.walks() { velocity.with(1, slide.velocity.y()) } else { velocity };
        }
        slide.drift = launch.map_or(slide.drift, |launch| launch.each_per_tick(slide.drift, old.drift));
        let (mut body, crusher) = self.end(&mut slide, plan.as_ref());
        let velocity = match launch {
            _ if crusher.is_some() => D::Vec::ZERO,
            Some(launch) => launch.next_velocity(slide.velocity),
            None => self.upright(actors.velocity[slot as usize]),
        };
        body.rising = if launch.is_some() { velocity.y() > 0.0 } else { old.rising };
        if velocity.y() > 0.0 {
            body.surfaces.ground = None;
        }
        let stays = |(place, _): &(D::Vec, Seat<D>)| {
            level(*place) == level(slide.at) && (place.y() - slide.at.y()).abs() <= 2.0 * self.skin
        };
        let seat =
            ride.filter(stays).map(|(_, seat)| Seat { feet: self.upright(slide.at + self.feet()), ..seat });
        // It keeps its seat while its ground pauses.
        let seat = seat.or(old.seat.filter(|_| slide.at == self.first));
        body.seat = seat.filter(|seat| seat.place.in_range() && seat.feet.in_range());

        let ground = body.surfaces.ground.or(slide.met.ground.filter(|_| wish.y() < 0.0));
        let Surfaces { left, right, back, front, ground: below, ceiling } = body.surfaces;
        let denied = D::Vec::from_fn(|axis| {
            let opposes =
                |wall: &Surface<D>| wall.normal.as_ref()[axis] * 1.0_f32.copysign(slide.denied[axis]) < 0.0;
            let is_walled = match axis {
                _ if slide.denied[axis] == 0.0 => false,
                1 => !self.walks() && if slide.denied[axis] > 0.0 { ceiling } else { below }.is_some(),
                _ => [left, right, back, front].iter().flatten().any(opposes),
            };
            if is_walled { slide.denied[axis] } else { 0.0 }
        });
        let speed = launch.map_or(0.0, |launch| launch.per_tick(0.0 - wish.y(), 0.0).max(0.0));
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
    pub(super) fn shift(&mut self, travel: D::Vec, pushed: bool) -> (Placement<D>, Moved<D>) {
        let (slot, was_grounded) = (self.slot, self.body.surfaces.ground.is_some());
        let velocity = self.scene.state.actors.velocity[slot as usize];
        let is_rising = travel.y() > 0.0 || pushed && self.upright(velocity).y() > 0.0;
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
    fn bump(&self, touches: &Surfaces<D>, met: &Surfaces<D>) -> Option<D::Vec> {
        let Scene { definitions, state, .. } = *self.scene;
        let reports =
            || definitions[state.actors.definition[self.slot as usize]].is_reporting(Report::Bumped);
        if !definitions.uses(Features::BUMPS) || !reports() {
            return None;
        }
        // What is ahead comes first, so that a mirrored scene reports the mirrored normal.
        let sides = |&Surfaces { left, right, back, front, ceiling, .. }| {
            if self.back < 0.0 {
                [right, left, back, front, ceiling]
            } else {
                [left, right, back, front, ceiling]
            }
        };
        let [before, touches, met] = [&self.body.surfaces, touches, met].map(sides);
        let new = (0..5).filter(|&side| before[side].is_none()).find_map(|side| touches[side].or(met[side]));
        new.map(|surface| D::Vec::from_slice(surface.normal.as_ref()))
    }

    /// Moves it out of any wall, and finds its contacts. Returns false if it cannot get out.
    fn begin(&mut self, slide: &mut Slide<D>) -> bool {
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

    fn begin_any_drop(&mut self, slide: &Slide<D>) {
        if self.body.dropping || self.body.platform.is_some() {
            self.begin_drop(slide.wish, slide.carried);
            self.touch(slide.at);
        }
    }

    /// Gives it the velocity of its ground, to ride on or to jump off with. Returns where the ground takes it if it
    /// stands still, and its seat.
    fn leave_or_ride(&mut self, slide: &mut Slide<D>) -> Option<(D::Vec, Seat<D>)> {
        if self.body.rising || self.buffers.movements.is_empty() && slide.wish.y() <= 0.0 {
            return None;
        }
        // This looks ahead to what the first leg will find, and leaves the contacts as they were.
        let pushed = self.soften_floors();
        let carrier = self.carrier().copied();
        self.soften_walls(carrier.map_or(D::Vec::ZERO, |floor| floor.pace), pushed);
        let climb = carrier.filter(|_| slide.wish.y() > 0.0).map(|floor| {
            self.walk(level(floor.pace + slide.wish)).map_or(floor.pace.y(), |(footing, _)| footing.pace.y())
        });
        if self.own_crate.is_some() {
            self.touch(slide.at);
        }

        let carrier = carrier?;
        (slide.carried, slide.drift) = (carrier.pace, Vector::ZERO);
        if let Some(climb) = climb.filter(|_| self.body.mover.inherit) {
            slide.wish[1] += climb.max(0.0);
            slide.velocity[1] += climb.max(0.0);
            (slide.carried, slide.drift) = (level(carrier.pace), level(carrier.pace));
        }
        // A rider is placed from its seat, since adding up the ground's travel would drift.
        let is_straight = self.route(&carrier.source).is_none_or(|route| route.is_straight());
        let movement = self.movement(&carrier.source).filter(|_| is_straight && slide.at == self.first)?;
        for axis in level_axes::<D::Vec>() {
            slide.pace[axis] = carrier.pace[axis] + slide.wish[axis];
            slide.goal[axis] = movement.ride[axis] + slide.wish[axis];
        }
        Some((movement.ride, movement.seat))
    }

    /// Moves it out of any wall that has closed on it, and records what it touches. If it cannot get out, also
    /// returns the wall that crushed it.
    fn end(&mut self, slide: &mut Slide<D>, plan: Option<&Plan<D::Vec>>) -> (Body<D>, Option<Source>) {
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
            drift: snapped(bounded(slide.drift)),
            pressing: if self.contacts().is_empty() { D::Vec::ZERO } else { slide.pressing },
            ..*self.body
        };
        (body, crusher)
    }

    /// Keeps a squeezed mover from coming out behind a thin solid, which goes on through it. Each barrier that
    /// pushes it is stretched over all that it sweeps in the rest of the tick.
    fn stretch_pushers(&mut self, at: D::Vec) {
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
