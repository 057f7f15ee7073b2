//! An index of the actors that have solid boxes, for one tick.

use super::crates::Crates;
use crate::broad::{Grid, Probe};
use crate::geometry::{Aabb, Dimension};
use crate::role::{Role, Roles};
use crate::scene::Scene;

#[derive(Clone, Debug, Default)]
pub(crate) struct Solids<D: Dimension> {
    /// Slots, each covering its way through the tick.
    pub(crate) grid: Grid<D>,
    /// Those that go where a mover takes them, which is not known beforehand.
    pub(super) crates: Crates<D>,
}

impl<D: Dimension> Solids<D> {
    /// Once movers have `moved`, all solids are in the grid.
    pub(crate) fn index(&mut self, scene: &Scene<'_, D>, moved: bool) {
        self.grid.clear();
        self.crates.clear();
        if !scene.definitions.roles.has(Role::Solid) {
            return;
        }
        for slot in scene.bearers(Role::Solid) {
            let mover = scene.state.pins.outermost(slot);
            if moved || scene.state.bodies.get(mover).is_none() {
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

    /// Visits the slots near a probe, each with the place of the crate that it is on, while those move.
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
            let near = scene.bearers(Role::Solid).filter(|&slot| probe.meets(&Self::bounds(scene, slot)));
            return near.for_each(|slot| visit(slot, None));
        };
        index.grid.search(probe, None, |slot| visit(slot, None));
        index.crates.search(probe, |slot, place| visit(slot, Some(place)));
    }

    pub(super) fn bounds(scene: &Scene<'_, D>, slot: u32) -> Aabb<D> {
        let figure = scene.figure(slot);
        let reach = figure.reach(Roles::of(Role::Solid), &scene.last_look(&figure));
        scene.swept_probe(slot, reach).bounds
    }
}
