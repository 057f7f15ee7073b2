//! Solids that push and carry.

use hitstop::{ActorDef, Facing, Rotation2, Solid, Spawn, Wall, World2, rect};

use crate::support::{add, add_mover, add_solid, add_tiles, assert_near, body, is_crushed, run};

#[test]
fn a_thin_wall_at_any_speed_pushes_a_mover_ahead_of_it() {
    let mut world = World2::new();
    add_solid(&mut world, [-21., -50., -20., 50.], [500., 0.]);
    let mover = add_mover(&mut world, body().gravity(0.), [0., 0.], [0., 0.]);
    assert!(run(&mut world, 2).is_empty());
    assert_eq!(world.position(mover), Some([983., 0.]));
}

#[test]
fn a_rider_is_scraped_off_by_a_wall_and_left_on_the_ground() {
    let mut world = World2::new();
    world.add_terrain(rect(10., 2., 20., 50.)).unwrap();
    world.add_terrain(rect(-50., -30., 50., -20.)).unwrap();
    add_solid(&mut world, [-16., -4., 16., 0.], [4., 0.]);
    let mover = add_mover(&mut world, body(), [0., 0.], [0., 0.]);
    assert!(!is_crushed(&run(&mut world, 40), mover));
    assert_eq!(world.position(mover), Some([7., -20.]));
}

#[test]
fn a_mover_between_two_closing_walls_is_crushed() {
    for speeds in [[1., -1.], [30., 0.], [0.5, -40.]] {
        let mut world = World2::new();
        add_solid(&mut world, [-100., -50., -10., 50.], [speeds[0], 0.]);
        add_solid(&mut world, [10., -50., 100., 50.], [speeds[1], 0.]);
        let mover = add_mover(&mut world, body().gravity(0.), [0., 0.], [0., 0.]);
        let closed_on = (14. / (speeds[0] - speeds[1])) as u32 + 1;
        assert!(run(&mut world, closed_on - 1).is_empty());
        assert!(is_crushed(&run(&mut world, 1), mover), "{speeds:?}");
    }
}

#[test]
fn a_one_way_lift_passes_a_rider_that_a_ceiling_stops() {
    let mut world = World2::new();
    add_tiles(&mut world, &["####", "....", "....", "...."]);
    let lift = ActorDef::new().solid(Solid::new(rect(0., -4., 32., 0.)).one_way(true));
    add(&mut world, lift, Spawn::at([0., 0.]).velocity([0., 5.]));
    let mover = add_mover(&mut world, body(), [16., 0.], [0., 0.]);
    assert!(!is_crushed(&run(&mut world, 10), mover));
    assert!(world.position(mover).unwrap()[1] < 12.);
}

#[test]
fn a_stack_of_crates_rides_as_one_in_any_order() {
    for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0]] {
        let mut world = World2::new();
        let block = ActorDef::new().mover(body()).solid(Solid::new(rect(-3., 0., 3., 12.)));
        let crates = order.map(|level| add(&mut world, block.clone(), Spawn::at([0., 12. * level as f32])));
        let rider = add_mover(&mut world, body(), [1., 36.], [0., 0.]);
        let lift = add_solid(&mut world, [-16., -4., 16., 0.], [2., 7.]);
        assert!(run(&mut world, 10).is_empty());
        world.set_velocity(lift, [1., -20.]).unwrap();
        assert!(run(&mut world, 10).is_empty());
        assert_eq!(
            crates.map(|id| world.position(id).unwrap()),
            order.map(|level| [30., 12. * level as f32 - 130.])
        );
        assert_eq!(world.position(rider), Some([31., -94.]));
    }
}

#[test]
fn a_platform_that_turns_round_or_is_pinned_still_carries() {
    let mut world = World2::new();
    let boss = add(&mut world, ActorDef::new(), Spawn::at([0., 0.]).velocity([2., 1.]));
    let platform = ActorDef::new().solid(Solid::new(rect(-16., -4., 16., 0.)));
    let platform = add(&mut world, platform, Spawn::at([0., 0.]).parent(boss));
    let mover = add_mover(&mut world, body(), [5., 0.], [0., 0.]);
    run(&mut world, 5);
    world.set_facing(boss, Facing::Left).unwrap();
    run(&mut world, 5);
    assert_eq!(world.position(mover), Some([25., 10.]));
    assert_eq!(world.surfaces(mover).unwrap().ground.unwrap().wall, Wall::Solid(platform));
}

#[test]
fn a_rider_stays_on_a_seesaw() {
    let mut world = World2::new();
    let seesaw = add_solid(&mut world, [-60., -4., 60., 0.], [0., 0.]);
    let mover = add_mover(&mut world, body(), [40., 0.], [0., 0.]);
    for degrees in (0..30).chain((-30..30).rev()).chain(-30..=0) {
        world.set_rotation(seesaw, Rotation2::from_degrees(degrees as f32)).unwrap();
        assert!(run(&mut world, 1).is_empty() && world.is_grounded(mover), "at {degrees} degrees");
    }
    assert!((world.position(mover).unwrap()[0] - 40.).abs() < 0.5);
}

#[test]
fn a_lift_that_the_game_places_carries_a_mover_that_the_game_moves() {
    let mut world = World2::new();
    let lift = add_solid(&mut world, [-16., -4., 16., 0.], [0., 0.]);
    let mover = add_mover(&mut world, body().gravity(0.), [0., 0.], [0., 0.]);
    for tick in 1..=10 {
        world.set_position(lift, [3. * tick as f32, -5. * tick as f32]).unwrap();
        world.move_by(mover, [1., -0.5]).unwrap();
        run(&mut world, 1);
    }
    assert_near(world.position(mover), [40., -50.]);
}
