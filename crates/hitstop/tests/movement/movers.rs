//! A mover's own values, and what it meets.

use hitstop::{ActorDef, Error, Event, MAX_VALUE, Mover, Spawn, Wall, World2, circle, polygon, rect};

use crate::support::{add, add_mover, add_tiles, assert_near, body, is_crushed, run, with_floor};

#[test]
fn velocity_gains_then_loses_then_is_capped() {
    let mut world = World2::new();
    let base = body().acceleration([2., 1.]).gravity(5.).friction([0.5, 0.25]);
    let movers = [base, base.max_speed([4., 9.]), base.max_fall(2.)];
    let movers = movers.map(|mover| add_mover(&mut world, mover, [0., 0.], [8., -4.]));
    run(&mut world, 1);
    assert_eq!(movers.map(|mover| world.position(mover).unwrap()), [[5., -6.], [4., -6.], [5., -2.]]);
}

#[test]
fn it_lands_once_and_says_how_hard() {
    let mut world = with_floor();
    add_mover(&mut world, body(), [50., 0.], [0., 0.]);
    let faller = add_mover(&mut world, body(), [0., 4.], [0., 0.]);
    let events = run(&mut world, 20);
    let [Event::Landed(landing)] = events[..] else { panic!("{events:?}") };
    assert_eq!((landing.actor, landing.speed, landing.ground.normal), (faller, 2., [0., 1.]));
}

#[test]
fn it_bounces_and_comes_to_rest() {
    let mut world = with_floor();
    let ball = add_mover(&mut world, body().bounce(0.5), [0., 5.], [1., -7.5]);
    assert!(matches!(run(&mut world, 1)[..], [Event::Landed(_)]));
    // It meets the floor at 8.07, and rises for the last 3/8 of the tick.
    assert_near(world.velocity(ball), [1., 4.0956]);
    assert!(!world.is_grounded(ball));
    run(&mut world, 100);
    assert_eq!((world.velocity(ball), world.is_grounded(ball)), (Some([1., 0.]), true));
}

#[test]
fn it_reports_each_side_that_it_touches() {
    let mut world = World2::new();
    let map = add_tiles(&mut world, &["####", "#..#", "#..#", "####"]);
    let mover = add_mover(&mut world, body(), [16., 9.], [50., 50.]);
    run(&mut world, 1);
    let touched = world.surfaces(mover).unwrap();
    assert_eq!((world.position(mover), world.velocity(mover)), (Some([21., 12.]), Some([0., 0.])));
    assert!(
        matches!(touched.ceiling.unwrap().wall, Wall::Tile { map: id, column: 2, row: 0, .. } if id == map)
    );
    assert_eq!(touched.right.map(|surface| surface.normal), Some([-1., 0.]));
    assert_eq!((touched.ground, touched.left), (None, None));
}

#[test]
fn it_stands_still_on_a_slope_and_slides_off_a_steep_one() {
    let mut world = with_floor();
    world.add_terrain(polygon(&[[0., 0.], [60., 0.], [60., 30.]])).unwrap();
    world.add_terrain(polygon(&[[200., 0.], [220., 0.], [220., 80.]])).unwrap();
    let stander = add_mover(&mut world, body(), [27., 50.], [0., 0.]);
    let climber = add_mover(&mut world, body(), [210., 70.], [0., 0.]);
    for _ in 0..60 {
        world.set_velocity(climber, [3., world.velocity(climber).unwrap()[1]]).unwrap();
        run(&mut world, 1);
    }
    assert_near(world.position(stander), [27., 15.]);
    assert_near(world.position(climber), [197., 0.]);
    assert!(world.is_grounded(stander) && world.is_grounded(climber));
}

#[test]
fn it_walks_from_a_slope_on_to_a_one_way_platform_and_off_its_end() {
    let mut world = World2::new();
    add_tiles(&mut world, &["../--....", "#########"]);
    let mover = add_mover(&mut world, body(), [4., 8.], [7., 0.]);
    run(&mut world, 5);
    assert_eq!((world.position(mover), world.is_grounded(mover)), (Some([39., 16.]), true));
    run(&mut world, 1);
    assert_eq!((world.position(mover), world.is_grounded(mover)), (Some([46., 16.]), false));
}

#[test]
fn seen_from_above_it_slides_along_a_slope() {
    let mut world = World2::new();
    world.add_terrain(polygon(&[[0., 0.], [100., 0.], [100., 100.]])).unwrap();
    let mover = add_mover(&mut world, body().gravity(0.).top_down(true), [47., 50.], [0., -10.]);
    run(&mut world, 1);
    assert_near(world.position(mover), [42., 45.]);
}

#[test]
fn it_rests_on_a_curve() {
    let mut world = World2::new();
    world.add_terrain(circle(0., 0., 50.)).unwrap();
    let mover = add_mover(&mut world, body(), [33., 900.], [0., -2000.]);
    run(&mut world, 5);
    let [x, y] = world.position(mover).unwrap();
    assert!(x == 33. && (40.0..40.4).contains(&y) && world.is_grounded(mover), "{x}, {y}");
}

#[test]
fn it_has_no_room_to_stand_in_a_tunnel() {
    let mut world = World2::new();
    add_tiles(&mut world, &["######", "......", "######"]);
    let mover = add_mover(&mut world, body().rect(rect(-3., 0., 3., 8.)), [24., 8.], [0., 0.]);
    assert_eq!((run(&mut world, 2).len(), world.has_room(mover, body())), (0, Ok(false)));
    world.set_mover(mover, body()).unwrap();
    assert!(is_crushed(&run(&mut world, 1), mover));
    world.teleport(mover, [60., 8.]).unwrap();
    assert_eq!(world.has_room(mover, body()), Ok(true));
}

#[test]
fn it_is_put_out_of_a_floor_that_it_starts_in() {
    let mut world = World2::new();
    add_tiles(&mut world, &["######", "######"]);
    let mover = add_mover(&mut world, body(), [24., 11.], [0., 0.]);
    assert!(!is_crushed(&run(&mut world, 1), mover));
    assert_eq!(world.position(mover), Some([24., 16.]));
}

#[test]
fn a_game_can_keep_its_own_velocity() {
    let mut world = World2::new();
    add_tiles(&mut world, &["---", "...", "###"]);
    let mover = add_mover(&mut world, body().gravity(0.), [12., 40.], [0., 0.]);
    let moved = world.move_by(mover, [1., -100.]).unwrap();
    assert!(moved.travel == [1., -16.] && moved.met.ground.unwrap().one_way && world.is_grounded(mover));
    world.drop_through(mover).unwrap();
    run(&mut world, 1);
    assert_eq!(world.move_by(mover, [0., -100.]).unwrap().travel, [0., -16.]);
}

#[test]
fn dropping_on_solid_ground_is_forgotten() {
    let mut world = World2::new();
    add_tiles(&mut world, &["---###"]);
    let mover = add_mover(&mut world, body(), [24., 8.], [-1., 0.]);
    world.drop_through(mover).unwrap();
    run(&mut world, 15);
    assert_eq!(world.position(mover), Some([9., 8.]));
}

#[test]
fn a_frozen_or_pinned_mover_does_not_fall() {
    let mut world = World2::new();
    let frozen = add_mover(&mut world, body(), [0., 0.], [1., 1.]);
    let held =
        add(&mut world, ActorDef::new().mover(body()), Spawn::at([5., 5.]).parent(frozen).own_life(true));
    world.set_frozen(frozen, 3).unwrap();
    run(&mut world, 3);
    assert_eq!((world.world_position(held), world.velocity(frozen)), (Some([5., 5.]), Some([1., 1.])));
    assert_eq!(world.move_by(held, [1., 0.]), Err(Error::NotMover(held)));
}

#[test]
fn bad_values_are_refused() {
    let mut world = World2::new();
    let mover = add_mover(&mut world, body(), [0., 0.], [0., 0.]);
    let shapes = [rect(0., 0., 0., 1.), rect(f32::NAN, 0., 1., 1.)].map(Mover::new);
    let values = [
        body().gravity(f32::INFINITY),
        body().friction([2., 0.]),
        body().max_fall(-1.),
        body().bounce(-1.),
        body().step(-1.),
        body().nudge(f32::NAN),
    ];
    for bad in shapes.into_iter().chain(values) {
        assert!(
            world.define_actor(ActorDef::new().mover(bad)).is_err() && world.set_mover(mover, bad).is_err()
        );
    }
    assert!(world.move_by(mover, [f32::NAN, 0.]).is_err());
    assert_eq!(world.mover(mover), Some(body()));
}

#[test]
fn the_greatest_values_stay_in_bounds() {
    let mut world = with_floor();
    add_tiles(&mut world, &["#/.\\#", "#####"]);
    let wild = body().acceleration([MAX_VALUE, -MAX_VALUE]).bounce(MAX_VALUE);
    let huge = wild.rect(rect(-MAX_VALUE, -MAX_VALUE, MAX_VALUE, MAX_VALUE));
    let movers = [wild, huge, wild.rect(rect(0., 0., 1e-30, 1e-30))]
        .map(|mover| add_mover(&mut world, mover, [-40., 60.], [0., 0.]));
    run(&mut world, 10);
    for mover in movers {
        let numbers = [world.position(mover).unwrap(), world.velocity(mover).unwrap()];
        assert!(numbers.as_flattened().iter().all(|number| number.abs() <= MAX_VALUE), "{numbers:?}");
    }
}
