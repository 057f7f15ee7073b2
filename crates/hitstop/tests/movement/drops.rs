//! One-way platforms: dropping through them, and staying on them.

use fastrand::Rng;
use hitstop::{ActorDef, Event, Rotation2, Solid, Spawn, Terrain, World2, polygon, rect};

use crate::support::{add, add_mover, add_tiles, at, between, body, run, seeds};

#[test]
fn a_drop_from_any_spot_at_any_speed_gets_through_and_lands_on_the_next() {
    for seed in seeds(150) {
        let (random, mut world) = (&mut Rng::with_seed(seed), World2::new());
        world.add_terrain(Terrain::new(rect(-9000., -401., 9000., -400.)).one_way(true)).unwrap();
        match seed % 3 {
            0 => _ = add_tiles(&mut world, &[&"-".repeat(60)]),
            1 => {
                // A ramp down either way, in pieces that level out.
                for ahead in [1., -1.] {
                    let (mut from, mut fall) = ([240., 8.], 24.);
                    for _ in 0..9 {
                        fall *= between(random, 0.5, 1.);
                        let to = [from[0] + 25. * ahead, from[1] - fall];
                        let piece = polygon(&[from, to, [to[0], to[1] - 1.], [from[0], from[1] - 1.]]);
                        world.add_terrain(Terrain::new(piece).one_way(true)).unwrap();
                        from = to;
                    }
                }
            }
            _ => {
                let deck = |x: f32| Solid::new(rect(x, 7., x + 240., 8.)).one_way(true);
                let velocity = [between(random, -3., 3.), between(random, -5., 3.)];
                add(
                    &mut world,
                    ActorDef::new().solid(deck(0.)).solid(deck(240.)),
                    Spawn::at([0., 0.]).velocity(velocity),
                );
            }
        }
        let mover = add_mover(&mut world, body(), [200. + random.u8(..80) as f32, 8.], [0., -99.]);
        run(&mut world, 1);
        assert!(world.is_grounded(mover), "seed {seed}");
        let speed =
            [1., 3., between(random, 0., 60.)][random.usize(..3)] * if random.bool() { 1. } else { -1. };
        // Across the ridge it would be below one ramp, and so come down on the other.
        let speed = if seed % 3 == 1 { speed.copysign(at(&world, mover)[0] - 240.) } else { speed };
        world.set_velocity(mover, [speed, 0.]).unwrap();
        world.drop_through(mover).unwrap();
        let events = run(&mut world, 45);
        assert!(
            matches!(events[..], [Event::Landed(_)]) && at(&world, mover)[1] == -400.,
            "seed {seed}: {events:?}"
        );
    }
}

#[test]
fn a_drop_lands_on_the_lower_deck_of_the_same_lift() {
    let mut world = World2::new();
    let deck = |y: f32| Solid::new(rect(-20., y - 1., 20., y)).one_way(true);
    add(
        &mut world,
        ActorDef::new().solid(deck(0.)).solid(deck(-16.)),
        Spawn::at([0., 0.]).velocity([0., -2.]),
    );
    let mover = add_mover(&mut world, body(), [0., 0.], [0., 0.]);
    world.drop_through(mover).unwrap();
    run(&mut world, 30);
    assert_eq!(at(&world, mover), [0., -76.]);
}

#[test]
fn it_stays_above_a_platform_however_that_moves_and_turns() {
    for seed in seeds(100) {
        let (random, mut world) = (&mut Rng::with_seed(seed), World2::new());
        let plank = ActorDef::new().solid(Solid::new(rect(-900., -1., 900., 0.)).one_way(true));
        let plank = add(&mut world, plank, Spawn::at([0., 0.]));
        let mover = add_mover(&mut world, body(), [between(random, -30., 30.), 0.], [0., 0.]);
        run(&mut world, 1);
        let mut degrees = 0_f32;
        for tick in 0..40 {
            degrees = (degrees + between(random, -12., 12.)).clamp(-60., 60.) * between(random, 0.9, 0.99);
            world.set_rotation(plank, Rotation2::from_degrees(degrees)).unwrap();
            world.set_velocity(plank, [(); 2].map(|()| between(random, -6., 6.))).unwrap();
            if random.u8(..6) == 0 {
                world.set_velocity(mover, [(); 2].map(|()| between(random, -3., 3.))).unwrap();
            }
            run(&mut world, 1);
            let ([x, y], [plank_x, plank_y]) = (at(&world, mover), at(&world, plank));
            let (sin, cos) = degrees.to_radians().sin_cos();
            let height = (y - plank_y) * cos - (x - plank_x) * sin - 3. * sin.abs();
            assert!(height > -0.01, "seed {seed}, tick {tick}: {height} at {degrees} degrees");
        }
    }
}
