//! Lag compensation: tests hitboxes against their victims as those were some ticks ago.

use super::contacts::Search;
use super::encounter::HitboxSweep;
use super::found::Detected;
use super::pass::Pass;
use crate::broad::{Demand, Grid};
use crate::geometry::Dimension;
use crate::role::{Role, Roles};
use crate::scene::{HitboxRef, Sweeps, whole};

/// Finds the contacts and wall entries of hitboxes that rewind. They are grouped by tick, so that each past tick's
/// grids are built once.
pub(super) fn strike<D: Dimension>(
    pass: &Pass<'_, D>,
    blows: &mut [(f32, HitboxRef)],
    [victims, solids]: &mut [Grid<D>; 2],
    found: &mut Detected<D>,
) {
    let scene = pass.scene;
    blows.sort_unstable_by_key(|&(ticks, name)| (whole(ticks), name));
    for blows in blows.chunk_by(|a, b| whole(a.0) == whole(b.0)) {
        let tick = scene.rewind(blows[0].0);
        let sweeps = |name: HitboxRef| {
            scene.blow(&scene.figure(name.attack.slot), name).sweeps(scene) != Sweeps::Never
        };
        let swept = blows.iter().any(|&(_, name)| sweeps(name));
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
        demand.add(blows.len(), 0.0);
        victims.build(Some(demand));
        solids.build(Some(demand));

        for &(ticks, name) in blows {
            let (attacker, then) = (scene.figure(name.attack.slot), scene.rewind(ticks));
            let (blow, obstacles) =
                (scene.blow(&attacker, name), pass.obstacles.rewound(ticks, Some(solids)));
            let swing = HitboxSweep::new(scene, &blow);
            pass.meet_walls(&swing, &obstacles, found);
            Search::run(&swing, &obstacles, pass.purpose, found, |search, found| {
                search.among(victims, found, |place, found| {
                    let record = &then.older.records[place as usize];
                    search.meet(record.actor.slot, || Some(then.figure(scene, record)), found);
                });
                if scene.definitions.has_unrecorded {
                    search.among(pass.targets, found, |slot, found| {
                        search.meet(slot, || scene.unrewound(slot, ticks), found);
                    });
                }
            });
        }
    }
}
