//! Lag compensation: tests hitboxes against their victims as those were some ticks ago.

use super::contacts::Search;
use super::detected::Detected;
use super::encounter::HitboxSweep;
use super::pass::Pass;
use super::past_index::{PastIndex, PastTick};
use crate::geometry::Dimension;
use crate::scene::{HitboxRef, Sweeps, ceil_ticks};
use crate::sort::CompactSort;

/// Finds the contacts and wall entries of hitboxes that rewind. They are grouped by tick, so that each past tick's
/// grids are looked up once.
pub(super) fn find_contacts<D: Dimension>(
    pass: &Pass<'_, D>,
    hitboxes: &mut [(f32, HitboxRef)],
    index: &mut PastIndex<D>,
    detected: &mut Detected<D>,
) {
    let scene = pass.scene;
    hitboxes.compact_sort_by_key(|&(ticks, name)| (ceil_ticks(ticks), name));
    for hitboxes in hitboxes.chunk_by(|a, b| ceil_ticks(a.0) == ceil_ticks(b.0)) {
        let sweeps = |name: HitboxRef| {
            scene.hitbox(&scene.posed_actor(name.attack.slot), name).sweeps(scene) != Sweeps::Never
        };
        let swept = hitboxes.iter().any(|&(_, name)| sweeps(name));
        let PastTick { victims, solids, .. } = index.get(scene, hitboxes[0].0, swept);

        for &(ticks, name) in hitboxes {
            let (attacker, then) = (scene.posed_actor(name.attack.slot), scene.rewind(ticks));
            let (hitbox, obstacles) =
                (scene.hitbox(&attacker, name), pass.obstacles.rewound(ticks, Some(solids)));
            let sweep = HitboxSweep::new(scene, &hitbox);
            pass.meet_walls(&sweep, &obstacles, detected);
            Search::run(&sweep, &obstacles, pass.purpose, detected, |search, detected| {
                search.among(victims, detected, |place, detected| {
                    let record = &then.older.records[place as usize];
                    if scene.can_be_rewound(record) {
                        search.meet(record.actor.slot, || Some(then.posed_actor(scene, record)), detected);
                    }
                });
                if scene.definitions.has_unrecorded {
                    search.among(pass.targets, detected, |slot, detected| {
                        search.meet(slot, || scene.unrewound(slot, ticks), detected);
                    });
                }
            });
        }
    }
}
