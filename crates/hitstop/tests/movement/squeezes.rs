//! Movers that are in walls, or caught between them.

use fastrand::Rng;
use hitstop::{ActorDef, Solid, Spawn, World2, polygon, rect};

use crate::support::{
    add, add_mover, add_solid, add_tiles, assert_near, assert_within, at, between, body, is_crushed, run,
    seeds, with_floor,
};

#[test]
fn it_is_put_at_the_nearest_free_place_and_crushed_only_if_a_search_finds_none() {
    let mut crushed = 0;
    for seed in seeds(150) {
        let (random, mut world) = (&mut Rng::with_seed(seed), World2::new());
        let walls: Vec<_> = (0..7)
            .map(|_| {
                let ([x, y], [a, b]) =
                    ([(); 2].map(|()| between(random, -9., 9.)), [(); 2].map(|()| between(random, 1., 7.)));
                if random.bool() {
                    rect(x - a, y - b, x + a, y + b)
                } else {
                    polygon(&[[x - a, y], [x + b, y - a], [x, y + b]])
                }
            })
            .collect();
        walls.iter().for_each(|&wall| _ = world.add_terrain(wall).unwrap());
        let is_free = |[x, y]: [f32; 2], room: f32| {
            !walls
                .iter()
                .any(|wall| wall.touches(&rect(x - 3. - room, y - 6. - room, x + 3. + room, y + 6. + room)))
        };
        let grid = (-23..=23).flat_map(|x| (-47..=47).map(move |y| [x as f32 / 4., y as f32 / 4.]));
        let nearest = grid.filter(|&place| is_free(place, 0.01)).map(|[x, y]| x.hypot(y)).reduce(f32::min);

        let top_down = seed % 2 == 0;
        let mover = add_mover(
            &mut world,
            body().rect(rect(-3., -6., 3., 6.)).gravity(0.).top_down(top_down),
            [0., 0.],
            [0., 0.],
        );
        if is_crushed(&run(&mut world, 1), mover) {
            assert_eq!(nearest, None, "seed {seed}");
            crushed += 1;
        } else {
            let [x, y] = at(&world, mover);
            assert!(is_free([x, y], -0.01), "seed {seed}");
            assert!(
                !top_down || nearest.is_none_or(|nearest| x.hypot(y) < nearest + 0.05),
                "seed {seed}: {x}, {y} for {nearest:?}"
            );
        }
    }
    assert!((10..seeds(140).end).contains(&crushed), "{crushed}");
}

#[test]
fn it_is_put_out_of_tiles_as_out_of_whole_pieces() {
    for seed in seeds(200) {
        let random = &mut Rng::with_seed(seed);
        let start = [between(random, 8., 60.), between(random, 18., 44.)];
        let play = |in_tiles: bool| {
            let mut world = World2::new();
            if in_tiles {
                add_tiles(
                    &mut world,
                    &[
                        "......####",
                        "......####",
                        "...../####",
                        "..../#####",
                        "##########",
                        "##########",
                        "##########",
                    ],
                );
            } else {
                let pieces = [
                    rect(0., 0., 80., 24.),
                    rect(48., 0., 80., 56.),
                    polygon(&[[32., 24.], [48., 24.], [48., 40.]]),
                ];
                pieces.into_iter().for_each(|piece| _ = world.add_terrain(piece).unwrap());
            }
            let mover = add_mover(&mut world, body().gravity(0.), start, [0., 0.]);
            run(&mut world, 1);
            at(&world, mover)
        };
        assert_within(play(true), play(false), 0.001, seed);
    }
}

#[test]
fn a_crusher_that_only_clips_it_puts_it_aside_and_a_thin_one_does_not_pass_it() {
    let mut world = with_floor();
    add_solid(&mut world, [-50., 20., 50., 21.], [0., -40.]);
    let [clipped, caught] = [51., 0.].map(|x| add_mover(&mut world, body(), [x, 0.], [0., 0.]));
    let events = run(&mut world, 1);
    assert_eq!([clipped, caught].map(|mover| is_crushed(&events, mover)), [false, true]);
    assert_near(world.position(clipped), [53., 0.]);
}

#[test]
fn a_slanted_press_slides_it_along_the_floor() {
    let mut world = with_floor();
    let press = Solid::new(polygon(&[[-100., -38.], [100., 62.], [-100., 62.]]));
    add(&mut world, ActorDef::new().solid(press), Spawn::at([0., 1.5]).velocity([0., -1.]));
    let mover = add_mover(&mut world, body(), [0., 0.], [0., 0.]);
    assert!(run(&mut world, 10).is_empty());
    assert_near(world.position(mover), [20., 0.]);
}

#[test]
fn it_is_grounded_between_a_steep_face_and_a_wall_and_can_jump_out() {
    let mut world = World2::new();
    world.add_terrain(polygon(&[[0., 0.], [40., 0.], [40., 80.]])).unwrap();
    world.add_terrain(rect(-10., 0., 0., 80.)).unwrap();
    let mover = add_mover(&mut world, body(), [9., 40.], [0., 0.]);
    assert_eq!(run(&mut world, 40).len(), 1);
    assert_eq!(world.surfaces(mover).unwrap().ground.map(|ground| ground.normal), Some([0., 1.]));
    world.set_velocity(mover, [0., 4.]).unwrap();
    run(&mut world, 1);
    assert_near(world.position(mover), [3., 15.5]);
}
