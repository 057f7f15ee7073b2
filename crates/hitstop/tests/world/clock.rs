//! Speed and time scales change when things happen, and not what happens.

use fastrand::Rng;
use hitstop::*;

use crate::range::{Fact, facts, spot, symmetric_shape};
use crate::support::*;

/// The posts that a blade of random keys strikes, its cues in order, and where its root motion leaves it.
fn play_at(seed: u64, speed: f32, sweep: bool) -> (Vec<Fact>, Vec<u64>, [f32; 2]) {
    let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
    let mut swing = Move::new(13);
    for frame in [1, rng.u32(2..7), rng.u32(7..13), 13] {
        swing = swing.key_degrees(0, frame, spot(&mut rng, 40.), between(&mut rng, -400., 400.));
        swing = swing.cue(frame, Cue::new().data(frame.into()));
    }
    let blade = Hitbox::new(capsule(5., 0., between(&mut rng, 6., 30.), 0., 1.)).bone(0).sweep(sweep);
    let [knight, runner] = [0., 900.].map(|x| world.add(ActorDef::new().speed(speed), [x, 0.]));
    for number in 1..=30 {
        let post = ActorDef::new().hurt(Hurtbox::new(symmetric_shape(&mut rng, 4.)));
        world.add_with(post, Spawn::at(spot(&mut rng, 60.)).data(number));
    }
    world.next();
    world.perform(knight, swing.hit(rng.u32(1..6).., blade));
    world.perform(runner, Move::new(13).motion(5, spot(&mut rng, 40.)).motion(13, spot(&mut rng, 40.)));
    let mut events = Vec::new();
    while world.playing(knight).is_some() {
        events.extend(world.next());
    }
    let cues = events
        .iter()
        .filter_map(|event| if let Event::Cue(cue) = event { Some(cue.cue_data) } else { None })
        .collect();
    events.retain(|event| matches!(event, Event::Hit(_)));
    let mut struck: Vec<_> = facts(events).collect();
    struck.sort_unstable();
    (struck, cues, world.position(runner).unwrap())
}

#[test]
fn a_move_strikes_cues_and_travels_the_same_at_any_speed() {
    let mut hits = 0;
    for seed in seeds(20) {
        let (struck, cues, end) = play_at(seed, 1., true);
        hits += struck.len();
        for speed in [0.25, 0.7, 1.5, 3.3, 64.] {
            let other = play_at(seed, speed, true);
            assert_eq!((&other.0, &other.1), (&struck, &cues), "seed {seed}, speed {speed}");
            assert_near(other.2, end);
        }
    }
    assert!(hits > 40);
}

#[test]
fn a_fast_move_with_no_sweep_strikes_what_each_frame_does() {
    for seed in seeds(20) {
        for speed in [2., 5., 64.] {
            assert_eq!(
                play_at(seed, speed, false).0,
                play_at(seed, 1., false).0,
                "seed {seed}, speed {speed}"
            );
        }
    }
}

#[test]
fn a_fast_loop_loses_no_lap() {
    for speed in [0.5, 1., 2.5, 7., 64.] {
        let mut world = World2::new();
        let walker = world.add(ActorDef::new().speed(speed), [0., 0.]);
        let walk = Move::new(5).loop_to(3).motion(6, [10., 0.]).cue(1, Cue::new()).cue(4, Cue::new().data(4));
        world.perform(walker, walk);
        let cues = (0..21).flat_map(|_| world.next()).count();
        // The last step plays the time 1 + 20 * speed, and frame 4 comes at 4, 7, 10 and so on.
        assert_eq!(cues, 1 + (20. * speed / 3.) as usize, "speed {speed}");
        assert_eq!(world.position(walker), Some([40. * speed, 0.]), "speed {speed}");
    }
}

#[test]
fn a_hitbox_is_live_in_every_step_that_passes_its_frame_of_a_loop() {
    let mut world = World2::new();
    let spinner = world.add(ActorDef::new().speed(3.), [0., 0.]);
    world.add(body(), [30., 0.]);
    world.perform(spinner, Move::new(4).loop_to(1).hit(2..=2, fist().rehit(1)));
    // The steps play frames 1, 2 to 4, 1 to 3, 4 to 2, 3 to 1, and so round again.
    assert_eq!(world.hit_ticks(9), [2, 3, 4, 6, 7, 8]);
}

#[test]
fn a_shot_that_loops_at_an_odd_speed_does_not_tunnel() {
    for gap in 1..60 {
        let mut world = World2::new();
        let shot = world.add_with(ActorDef::new().speed(1.7), Spawn::at([0., 0.]).velocity([20., 0.]));
        world.perform(shot, Move::new(2).loop_to(1).hit(.., Hitbox::new(circle(0., 0., 0.2))));
        world.add(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 0.2))), [20. + 2. * gap as f32, 0.]);
        assert_eq!(world.hit_ticks(8).len(), 1, "gap {gap}");
    }
}

#[test]
fn half_the_time_scale_takes_twice_the_steps() {
    let steps = |time_scale: f32| {
        let mut world = World2::new();
        world.set_world_time_scale(time_scale).unwrap();
        world.add_terrain(rect(-999., -9., 999., 0.)).unwrap();
        let mover = Mover::new(rect(-1., 0., 1., 2.)).gravity(0.25).friction([0.1, 0.]);
        let faller = world.add_with(ActorDef::new().mover(mover), Spawn::at([0., 200.]).velocity([5., 0.]));
        let landed = (1..).find(|_| !world.next().is_empty()).unwrap();
        (landed, world.position(faller).unwrap()[0])
    };
    let [(whole, far), (half, as_far)] = [1., 0.5].map(steps);
    assert_eq!((whole, half), (40, 80));
    assert!((far - as_far).abs() < 1.5, "{far} and {as_far}");
}

#[test]
fn a_mover_whose_time_stands_still_keeps_its_velocity() {
    let mut world = World2::new();
    let mover = Mover::new(rect(-1., 0., 1., 2.)).gravity(1.).friction([0.5, 0.]);
    let stone =
        world.add_with(ActorDef::new().mover(mover).time_scale(0.), Spawn::at([0., 9.]).velocity([4., 3.]));
    world.next();
    assert_eq!((world.position(stone), world.velocity(stone)), (Some([0., 9.]), Some([4., 3.])));
}

#[test]
fn an_attack_from_code_runs_on_its_actors_time() {
    for (time_scale, ticks) in [(1., vec![3]), (0.5, vec![5]), (3., vec![2]), (64., vec![2])] {
        let mut world = World2::new();
        let boxer = world.add(ActorDef::new().time_scale(time_scale), [0., 0.]);
        world.add(body(), [30., 0.]);
        world.start_attack_on(boxer, 6, 3..=3, fist()).unwrap();
        assert_eq!(world.hit_ticks(14), ticks, "time scale {time_scale}");
    }
}

#[test]
fn rates_are_from_0_to_64() {
    let mut world = World2::new();
    let actor = world.add(ActorDef::new(), [0., 0.]);
    for rate in [-0.1, 64.5, f32::NAN] {
        assert_eq!(world.set_speed(actor, rate).unwrap_err().to_string(), "`speed` must be from 0 to 64");
        assert!(world.set_time_scale(actor, rate).is_err() && world.set_world_time_scale(rate).is_err());
        assert!(world.define_actor(ActorDef::new().time_scale(rate)).is_err());
    }
    assert_eq!(
        (world.speed(actor), world.time_scale(actor), world.world_time_scale()),
        (Some(1.), Some(1.), 1.)
    );
}
