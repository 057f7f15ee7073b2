//! Expected halts: a rebound or a wall may stop an actor in mid-tick, so that it never reaches the end of its path.
//!
//! Whether it halts is known only once the contacts are resolved, and the game may veto some before that. So
//! detection finds the contacts for both cases: those along the whole path, and those with the actor resting at its
//! first halt. The resolver drops whichever did not happen.

use alloc::vec::Vec;

use super::found::Detected;
use crate::contact::Timing;
use crate::geometry::{Dimension, Vector, bounded};
use crate::scene::{LiveHitbox, Scene};
use crate::state::{Corner, State, Uncut};

/// When and where an actor halts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rest<D: Dimension> {
    pub(crate) time: f32,
    /// Its position then, relative to its parent if it has one.
    pub(crate) position: D::Vec,
    /// How far the face that it hit carries it in the rest of the tick, in world space.
    pub(crate) carry: D::Vec,
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// The halt of a hitbox's actor, if it halts at this time.
    pub(super) fn rest(&self, blow: &LiveHitbox<'a, D>, time: f32) -> Rest<D> {
        let position = self.state.way(blow.attacker.slot, blow.follow()).at(time, [Vector::ZERO; 2]).position;
        Rest { time, position, carry: Vector::ZERO }
    }
}

impl<D: Dimension> Rest<D> {
    /// Ends an actor's path here, and moves it to where it halted. Returns the old path.
    pub(crate) fn cut_way(&self, state: &mut State<D>, slot: u32) -> Uncut {
        state.actors.position[slot as usize] = bounded(self.position);
        state.paths.cut(slot, Corner { time: self.time, position: self.position })
    }
}

/// The first expected halt of each actor that has any.
#[derive(Clone, Debug, Default)]
pub(super) struct ExpectedHalts<D: Dimension> {
    /// In order of slot.
    rests: Vec<(u32, Timing, Rest<D>)>,
    /// The position and path that each had before it was put at rest.
    undo: Vec<(D::Vec, Uncut)>,
}

impl<D: Dimension> ExpectedHalts<D> {
    /// Lists the expected halts, here and in the resolver's [`Halts`](crate::contact::Halts).
    pub(super) fn find(&mut self, state: &State<D>, found: &mut Detected<D>) {
        let Detected { findings, sites, wall_sites, .. } = found;
        let stops = findings.walls.iter().filter(|entry| entry.stops);
        self.rests.clear();
        self.rests.extend(
            findings
                .contacts
                .iter()
                .filter_map(|it| Some((it.key.group.attack.slot, it.when, sites[it.site as usize].rest?))),
        );
        self.rests.extend(stops.map(|it| (it.group.attack.slot, it.when, wall_sites[it.site as usize].rest)));
        // Halts at the same time are sorted by value, so that the order of the search does not choose among them.
        self.rests.sort_unstable_by_key(|(slot, when, rest)| {
            let numbers = [when.time, when.speed, rest.time, rest.carry.length_squared()];
            (*slot, numbers.map(f32::to_bits), rest.carry.to_array::<[f32; 3]>().map(f32::to_bits))
        });
        self.rests.dedup_by_key(|(slot, ..)| *slot);
        let pinned = state
            .pins
            .iter()
            .flat_map(|slot| state.pins.ancestry(slot).skip(1).map(move |above| (slot, above)));
        findings.halts.expect(self.rests.iter().map(|&(slot, when, _)| (slot, when)), pinned);
    }

    /// Temporarily moves each actor to where it would end the tick if it halted.
    pub(super) fn put_at_rest(&mut self, state: &mut State<D>) {
        self.undo.clear();
        for &(slot, _, rest) in &self.rests {
            self.undo.push((state.actors.position[slot as usize], rest.cut_way(state, slot)));
            state.actors.position[slot as usize] = bounded(state.shifted_position(slot, rest.carry));
        }
    }

    /// Undoes `put_at_rest`.
    pub(super) fn put_back(&self, state: &mut State<D>) {
        for (&(slot, ..), &(position, way)) in self.rests.iter().zip(&self.undo) {
            state.actors.position[slot as usize] = position;
            state.paths.mend(slot, way);
        }
    }
}
