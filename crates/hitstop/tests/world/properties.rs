//! What holds in any fight.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use hitstop::*;

use crate::brawl::{Brawl, Line, Plane, Staging};
use crate::support::{Stage, between, seeds};

const TICKS: u32 = 30;

/// Plays two stagings side by side, and checks that between them they reach every kind of event.
fn compare<A: Plane, B: Plane>(one: Staging, other: Staging, check: impl Fn(&[Line], &[Line], &str)) {
    let mut kinds = BTreeSet::new();
    for seed in seeds(4) {
        let (mut one, mut other) =
            (Brawl::<A>::new(Staging { seed, ..one }), Brawl::<B>::new(Staging { seed, ..other }));
        for tick in 1..=TICKS {
            let lines = one.account();
            check(&lines, &other.account(), &format!("seed {seed}, tick {tick}"));
            kinds.extend(
                lines
                    .iter()
                    .map(|line| line.what.chars().filter(char::is_ascii_alphabetic).collect::<String>()),
            );
        }
    }
    let of_whole_moves = ["cue", "spawnedby", "dodged", "finished", "removed", "refusedbusy"];
    let of_reactions = ["emptied", "grabbed", "released", "recovered", "absorbedgrab", "refusedstunned"];
    for kind in [
        "hit",
        "block",
        "absorbedtrade",
        "absorbedonehit",
        "clashtrue",
        "clashfalse",
        "walltrue",
        "died",
        "exit",
    ]
    .into_iter()
    .chain(of_whole_moves.into_iter().filter(|_| one.whole && !one.reactive))
    .chain(of_reactions.into_iter().filter(|_| one.reactive))
    {
        assert!(kinds.contains(kind), "no {kind} among {kinds:?}");
    }
}

fn same(one: &[Line], other: &[Line], when: &str) {
    one.iter().zip(other).for_each(|(one, other)| assert_eq!(one, other, "{when}"));
    assert_eq!(one.len(), other.len(), "{when}");
}

#[test]
fn spawn_order_changes_nothing() {
    for staging in Staging::each_kind() {
        let staging = Staging { untied: true, ..staging };
        compare::<Dim2, Dim2>(staging, Staging { shuffled: true, ..staging }, same);
        compare::<Dim3, Dim3>(staging, Staging { shuffled: true, ..staging }, same);
    }
}

#[test]
fn a_mirrored_scene_gives_the_mirrored_result() {
    for staging in Staging::each_kind() {
        compare::<Dim2, Dim2>(staging, Staging { mirrored: true, ..staging }, same);
        compare::<Dim3, Dim3>(staging, Staging { mirrored: true, ..staging }, same);
    }
}

#[test]
fn a_flat_scene_gives_the_same_events_in_3d() {
    let flat = Staging { flat: true, ..Staging::default() };
    compare::<Dim2, Dim3>(flat, flat, |two, three, when| {
        let names = |lines: &[Line]| lines.iter().map(|line| line.what.clone()).collect::<Vec<_>>();
        assert_eq!(names(two), names(three), "{when}");
        for (two, three) in two.iter().zip(three) {
            let near = two.amounts.iter().zip(&three.amounts).all(|(a, b)| (a - b).abs() < 0.001);
            assert!(near, "{when}: {two:?} and {three:?}");
        }
    });
}

#[test]
fn asking_for_misses_changes_no_result() {
    for seed in seeds(4) {
        let [mut quiet, mut told] =
            [0; 2].map(|_| Brawl::<Dim2>::new(Staging { seed, ..Staging::each_kind()[seed as usize % 3] }));
        told.world.set_explain(true);
        for _ in 0..TICKS {
            let mut events = told.step();
            events.retain(|event| !matches!(event, Event::Miss(_)));
            assert_eq!(events, quiet.step(), "seed {seed}");
        }
    }
}

#[test]
fn no_second_hit_without_a_rule_that_allows_it() {
    let mut rng = Rng::with_seed(3);
    let mut world = World2::new();
    let rehits = [None, Some(1), Some(4), Some(9)];
    let mut actors = Vec::new();
    for number in 0..40 {
        let mut actor = ActorDef::new();
        for part in 0..3 {
            let hitbox = Hitbox::new(Staging::default().shape(&mut rng))
                .group(part % 2)
                .data((part % 2).into())
                .sweep(rng.bool());
            actor = actor.hit(rehits[number % 4].map_or(hitbox.reentry(false), |ticks| hitbox.rehit(ticks)));
            actor = actor.hurt(
                Hurtbox::new(Staging::default().shape(&mut rng)).group(part / 2).data((part / 2).into()),
            );
        }
        actors.push(world.add_with(actor, Spawn::at([0., 0.]).data(number as u64)));
    }
    let (mut last, mut repeats) = (BTreeMap::new(), 0);
    for tick in 0..40 {
        for &actor in &actors {
            world.set_position(actor, [between(&mut rng, 0., 300.), between(&mut rng, 0., 300.)]).unwrap();
        }
        world.restart_own_attack(actors[rng.usize(..40)]).unwrap();
        for hit in world.hits() {
            if let Some(before) = last.insert((hit.attack, hit.hitbox_data, hit.life, hit.box_data), tick) {
                assert!(
                    rehits[hit.attacker_data as usize % 4].is_some_and(|ticks| tick - before >= ticks),
                    "{hit:?}"
                );
                repeats += 1;
            }
        }
    }
    assert!(repeats > 100 && last.len() > 1000, "{repeats} repeats of {}", last.len());
}

/// Whether two shapes still touch when one is nudged along any axis.
fn is_deep<D: Dimension>(a: Shape<D>, b: Shape<D>) -> bool {
    let mut nudges = (0..D::Point::default().as_ref().len()).flat_map(|axis| [(axis, -0.02), (axis, 0.02)]);
    nudges.all(|(axis, by)| {
        let mut nudge = D::Point::default();
        nudge.as_mut()[axis] = by;
        a.posed(Pose::new(nudge)).touches(&b)
    })
}

/// Crowds of every size and spread, against a test of each pair of drawn boxes.
fn agrees_with_brute_force<D: Plane>() {
    let mut total = 0;
    for seed in seeds(12) {
        let (mut rng, mut world) = (Rng::with_seed(seed), World::<D>::new());
        let (spread, offset) = ([150., 400., 3000.][seed as usize % 3], [0., 20_000.][seed as usize % 2]);
        for number in 0..150 {
            let shape = |rng: &mut Rng| Staging::default().shape::<D>(rng);
            let blade =
                if rng.u8(..10) == 0 { D::rod([0., 0.], [spread, 30.], None) } else { shape(&mut rng) };
            let (hitbox, hurtbox) = (Hitbox::new(blade), Hurtbox::new(shape(&mut rng)));
            let mut at = D::Point::default();
            at.as_mut()
                .iter_mut()
                .zip([spread, spread, 30.])
                .for_each(|(at, spread)| *at = offset + rng.f32() * spread);
            let mut spawn =
                Spawn::at(at).rotation(D::turn(between(&mut rng, -180., 180.))).team(rng.u32(..8).min(2));
            let mut actor = ActorDef::new().bone(0, Pose::new(D::point([30., -20.])));
            match number % 3 {
                0 => actor = ActorDef::new().hit(hitbox).hurt(hurtbox),
                1 => actor = actor.hit(hitbox.bone(0)).hurt(hurtbox.bone(0)),
                _ => {
                    (actor, spawn) =
                        (actor.hit(hitbox).hurt(hurtbox), spawn.scale([0.05, 1., 3., 40.][rng.usize(..4)]))
                }
            }
            world.add_with(actor, spawn);
        }
        let boxes: Vec<_> = world.boxes().collect();
        let found: BTreeSet<_> = world.hits().iter().map(|hit| (hit.attacker, hit.victim)).collect();
        for hit in boxes.iter().filter(|placed| placed.role == Role::Hit) {
            for hurt in boxes.iter().filter(|placed| placed.role == Role::Hurt) {
                let expected =
                    world.team(hit.actor) != world.team(hurt.actor) && hit.shape.touches(&hurt.shape);
                // Drawn boxes are rounded in world space, so a graze may go either way.
                let grazes = || hit.shape.distance(&hurt.shape) < 0.01 && !is_deep(hit.shape, hurt.shape);
                let was_found = found.contains(&(hit.actor, hurt.actor));
                assert!(was_found == expected || grazes(), "seed {seed}: {hit:?} and {hurt:?}");
            }
        }
        total += found.len();
    }
    assert!(total > 3000, "only {total} hits");
}

#[test]
fn the_broad_phase_agrees_with_brute_force() {
    agrees_with_brute_force::<Dim2>();
    agrees_with_brute_force::<Dim3>();
}
