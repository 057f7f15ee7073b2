//! Finds the targets of one hitbox or sensor at a time: in the step's grid or, once that has proved slow, in a tree.
//!
//! A grid gives every actor that a probe covers. That is wasteful for a sensor that covers the level to find one
//! player, or for a ray that stops at the first of an army. So when the searches of a pass have cost more than a tree
//! would, one is built.

use crate::broad::{Grid, Order, Probe, Traits, Tree, Wanted};
use crate::geometry::Dimension;
use crate::role::Roles;
use crate::scene::Scene;

/// A grid with no more items than this is searched quickly whatever the probe.
const FEW_TARGETS: usize = 128;
/// Putting an item in a tree takes about as long as this many tests in a grid.
const BUILD_COST: u64 = 8;
/// The tests that a search may make before any count as waste, since a tree would need as many.
const USUAL_TESTS: u64 = 32;

/// The searches of one pass, all in the same grid of slots.
#[derive(Clone, Debug, Default)]
pub(super) struct Finder<D: Dimension> {
    tree: Tree<D>,
    has_tree: bool,
    wasted_tests: u64,
}

impl<D: Dimension> Finder<D> {
    #[inline]
    pub(super) fn begin_pass(&mut self) {
        (self.has_tree, self.wasted_tests) = (false, 0);
    }

    /// The tree of the grid's items, if it is the quicker to search.
    #[inline]
    pub(super) fn tree(&mut self, scene: &Scene<'_, D>, grid: &Grid<D>) -> Option<&Tree<D>> {
        let len = grid.items().len();
        if len > FEW_TARGETS && !self.has_tree && self.wasted_tests > BUILD_COST * len as u64 {
            self.tree.build(grid.items().map(|(slot, bounds)| (slot, bounds, traits(scene, slot))));
            self.has_tree = true;
        }
        self.has_tree.then_some(&self.tree)
    }

    /// Notes the tests that a search of the grid has made.
    #[inline]
    pub(super) fn count(&mut self, tests: u64) {
        self.wasted_tests += tests.saturating_sub(USUAL_TESTS);
    }

    /// Visits slots, among them all that are wanted and that the probe meets, until `visit` returns false. Returns the
    /// number of bounds tested.
    pub(super) fn search(
        &mut self,
        (scene, grid): (&Scene<'_, D>, &Grid<D>),
        (probe, wanted): (&Probe<D>, Wanted),
        mut visit: impl FnMut(u32) -> bool,
    ) -> u64 {
        if let Some(tree) = self.tree(scene, grid) {
            return tree.search(probe, (Order::Along, wanted), &mut |slot, _| {
                if visit(slot) { f32::MAX } else { -1.0 }
            });
        }
        let tests = grid.search_while(probe, wanted.spared.map(u64::from), visit);
        self.count(tests);
        tests
    }
}

/// A ray that has found its last victim must still meet the other parts of that life, since one of them may have
/// priority. So an actor whose life has several parts is never cut off.
fn traits<D: Dimension>(scene: &Scene<'_, D>, slot: u32) -> Traits {
    let pins = &scene.state.pins;
    let is_target = |part| scene.posed_actor(part).roles().meets(Roles::STRUCK);
    Traits {
        team: scene.state.actors.team[slot as usize],
        layers: scene.posed_actor(slot).layers(),
        is_never_cut_off: pins.life(slot) != slot || pins.sharing_life(slot).skip(1).any(is_target),
    }
}
