//! Things move: the first phase of a step.
//!
//! Velocities are added, movers and pushboxes meet the level, and pushboxes part. Rebounds follow once the
//! hits are known. A world that has none of those pays for the velocities alone.

mod mover;
mod push;
mod rebound;

use alloc::vec::Vec;

use self::mover::{Movers, Solids};
use self::push::Crowd;
use self::rebound::Rebounds;
use crate::apply::Results;
use crate::define::{Definitions, Mover, Role, Settings};
use crate::detect::{Found, Scene};
use crate::events::{Event, Moved};
use crate::geometry::{Dimension, LIMIT, Vec2, Vector};
use crate::state::{Flags, State};

type Rules<'a, D> = (&'a Definitions<D>, &'a Settings);

/// Movement's buffers, kept from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Motion<D: Dimension> {
    movers: Movers,
    solids: Solids<D>,
    crowd: Crowd<D>,
    rebounds: Rebounds<D>,
    /// What the step under way has to report.
    events: Vec<Event<D>>,
    overflowed: bool,
}

impl<D: Dimension> Motion<D> {
    pub(crate) fn advance(&mut self, rules @ (definitions, settings): Rules<'_, D>, state: &mut State<D>) {
        let Self { movers, solids, crowd, events, .. } = self;
        events.clear();
        let any_movers = movers.hold(state);
        let pushes = definitions.roles.has(Role::Push);
        if pushes {
            crowd.hold(&Scene { definitions, settings, state });
        }
        add_velocities(state);
        if any_movers {
            movers.advance(rules, state, solids, events);
        }
        if if any_movers { solids.any_on_movers() } else { pushes } {
            solids.index(&Scene { definitions, settings, state }, true);
        }
        self.overflowed = pushes && !crowd.separate(rules, state, (movers, solids));
    }

    /// Once the hits have taken effect, makes the rebounds and stops.
    pub(crate) fn rebound(
        &mut self,
        rules: Rules<'_, D>,
        state: &mut State<D>,
        decided: (&Results<D>, &Found<D>),
    ) -> &Rebounds<D> {
        self.rebounds.apply(rules, state, decided, (&mut self.movers, &self.solids));
        &self.rebounds
    }

    /// Whether pushing reached the contact limit in the step under way.
    pub(crate) fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Adds the landings and crushes of the step under way to its events.
    pub(crate) fn report(&mut self, events: &mut Vec<Event<D>>) {
        self.events.sort_unstable_by_key(|event| match event {
            Event::Landed(landing) => Some((0, landing.actor)),
            Event::Crushed(crush) => Some((1, crush.actor)),
            _ => None,
        });
        events.append(&mut self.events);
    }

    /// Moves a mover between steps.
    pub(crate) fn move_by(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        slot: u32,
        travel: Vec2,
    ) -> Option<Moved> {
        let (placement, moved) =
            self.movers.shift(&Scene { definitions, settings, state }, None, slot, travel)?;
        placement.commit(state);
        Some(moved)
    }

    pub(crate) fn has_room(&mut self, scene: &Scene<'_, D>, slot: u32, mover: &Mover) -> bool {
        self.movers.has_room(scene, slot, mover)
    }
}

/// The greatest of several pushes toward each side. Unlike a sum, it does not depend on their order.
#[derive(Clone, Copy, Debug, Default)]
struct Extremes<V> {
    least: V,
    most: V,
}

impl<V: Vector> Extremes<V> {
    #[inline]
    fn add(&mut self, push: V) {
        *self = Self { least: self.least.min(push), most: self.most.max(push) };
    }

    fn net(self) -> V {
        self.least + self.most
    }
}

/// Slower than this, a velocity is zero, so that none decays into the subnormal numbers on which
/// hosts differ.
const SLOWEST: f32 = 1.0 / LIMIT;

/// Adds each actor's velocity to its position, unless it is frozen.
fn add_velocities<D: Dimension>(state: &mut State<D>) {
    let actors = &mut state.actors;
    // A game that sets all its poses itself has none. Others usually have one among the first few.
    let is_still = |all: bool, velocity: &D::Vec| all & D::Vec::all(|axis| velocity[axis].to_bits() == 0);
    if actors.velocity.chunks(256).all(|velocities| velocities.iter().fold(true, is_still)) {
        return;
    }
    for ((position, &velocity), flags) in actors.position.iter_mut().zip(&actors.velocity).zip(&actors.flags)
    {
        let pace = if flags.contains(Flags::FROZEN) { 0.0 } else { 1.0 };
        *position = bounded(*position + velocity * pace);
    }
}

#[inline]
pub(crate) fn bounded<V: Vector>(vector: V) -> V {
    vector.min(V::splat(LIMIT)).max(V::splat(-LIMIT))
}

#[inline]
pub(crate) fn snapped<V: Vector>(mut velocity: V) -> V {
    for axis in 0..V::AXES {
        if velocity[axis].abs() < SLOWEST {
            velocity[axis] = 0.0;
        }
    }
    velocity
}
