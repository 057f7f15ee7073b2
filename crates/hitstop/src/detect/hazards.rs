//! Finds the contacts of hazard tiles. It starts from the victims, and looks only at the tiles near each.

use super::contacts::Search;
use super::encounter::HitboxSweep;
use super::found::Detected;
use super::pass::Pass;
use crate::geometry::{Dimension, Vector};
use crate::role::Roles;
use crate::scene::{HitboxRef, PosedActor, Scene};

/// Finds the contacts of one of a hazard's hitboxes, on all its tiles.
pub(super) fn strike<D: Dimension>(
    pass: &Pass<'_, D>,
    actor: &PosedActor<'_, D>,
    name: HitboxRef,
    found: &mut Detected<D>,
) {
    let Pass { scene, obstacles, purpose, .. } = *pass;
    let reach = scene.reach_from_tile(actor, name);
    pass.targets.search(&scene.over_all_maps(reach), None, |slot| {
        let victim = scene.figure(slot);
        if victim.definition.hazard.is_some() {
            return;
        }
        let tiles =
            scene.each_tile_of(actor, &scene.probe(&victim, Roles::STRUCK, true).grown(reach), |attacker| {
                let blow = scene.blow(attacker, name);
                Search::run(&HitboxSweep::new(scene, &blow), obstacles, purpose, found, |search, found| {
                    search.meet(slot, || Some(victim), found);
                });
            });
        found.work.tiles += tiles;
    });
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// How far from a tile's centre a hazard's hitbox reaches during the tick, along any axis.
    pub(super) fn reach_from_tile(&self, hazard: &PosedActor<'a, D>, name: HitboxRef) -> f32 {
        let at_origin = hazard.on_tile(Vector::ZERO);
        HitboxSweep::new(self, &self.blow(&at_origin, name)).probe().bounds.size()
    }
}
