//! The movement phase.
//!
//! 1. Each actor's velocity, times its pace, and its root motion are added to its position.
//! 2. Movers, which are kinematic character controllers, collide and slide against the level ([`mover`]).
//! 3. Attackers are moved back from victims that walls have stopped ([`corner`]).
//! 4. Overlapping pushboxes are separated ([`push`]).
//! 5. Held actors go where their holders carry them ([`carry`]).
//!
//! A world with no movers or pushboxes pays only for the first.

mod carry;
mod corner;
mod mover;
mod push;
mod shifts;

use alloc::boxed::Box;
use alloc::vec::Vec;

pub(crate) use shifts::merge_shifts;

use self::carry::Carrying;
use self::corner::CornerPushes;
use self::mover::{Movers, Solids, Stage};
use self::push::Crowd;
use self::shifts::Arrivals;
use crate::define::Mover;
use crate::events::{Bump, Event, Moved};
use crate::geometry::{Dimension, Vector, bounded};
use crate::role::Role;
use crate::scene::{Rules, Scene};
use crate::sort::CompactSort;
use crate::state::{Body, Flags, State};
use crate::timeline::tries::FloorTest;

/// The movement phase, with the buffers that it reuses from step to step.
#[derive(Clone, Debug, Default)]
pub(crate) struct MovementBuffers<D: Dimension> {
    movers: Movers<D>,
    solids: Solids<D>,
    /// Boxed, since it is large, and a small console builds its world on the stack.
    crowd: Box<Crowd<D>>,
    corners: CornerPushes<D>,
    carrying: Carrying<D>,
    arrivals: Arrivals<D>,
    /// The landings and crushes of the step under way.
    events: Vec<Event<D>>,
    overflowed: bool,
}

impl<D: Dimension> MovementBuffers<D> {
    pub(crate) fn advance(&mut self, rules @ (definitions, settings): Rules<'_, D>, state: &mut State<D>) {
        let Self { movers, solids, crowd, events, .. } = self;
        events.clear();
        solids.note_change_of_all();
        let any_movers = movers.note_positions(state);
        let pushes = definitions.roles.has(Role::Push);
        if pushes {
            crowd.note_positions(&Scene { definitions, settings, state });
        }
        add_velocities(state);
        for (slot, &travel) in state.root_motion.iter() {
            state.actors.set_position(slot, bounded(state.actors.position[slot as usize] + travel));
        }
        if any_movers {
            movers.advance(rules, state, solids, events);
        }
        if if any_movers { solids.any_on_movers() } else { pushes } {
            solids.index(&Scene { definitions, settings, state }, true);
        }
        if pushes {
            crowd.begin(rules, state, (movers, solids));
        }
        if !state.stuns.is_empty() {
            self.push_out_of_corners(rules, state);
        }
        self.overflowed = pushes && !self.crowd.separate(rules, state, (&mut self.movers, &self.solids));
        if !state.holds.is_empty() {
            self.carrying.place_victims(rules, state);
        }
    }

    fn push_out_of_corners(&mut self, (definitions, settings): Rules<'_, D>, state: &mut State<D>) {
        let of_movers = self.movers.denied.iter().copied();
        self.corners.list(state, of_movers.chain(self.crowd.denied()));
        let scene = Scene { definitions, settings, state };
        while let Some((slot, push)) = self.corners.pushes.pop() {
            match self.crowd.shove(&scene, (&mut self.movers, &self.solids), slot, push) {
                Some((position, placement)) => self.arrivals.add(slot, position, placement),
                None => self.plan_shift(&scene, slot, push),
            }
        }
        self.arrivals.commit(state);
    }

    /// After the movement phase, moves each of some actors by a shift in world space. A mover goes only as far as walls
    /// allow.
    #[inline]
    pub(crate) fn displace(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        shifts: &[(u32, D::Vec)],
    ) {
        if !shifts.is_empty() {
            let scene = Scene { definitions, settings, state };
            shifts.iter().for_each(|&(slot, shift)| self.plan_shift(&scene, slot, shift));
            self.arrivals.commit(state);
        }
    }

    fn plan_shift(&mut self, scene: &Scene<'_, D>, slot: u32, shift: D::Vec) {
        let placement = self.movers.shift(scene, (&self.solids, Stage::Moved), slot, shift).map(|(it, _)| it);
        self.arrivals.add(slot, bounded(scene.state.shifted_position(slot, shift)), placement);
    }

    /// Indexes the solids where they stand, for [`short_of_walls`](Self::short_of_walls).
    pub(crate) fn begin_releases(&mut self, scene: &Scene<'_, D>) {
        self.solids.index(scene, true);
    }

    /// As a hold ends, where its victim stops if it comes from the holder's position toward its own, so that it passes no
    /// wall. It is `None` if nothing is in its way, or it has neither a mover nor pushboxes. A mover is left off the floor.
    pub(crate) fn short_of_walls(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        slot: u32,
        holder_at: D::Vec,
    ) -> Option<D::Vec> {
        let carried_at = state.actors.position[slot as usize];
        let mut place = holder_at;
        if let Some(body) = state.bodies.get_mut(slot) {
            *body = Body::new(body.mover);
            // The first move, of no length, takes it out of any wall that it is too large for where the holder stands.
            for share in [0.0, 1.0] {
                state.actors.set_position(slot, place);
                let (scene, travel) = (Scene { definitions, settings, state }, (carried_at - place) * share);
                let shifted =
                    self.movers.shift(&scene, (&self.solids, Stage::Between), slot, bounded(travel));
                place = shifted.map_or(carried_at, |(placement, _)| placement.position);
            }
            state.actors.set_position(slot, carried_at);
        } else {
            let scene = Scene { definitions, settings, state };
            place = self.crowd.slide_alone(&scene, (&mut self.movers, &self.solids), slot, holder_at);
        }
        ((place - carried_at).size() > settings.tolerance).then(|| bounded(place))
    }

    /// Whether pushing reached the contact limit in the step under way.
    pub(crate) fn overflowed(&self) -> bool {
        self.overflowed
    }

    /// Adds the landings, bumps and crushes of the step under way to its events.
    pub(crate) fn report(&mut self, state: &mut State<D>, events: &mut Vec<Event<D>>) {
        let State { actors, bumps, .. } = state;
        for (slot, normal) in bumps.iter() {
            let (actor, actor_data) = (actors.id(slot), actors.data(slot));
            self.events.push(Event::Bumped(Bump { actor, actor_data, normal: normal.to_array() }));
        }
        bumps.clear();
        self.events.compact_sort_by_key(|event| (event.rank(), event.actor()));
        events.append(&mut self.events);
    }

    /// Moves a mover between steps.
    pub(crate) fn move_by(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        slot: u32,
        travel: D::Vec,
    ) -> Option<Moved<D>> {
        let scene = Scene { definitions, settings, state };
        let solids = self.solids.index_standing(&scene);
        let (placement, moved) = self.movers.shift(&scene, (solids, Stage::Between), slot, travel)?;
        placement.commit(state);
        self.note_change(slot);
        Some(moved)
    }

    pub(crate) fn has_room(&mut self, scene: &Scene<'_, D>, slot: u32, mover: &Mover<D>) -> bool {
        self.movers.has_room(scene, self.solids.index_standing(scene), slot, mover)
    }

    /// As [`FloorTest::finds_floor`], for a call that only reads the world. It tests every solid, unless they are
    /// indexed already.
    pub(crate) fn peek_at_floor(&self, scene: &Scene<'_, D>, slot: u32) -> bool {
        Movers::default().finds_floor(scene, self.solids.if_current(), slot)
    }

    /// Between steps, indexes the solids if any mover is new, and so may need [`peek_at_floor`](Self::peek_at_floor).
    pub(crate) fn prepare_floors(&mut self, scene: &Scene<'_, D>) {
        let State { actors, bodies, .. } = scene.state;
        if bodies.iter().any(|(slot, _)| actors.has(slot, Flags::NEW)) {
            self.solids.index_standing(scene);
        }
    }

    /// Between steps: the actor in a slot has been changed, spawned or removed, or is about to be.
    #[inline]
    pub(crate) fn note_change(&mut self, slot: u32) {
        self.solids.note_change(slot);
    }

    /// Whether [`note_change`](Self::note_change) would do anything.
    #[inline]
    pub(crate) fn notes_changes(&self) -> bool {
        self.solids.notes_changes()
    }

    /// Any actor may have changed.
    #[inline]
    pub(crate) fn note_change_of_all(&mut self) {
        self.solids.note_change_of_all();
    }
}

impl<D: Dimension> FloorTest<D> for MovementBuffers<D> {
    fn finds_floor(&mut self, scene: &Scene<'_, D>, slot: u32) -> bool {
        self.movers.finds_floor(scene, Some(self.solids.index_standing(scene)), slot)
    }

    fn note_new_move(&mut self, slot: u32) {
        self.note_change(slot);
    }
}

/// Adds each actor's velocity to its position, unless it is frozen.
fn add_velocities<D: Dimension>(state: &mut State<D>) {
    let State { actors, clock, pins, .. } = state;
    if clock.is_steady() {
        actors.add_velocities(|_| 1.0);
    } else {
        actors.add_velocities(|slot| clock.pace(pins.life(slot)));
    }
}
