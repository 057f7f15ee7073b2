//! Movers: kinematic character controllers. Each is a box, or in 3D perhaps a capsule, that collides and slides against
//! the level.
//!
//! Each wall is grown by the mover's body (a Minkowski sum) into a [`barrier`], so that the mover is a point
//! among planes. It crosses the tick in straight *legs*, while solids move at the same time. The planes that it
//! touches at the start of a leg constrain its velocity on that leg. It ends outside every wall, or is crushed.
//!
//! Movers do not collide with each other, unless they have solid boxes. Those are called [`crates`], and move
//! first, all together.
//!
//! Inside this module y is always up, a `pace` is a velocity in lengths per tick, and `left` is the fraction of the
//! tick that remains.
//!
//! | Question | Modules |
//! |---|---|
//! | What is around it, and how does that move? | [`nearby`], [`gather`], [`solids`], [`standing_solids`], [`moving_solid`], [`platform`] |
//! | What does it touch, and which velocity does that allow? | [`touch`], [`steer`], [`walk`], [`heading`], [`yielding`] |
//! | What does it do next? | [`decide`], [`bounce`], [`forgive`] |
//! | Where does it go? | [`launch`], [`tick`], [`slide`], [`route`], [`expel`] |

mod barrier;
mod bounce;
mod buffers;
mod contact;
mod crate_rounds;
mod crates;
mod decide;
mod expel;
mod forgive;
mod gather;
mod heading;
mod launch;
mod math;
mod moving_solid;
mod nearby;
mod outcome;
mod platform;
mod route;
mod slide;
mod solids;
mod standing_solids;
mod steer;
mod tick;
mod touch;
mod walk;
mod yielding;

use alloc::vec::Vec;

pub(super) use nearby::Stage;
pub(super) use outcome::Placement;
pub(super) use solids::Solids;

use self::buffers::NearbyBuffers;
use self::contact::Contact;
use self::crates::Crates;
use self::math::upright;
use self::nearby::Nearby;
use self::outcome::Outcome;
use self::route::Leg;
use crate::define::Mover;
use crate::events::{Event, Moved};
use crate::geometry::{Dimension, Vector};
use crate::scene::{Rules, Scene};
use crate::state::{Body, Corner, State};

/// Moves all movers. Its buffers carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Movers<D: Dimension> {
    /// The slot of each mover that is not pinned or held, and its position before velocities were added.
    queue: Vec<(u32, D::Vec)>,
    /// The slot of each mover that walls held back in this tick, and the travel that it lost.
    pub(super) denied: Vec<(u32, D::Vec)>,
    buffers: NearbyBuffers<D>,
}

impl<D: Dimension> Movers<D> {
    /// Records the movers' positions, before velocities are added to all actors. Returns whether there are any
    /// movers.
    pub(super) fn note_positions(&mut self, state: &mut State<D>) -> bool {
        self.queue.clear();
        self.denied.clear();
        for (slot, body) in state.bodies.iter_mut() {
            match state.pins.parent(slot) {
                None if !state.holds.is_held(slot) => {
                    self.queue.push((slot, state.actors.position[slot as usize]));
                }
                _ => *body = Body::new(body.mover),
            }
        }
        !self.queue.is_empty()
    }

    /// Puts the movers back at their recorded positions, and moves each through the tick with collision.
    pub(super) fn advance(
        &mut self,
        rules @ (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        solids: &mut Solids<D>,
        events: &mut Vec<Event<D>>,
    ) {
        let Self { queue, denied, buffers } = self;
        for &(slot, position) in queue.iter() {
            state.actors.set_position(slot, position);
        }
        let mut commit = |state: &mut State<D>, outcome: &Outcome<D>, legs: &[Leg<D::Vec>]| {
            let corner =
                |leg: &Leg<D::Vec>| Corner { time: 1.0 - leg.left, position: upright(settings.y, leg.from) };
            state.paths.set(outcome.placement.slot, legs.iter().skip(1).map(corner));
            outcome.placement.commit(state);
            events.extend(outcome.landing.map(Event::Landed));
            events.extend(outcome.crush.map(Event::Crushed));
            denied
                .extend((outcome.denied != D::Vec::ZERO).then_some((outcome.placement.slot, outcome.denied)));
        };
        solids.index(&Scene { definitions, settings, state }, false);
        if solids.any_on_movers() {
            Crates::advance(rules, state, solids, buffers);
            solids.crates.outcomes().for_each(|(outcome, legs)| commit(state, outcome, legs));
        }
        for &(slot, position) in queue.iter().filter(|&&(slot, _)| !solids.crates.has(slot)) {
            let Some(body) = state.bodies.get(slot) else { continue };
            let scene = Scene { definitions, settings, state };
            let outcome =
                Nearby::new(&scene, (Some(solids), Stage::Moving), (slot, body, position), buffers).tick();
            commit(state, &outcome, &buffers.legs);
        }
    }

    /// Where a mover ends if it is moved by `travel` and not by its velocity. The stage is `Moved` for a push, and
    /// `Between` for the game's `move_by`. Returns `None` for an actor that is carried or is not a mover.
    pub(super) fn shift(
        &mut self,
        scene: &Scene<'_, D>,
        (solids, stage): (&Solids<D>, Stage),
        slot: u32,
        travel: D::Vec,
    ) -> Option<(Placement<D>, Moved<D>)> {
        let body = scene.state.free_body(slot)?;
        let position = scene.state.actors.position[slot as usize];
        let mut nearby = Nearby::new(scene, (Some(solids), stage), (slot, body, position), &mut self.buffers);
        Some(nearby.shift(nearby.upright(travel), stage == Stage::Moved))
    }

    pub(super) fn has_room(
        &mut self,
        scene: &Scene<'_, D>,
        solids: &Solids<D>,
        slot: u32,
        mover: &Mover<D>,
    ) -> bool {
        let (body, position) = (Body::new(*mover), scene.state.actors.position[slot as usize]);
        let mut nearby =
            Nearby::new(scene, (Some(solids), Stage::Between), (slot, &body, position), &mut self.buffers);
        !nearby.touch(nearby.first)
    }

    pub(super) fn finds_floor(
        &mut self,
        scene: &Scene<'_, D>,
        solids: Option<&Solids<D>>,
        slot: u32,
    ) -> bool {
        let Some(body) = scene.state.bodies.get(slot) else { return false };
        let position = scene.state.actors.position[slot as usize];
        let mut nearby =
            Nearby::new(scene, (solids, Stage::Between), (slot, body, position), &mut self.buffers);
        nearby.touch(nearby.first);
        nearby.contacts().iter().any(Contact::bears)
    }
}
