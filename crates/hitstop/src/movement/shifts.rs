//! Shifts: moves that something other than its velocity gives to an actor, such as a rebound or a corner push.

use alloc::vec::Vec;

use super::mover::Placement;
use crate::geometry::{Dimension, Extremes, Vector};
use crate::sort::CompactSort;
use crate::state::State;

/// Leaves one shift for each slot, in order of slot. The greatest in each direction counts, so their order decides
/// nothing.
pub(crate) fn merge_shifts<V: Vector>(shifts: &mut Vec<(u32, V)>) {
    shifts.compact_sort_by_key(|&(slot, _)| slot);
    for own in shifts.chunk_by_mut(|a, b| a.0 == b.0) {
        let mut extremes = Extremes::default();
        own.iter().for_each(|&(_, shift)| extremes.add(shift));
        own[0].1 = extremes.net();
    }
    shifts.dedup_by_key(|&mut (slot, _)| slot);
}

/// Where some shifted actors end. All are worked out before any is moved, since one's solids may be in another's way.
#[derive(Clone, Debug, Default)]
pub(super) struct Arrivals<D: Dimension> {
    /// The slot and the new position of each actor that is not a mover.
    positions: Vec<(u32, D::Vec)>,
    placements: Vec<Placement<D>>,
}

impl<D: Dimension> Arrivals<D> {
    /// A mover has a `placement`, which is its whole new state.
    #[inline]
    pub(super) fn add(&mut self, slot: u32, position: D::Vec, placement: Option<Placement<D>>) {
        match placement {
            Some(placement) => self.placements.push(placement),
            None => self.positions.push((slot, position)),
        }
    }

    pub(super) fn commit(&mut self, state: &mut State<D>) {
        self.positions.drain(..).for_each(|(slot, position)| state.actors.set_position(slot, position));
        self.placements.drain(..).for_each(|placement| placement.commit(state));
    }
}
