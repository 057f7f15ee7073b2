//! Lag compensation.

use fastrand::Rng;
use hitstop::*;

use crate::brawl::{Brawl, Plane, Staging};
use crate::support::*;

fn ask<D: Plane>(world: &World<D>, seed: u64, rewind: f32) -> Vec<QueryHit<D>> {
    let (mut rng, filter) = (Rng::with_seed(seed), Filter::new().dead(true).rewind(rewind));
    let [from, to] = [0; 2].map(|_| D::point([0; 2].map(|_| between(&mut rng, -80., 80.))));
    let shape = Staging::default().shape::<D>(&mut rng);
    let (mut all, mut hits) = (Vec::from_iter(world.nearest(from, 50., filter).unwrap()), Vec::new());
    world.cast_ray_all(from, to, filter, &mut hits).unwrap();
    all.extend(&hits);
    world.cast_shape_all(shape, to, filter, &mut hits).unwrap();
    all.extend(&hits);
    world.overlap(shape, filter, &mut hits).unwrap();
    all.extend(&hits);
    all
}

fn equals_the_past<D: Plane>() {
    let mut total = 0;
    for seed in seeds(2) {
        let mut brawl = Brawl::<D>::new(Staging { seed, ..Staging::default() });
        let mut answers = Vec::new();
        for tick in 0..20 {
            brawl.step();
            answers.push(ask(&brawl.world, tick, 0.));
            for ago in 1..=tick.min(4) {
                assert_eq!(
                    ask(&brawl.world, tick - ago, ago as f32),
                    answers[(tick - ago) as usize],
                    "seed {seed}"
                );
            }
        }
        total += answers.concat().len();
    }
    assert!(total > 200, "only {total} answers");
}

#[test]
fn a_rewound_query_equals_the_same_query_made_at_that_tick() {
    equals_the_past::<Dim2>();
    equals_the_past::<Dim3>();
}

/// A world in which a runner with a head on bone 0 has been at x = 10, 20, ... 80.
fn after_a_run(runner: ActorDef2) -> (World2, ActorId) {
    let mut world = World2::with_settings(Settings::new().history(4)).unwrap();
    let runner = runner.hurt(Hurtbox::new(circle(0., 0., 1.)).bone(0));
    let runner = world.add_with(runner, Spawn::at([0., 0.]).velocity([10., 0.]));
    assert_eq!(world.hit_ticks(8), []);
    (world, runner)
}

/// Where, along y = 0, a shot of the next step finds the runner's centre.
fn found_at(world: &mut World2, rewind: f32) -> Option<f32> {
    world.add(hazard(Hitbox::new(ray(0., 0., 2000., 0.)).rewind(rewind)), [-100., 0.]);
    world.hits().first().map(|hit| ((hit.point[0] + 1.) * 100.).round() / 100.)
}

#[test]
fn a_rewind_goes_as_far_back_as_has_been_kept() {
    // The last is defined only now, when four ticks have been kept before the latest.
    for (rewind, x) in [(0., 90.), (0.25, 87.5), (1., 80.), (4., 50.), (100., 40.)] {
        assert_eq!(found_at(&mut after_a_run(ActorDef::new()).0, rewind), Some(x));
    }
    let mut young = World2::with_settings(Settings::new().history(4)).unwrap();
    young.add(body(), [7., -16.]);
    assert_eq!(found_at(&mut young, 3.), Some(0.));
}

#[test]
fn an_actor_that_opts_out_is_met_in_the_present() {
    assert_eq!(found_at(&mut after_a_run(ActorDef::new().recorded(false)).0, 3.), Some(90.));
}

#[test]
fn bones_are_interpolated_and_teleports_are_not() {
    let (mut world, runner) = after_a_run(ActorDef::new());
    world.set_bone(runner, 0, Pose::new([4., 0.])).unwrap();
    assert_eq!(found_at(&mut world, 0.5), Some(87.));

    let (mut world, runner) = after_a_run(ActorDef::new());
    world.teleport(runner, [1000., 0.]).unwrap();
    assert_eq!(found_at(&mut world, 0.5), Some(80.));
}

#[test]
fn the_past_decides_which_boxes_exist_and_the_present_all_else() {
    let (mut world, runner) = after_a_run(ActorDef::new());
    world.perform(runner, Move::new(9).replaces(Role::Hurt));
    assert_eq!(found_at(&mut world, 0.5), Some(85.));

    let (mut world, runner) = after_a_run(ActorDef::new());
    world.set_invulnerable(runner, 1).unwrap();
    assert_eq!(found_at(&mut world, 2.), None);

    let (mut world, runner) = after_a_run(ActorDef::new());
    world.remove(runner).unwrap();
    world.add(body(), [500., -16.]);
    assert_eq!(found_at(&mut world, 2.), None);
}

#[test]
fn history_covers_what_is_defined_and_refuses_more_from_code() {
    let mut world = World2::new();
    let beam = Hitbox::new(ray(0., 0., 9., 0.));
    let gunner = world.add(ActorDef::new(), [0., 0.]);
    let attack = world.perform(gunner, Move::new(9).hit(.., beam.rewind(2.5)));
    assert_eq!(world.history(), 3);
    let before = world.checksum();
    let refusals = [
        world.start_attack(gunner, 1, beam.rewind(3.5)).map(drop),
        world.add_hitbox(attack, beam.rewind(3.5)),
        world.set_overrides(attack, Overrides::new().rewind(3.5)),
        world.nearest([0., 0.], 9., Filter::new().rewind(3.5)).map(drop),
    ];
    for refusal in refusals {
        assert_eq!(
            refusal.unwrap_err().to_string(),
            "`rewind` is 3.5, but the world keeps 3 ticks: raise its `history`"
        );
    }
    assert_eq!(world.checksum(), before);
    world.start_attack(gunner, 1, beam.rewind(3.)).unwrap();
}

#[test]
fn a_history_too_large_to_hold_is_refused() {
    let mut world = World2::with_settings(Settings::new().history(MAX_HISTORY)).unwrap();
    let [soldier, scenery, bullet] =
        [body(), body().recorded(false), hazard(fist())].map(|kind| world.define_actor(kind).unwrap());
    let army: Vec<_> = (0..10_000).map_while(|_| world.spawn(soldier, [0., 0.]).ok()).collect();
    assert_eq!(army.len() as u32, MAX_RECORDS / MAX_HISTORY);
    assert!(matches!(world.spawn(soldier, [0., 0.]), Err(Error::HistoryFull { history: 4096, .. })));
    let [_, shot] = [scenery, bullet].map(|kind| world.spawn(kind, [0., 0.]).unwrap());
    assert!(world.set_definition(shot, soldier).is_err());
    world.remove(army[0]).unwrap();
    world.set_definition(shot, soldier).unwrap();

    let mut world = World2::new();
    (0..2000).for_each(|_| _ = world.add(body(), [0., 0.]));
    assert!(world.define_actor(hazard(fist().rewind(4000.))).is_err());
    assert_eq!(world.history(), 0);
}
