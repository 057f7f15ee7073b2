//! The broad phase for solids between steps, for a game that calls `move_by` or `has_room` for many movers.
//!
//! It is built by the first call that needs it. From then until the next step, only the actors that the game changes
//! are indexed again.

use alloc::vec::Vec;

use crate::broad::{KeptGrid, Probe};
use crate::geometry::Dimension;
use crate::role::Role;
use crate::scene::Scene;
use crate::state::Flags;

/// The index of the actors that have solid boxes, between steps.
#[derive(Clone, Debug, Default)]
pub(super) struct StandingSolids<D: Dimension> {
    /// By slot. It may still hold actors that were removed along with a parent.
    grid: KeptGrid<D>,
    /// Whether `grid` is right for all but the `changed` actors, and what is pinned to those.
    pub(super) is_kept: bool,
    changed: Vec<u32>,
    /// Past this many changes, it is quicker to build the grid again.
    most_changed: usize,
}

impl<D: Dimension> StandingSolids<D> {
    #[inline]
    pub(super) fn note_change(&mut self, slot: u32) {
        if self.is_kept {
            self.list_change(slot);
        }
    }

    #[inline(never)]
    fn list_change(&mut self, slot: u32) {
        self.changed.push(slot);
        self.is_kept = self.changed.len() < self.most_changed;
    }

    #[inline]
    pub(super) fn discard(&mut self) {
        self.is_kept = false;
    }

    pub(super) fn is_current(&self) -> bool {
        self.is_kept && self.changed.is_empty()
    }

    /// Makes it current.
    pub(super) fn update(&mut self, scene: &Scene<'_, D>) {
        let Self { grid, changed, .. } = self;
        let state = scene.state;
        if self.is_kept {
            changed.sort_unstable();
            changed.dedup();
            for slot in changed.iter().flat_map(|&slot| state.pins.family(slot)) {
                let is_solid =
                    state.actors.has(slot, Flags::ALIVE) && scene.posed_actor(slot).roles().has(Role::Solid);
                grid.set(slot, is_solid.then(|| scene.solid_bounds(slot)));
            }
        } else {
            grid.clear();
            scene.actors_with(Role::Solid).for_each(|slot| grid.set(slot, Some(scene.solid_bounds(slot))));
        }
        grid.tidy();
        changed.clear();
        (self.is_kept, self.most_changed) = (true, state.actors.slots() as usize);
    }

    /// Visits the slots of the solids near a probe. It must be current.
    pub(super) fn search(&self, scene: &Scene<'_, D>, probe: &Probe<D>, mut visit: impl FnMut(u32)) {
        self.grid.search(probe, |slot| {
            if scene.state.actors.has(slot, Flags::ALIVE) {
                visit(slot);
            }
        });
    }
}
