//! Puts each held actor where its holder carries it.

use alloc::vec::Vec;

use crate::geometry::{Dimension, Vector, bounded};
use crate::scene::{Rules, Scene};
use crate::state::State;

/// Places held actors. Its buffer carries nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Carrying<D: Dimension> {
    /// The slot of each victim, with its place and its holder's. All are found before any is used, since a holder may be
    /// pinned to a victim.
    places: Vec<(u32, [D::Vec; 2])>,
}

impl<D: Dimension> Carrying<D> {
    pub(super) fn place_victims(&mut self, (definitions, settings): Rules<'_, D>, state: &mut State<D>) {
        let scene = Scene { definitions, settings, state };
        self.places.extend(state.holds.held.iter().map(|(victim, held)| {
            let holder = scene.posed_actor(held.hold.actor.slot);
            let place = holder.place(held.grab.bone, Vector::ZERO).point(held.grab.at.unwrap_or_default());
            (victim, [bounded(place), holder.transform.position])
        }));
        for (victim, [place, holder_at]) in self.places.drain(..) {
            state.actors.set_position(victim, place);
            state.actors.set_velocity(victim, Vector::ZERO);
            state.holds.held.get_mut(victim).into_iter().for_each(|held| held.holder_at = holder_at);
        }
    }
}
