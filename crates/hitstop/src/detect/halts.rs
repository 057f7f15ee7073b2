//! Expected halts: a rebound or a wall may stop an actor in mid-tick, so that it never reaches the end of its path.
//!
//! Whether it halts is known only once the contacts are resolved, and the game may veto some before that. So
//! detection finds the contacts for both cases: those along the whole path, and those with the actor resting at its
//! first halt. The resolver drops whichever did not happen.

use alloc::vec::Vec;

use super::detected::{Detected, Rest};
use crate::contact::Timing;
use crate::geometry::{Dimension, Vector, bounded};
use crate::scene::{LiveHitbox, Scene};
use crate::sort::CompactSort;
use crate::state::{Corner, State, Uncut};

impl<'a, D: Dimension> Scene<'a, D> {
    /// The halt of a hitbox's actor, if it halts at this time.
    pub(super) fn rest(&self, hitbox: &LiveHitbox<'a, D>, time: f32) -> Rest<D> {
        let position =
            self.state.path(hitbox.attacker.slot, hitbox.follow(self)).at(time, [Vector::ZERO; 2]).position;
        Rest { time, position, carry: Vector::ZERO }
    }
}

impl<D: Dimension> Rest<D> {
    /// Ends an actor's path here, and moves it to where it halted. Returns the old path.
    pub(crate) fn cut_path(&self, state: &mut State<D>, slot: u32) -> Uncut {
        state.actors.set_position(slot, bounded(self.position));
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
    pub(super) fn find(&mut self, state: &State<D>, detected: &mut Detected<D>) {
        let Detected { lists, geometries, wall_geometries, .. } = detected;
        let stops = lists.walls.iter().filter(|entry| entry.stops);
        self.rests.clear();
        self.rests.extend(lists.contacts.iter().filter_map(|it| {
            Some((it.key.group.attack.slot, it.when, geometries[it.geometry as usize].rest?))
        }));
        self.rests.extend(
            stops.map(|it| (it.group.attack.slot, it.when, wall_geometries[it.geometry as usize].rest)),
        );
        // Halts at the same time are sorted by value, so that the order of the search does not choose among them.
        self.rests.compact_sort_by_key(|(slot, when, rest)| {
            let numbers = [when.time, when.speed, rest.time, rest.carry.length_squared()];
            (*slot, numbers.map(f32::to_bits), rest.carry.to_array::<[f32; 3]>().map(f32::to_bits))
        });
        self.rests.dedup_by_key(|(slot, ..)| *slot);
        let pinned = state
            .pins
            .iter()
            .flat_map(|slot| state.pins.ancestry(slot).skip(1).map(move |above| (slot, above)));
        lists.halts.expect(self.rests.iter().map(|&(slot, when, _)| (slot, when)), pinned);
    }

    /// Temporarily moves each actor to where it would end the tick if it halted.
    pub(super) fn put_at_rest(&mut self, state: &mut State<D>) {
        self.undo.clear();
        for &(slot, _, rest) in &self.rests {
            self.undo.push((state.actors.position[slot as usize], rest.cut_path(state, slot)));
            state.actors.set_position(slot, bounded(state.shifted_position(slot, rest.carry)));
        }
    }

    /// Undoes `put_at_rest`.
    pub(super) fn put_back(&self, state: &mut State<D>) {
        for (&(slot, ..), &(position, path)) in self.rests.iter().zip(&self.undo) {
            state.actors.set_position(slot, position);
            state.paths.mend(slot, path);
        }
    }
}
