//! Passes over an attacker that has nobody left to strike, before any of its hitboxes is placed.
//!
//! In a duel, a move's hitboxes spend most of their frames on a victim that they have already hit. With so few targets
//! it is quicker to ask the hit log about each than to find which are near.

use super::contacts::{Purpose, is_logged_for_good};
use super::pass::Pass;
use crate::define::Targets;
use crate::geometry::Dimension;
use crate::ids::AttackId;
use crate::role::Role;
use crate::scene::PosedActor;
use crate::state::GroupKey;

/// With more targets than this, some are nearly always left.
const FEW_TARGETS: usize = 4;

impl<D: Dimension> Pass<'_, D> {
    /// Whether the hitboxes of an actor and its move are known to spare, or to have logged, every target.
    #[inline]
    pub(super) fn is_exhausted(&self, attacker: &PosedActor<'_, D>) -> bool {
        let (scene, state, slot) = (self.scene, self.scene.state, attacker.slot);
        // Otherwise a touch may count though it cannot land, or an override may rewind it.
        let needs_only_hits = self.purpose == Purpose::Everything
            && !state.ledger.awaits_exits()
            && state.attacks.amounts.is_empty();
        if self.targets.items().len() > FEW_TARGETS || !needs_only_hits {
            return false;
        }
        let allegiance = scene.allegiance(slot);
        let is_spared = |target| allegiance.spares(&scene.allegiance(target), Targets::Enemies).is_some();
        let has_logged_all = |attack| {
            let group = GroupKey { attack, number: 0 };
            self.targets.items().all(|(target, _)| {
                is_spared(target)
                    || is_logged_for_good(scene, group, &scene.posed_actor(target), state.pins.life(target))
            })
        };
        let of_move = || state.playing.get(slot).map(|playing| AttackId { slot, serial: playing.attack });
        attacker.lists().filter(|(_, boxes)| boxes.roles.has(Role::Hit)).all(|(is_own, boxes)| {
            let attack = if is_own { state.actors.own_attack(slot) } else { of_move() };
            boxes.spares_team
                && !boxes.acts_alone
                && boxes.hit_groups == 0
                && attack.is_none_or(has_logged_all)
        })
    }
}
