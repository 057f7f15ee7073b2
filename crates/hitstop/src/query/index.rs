//! The index that `prepare_queries` builds, and that calls between steps keep up to date.
//!
//! A call takes the actors that it may move out of the tree, and queries test those one by one until the next such
//! call puts them back. A game that has gone on to placing everything for the next step should not pay for that, so
//! after many changes with no query the index is discarded.

use alloc::vec::Vec;

use super::asked::Asked;
use crate::broad::{Grid, Order, Probe, Traits, Tree, Wanted};
use crate::geometry::{Aabb, Dimension};
use crate::role::{Role, Roles};
use crate::scene::Scene;
use crate::state::Flags;

/// The changes that it outlasts with no query between: this many, and one more for every `ACTORS_PER_CHANGE` actors.
const LEAST_CHANGES: usize = 64;
const ACTORS_PER_CHANGE: usize = 16;

/// Where the actors are, for queries.
#[derive(Clone, Debug, Default)]
pub(crate) struct QueryIndex<D: Dimension> {
    is_kept: bool,
    /// The actors with hurtboxes or shields, by slot.
    targets: Tree<D>,
    /// The actors that the latest change took out of `targets`. They may have been removed.
    changed: Vec<u32>,
    /// The teams in `targets` are still right.
    knows_teams: bool,
    solids: Grid<D>,
    /// No actor with a solid has changed, unless it is still in `changed`.
    knows_solids: bool,
    asked: Asked,
    changes_since_query: usize,
}

impl<D: Dimension> QueryIndex<D> {
    pub(crate) fn build(&mut self, scene: &Scene<'_, D>) {
        self.targets.build(scene.state.actors.iter().filter_map(|slot| target(scene, slot)));
        self.solids.clear();
        for slot in scene.state.actors.iter().take_while(|_| scene.definitions.roles.has(Role::Solid)) {
            scene
                .bounds(slot, Roles::of(Role::Solid))
                .inspect(|&bounds| self.solids.insert(slot, bounds, None));
        }
        self.solids.build(None);
        self.changed.clear();
        (self.is_kept, self.knows_teams, self.knows_solids, self.changes_since_query) = (true, true, true, 0);
    }

    #[inline]
    pub(crate) fn discard(&mut self) {
        self.is_kept = false;
    }

    #[inline]
    pub(crate) fn is_kept(&self) -> bool {
        self.is_kept
    }

    /// Call it before a change to the boxes or the pose of an actor, or just after its spawn.
    #[inline(never)]
    pub(crate) fn note_change(&mut self, scene: &Scene<'_, D>, slot: u32) {
        self.changes_since_query = if self.asked.take() { 0 } else { self.changes_since_query + 1 };
        if self.changes_since_query > LEAST_CHANGES + scene.state.actors.len() / ACTORS_PER_CHANGE {
            return self.discard();
        }
        self.knows_solids = self.solids(scene).is_some();
        for (slot, bounds, traits) in self.changed.drain(..).filter_map(|slot| target(scene, slot)) {
            self.targets.insert(slot, bounds, traits);
        }
        self.changed.extend(scene.state.pins.family(slot));
        self.changed.iter().for_each(|&slot| self.targets.remove(slot));
        self.knows_solids = self.solids(scene).is_some();
    }

    /// Call it when an actor hands its team down to others.
    pub(crate) fn forget_teams(&mut self) {
        self.knows_teams = false;
    }

    /// The grid of the actors with solids, unless one of them has changed.
    pub(super) fn solids(&self, scene: &Scene<'_, D>) -> Option<&Grid<D>> {
        let is_solid =
            |&slot: &u32| is_alive(scene, slot) && scene.posed_actor(slot).roles().has(Role::Solid);
        (self.knows_solids && !self.changed.iter().any(is_solid)).then_some(&self.solids)
    }

    /// Visits slots as [`Tree::search`] does.
    pub(super) fn search(
        &self,
        (scene, probe): (&Scene<'_, D>, &Probe<D>),
        (order, Wanted { spared, mask }): (Order, Wanted),
        mut visit: impl FnMut(u32) -> f32,
    ) {
        let is_met = |&&slot: &&u32| is_alive(scene, slot) && scene.may_meet(slot, Roles::STRUCK, probe);
        self.changed.iter().filter(is_met).for_each(|&slot| _ = visit(slot));
        let wanted = Wanted { spared: spared.filter(|_| self.knows_teams), mask };
        self.targets.search(probe, (order, wanted), &mut |slot, _| visit(slot));
    }

    pub(super) fn note_query(&self) {
        self.asked.set();
    }
}

fn is_alive<D: Dimension>(scene: &Scene<'_, D>, slot: u32) -> bool {
    scene.state.actors.has(slot, Flags::ALIVE)
}

/// The tree's item for an actor, if that has any hurtbox or shield.
fn target<D: Dimension>(scene: &Scene<'_, D>, slot: u32) -> Option<(u32, Aabb<D>, Traits)> {
    let bounds = is_alive(scene, slot).then(|| scene.bounds(slot, Roles::STRUCK))??;
    let (team, layers) = (scene.state.actors.team[slot as usize], scene.posed_actor(slot).layers());
    Some((slot, bounds, Traits { team, layers, is_never_cut_off: false }))
}
