//! Finds the contacts of hazard tiles. It starts from the victims, and looks only at the tiles near each.

use super::contacts::Search;
use super::detected::Detected;
use super::encounter::HitboxSweep;
use super::pass::Pass;
use crate::geometry::{Dimension, Vector};
use crate::role::Roles;
use crate::scene::{HitboxRef, PosedActor, Scene};

/// Finds the contacts of one of a hazard's hitboxes, on all its tiles.
pub(super) fn find_contacts<D: Dimension>(
    pass: &Pass<'_, D>,
    actor: &PosedActor<'_, D>,
    name: HitboxRef,
    detected: &mut Detected<D>,
) {
    let Pass { scene, obstacles, purpose, .. } = *pass;
    let reach = scene.reach_from_tile(actor, name);
    pass.targets.search(&scene.over_all_maps(reach), None, |slot| {
        let victim = scene.posed_actor(slot);
        if victim.definition.hazard.is_some() {
            return;
        }
        let tiles =
            scene.each_tile_of(actor, &scene.probe(&victim, Roles::STRUCK, true).grown(reach), |attacker| {
                let hitbox = scene.hitbox(attacker, name);
                Search::run(
                    &HitboxSweep::new(scene, &hitbox),
                    obstacles,
                    purpose,
                    detected,
                    |search, detected| {
                        search.meet(slot, || Some(victim), detected);
                    },
                );
            });
        detected.work.tiles += tiles;
    });
}

impl<'a, D: Dimension> Scene<'a, D> {
    /// How far from a tile's centre a hazard's hitbox reaches during the tick, along any axis.
    pub(super) fn reach_from_tile(&self, hazard: &PosedActor<'a, D>, name: HitboxRef) -> f32 {
        let at_origin = hazard.on_tile(Vector::ZERO);
        HitboxSweep::new(self, &self.hitbox(&at_origin, name)).probe().bounds.size()
    }
}
