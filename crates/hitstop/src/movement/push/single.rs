//! Moves one actor that has pushboxes against the walls, apart from the solver's rounds: for a corner push, or as a hold
//! ends.

use super::Crowd;
use super::surroundings::Surroundings;
use super::walls::Walls;
use crate::geometry::{Dimension, bounded};
use crate::movement::mover::{Movers, Placement, Solids};
use crate::scene::Scene;

impl<D: Dimension> Crowd<D> {
    /// Before the rounds: the slot of each member that is not a mover, and the travel that it has lost to walls.
    pub(in crate::movement) fn denied(&self) -> impl Iterator<Item = (u32, D::Vec)> {
        self.members.iter().filter(|member| member.walled.is_none()).map(|member| (member.slot, member.spare))
    }

    /// Before the rounds: where a member ends if this is added to its own travel, as far as walls allow. The caller moves
    /// it there. It is `None` for an actor that is no member.
    pub(in crate::movement) fn shove(
        &mut self,
        scene: &Scene<'_, D>,
        (movers, solids): (&mut Movers<D>, &Solids<D>),
        slot: u32,
        travel: D::Vec,
    ) -> Option<(D::Vec, Option<Placement<D>>)> {
        let at = self.members.binary_search_by_key(&slot, |member| member.slot).ok()?;
        let (to, placement) = self.try_push(&mut Surroundings::new(scene, solids, movers), at as u32, travel);
        let member = &mut self.members[at];
        (member.travel, member.walled) = (to - member.start, placement.map(|it| it.body.surfaces.walls()));
        Some((to, placement))
    }

    /// Outside the movement phase: where an actor ends if it slides from a place toward its own position.
    pub(in crate::movement) fn slide_alone(
        &mut self,
        scene: &Scene<'_, D>,
        (movers, solids): (&mut Movers<D>, &Solids<D>),
        slot: u32,
        from: D::Vec,
    ) -> D::Vec {
        let position = scene.state.actors.position[slot as usize];
        self.pushers.clear();
        let outfit = self.pushers.add(scene, slot, scene.state.pins.family(slot));
        if outfit.places().is_empty() {
            return position;
        }
        let around = Surroundings::new(scene, solids, movers);
        Walls::new(&around, slot, self.pushers.of(outfit)).slide(from, bounded(position - from), None)
    }
}
