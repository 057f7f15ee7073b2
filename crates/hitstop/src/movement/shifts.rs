//! Combines the shifts that several causes give one actor.

use alloc::vec::Vec;

use crate::geometry::{Extremes, Vector};

/// Leaves one shift for each slot, in order of slot. The greatest in each direction counts, so their order decides
/// nothing.
pub(crate) fn merge_shifts<V: Vector>(shifts: &mut Vec<(u32, V)>) {
    shifts.sort_unstable_by_key(|&(slot, _)| slot);
    for own in shifts.chunk_by_mut(|a, b| a.0 == b.0) {
        let mut extremes = Extremes::default();
        own.iter().for_each(|&(_, shift)| extremes.add(shift));
        own[0].1 = extremes.net();
    }
    shifts.dedup_by_key(|&mut (slot, _)| slot);
}
