//! Root motion: a bone's travel over the ground, taken out of a clip so that it carries the actor instead.

use super::keys::{Precision, keys};
use super::math::{NO_TURN, Vector};
use crate::document::MotionKey;

/// The level travel of a bone from the first of its positions to each.
pub(super) fn travels(positions: impl Iterator<Item = Vector>) -> Vec<Vector> {
    let mut start = None;
    let travel = |[x, _, z]: Vector| {
        let [first_x, first_z] = *start.get_or_insert([x, z]);
        [x - first_x, 0.0, z - first_z]
    };
    positions.map(travel).collect()
}

/// The few keys that give the same travels, which start with that of frame 1.
pub(super) fn motion_keys(travels: &[Vector], precision: Precision) -> Vec<MotionKey> {
    let keys = keys(travels.iter().map(|&at| (at, NO_TURN)).collect(), precision);
    keys.into_iter()
        .skip(1)
        .map(|key| MotionKey { frame: key.frame, at: key.at.unwrap_or_default() })
        .collect()
}
