//! Pushboxes at speed, in rows, under pressure and at walls.

use fastrand::Rng;
use hitstop::{
    ActorDef, Dim2, Pushbox, Shape2, Spawn, World2, World3, capsule, circle, cuboid, polygon, rect,
};

use crate::support::{
    add, add_solid, add_tiles, assert_near, assert_within, at, between, body, run, seeds, with_floor,
};

fn pusher(shape: Shape2) -> ActorDef<Dim2> {
    ActorDef::new().push(Pushbox::new(shape))
}

/// Each is 16 wide.
fn shapes() -> [Shape2; 4] {
    let hexagon = polygon(&[[-8., 4.], [0., 0.], [8., 4.], [8., 28.], [0., 32.], [-8., 28.]]);
    [rect(-8., 0., 8., 32.), circle(0., 8., 8.), capsule(0., 8., 0., 24., 8.), hexagon]
}

#[test]
fn a_dash_keeps_its_side_whole_in_halves_and_with_everything_moving() {
    for seed in seeds(120) {
        let random = &mut Rng::with_seed(seed);
        let (gap, speed, weight) =
            (between(random, 0., 9.), between(random, 10., 300.), between(random, 0.2, 5.));
        let (shape, wall) = (shapes()[seed as usize % 4], (seed % 8 == 0).then(|| between(random, 40., 90.)));
        let play = |ticks: u32, extra: f32| {
            let mut world = World2::new();
            wall.map(|x| world.add_terrain(rect(x, -9., x + 9., 90.)));
            let spawn =
                |x: f32, speed: f32| Spawn::at([x, 0.]).velocity([(speed + extra) / ticks as f32, 0.]);
            let actor = if seed % 16 == 0 {
                pusher(shape).mover(body().rect(shape).gravity(0.))
            } else {
                pusher(shape)
            };
            let pair = [
                add(&mut world, actor.clone(), spawn(0., speed)),
                add(&mut world, actor.weight(weight), spawn(16. + gap, 0.)),
            ];
            for _ in 0..ticks {
                // A wall takes a mover's velocity.
                world.set_velocity(pair[0], [(speed + extra) / ticks as f32, 0.]).unwrap();
                run(&mut world, 1);
            }
            pair.map(|id| at(&world, id)[0] - extra)
        };
        let end = (16. + gap + (speed - gap) / (1. + weight)).min(wall.map_or(f32::MAX, |wall| wall - 8.));
        for (ticks, extra) in [(1, 0.), (2, 0.), (1, if wall.is_some() { 0. } else { -77. })] {
            assert_within(play(ticks, extra), [end - 16., end], 0.01, seed);
        }
    }
}

#[test]
fn one_that_the_game_places_is_judged_where_it_lands() {
    let mut world = World2::new();
    let pair = [0., 16.].map(|x| add(&mut world, pusher(shapes()[0]), Spawn::at([x, 0.])));
    run(&mut world, 1);
    world.set_position(pair[0], [28., 0.]).unwrap();
    run(&mut world, 1);
    assert_eq!(pair.map(|id| at(&world, id)[0]), [30., 14.]);
}

#[test]
fn a_narrow_jumper_does_not_steal_the_corner() {
    for side in [1., -1.] {
        let mut world = with_floor();
        world.add_terrain(rect(0., 0., 20. * side, 200.)).unwrap();
        let cornered = add(&mut world, pusher(shapes()[0]), Spawn::at([-8. * side, 0.]));
        let jumper =
            add(&mut world, pusher(rect(-3., 0., 3., 20.)), Spawn::at([-5. * side, 40.]).velocity([0., -5.]));
        run(&mut world, 10);
        assert_near([cornered, jumper].map(|id| at(&world, id)[0] * side), [-8., -19.]);
    }
}

#[test]
fn a_row_parts_fully_whatever_its_weights() {
    for seed in seeds(60) {
        let (random, mut world) = (&mut Rng::with_seed(seed), World2::new());
        let has_wall = seed % 2 == 0;
        if has_wall {
            world.add_terrain(rect(-20., -9., -8., 90.)).unwrap();
        }
        let (shape, mut x, mut row) = (shapes()[seed as usize / 2 % 3], 0., Vec::new());
        for _ in 0..random.u8(3..40) {
            let (weight, speed) = (10_f32.powf(between(random, -2., 2.)), between(random, -3., 3.));
            row.push((
                add(&mut world, pusher(shape).weight(weight), Spawn::at([x, 0.]).velocity([speed, 0.])),
                weight,
                x + speed,
            ));
            x += between(random, 10., 19.);
        }
        run(&mut world, 1);
        let xs: Vec<_> = row.iter().map(|&(id, ..)| at(&world, id)[0]).collect();
        assert!(xs.windows(2).all(|pair| pair[1] - pair[0] > 15.99), "seed {seed}: {xs:?}");
        let moment: f32 = row.iter().zip(&xs).map(|((_, weight, free), x)| weight * (x - free)).sum();
        let weight: f32 = row.iter().map(|(_, weight, _)| weight).sum();
        assert!(if has_wall { xs[0] > -0.01 } else { (moment / weight).abs() < 0.01 }, "seed {seed}: {xs:?}");
    }
}

#[test]
fn steady_pressure_never_deepens_a_crowds_overlap() {
    for in_corner in [false, true] {
        let (random, mut world) = (&mut Rng::with_seed(8), World2::new());
        if in_corner {
            world.add_terrain(rect(-9., -9., 0., 900.)).unwrap();
            world.add_terrain(rect(-9., -9., 900., 0.)).unwrap();
        }
        let crowd: Vec<_> = (0..64)
            .map(|n| {
                let at = [n % 8, n / 8].map(|n| 10. + 20. * n as f32 + between(random, 0., 3.));
                add(&mut world, pusher(circle(0., 0., 8.)).weight(between(random, 1., 9.)), Spawn::at(at))
            })
            .collect();
        for tick in 0..150 {
            for &id in &crowd {
                let [x, y] = at(&world, id);
                world.set_velocity(id, [x, y].map(|part| -2. * part / x.hypot(y).max(2.))).unwrap();
            }
            run(&mut world, 1);
            let places: Vec<_> = crowd.iter().map(|&id| at(&world, id)).collect();
            for (index, [x, y]) in places.iter().enumerate() {
                let nearest =
                    places[..index].iter().map(|[u, v]| (x - u).hypot(y - v)).fold(f32::MAX, f32::min);
                assert!(nearest > 15.9, "tick {tick}: {nearest}, {in_corner}");
            }
        }
    }
}

#[test]
fn a_sunk_pushbox_slides_over_tiles_to_a_wall_and_keeps_its_velocity() {
    for seed in seeds(60) {
        let (random, mut world) = (&mut Rng::with_seed(seed), World2::new());
        add_tiles(&mut world, &["...........#", "...........#", "############"]);
        let (y, velocity) =
            (8. - [0., 0.1, 5.][seed as usize % 3], [between(random, 2., 90.), -(seed as f32 % 2.)]);
        let id =
            add(&mut world, pusher(shapes()[0]), Spawn::at([between(random, 8., 20.), y]).velocity(velocity));
        run(&mut world, 40);
        assert_within(at(&world, id), [80., y], 0.01, seed);
        assert_eq!(world.velocity(id), Some(velocity));
    }
}

#[test]
fn walls_that_go_along_with_a_pushbox_do_not_stop_it() {
    let mut world = World2::new();
    for x in [-9., 8.] {
        add_solid(&mut world, [x, 0., x + 1., 40.], [50., 0.]);
    }
    let id = add(&mut world, pusher(shapes()[0]), Spawn::at([0., 0.]).velocity([50., 0.]));
    run(&mut world, 3);
    assert_near(world.position(id), [150., 0.]);
}

#[test]
fn cuboids_keep_the_faces_on_which_they_met() {
    let mut world = World3::new();
    let block = ActorDef::new().push(Pushbox::new(cuboid([-1., 0., -1.], [1., 2., 1.])));
    let dasher = add(&mut world, block.clone(), Spawn::at([1.5, 0., -4.]).velocity([0., 0., 22.]));
    let row = [0., 2.].map(|z| add(&mut world, block.clone(), Spawn::at([0., 0., z])));
    run(&mut world, 1);
    for (id, expected) in
        [(dasher, [1.5, 0., 14. / 3.]), (row[0], [0., 0., 20. / 3.]), (row[1], [0., 0., 26. / 3.])]
    {
        assert_near(world.position(id), expected);
    }
}
