//! Shots that end, rebound or stop in mid-tick.

use fastrand::Rng;
use hitstop::*;

use crate::range::{agree, facts, spot, symmetric_shape};
use crate::support::*;

fn dot() -> Shape2 {
    circle(0., 0., 2.)
}

fn ball() -> ActorDef2 {
    hazard(Hitbox::new(dot()).rebound(true)).hurt(Hurtbox::new(dot()))
}

fn paddle() -> ActorDef2 {
    ActorDef::new().hurt(Hurtbox::new(rect(0., -30., 4., 30.)).push_out(true))
}

fn flying(speed: f32) -> Spawn<Dim2> {
    Spawn::at([0., 0.]).velocity([speed, 0.])
}

#[test]
fn nothing_beyond_where_a_shot_ends_changes_the_result() {
    let play = |seed: u64, clutter: u64| {
        let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
        let (hitbox, barrier) = (Hitbox::new(dot()).clash(true), rect(0., -30., 4., 30.));
        let struck = ActorDef::new().hurt(Hurtbox::new(barrier));
        let solid = ActorDef::new().solid(Solid::new(barrier));
        // Only a shot that halts takes its hurtbox back with it.
        let shot =
            |hitbox, halts| if halts { hazard(hitbox).hurt(Hurtbox::new(dot())) } else { hazard(hitbox) };
        let (shot, barrier) = match seed % 5 {
            0 => (shot(hitbox.max_hits(1), false), struck),
            1 => (shot(hitbox.walls(Walls::End), false), solid),
            2 => (shot(hitbox, false), hazard(Hitbox::new(barrier).clash(true).clash_rank(9))),
            3 => (shot(hitbox.rebound(true), true), struck),
            _ => (shot(hitbox.walls(Walls::Stop), true), solid),
        };
        let shot = world.add_with(shot, flying(between(&mut rng, 60., 200.)).data(1));
        world.add_with(barrier, Spawn::at([30., 0.]).data(2).team(1));
        for number in 3..3 + clutter {
            let shape = symmetric_shape(&mut rng, 9.);
            let thing = match rng.u8(..4) {
                0 => ActorDef::new().hurt(Hurtbox::new(shape)),
                1 => hazard(Hitbox::new(shape).clash(true)),
                2 => ActorDef::new().sensor(Sensor::new(shape)),
                _ => ActorDef::new().solid(Solid::new(shape)),
            };
            let at = [between(&mut rng, 55., 200.), spot(&mut rng, 9.)[0]];
            world.add_with(thing, Spawn::at(at).data(number).team(1));
        }
        let mut own: std::collections::BTreeSet<_> =
            facts(world.next()).filter(|fact| fact.1 == 1 || fact.2 == 1).collect();
        own.insert(("at", world.position(shot).unwrap()[0].to_bits().into(), 0));
        own
    };
    agree(50, 100, |seed| [0, 12].map(|clutter| play(seed, clutter)));
}

#[test]
fn a_ball_is_struck_where_it_turned_back_and_not_where_it_was_going() {
    for (x, is_struck) in [(28., true), (100., false)] {
        let mut world = World2::new();
        let ball = world.add_with(ball(), flying(100.));
        world.add_with(paddle(), Spawn::at([30., 0.]).team(1));
        world.add_with(hazard(Hitbox::new(dot()).sweep(false)), Spawn::at([x, 0.]).team(1));
        assert_eq!(world.victims().contains(&ball), is_struck, "at {x}");
    }
}

#[test]
fn a_ball_whose_rebound_is_vetoed_flies_on_and_is_struck_there() {
    for (x, is_struck) in [(28., false), (100., true)] {
        let mut world = World2::new();
        let ball = world.add_with(ball(), flying(100.));
        world.add_with(body(), Spawn::at([38., -16.]).team(1));
        world.add_with(hazard(Hitbox::new(dot()).sweep(false)), Spawn::at([x, 0.]).team(1));
        world.detect();
        world.retain_contacts(|_, contact| contact.attacker != ball);
        assert_eq!(world.victims().contains(&ball), is_struck, "at {x}");
        assert_eq!(world.position(ball), Some([100., 0.]));
    }
}

#[test]
fn a_bat_keeps_the_ball_in_front_for_as_long_as_it_swings() {
    let mut world = World2::new();
    let hitbox = Hitbox::new(dot()).rebound(true).reentry(true);
    let ball = world.add_with(hazard(hitbox), Spawn::at([20., 0.]).velocity([-1., 0.]));
    let bat = world.add_with(paddle(), flying(40.));
    for tick in 1..=4 {
        assert_eq!(world.hits().len(), usize::from(tick == 1));
        assert_near(world.position(ball), [world.position(bat).unwrap()[0] + 6., 0.]);
    }
}

#[test]
fn two_balls_turn_each_other_back_where_they_meet() {
    let mut world = World2::new();
    let balls = [
        world.add_with(ball(), flying(100.)),
        world.add_with(ball(), Spawn::at([64., 0.]).velocity([-50., 0.])),
    ];
    assert_eq!(world.hits().len(), 2);
    assert_near(balls.map(|ball| world.position(ball).unwrap()[0]), [40., 44.]);
    assert_eq!(balls.map(|ball| world.velocity(ball).unwrap()[0]), [-100., 50.]);
}

#[test]
fn a_shot_stops_on_the_wall_at_any_speed() {
    let arrow = Hitbox::new(dot()).walls(Walls::Stop);
    for (hitbox, speed) in [(arrow, 0.7), (arrow, 500.), (arrow.sweep(false), 3.)] {
        let mut world = World2::new();
        world.add_terrain(rect(12., -9., 20., 9.)).unwrap();
        let arrow = world.add_with(hazard(hitbox), flying(speed));
        assert_eq!((0..20).map(|_| world.wall_hits().len()).sum::<usize>(), 1);
        assert_near(world.position(arrow), [10., 0.]);
        assert_eq!(world.velocity(arrow), Some([0., 0.]));
    }
}

#[test]
fn a_clash_undoes_no_earlier_hit_and_ends_all_later_ones() {
    let mut world = World2::new();
    world.add_with(hazard(Hitbox::new(dot()).clash(true)), flying(100.));
    let [before, _] = [20., 80.].map(|x| world.add(body(), [x, -16.]));
    world.add(hazard(Hitbox::new(dot()).clash(true)), [50., 0.]);
    let events = world.next();
    assert!(
        matches!(events[..], [Event::Clash(_), Event::Clash(_), Event::Hit(hit)] if hit.victim == before)
    );
}

#[test]
fn sorting_the_outcomes_changes_no_rebound() {
    let mut world = World2::new();
    world.add(ActorDef::new().hurt(Hurtbox::new(rect(0., 0., 40., 20.))), [0., 0.]);
    let starts = [([-4., 10.], [2.5, 0.]), ([20., 24.], [0., -2.5])];
    let balls = starts.map(|(at, velocity)| world.add_with(ball(), Spawn::at(at).velocity(velocity)));
    world.resolve();
    world.outcomes_mut().reverse();
    world.next();
    assert_eq!(balls.map(|ball| world.velocity(ball).unwrap()), [[-2.5, 0.], [0., 2.5]]);
}

#[test]
fn a_dead_ball_is_not_pushed_out() {
    let mut world = World2::new();
    world.add(ActorDef::new().hurt(Hurtbox::new(rect(0., 0., 40., 20.)).push_out(true)), [0., 0.]);
    let ball = world.add(ball().health(1.), [20., 16.]);
    world.set_health(ball, 0.).unwrap();
    world.next();
    assert_eq!(world.position(ball), Some([20., 16.]));
}
