//! Moves one actor that has pushboxes against the walls, apart from the solver's rounds: for a corner push, or as a hold
//! ends.

use super::Crowd;
use super::member::Member;
use super::pusher::Pusher;
use super::surroundings::Surroundings;
use super::walls::Walls;
use crate::geometry::{Dimension, bounded};
use crate::movement::mover::{Movers, Solids};
use crate::scene::{Rules, Scene};
use crate::state::State;

impl<D: Dimension> Crowd<D> {
    /// Before the rounds: the slot of each member that is not a mover, and the travel that it has lost to walls.
    pub(in crate::movement) fn denied(&self) -> impl Iterator<Item = (u32, D::Vec)> {
        self.members.iter().filter(|member| member.walled.is_none()).map(|member| (member.slot, member.spare))
    }

    /// Before the rounds: adds to a member's own travel, as far as walls allow. Returns false if the actor is no member.
    pub(in crate::movement) fn shove(
        &mut self,
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        (movers, solids): (&mut Movers, &Solids<D>),
        slot: u32,
        travel: D::Vec,
    ) -> bool {
        let Ok(at) = self.members.binary_search_by_key(&slot, |member| member.slot) else { return false };
        let scene = &Scene { definitions, settings, state };
        let (to, placement) = self.try_push(&mut Surroundings { scene, solids, movers }, at as u32, travel);
        match placement {
            Some(placement) => placement.commit(state),
            None => state.actors.position[slot as usize] = to,
        }
        let member = &mut self.members[at];
        (member.travel, member.walled) = (to - member.start, Member::walls_of(state, slot));
        true
    }

    /// Outside the movement phase: where an actor ends if it slides from a place toward its own position.
    pub(in crate::movement) fn slide_alone(
        &mut self,
        scene: &Scene<'_, D>,
        slot: u32,
        from: D::Vec,
    ) -> D::Vec {
        let position = scene.state.actors.position[slot as usize];
        let family = scene.state.pins.family(slot).map(|bearer| scene.posed_actor(bearer));
        self.pushers.clear();
        self.pushers.extend(family.flat_map(|posed| Pusher::all_of(posed, position)));
        if self.pushers.is_empty() {
            return position;
        }
        Walls::unindexed(scene, slot, &self.pushers).slide(from, bounded(position - from), None)
    }
}
