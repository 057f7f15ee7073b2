//! Moving surfaces: lifts that are jumped off, walls that are followed, and movers with solids.

use fastrand::Rng;
use hitstop::{ActorDef, ActorId, Mover, Solid, Spawn, World2, rect};

use crate::support::{
    add, add_mover, add_solid, assert_near, assert_within, at, between, body, is_crushed, run, seeds,
    with_floor,
};

fn add_crate(world: &mut World2, mover: Mover, at: [f32; 2], velocity: [f32; 2]) -> ActorId {
    let shape = rect(-8., 0., 8., 16.);
    add(
        world,
        ActorDef::new().mover(mover.rect(shape)).solid(Solid::new(shape)),
        Spawn::at(at).velocity(velocity),
    )
}

#[test]
fn a_jump_from_a_lift_is_as_one_from_the_ground() {
    for (lift, expected) in [([3., 5.], [18., 43.5]), ([-3., 0.], [-18., 13.5]), ([0., -5.], [0., 13.5])] {
        let mut world = World2::new();
        add_solid(&mut world, [-20., -4., 20., 0.], lift);
        let rider = add_mover(&mut world, body(), [0., 0.], [0., 4.]);
        run(&mut world, 6);
        assert_near(world.position(rider), expected);
        assert_eq!(world.velocity(rider).unwrap()[0], 0.);
    }
}

#[test]
fn without_inherit_a_lift_carries_a_jumper_for_one_tick() {
    let mut world = World2::new();
    add_solid(&mut world, [-20., -4., 20., 0.], [3., 1.]);
    let rider = add_mover(&mut world, body().inherit(false), [0., 0.], [0., 4.]);
    run(&mut world, 6);
    assert_near(world.position(rider), [3., 14.5]);
}

#[test]
fn drift_ends_at_a_wall_and_at_a_teleport() {
    for teleports in [false, true] {
        let mut world = World2::new();
        add_solid(&mut world, [-20., -4., 20., 0.], [3., 0.]);
        world.add_terrain(rect(8., 13., 20., 26.)).unwrap();
        let rider = add_mover(&mut world, body(), [0., 0.], [0., 9.]);
        run(&mut world, 1);
        if teleports {
            world.teleport(rider, [5., 100.]).unwrap();
        }
        run(&mut world, 9);
        assert_eq!(at(&world, rider)[0], 5.);
    }
}

#[test]
fn one_velocity_added_to_everything_changes_nothing() {
    for seed in seeds(200) {
        let random = &mut Rng::with_seed(seed);
        let [wall, own, extra] = [(); 3].map(|()| [(); 2].map(|()| between(random, -30., 30.)));
        let play = |extra: [f32; 2]| {
            let (mut world, with) = (World2::new(), |[x, y]: [f32; 2]| [x + extra[0], y + extra[1]]);
            add_solid(&mut world, [6., -15., 9., 15.], with(wall));
            let mover = add_mover(&mut world, body().gravity(0.).top_down(true), [0., 0.], with(own));
            run(&mut world, 1);
            [0, 1].map(|axis| at(&world, mover)[axis] - extra[axis])
        };
        assert_within(play(extra), play([0.; 2]), 0.001, seed);
    }
}

#[test]
fn crates_meet_where_their_ways_meet() {
    for seed in seeds(100) {
        let (random, mut world) = (&mut Rng::with_seed(seed), with_floor());
        let (x, gap) = (between(random, -500., 500.), between(random, 0., 20.));
        let speeds = [between(random, 3., 30.), -between(random, 0., 30.)];
        let pair =
            [0, 1].map(|n| add_crate(&mut world, body(), [x + (16. + gap) * n as f32, 0.], [speeds[n], 0.]));
        assert!(run(&mut world, 8).is_empty(), "seed {seed}");
        let meeting = x + gap * speeds[0] / (speeds[0] - speeds[1]);
        assert_within(pair.map(|id| at(&world, id)[0]), [meeting, meeting + 16.], 0.005, seed);
    }
}

#[test]
fn a_convoy_keeps_its_speed_and_bouncing_crates_trade_none() {
    let mut world = with_floor();
    let convoy = [0., 16., 32., 48.].map(|x| add_crate(&mut world, body(), [x, 0.], [3., 0.]));
    let pair = [1., -1.]
        .map(|side| add_crate(&mut world, body().bounce(1.), [500. + 10. * side, 0.], [-4. * side, 0.]));
    run(&mut world, 10);
    assert_eq!(convoy.map(|id| at(&world, id)[0]), [30., 46., 62., 78.]);
    assert_eq!(pair.map(|id| at(&world, id)[0]), [546., 454.]);
}

#[test]
fn a_piston_pushes_a_row_and_its_riders_to_a_wall_and_crushes_only_the_first() {
    for seed in seeds(20) {
        let (random, mut world) = (&mut Rng::with_seed(seed), with_floor());
        let (count, speed, mut x) = (random.usize(2..40), between(random, 5., 60.), -900.);
        let piston = add_solid(&mut world, [-999., 0., -910., 40.], [speed, 0.]);
        let mut row = Vec::new();
        for _ in 0..count {
            row.push(add_crate(&mut world, body(), [x, 0.], [0., 0.]));
            x += 16. + if random.bool() { 0. } else { between(random, 0., 4.) };
        }
        let top = add_crate(&mut world, body(), [-900., 16.], [0., 0.]);
        let wall = -910. + 16. * count as f32 + 200.;
        world.add_terrain(rect(wall, 0., wall + 9., 99.)).unwrap();
        while at(&world, piston)[0] + speed < 200. {
            assert!(run(&mut world, 1).is_empty(), "seed {seed}");
        }
        world
            .set_velocity(
                piston,
                [speed.max(210. - at(&world, piston)[0]).min(215. - at(&world, piston)[0]), 0.],
            )
            .unwrap();
        let events = run(&mut world, 1);
        for (place, &id) in row.iter().enumerate() {
            assert_within(at(&world, id), [-702. + 16. * place as f32, 0.], 0.02, seed);
            assert_eq!(is_crushed(&events, id), place == 0, "seed {seed}, crate {place}");
        }
        assert!(at(&world, top)[1] == 16. && at(&world, top)[0] > -702.1, "seed {seed}");
    }
}

#[test]
fn crates_that_start_in_each_other_come_apart() {
    let mut world = with_floor();
    let pile =
        [[0., 0.], [0., 0.], [100., 0.], [112., 0.]].map(|at| add_crate(&mut world, body(), at, [0., 0.]));
    run(&mut world, 3);
    assert_eq!(pile.map(|id| at(&world, id)), [[0., 0.], [0., 16.], [96., 0.], [112., 0.]]);
}
