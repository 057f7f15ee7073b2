//! Lag compensation: tests hitboxes against their victims as those were some ticks ago.

use super::contacts::Search;
use super::detected::Detected;
use super::encounter::HitboxSweep;
use super::pass::Pass;
use crate::broad::{Demand, Grid};
use crate::geometry::Dimension;
use crate::role::{Role, Roles};
use crate::scene::{HitboxRef, Sweeps, ceil_ticks};

/// Finds the contacts and wall entries of hitboxes that rewind. They are grouped by tick, so that each past tick's
/// grids are built once.
pub(super) fn find_contacts<D: Dimension>(
    pass: &Pass<'_, D>,
    hitboxes: &mut [(f32, HitboxRef)],
    [victims, solids]: &mut [Grid<D>; 2],
    detected: &mut Detected<D>,
) {
    let scene = pass.scene;
    hitboxes.sort_unstable_by_key(|&(ticks, name)| (ceil_ticks(ticks), name));
    for hitboxes in hitboxes.chunk_by(|a, b| ceil_ticks(a.0) == ceil_ticks(b.0)) {
        let tick = scene.rewind(hitboxes[0].0);
        let sweeps = |name: HitboxRef| {
            scene.hitbox(&scene.posed_actor(name.attack.slot), name).sweeps(scene) != Sweeps::Never
        };
        let swept = hitboxes.iter().any(|&(_, name)| sweeps(name));
        victims.clear();
        for (place, record) in tick.records(scene) {
            let team = scene.state.actors.team[record.actor.slot as usize];
            victims.insert(
                place,
                tick.probe(scene, record, Roles::STRUCK, swept).bounds,
                team.map(u64::from),
            );
        }
        solids.clear();
        for (place, record) in tick.with_roles(scene, Roles::of(Role::Solid)) {
            solids.insert(place, tick.probe(scene, record, Roles::of(Role::Solid), swept).bounds, None);
        }
        let mut demand = Demand::default();
        demand.add(hitboxes.len(), 0.0);
        victims.build(Some(demand));
        solids.build(Some(demand));

        for &(ticks, name) in hitboxes {
            let (attacker, then) = (scene.posed_actor(name.attack.slot), scene.rewind(ticks));
            let (hitbox, obstacles) =
                (scene.hitbox(&attacker, name), pass.obstacles.rewound(ticks, Some(solids)));
            let sweep = HitboxSweep::new(scene, &hitbox);
            pass.meet_walls(&sweep, &obstacles, detected);
            Search::run(&sweep, &obstacles, pass.purpose, detected, |search, detected| {
                search.among(victims, detected, |place, detected| {
                    let record = &then.older.records[place as usize];
                    search.meet(record.actor.slot, || Some(then.posed_actor(scene, record)), detected);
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
