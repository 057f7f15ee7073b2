//! Steps, corners and snug openings.

use fastrand::Rng;
use hitstop::{Mover, Terrain, World2, polygon, rect};

use crate::support::{
    add_mover, add_solid, add_tiles, assert_near, assert_within, at, between, body, is_crushed, run, seeds,
    with_floor,
};

#[test]
fn a_floor_of_pieces_with_low_seams_is_walked_as_one() {
    for seed in seeds(120) {
        let (random, mut world) = (&mut Rng::with_seed(seed), World2::new());
        let (slope, ahead) = ([0., 0., 0.5, -0.5][seed as usize % 4], if seed % 8 < 4 { 1. } else { -1. });
        let mut x = -10.;
        while x < 400. {
            let (next, lift) = (x + between(random, 8., 30.), between(random, 0., 0.17));
            let top = |x: f32, down: f32| [x * ahead, x * slope + lift - down];
            let piece = polygon(&[top(x, 0.), top(next, 0.), top(next, 5.), top(x, 5.)]);
            world.add_terrain(Terrain::new(piece).one_way(random.u8(..3) == 0)).unwrap();
            x = next;
        }
        let walker = add_mover(&mut world, body(), [0., 9.], [0., -20.]);
        let speed = [between(random, 0.5, 4.), 37.][random.usize(..2)] * ahead;
        run(&mut world, 1);
        world.set_velocity(walker, [speed, 0.]).unwrap();
        for tick in 0..(350. / speed.abs()).min(90.) as u32 {
            let from = at(&world, walker)[0];
            assert!(run(&mut world, 1).is_empty() && world.is_grounded(walker), "seed {seed}, tick {tick}");
            let x = from + speed;
            assert_within([at(&world, walker)[0], 0.], [x, 0.], 0.001, seed);
            assert_within(at(&world, walker), [x, x * ahead * slope + 3. * slope.abs()], 0.18, seed);
        }
    }
}

#[test]
fn step_is_the_highest_stair_that_it_climbs() {
    for (step, expected) in [(4., [40., 4.]), (3.9, [7., 0.]), (0., [7., 0.])] {
        let mut world = with_floor();
        world.add_terrain(rect(10., 0., 90., 4.)).unwrap();
        let walker = add_mover(&mut world, body().step(step).nudge(5.), [0., 0.], [4., 0.]);
        assert!(run(&mut world, 10).is_empty());
        assert_near(world.position(walker), expected);
    }
}

#[test]
fn a_great_step_climbs_no_wall_of_tiles() {
    let mut world = World2::new();
    add_tiles(&mut world, &["...#", "...#", "...#", "####"]);
    let walker = add_mover(&mut world, body().step(9.).acceleration([1., 0.]), [4., 8.], [0., 0.]);
    run(&mut world, 20);
    assert_near(world.position(walker), [21., 8.]);
}

#[test]
fn a_nudge_passes_a_corner_only_within_its_length_and_if_there_is_room() {
    for (clip, has_room, passes) in [(1.9, true, true), (2.1, true, false), (1.9, false, false)] {
        let mut world = with_floor();
        world.add_terrain(rect(3. - clip, 20., 50., 30.)).unwrap();
        world.add_terrain(rect(-20., 0., if has_room { -10. } else { -4. }, 90.)).unwrap();
        let jumper = add_mover(&mut world, body().nudge(2.), [0., 0.], [0., 6.]);
        run(&mut world, 6);
        assert_eq!(at(&world, jumper)[1] > 8., passes, "{clip} {has_room}");
    }
}

#[test]
fn a_lift_carries_a_rider_past_a_hair_of_ceiling_and_a_floor_keeps_one_on_its_edge() {
    let mut world = World2::new();
    world.add_terrain(rect(2.95, 20., 50., 30.)).unwrap();
    add_solid(&mut world, [-20., -4., 2., 0.], [0., 3.]);
    let [rider, faller] = [[0., 0.], [52.95, 40.]].map(|at| add_mover(&mut world, body(), at, [0., 0.]));
    assert!(!is_crushed(&run(&mut world, 12), rider));
    assert_near(world.position(rider), [-0.05, 36.]);
    assert_near(world.position(faller), [52.95, 30.]);
}

#[test]
fn it_turns_into_a_snug_opening_at_any_speed_and_in_any_number_of_ticks() {
    for seed in seeds(160) {
        let (random, mut world) = (&mut Rng::with_seed(seed), World2::new());
        add_tiles(&mut world, &["####.####", "####.####", ".........", "####.####", "####.####"]);
        // From one arm of the cross into the next.
        let (along, ahead, aside) =
            (seed as usize % 2, [1., -1.][seed as usize / 2 % 2], [1., -1.][seed as usize / 4 % 2]);
        let top_down = along == 1 && seed % 16 < 8 || along == 0 && aside < 0. || along == 1 && ahead < 0.;
        let mover = Mover::new(rect(-4., -4., 4., 4.)).top_down(top_down);
        let (mut start, mut velocity) = ([36., 20.], [0.; 2]);
        start[along] -= 16. * ahead;
        velocity[along] = ahead * [4., between(random, 17., 900.)][random.usize(..2)];
        velocity[1 - along] = aside * between(random, 1., 3.);
        let mover = add_mover(&mut world, mover, start, velocity);
        for _ in 0..6 {
            world.set_velocity(mover, velocity).unwrap();
            run(&mut world, 1);
        }
        let end = at(&world, mover);
        let has_turned = end[along] == [36., 20.][along] && (end[1 - along] - start[1 - along]) * aside > 1.;
        assert!(has_turned, "seed {seed}: {end:?} at {velocity:?}");
    }
}

#[test]
fn a_snug_hole_in_a_floor_is_walked_over() {
    for speed in [1., 2., 3., 50.] {
        let mut world = World2::new();
        add_tiles(&mut world, &["##.#######"]);
        let walker = add_mover(&mut world, body().rect(rect(-4., 0., 4., 8.)), [8., 8.], [speed, 0.]);
        assert!(run(&mut world, (50. / speed) as u32).is_empty(), "at {speed}");
        assert!(at(&world, walker)[0] > 50. && at(&world, walker)[1] == 8.);
    }
}

#[test]
fn a_move_is_the_same_on_tiles_on_whole_pieces_far_away_and_in_halves() {
    let rows = [
        "##########",
        "#........#",
        "#..##....#",
        "#........#",
        "#........#",
        "#...../###",
        "#..../####",
        "##########",
    ];
    let blocks = [
        [0., 0., 80., 8.],
        [0., 56., 80., 64.],
        [0., 0., 8., 64.],
        [72., 0., 80., 64.],
        [24., 40., 40., 48.],
        [56., 8., 72., 24.],
    ];
    for seed in seeds(300) {
        let random = &mut Rng::with_seed(seed);
        let (start, velocity) = (
            [between(random, 11., 36.), between(random, 8., 27.)],
            [(); 2].map(|()| between(random, -90., 90.)),
        );
        let play = |offset: Option<f32>, ticks: u32| {
            let mut world = World2::new();
            let shift = offset.unwrap_or(0.);
            if offset.is_some() {
                for [x1, y1, x2, y2] in blocks.map(|block| block.map(|at| at + shift)) {
                    world.add_terrain(rect(x1, y1, x2, y2)).unwrap();
                }
                let slope = [[40., 8.], [56., 8.], [56., 24.]].map(|corner| corner.map(|at| at + shift));
                world.add_terrain(polygon(&slope)).unwrap();
            } else {
                add_tiles(&mut world, &rows);
            }
            // One that walks spends its fall on landing, which a game that sets its velocity would undo.
            let mover = body().gravity(0.).nudge(0.).top_down(seed % 2 == 0 || velocity[1] < 0.);
            let mover = add_mover(&mut world, mover, start.map(|at| at + shift), [0., 0.]);
            for _ in 0..ticks {
                world.set_velocity(mover, velocity.map(|part| part / ticks as f32)).unwrap();
                run(&mut world, 1);
            }
            at(&world, mover).map(|at| at - shift)
        };
        let on_tiles = play(None, 1);
        for (offset, ticks) in [(Some(0.), 1), (Some(-700.), 1), (None, 2)] {
            assert_within(play(offset, ticks), on_tiles, 0.02, seed);
        }
    }
}
