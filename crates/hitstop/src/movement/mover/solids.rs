//! The broad phase for solids: a grid of the actors that have solid boxes, rebuilt in each tick.
//! Between steps, [`standing_solids`](super::standing_solids) takes its place.

use super::crates::Crates;
use super::standing_solids::StandingSolids;
use crate::broad::{Grid, Probe};
use crate::geometry::Dimension;
use crate::role::Role;
use crate::scene::Scene;

/// The index of the actors that have solid boxes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Solids<D: Dimension> {
    /// The actors' slots, each with its swept bounds for the tick.
    pub(crate) grid: Grid<D>,
    /// The solids that are on movers. Their paths are not known in advance, so they are indexed separately.
    pub(super) crates: Crates<D>,
    /// While it is current, it is searched in place of the others.
    standing: StandingSolids<D>,
}

impl<D: Dimension> Solids<D> {
    /// Rebuilds the index. Once the movers have `moved`, their solids go in the grid too.
    pub(crate) fn index(&mut self, scene: &Scene<'_, D>, moved: bool) {
        self.grid.clear();
        self.crates.clear();
        self.standing.discard();
        if !scene.definitions.roles.has(Role::Solid) {
            return;
        }
        for slot in scene.actors_with(Role::Solid) {
            let mover = scene.state.pins.outermost(slot);
            if moved || scene.state.free_body(mover).is_none() {
                self.grid.insert(slot, scene.solid_bounds(slot), None);
            } else {
                self.crates.bearers.push((mover, slot));
            }
        }
        self.grid.build(None);
    }

    /// Between steps, brings the index up to date with the changes that have been noted.
    pub(crate) fn index_standing(&mut self, scene: &Scene<'_, D>) -> &Self {
        if scene.definitions.roles.has(Role::Solid) {
            self.standing.update(scene);
        }
        self
    }

    /// Between steps, the index if it is up to date.
    pub(crate) fn if_current(&self) -> Option<&Self> {
        self.standing.is_current().then_some(self)
    }

    #[inline]
    pub(crate) fn note_change(&mut self, slot: u32) {
        self.standing.note_change(slot);
    }

    #[inline]
    pub(crate) fn notes_changes(&self) -> bool {
        self.standing.is_kept
    }

    #[inline]
    pub(crate) fn note_change_of_all(&mut self) {
        self.standing.discard();
    }

    pub(crate) fn any_on_movers(&self) -> bool {
        !self.crates.bearers.is_empty()
    }

    /// Visits the slots of the solids near a probe. While crates are moving, each comes with the index of its
    /// crate. Without an `index`, every actor is tested.
    pub(super) fn search(
        index: Option<&Self>,
        scene: &Scene<'_, D>,
        probe: &Probe<D>,
        mut visit: impl FnMut(u32, Option<u32>),
    ) {
        if !scene.definitions.roles.has(Role::Solid) {
            return;
        }
        let Some(index) = index else {
            let near = scene.actors_with(Role::Solid).filter(|&slot| probe.meets(&scene.solid_bounds(slot)));
            return near.for_each(|slot| visit(slot, None));
        };
        if index.standing.is_current() {
            return index.standing.search(scene, probe, |slot| visit(slot, None));
        }
        index.grid.search(probe, None, |slot| visit(slot, None));
        index.crates.search(probe, |slot, place| visit(slot, Some(place)));
    }
}
