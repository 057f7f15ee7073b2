//! An index of the actors that have solid boxes, for one tick.

use alloc::vec::Vec;

use crate::broad::{Grid, Probe};
use crate::define::{Role, Roles};
use crate::detect::Scene;
use crate::geometry::{Aabb, Dimension};

/// An actor with solids that goes where a mover takes it, which is not known beforehand.
#[derive(Clone, Copy, Debug)]
struct Loose<D: Dimension> {
    mover: u32,
    slot: u32,
    bounds: Aabb<D>,
    waiting: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Solids<D: Dimension> {
    /// Slots, each covering its way through the tick.
    pub(crate) grid: Grid<D>,
    /// In order of mover.
    loose: Vec<Loose<D>>,
}

impl<D: Dimension> Solids<D> {
    /// Once movers have `moved`, all solids are in the grid.
    pub(crate) fn index(&mut self, scene: &Scene<'_, D>, moved: bool) {
        self.grid.clear();
        self.loose.clear();
        if !scene.definitions.roles.has(Role::Solid) {
            return;
        }
        for slot in scene.bearers(Role::Solid) {
            let (mover, bounds) = (scene.state.pins.outermost(slot), Self::bounds(scene, slot));
            if moved || scene.state.bodies.get(mover).is_none() {
                self.grid.insert(slot, bounds, None);
            } else {
                self.loose.push(Loose { mover, slot, bounds, waiting: true });
            }
        }
        self.loose.sort_unstable_by_key(|loose| (loose.mover, loose.slot));
        self.grid.build(None);
    }

    pub(crate) fn any_on_movers(&self) -> bool {
        !self.loose.is_empty()
    }

    pub(super) fn are_on(&self, mover: u32) -> bool {
        self.loose.binary_search_by_key(&mover, |loose| loose.mover).is_ok()
    }

    pub(super) fn note_moved(&mut self, scene: &Scene<'_, D>, mover: u32) {
        let first = self.loose.partition_point(|loose| loose.mover < mover);
        for loose in self.loose[first..].iter_mut().take_while(|loose| loose.mover == mover) {
            (loose.bounds, loose.waiting) = (Self::bounds(scene, loose.slot), false);
        }
    }

    /// Visits the slots near a probe, and says of each whether it is on a mover that has yet to move.
    pub(super) fn search(
        index: Option<&Self>,
        scene: &Scene<'_, D>,
        probe: &Probe<D>,
        mut visit: impl FnMut(u32, bool),
    ) {
        if !scene.definitions.roles.has(Role::Solid) {
            return;
        }
        let Some(index) = index else {
            let near = scene.bearers(Role::Solid).filter(|&slot| probe.meets(&Self::bounds(scene, slot)));
            return near.for_each(|slot| visit(slot, false));
        };
        index.grid.search(probe, None, |slot| visit(slot, false));
        for loose in index.loose.iter().filter(|loose| probe.meets(&loose.bounds)) {
            visit(loose.slot, loose.waiting);
        }
    }

    fn bounds(scene: &Scene<'_, D>, slot: u32) -> Aabb<D> {
        let figure = scene.figure(slot);
        let reach = figure.reach(Roles::of(Role::Solid), &scene.last_look(&figure));
        scene.swept_probe(slot, reach).bounds
    }
}
