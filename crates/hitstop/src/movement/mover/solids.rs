//! The broad phase for solids: a grid of the actors that have solid boxes, rebuilt in each tick.

use super::crates::Crates;
use crate::broad::{Grid, Probe};
use crate::geometry::{Aabb, Dimension};
use crate::role::{Role, Roles};
use crate::scene::Scene;

/// The index of the actors that have solid boxes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Solids<D: Dimension> {
    /// The actors' slots, each with its swept bounds for the tick.
    pub(crate) grid: Grid<D>,
    /// The solids that are on movers. Their paths are not known in advance, so they are indexed separately.
    pub(super) crates: Crates<D>,
}

impl<D: Dimension> Solids<D> {
    /// Rebuilds the index. Once the movers have `moved`, their solids go in the grid too.
    pub(crate) fn index(&mut self, scene: &Scene<'_, D>, moved: bool) {
        self.grid.clear();
        self.crates.clear();
        if !scene.definitions.roles.has(Role::Solid) {
            return;
        }
        for slot in scene.actors_with(Role::Solid) {
            let mover = scene.state.pins.outermost(slot);
            if moved || scene.state.free_body(mover).is_none() {
                self.grid.insert(slot, Self::bounds(scene, slot), None);
            } else {
                self.crates.bearers.push((mover, slot));
            }
        }
        self.grid.build(None);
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
            let near = scene.actors_with(Role::Solid).filter(|&slot| probe.meets(&Self::bounds(scene, slot)));
            return near.for_each(|slot| visit(slot, None));
        };
        index.grid.search(probe, None, |slot| visit(slot, None));
        index.crates.search(probe, |slot, place| visit(slot, Some(place)));
    }

    pub(super) fn bounds(scene: &Scene<'_, D>, slot: u32) -> Aabb<D> {
        let posed = scene.posed_actor(slot);
        let reach = posed.reach(Roles::of(Role::Solid), &scene.last_bone_source(&posed));
        scene.swept_probe(slot, reach).bounds
    }
}
