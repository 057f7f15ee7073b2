//! Movers: rects that the level stops.
//!
//! In a tick each is carried by its floor, pushed by the solids that move into it, and then moves by its
//! velocity. It ends outside every wall, or is crushed. Movers do not see each other, except that those
//! with solids go first, from the lowest up, so that a stack of crates rides as one.

mod barrier;
mod nearby;
mod shove;
mod slide;
mod solids;
mod touch;

use alloc::vec::Vec;

pub(super) use solids::Solids;

use self::nearby::{Nearby, Stage, Store};
use self::slide::Slide;
use super::{Rules, bounded, snapped};
use crate::define::{Mover, Role};
use crate::detect::Scene;
use crate::events::{Crush, Event, Landing, Moved};
use crate::geometry::{Dimension, Vec2, Vector};
use crate::state::{Body, Flags, Seat, State};

/// Buffers, which carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Movers {
    /// The slots of those that are not pinned, and where each was before any velocity was added.
    queue: Vec<(u32, Vec2)>,
    store: Store,
}

/// A mover after a move, in the world's terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    slot: u32,
    body: Body,
    position: Vec2,
    velocity: Vec2,
}

impl Placement {
    pub(super) fn position<V: Vector>(&self) -> V {
        self.position.resized()
    }

    pub(super) fn commit<D: Dimension>(&self, state: &mut State<D>) {
        state.bodies.insert(self.slot, self.body);
        state.actors.position[self.slot as usize] = self.position.resized();
        state.actors.velocity[self.slot as usize] = self.velocity.resized();
    }
}

impl Movers {
    /// Notes where they are, before velocities are added to all actors alike. Gives whether there are any.
    pub(super) fn hold<D: Dimension>(&mut self, state: &mut State<D>) -> bool {
        self.queue.clear();
        for (slot, body) in state.bodies.iter_mut() {
            match state.pins.parent(slot) {
                None => self.queue.push((slot, state.actors.position[slot as usize].resized())),
                Some(_) => *body = Body::new(body.mover),
            }
        }
        !self.queue.is_empty()
    }

    /// Puts them back, and moves them properly.
    pub(super) fn advance<D: Dimension>(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        solids: &mut Solids<D>,
        events: &mut Vec<Event<D>>,
    ) {
        for &(slot, position) in &self.queue {
            state.actors.position[slot as usize] = position.resized();
        }
        solids.index(&Scene { definitions, settings, state }, false);
        if solids.any_on_movers() {
            let rank = |&(slot, at): &(u32, Vec2)| {
                let mover = state.bodies.get(slot).map(|body| body.mover);
                let height = |mover: Mover| nearby::upright(settings.y, at + (mover.min + mover.max) * 0.5).y;
                (!solids.are_on(slot), mover.map(height), at.x.abs(), slot)
            };
            self.queue
                .sort_unstable_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(core::cmp::Ordering::Equal));
        }
        for &(slot, _) in &self.queue {
            let Some(&body) = state.bodies.get(slot) else { continue };
            let scene = Scene { definitions, settings, state };
            let mut nearby =
                Nearby::new(&scene, (Some(solids), Stage::Moving), (slot, &body.mover), &mut self.store);
            step(&mut nearby, body, events).commit(state);
            solids.note_moved(&Scene { definitions, settings, state }, slot);
        }
    }

    /// Where a mover ends if something other than its velocity moves it: the game if there is no index of
    /// `solids`, or else a step. `None` for any other actor.
    pub(super) fn shift<D: Dimension>(
        &mut self,
        scene: &Scene<'_, D>,
        solids: Option<&Solids<D>>,
        slot: u32,
        travel: Vec2,
    ) -> Option<(Placement, Moved)> {
        let mut body = *scene.state.bodies.get(slot).filter(|_| scene.state.pins.parent(slot).is_none())?;
        let stage = if solids.is_some() { Stage::Moved } else { Stage::Between };
        let nearby = &mut Nearby::new(scene, (solids, stage), (slot, &body.mover), &mut self.store);
        let (first, travel) = (nearby.first, nearby.upright(travel));
        let velocity = scene.state.actors.velocity[slot as usize].resized();
        let is_rising = travel.y > 0.0 || stage == Stage::Moved && nearby.upright(velocity).y > 0.0;
        let clings = travel.y < 0.0 || stage == Stage::Moved && !is_rising && body.surfaces.ground.is_some();

        let (at, crusher) = nearby.expel(first);
        let mut slide = Slide::new(at, at + travel, clings);
        slide.top_down = body.mover.top_down;
        if body.dropping {
            nearby.drop_at(at);
        }
        if crusher.is_none() {
            slide = slide.run(nearby, &|_| true);
        }
        settle(nearby, &mut body, slide.at, is_rising);
        let moved = Moved { travel: nearby.upright(slide.at - first).to_array(), met: slide.met };
        Some((Placement { slot, body, position: nearby.upright(slide.at), velocity }, moved))
    }

    pub(super) fn has_room<D: Dimension>(&mut self, scene: &Scene<'_, D>, slot: u32, mover: &Mover) -> bool {
        let mut nearby = Nearby::new(scene, (None, Stage::Between), (slot, mover), &mut self.store);
        nearby.container(nearby.first).is_none()
    }
}

/// One mover's tick.
fn step<D: Dimension>(nearby: &mut Nearby<'_, D>, mut body: Body, events: &mut Vec<Event<D>>) -> Placement {
    let (Scene { state, definitions, .. }, slot) = (*nearby.scene, nearby.slot);
    let (actor, actor_data) = (state.actors.id(slot), state.actors.data(slot));
    let is_frozen = state.actors.has(slot, Flags::FROZEN);
    let mut velocity = nearby.upright(state.actors.velocity[slot as usize].resized());
    if !is_frozen {
        velocity =
            accelerated(&body.mover, velocity, nearby.upright(Vec2::from_slice(&body.mover.acceleration)));
    }
    let (travel, speed) = (if is_frozen { Vec2::ZERO } else { velocity }, (0.0 - velocity.y).max(0.0));

    let (mut at, mut seat, mut crusher) = (nearby.first, None, None);
    let has_solids = definitions.roles.has(Role::Solid);
    if has_solids {
        (at, seat) = nearby.carry(body.seat);
    }
    // One gathering then serves most ticks.
    nearby.cover(at, at + travel);
    let carried = at;
    if has_solids {
        (at, crusher) = nearby.shove(at);
    }
    if crusher.is_none() {
        (at, crusher) = nearby.expel(at);
    }
    let was_grounded = body.surfaces.ground.is_some()
        || state.actors.has(slot, Flags::NEW) && nearby.ground(at, &|_| true).is_some();
    if body.dropping {
        nearby.drop_at(at);
    }

    let mut bounced_on = None;
    if let Some(crusher) = crusher {
        velocity = Vec2::ZERO;
        events.push(Event::Crushed(Crush { actor, actor_data, wall: crusher.wall, wall_data: crusher.data }));
    } else if !is_frozen {
        let Mover { top_down, bounce, gravity, .. } = body.mover;
        let mut slide = Slide::new(at, at + travel, travel.y < 0.0);
        (slide.velocity, slide.top_down, slide.bounce, slide.least_bounce) =
            (velocity, top_down, bounce, gravity.abs());
        let slide = slide.run(nearby, &|_| true);
        (at, velocity) = (slide.at, snapped(bounded(slide.velocity)));
        bounced_on = slide.met.ground.filter(|_| travel.y < 0.0);
    }

    settle(nearby, &mut body, at, velocity.y > 0.0);
    if let Some(ground) =
        body.surfaces.ground.or(bounced_on).filter(|_| !was_grounded && !body.mover.top_down)
    {
        events.push(Event::Landed(Landing { actor, actor_data, ground, speed }));
    }
    let stays = |_: &Seat| at.x == carried.x && (at.y - carried.y).abs() <= 2.0 * nearby.skin;
    let seat = seat.filter(stays).map(|seat| Seat { feet: nearby.upright(at + nearby.feet()), ..seat });
    body.seat = seat.filter(|seat| seat.place.in_range() && seat.feet.in_range());
    Placement { slot, body, position: nearby.upright(bounded(at)), velocity: nearby.upright(velocity) }
}

/// Notes what a mover touches where it has stopped.
fn settle<D: Dimension>(nearby: &mut Nearby<'_, D>, body: &mut Body, at: Vec2, is_rising: bool) {
    body.surfaces = nearby.surfaces(at);
    body.dropping = body.surfaces.ground.is_none() && nearby.is_still_dropping(at);
    if is_rising {
        body.surfaces.ground = None;
    }
}

/// Both vectors have y up.
fn accelerated(mover: &Mover, mut velocity: Vec2, acceleration: Vec2) -> Vec2 {
    velocity += acceleration;
    velocity.y -= mover.gravity;
    for (axis, friction) in mover.friction.into_iter().enumerate().filter(|&(_, friction)| friction > 0.0) {
        velocity[axis] *= 1.0 - friction;
    }
    if let Some(most) = mover.max_speed.map(|most| Vec2::from_slice(&most)) {
        velocity = velocity.min(most).max(-most);
    }
    if let Some(most) = mover.max_fall.filter(|&most| velocity.y < -most) {
        velocity.y = -most;
    }
    snapped(bounded(velocity))
}
