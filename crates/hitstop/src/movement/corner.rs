//! Corner pushes: when a wall stops a victim's knockback, the attacker is moved back instead.

use alloc::vec::Vec;

use super::shifts::merge_shifts;
use crate::geometry::{Dimension, Vector, bounded};
use crate::state::{CornerPush, State};

/// The corner pushes of one step.
#[derive(Clone, Debug, Default)]
pub(super) struct CornerPushes<D: Dimension> {
    /// The slot of an attacker, and its travel in world space.
    pub(super) pushes: Vec<(u32, D::Vec)>,
}

impl<D: Dimension> CornerPushes<D> {
    /// Lists one push for each attacker, given the travel that walls have `denied` to each actor.
    pub(super) fn list(&mut self, state: &State<D>, denied: impl Iterator<Item = (u32, D::Vec)>) {
        self.pushes.clear();
        self.pushes.extend(denied.filter_map(|(victim, denied)| {
            let CornerPush { factor, attacker } = state.corner_push(victim)?;
            let attacker = state.actors.slot(attacker?).ok().filter(|&slot| !state.is_carried(slot))?;
            let is_top_down = state.bodies.get(victim).is_some_and(|body| body.mover.top_down);
            let sideways = D::Vec::from_fn(|axis| if axis != 1 || is_top_down { denied[axis] } else { 0.0 });
            Some((attacker, bounded(sideways * -factor)))
        }));
        merge_shifts(&mut self.pushes);
        self.pushes.retain(|&(_, push)| push != Vector::ZERO);
    }
}
