//! Clashes: hitbox against hitbox. The hitboxes that can clash get a broad-phase grid of their own, and each pair
//! is then tested exactly.

use super::encounter::HitboxSweep;
use super::found::{ClashSite, Detected};
use super::walls::Sight;
use crate::broad::Grid;
use crate::contact::{Allegiance, ClashSide, Clashing, Timing};
use crate::define::Targets;
use crate::geometry::{Dimension, Open, Placed, touches};
use crate::scene::{HitboxRef, Obstacles, Scene, Sweep, Sweeps, TickTime, WHOLE_TICK, Work, along_ray};

/// Two hitboxes at their first touch, relative to the first.
type Meeting<'a, D> = (Timing, TickTime<D>, [Placed<'a, D>; 2]);

/// Adds to `detected` the clashes among `hitboxes`. `grid` is scratch space.
pub(super) fn find<D: Dimension>(
    scene: &Scene<'_, D>,
    obstacles: &Obstacles<'_, D>,
    blows: &[HitboxRef],
    grid: &mut Grid<D>,
    found: &mut Detected<D>,
) {
    if blows.len() < 2 {
        return;
    }
    let swept =
        blows.iter().any(|&name| scene.blow(&scene.figure(name.attack.slot), name).sweeps(scene).all());
    grid.clear();
    for (place, &name) in (0..).zip(blows) {
        let attacker = scene.figure(name.attack.slot);
        let probe = match attacker.definition.hazard {
            Some(_) => scene.over_all_maps(scene.reach_from_tile(&attacker, name)),
            None => scene.blow(&attacker, name).probe(scene, swept),
        };
        grid.insert(place, probe.bounds, faction(&scene.allegiance(attacker.slot)));
    }
    grid.build(None);

    for (place, &name) in (0..).zip(blows) {
        let attacker = scene.figure(name.attack.slot);
        found.clash_quota.begin_search();
        if found.clash_quota.is_spent() || attacker.definition.hazard.is_some() {
            continue;
        }
        let (blow, allegiance) = (scene.blow(&attacker, name), scene.allegiance(attacker.slot));
        let probe = blow.probe(scene, swept);
        let seen = grid.search_while(&probe, faction(&allegiance), |other_place| {
            let other = blows[other_place as usize];
            if allegiance.spares(&scene.allegiance(other.attack.slot), Targets::Enemies).is_some() {
                return true;
            }
            let opponent = scene.figure(other.attack.slot);
            let mut meet_at = |stand: &_| {
                meet(
                    [&HitboxSweep::new(scene, &blow), &HitboxSweep::new(scene, &scene.blow(stand, other))],
                    obstacles,
                    found,
                );
            };
            if opponent.definition.hazard.is_some() {
                scene.each_tile_of(&opponent, &probe.grown(scene.reach_from_tile(&opponent, other)), meet_at);
            } else if other_place > place {
                meet_at(&opponent);
            }
            !found.clash_quota.is_spent()
        });
        found.work.candidates += seen;
    }
}

/// The broad-phase faction: a team, or else a root. Hitboxes of one faction never clash. Teams are below 2^32 and
/// actor ids are not, so the two cannot collide.
fn faction(allegiance: &Allegiance) -> Option<u64> {
    Some(allegiance.team.map_or(allegiance.root.to_bits(), u64::from))
}

fn meet<'a, D: Dimension>(
    [a, b]: [&HitboxSweep<'a, D>; 2],
    obstacles: &Obstacles<'a, D>,
    found: &mut Detected<D>,
) {
    // The test is made from each side, so that rounding cannot favour the one that was spawned first.
    let views = [[a, b], [b, a]].map(|sides| touch(sides, obstacles, &mut found.work));
    let reversed = |(when, moment, [own, other]): Meeting<'a, D>| (when, moment, [other, own]);
    let (Some(first), Some(second)) =
        (views[0].or(views[1].map(reversed)), views[1].or(views[0].map(reversed)))
    else {
        return;
    };
    if !found.clash_quota.take(a.scene.settings.contact_limit) {
        return;
    }
    let sides =
        [(a.blow, b.blow, first), (b.blow, a.blow, second)].map(|(own, other, (when, moment, shapes))| {
            let (site, spaces) = (found.clash_sites.len() as u32, shapes.map(|shape| shape.transform));
            found.clash_sites.push(ClashSite { blows: [own.name, other.name], moment, spaces });
            let timing = along_ray(&shapes[0], &shapes[1]).unwrap_or(when);
            ClashSide::new(own.group(), own.name.place, own.rules.clash_rank, timing, site)
        });
    found.findings.clashes.push(Clashing { sides, when: first.0.earlier(second.0) });
}

/// The first time at which two hitboxes share a point that is in sight of each one that walls block.
fn touch<'a, D: Dimension>(
    sides @ [own, other]: [&HitboxSweep<'a, D>; 2],
    obstacles: &Obstacles<'a, D>,
    work: &mut Work,
) -> Option<Meeting<'a, D>> {
    work.pairs += 1;
    let scene = own.scene;
    let is_exposed = |moment: &TickTime<D>, shapes: [Placed<'a, D>; 2], work: &mut Work| {
        let sights = [0, 1].map(|side| {
            let opponent = sides[1 - side].blow.attacker.slot;
            Sight::new(obstacles, sides[side], opponent, moment, &shapes[side], &shapes[1 - side])
        });
        Sight::any_shared_point(sights.each_ref().map(Option::as_ref), shapes, Open::NONE, work)
    };

    let [first, second] = sides.map(|side| side.blow.period(scene));
    let during = [first[0].max(second[0]), first[1].min(second[1])];
    if (own.sweeps.all() || other.sweeps.all()) && during[0] < during[1] {
        let (shapes, tracks) = (sides.map(|side| side.blow.shape), sides.map(|side| side.blow.track(scene)));
        let sweep = Sweep { shapes, tracks, open: Open::NONE, during };
        let first = sweep.first_touch(work);
        let is_asked = own.sweeps == Sweeps::Always || other.sweeps == Sweeps::Always;
        let exposed = first.filter(|&first| is_asked || !sweep.is_left_over(first)).and_then(|first| {
            if obstacles.is_empty() { Some(first) } else { sweep.first_touch_where(work, is_exposed) }
        });
        if let Some(when) = exposed {
            let moment = sweep.moment(when.time);
            return Some((when, moment, sweep.at(&moment)));
        } else if first.is_none() && during == WHOLE_TICK {
            return None;
        }
    }
    let end = own.blow.end();
    let shapes = sides.map(|side| side.blow.placed(scene, &end));
    (touches(&shapes[0], &shapes[1], Open::NONE) && is_exposed(&end, shapes, work)).then_some((
        Timing::END,
        end,
        shapes,
    ))
}
