//! Hitbox against hitbox, through a broad phase of their own.

use super::blow::{Blow, BlowRef, ray_ends};
use super::found::{ClashSite, Found};
use super::scene::{Moment, Path, Scene};
use super::work::Work;
use crate::broad::Grid;
use crate::define::Targets;
use crate::geometry::{Dimension, Moving, Open, Vector, first_touch, meeting_point, touches};
use crate::resolve::{Allegiance, Clashing, Timing};

pub(super) fn find<D: Dimension>(
    scene: &Scene<'_, D>,
    blows: &[BlowRef],
    grid: &mut Grid<D>,
    found: &mut Found<D>,
) {
    if blows.len() < 2 {
        return;
    }
    let swept = blows.iter().any(|&name| scene.blow(&scene.figure(name.attack.slot), name).sweeps);
    grid.clear();
    for (place, &name) in (0..).zip(blows) {
        let attacker = scene.figure(name.attack.slot);
        let bounds = scene.blow(&attacker, name).probe(scene, swept).bounds;
        grid.insert(place, bounds, faction(&scene.allegiance(attacker.slot)));
    }
    grid.build(None);

    for (place, &name) in (0..).zip(blows) {
        if found.clash_quota.exceeded {
            return;
        }
        let attacker = scene.figure(name.attack.slot);
        let (blow, allegiance) = (scene.blow(&attacker, name), scene.allegiance(attacker.slot));
        found.work.candidates +=
            grid.search(&blow.probe(scene, swept), faction(&allegiance), |other_place| {
                let other = blows[other_place as usize];
                if other_place > place
                    && allegiance.spares(&scene.allegiance(other.attack.slot), Targets::Enemies).is_none()
                {
                    meet(scene, &blow, &scene.blow(&scene.figure(other.attack.slot), other), found);
                }
            });
    }
}

/// Blows of one faction never clash. A team is below 2^32, and an actor's id is not.
fn faction(allegiance: &Allegiance) -> Option<u64> {
    Some(allegiance.team.map_or(allegiance.root.to_bits(), u64::from))
}

fn meet<D: Dimension>(scene: &Scene<'_, D>, a: &Blow<'_, D>, b: &Blow<'_, D>, found: &mut Found<D>) {
    // The test is made from each side, so that rounding cannot favour the one that was spawned first.
    let views = [touch(scene, a, b, &mut found.work), touch(scene, b, a, &mut found.work)];
    let Some(either) = views[0].or(views[1]) else { return };
    if !found.clash_quota.take(scene.settings.contact_limit) {
        return;
    }
    let sides = [(a, b, views[0].unwrap_or(either)), (b, a, views[1].unwrap_or(either))];
    let timings =
        sides.map(|(own, other, (moment, timing))| along_ray(scene, own, other, &moment).unwrap_or(timing));
    for (side, (own, other, (moment, _))) in sides.into_iter().enumerate() {
        found.findings.clashes.push(Clashing {
            group: own.group(),
            other: other.group(),
            hitboxes: [own.name.place, other.name.place],
            rank: own.rules.clash_rank,
            timings: [timings[side], timings[1 - side]],
            site: found.clash_sites.len() as u32,
        });
        found.clash_sites.push(ClashSite { blows: [own.name, other.name], moment });
    }
}

fn touch<D: Dimension>(
    scene: &Scene<'_, D>,
    own: &Blow<'_, D>,
    other: &Blow<'_, D>,
    work: &mut Work,
) -> Option<(Moment<D>, Timing)> {
    work.pairs += 1;
    if !((own.sweeps || other.sweeps) && scene.can_sweep(own.attacker) && scene.can_sweep(other.attacker)) {
        let end = own.end();
        return touches(&own.placed(scene, &end), &other.placed(scene, &end), Open::NONE)
            .then_some((end, Timing::END));
    }
    let tick = scene.travelling_with(own.attacker.slot);
    let (mut own_path, mut other_path) = (Path::new(), Path::new());
    own.trace(scene, &tick, &mut own_path);
    other.trace(scene, &tick, &mut other_path);
    let (own, other) =
        (Moving { shape: own.shape, path: &own_path }, Moving { shape: other.shape, path: &other_path });
    first_touch(&own, &other, Open::NONE, &mut work.sweep_rounds)
        .map(|touch| (tick.at(touch.time), touch.into()))
}

/// The time of a clash for a blow that is a ray: the fraction of its length.
fn along_ray<D: Dimension>(
    scene: &Scene<'_, D>,
    own: &Blow<'_, D>,
    other: &Blow<'_, D>,
    moment: &Moment<D>,
) -> Option<Timing> {
    own.shape.ends()?;
    let (own, other) = (own.placed(scene, moment), other.placed(scene, moment));
    let (from, to) = ray_ends(&own)?;
    let speed = (to - from).length();
    let grazed = || ((meeting_point(&own, &other, Open::NONE).0 - from).length() / speed).min(1.0);
    Some(Timing { time: other.span(from, to).map_or_else(grazed, |(enter, _)| enter.abs()), speed })
}
