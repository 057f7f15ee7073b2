//! Bounces keep their energy, and heed the speed of what they meet.

use fastrand::Rng;
use hitstop::{ActorDef, Mover, Solid, Spawn, World2, polygon, rect};

use crate::support::{
    add, add_mover, add_solid, assert_near, assert_within, at, between, run, seeds, with_floor,
};

fn ball() -> Mover {
    Mover::new(rect(-2., 0., 2., 4.)).bounce(1.)
}

#[test]
fn a_perfect_bounce_keeps_its_height() {
    for seed in seeds(30) {
        let (random, mut world) = (&mut Rng::with_seed(seed), with_floor());
        let (gravity, height) = (between(random, 0.1, 2.), between(random, 2., 200.));
        for x in [-30., 20.] {
            world.add_terrain(rect(x, 0., x + 10., 900.)).unwrap();
        }
        let mover = if seed % 2 == 0 { ball().gravity(gravity) } else { ball().acceleration([0., -gravity]) };
        let ball = add_mover(&mut world, mover, [0., height], [3., 0.]);
        for tick in 0..600 {
            run(&mut world, 1);
            let [x, y] = world.velocity(ball).unwrap();
            let peak = at(&world, ball)[1] + y * (y - gravity) / (2. * gravity);
            assert!(
                (peak - height).abs() < 0.02 && x.abs() == 3.,
                "seed {seed}, tick {tick}: {peak} for {height}"
            );
        }
    }
}

#[test]
fn any_lesser_bounce_comes_to_rest_on_any_side() {
    for seed in seeds(40) {
        let (random, mut world) = (&mut Rng::with_seed(seed), World2::new());
        for [x, y] in [[-60., -50.], [50., -50.]] {
            world.add_terrain(rect(x, y, x + 10., -y)).unwrap();
            world.add_terrain(rect(y, x, -y, x + 10.)).unwrap();
        }
        let pull = [[0., -1.], [0., 1.], [1., 0.], [-1., 0.], [0.7, -0.4]][seed as usize % 5];
        let mover = ball().acceleration(pull.map(|part| part * 0.5)).bounce(between(random, 0.1, 0.95));
        let ball = add_mover(&mut world, mover, [(); 2].map(|()| between(random, -40., 40.)), [0., 0.]);
        run(&mut world, 900);
        let rest = at(&world, ball);
        run(&mut world, 1);
        assert_eq!((at(&world, ball), world.velocity(ball)), (rest, Some([0., 0.])), "seed {seed}");
    }
}

#[test]
fn one_tick_of_bounces_agrees_with_two_half_ticks() {
    for seed in seeds(200) {
        let random = &mut Rng::with_seed(seed);
        let velocity = [(); 2].map(|()| between(random, -70., 70.));
        let (bat, bounce) = (between(random, -4., 4.), [1., 0.6][seed as usize % 2]);
        let play = |ticks: u32| {
            let (mut world, share) = (with_floor(), 1. / ticks as f32);
            world.add_terrain(polygon(&[[-90., 30.], [90., 60.], [-90., 90.]])).unwrap();
            world.add_terrain(rect(-30., 0., -20., 90.)).unwrap();
            add_solid(&mut world, [20., -50., 30., 90.], [bat * share, 0.]);
            let ball = add_mover(
                &mut world,
                ball().bounce(bounce).nudge(0.),
                [0., 10.],
                velocity.map(|part| part * share),
            );
            run(&mut world, ticks);
            (at(&world, ball), world.velocity(ball).unwrap().map(|part| part / share))
        };
        let (whole, halves) = (play(1), play(2));
        assert_within(whole.0, halves.0, 0.01, seed);
        assert_within(whole.1, halves.1, 0.01, seed);
    }
}

#[test]
fn a_rolling_ball_comes_straight_back_from_a_leaning_bat_on_either_side() {
    for side in [1., -1.] {
        let mut world = with_floor();
        let bat = Solid::new(polygon(&[[30., -40.], [-30., 80.], [90., 80.]].map(|[x, y]| [x * side, y])));
        add(&mut world, ActorDef::new().solid(bat), Spawn::at([0., 0.]).velocity([-2. * side, 0.]));
        let ball = add_mover(&mut world, ball().gravity(0.5), [0., 0.], [3. * side, 0.]);
        run(&mut world, 3);
        assert_near(world.velocity(ball), [-7. * side, 0.]);
    }
}

#[test]
fn a_ball_comes_off_a_rising_floor_as_fast_as_they_closed() {
    let mut world = World2::new();
    add_solid(&mut world, [-20., -4., 20., 0.], [0., 3.]);
    let ball = add_mover(&mut world, ball(), [0., 2.], [0., -1.]);
    run(&mut world, 1);
    assert_near(world.velocity(ball), [0., 7.]);
    assert_near(world.position(ball), [0., 5.]);
}
