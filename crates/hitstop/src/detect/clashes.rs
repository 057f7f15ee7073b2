//! Clashes: hitbox against hitbox. The hitboxes that can clash get a broad-phase grid of their own, and each pair
//! is then tested exactly.

use super::detected::{ClashGeometry, Detected};
use super::encounter::HitboxSweep;
use super::walls::Sight;
use crate::broad::Grid;
use crate::contact::{Allegiance, ClashSide, Clashing, Timing};
use crate::define::{HitRules, Targets};
use crate::geometry::{Dimension, Open, Placed, touches};
use crate::scene::{HitboxRef, Obstacles, Scene, Sweep, Sweeps, TickTime, WHOLE_TICK, Work, along_ray};

/// Two hitboxes at their first touch, relative to the first.
type Meeting<'a, D> = (Timing, TickTime<D>, [Placed<'a, D>; 2]);

/// Adds to `detected` the clashes among `hitboxes`. `grid` is scratch space.
pub(super) fn find<D: Dimension>(
    scene: &Scene<'_, D>,
    obstacles: &Obstacles<'_, D>,
    hitboxes: &[HitboxRef],
    grid: &mut Grid<D>,
    detected: &mut Detected<D>,
) {
    if hitboxes.len() < 2 {
        return;
    }
    let swept = hitboxes
        .iter()
        .any(|&name| scene.hitbox(&scene.posed_actor(name.attack.slot), name).sweeps(scene).all());
    grid.clear();
    for (place, &name) in (0..).zip(hitboxes) {
        let attacker = scene.posed_actor(name.attack.slot);
        let hitbox = scene.hitbox(&attacker, name);
        let probe = match attacker.definition.hazard {
            Some(_) => scene.over_all_maps(scene.reach_from_tile(&attacker, name)),
            None => hitbox.probe(scene, swept),
        };
        grid.insert(place, probe.bounds, faction(&hitbox.allegiance(scene)));
    }
    grid.build(None);

    for (place, &name) in (0..).zip(hitboxes) {
        let attacker = scene.posed_actor(name.attack.slot);
        detected.clash_quota.begin_search();
        if detected.clash_quota.is_spent() || attacker.definition.hazard.is_some() {
            continue;
        }
        let hitbox = scene.hitbox(&attacker, name);
        let (allegiance, probe) = (hitbox.allegiance(scene), hitbox.probe(scene, swept));
        let seen = grid.search_while(&probe, faction(&allegiance), |other_place| {
            let other = hitboxes[other_place as usize];
            let opponent = scene.posed_actor(other.attack.slot);
            if allegiance
                .spares(&scene.hitbox(&opponent, other).allegiance(scene), Targets::Enemies)
                .is_some()
            {
                return true;
            }
            let mut meet_at = |instance: &_| {
                meet(
                    [
                        &HitboxSweep::new(scene, &hitbox),
                        &HitboxSweep::new(scene, &scene.hitbox(instance, other)),
                    ],
                    obstacles,
                    detected,
                );
            };
            if opponent.definition.hazard.is_some() {
                scene.each_tile_of(&opponent, &probe.grown(scene.reach_from_tile(&opponent, other)), meet_at);
            } else if other_place > place {
                meet_at(&opponent);
            }
            !detected.clash_quota.is_spent()
        });
        detected.work.candidates += seen;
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
    detected: &mut Detected<D>,
) {
    let accepts =
        |own: &HitRules, other: &HitRules| own.clashes_with.is_none_or(|tags| tags & other.tags != 0);
    if !(accepts(a.hitbox.rules, b.hitbox.rules) && accepts(b.hitbox.rules, a.hitbox.rules))
        || a.scene.state.ledger.have_clashed(a.hitbox.group(), b.hitbox.group())
    {
        return;
    }
    // The test is made from each side, so that rounding cannot favour the one that was spawned first.
    let views = [[a, b], [b, a]].map(|sides| touch(sides, obstacles, &mut detected.work));
    let reversed = |(when, tick_time, [own, other]): Meeting<'a, D>| (when, tick_time, [other, own]);
    let (Some(first), Some(second)) =
        (views[0].or(views[1].map(reversed)), views[1].or(views[0].map(reversed)))
    else {
        return;
    };
    if !detected.clash_quota.take(a.scene.settings.contact_limit) {
        return;
    }
    let sides = [(a.hitbox, b.hitbox, first), (b.hitbox, a.hitbox, second)].map(
        |(own, other, (when, tick_time, shapes))| {
            let (geometry, spaces) =
                (detected.clash_geometries.len() as u32, shapes.map(|shape| shape.transform));
            detected.clash_geometries.push(ClashGeometry {
                hitboxes: [own.name, other.name],
                tick_time,
                spaces,
            });
            let timing = along_ray(&shapes[0], &shapes[1]).unwrap_or(when);
            ClashSide::new(own.group(), own.name.place, own.rules, timing, geometry)
        },
    );
    detected.lists.clashes.push(Clashing { sides, when: first.0.earlier(second.0) });
}

/// The first time at which two hitboxes share a point that is in sight of each one that walls block.
fn touch<'a, D: Dimension>(
    sides @ [own, other]: [&HitboxSweep<'a, D>; 2],
    obstacles: &Obstacles<'a, D>,
    work: &mut Work,
) -> Option<Meeting<'a, D>> {
    work.pairs += 1;
    let scene = own.scene;
    let is_exposed = |tick_time: &TickTime<D>, shapes: [Placed<'a, D>; 2], work: &mut Work| {
        let sights = [0, 1].map(|side| {
            let opponent = sides[1 - side].hitbox.attacker.slot;
            Sight::new(obstacles, sides[side], opponent, tick_time, &shapes[side], &shapes[1 - side])
        });
        Sight::any_shared_point(sights.each_ref().map(Option::as_ref), shapes, Open::NONE, work)
    };

    let [first, second] = sides.map(|side| side.hitbox.period(scene));
    let during = [first[0].max(second[0]), first[1].min(second[1])];
    if (own.sweeps.all() || other.sweeps.all()) && during[0] < during[1] {
        let (shapes, tracks) =
            (sides.map(|side| side.hitbox.shape), sides.map(|side| side.hitbox.track(scene)));
        let sweep = Sweep { shapes, tracks, open: Open::NONE, during };
        let first = sweep.first_touch(work);
        let is_asked = own.sweeps == Sweeps::Always || other.sweeps == Sweeps::Always;
        let exposed = first.filter(|&first| is_asked || !sweep.is_left_over(first)).and_then(|first| {
            if obstacles.is_empty() { Some(first) } else { sweep.first_touch_where(work, is_exposed) }
        });
        if let Some(when) = exposed {
            let tick_time = sweep.tick_time(when.time);
            return Some((when, tick_time, sweep.at(&tick_time)));
        } else if first.is_none() && during == WHOLE_TICK {
            return None;
        }
    }
    let end = own.hitbox.end();
    let shapes = sides.map(|side| side.hitbox.placed(scene, &end));
    (touches(&shapes[0], &shapes[1], Open::NONE) && is_exposed(&end, shapes, work)).then_some((
        Timing::END,
        end,
        shapes,
    ))
}
