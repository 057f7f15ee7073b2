//! What holds for every level and every input.

use fastrand::Rng;
use hitstop::{ActorDef, Event, Events, Snapshot, Solid, Spawn, Tile, TileMap, World2, rect};

use crate::level::{Level, View};
use crate::support::{add, add_mover, between, body, is_crushed, run, seeds};

const SEEDS: u64 = 40;
const TICKS: u32 = 120;

#[test]
fn a_mover_is_never_in_a_wall_or_through_one_unless_crushed() {
    let (mut free, mut crushed) = (0, 0);
    for seed in seeds(SEEDS) {
        let mut level = Level::new(seed, View { y_down: seed % 2 == 1, ..View::default() });
        let rooms: Vec<_> = level.movers.iter().map(|&mover| level.room(mover)).collect();
        for tick in 0..TICKS {
            level.step();
            for (&mover, &room) in level.movers.iter().zip(&rooms) {
                let at = level.world.position(mover);
                assert_eq!(level.room(mover), room, "seed {seed}, tick {tick}: {mover:?} got to {at:?}");
                if is_crushed(&level.events, mover) {
                    crushed += 1;
                } else {
                    assert_eq!(
                        level.wall_around(mover),
                        None,
                        "seed {seed}, tick {tick}: {mover:?} at {at:?}"
                    );
                    free += 1;
                }
            }
        }
    }
    assert!(crushed > 0 && free > 5 * crushed, "{free} free and {crushed} crushed");
}

#[test]
fn only_a_moving_solid_crushes_a_mover_that_was_free() {
    for seed in seeds(SEEDS * 4).step_by(4).filter(|seed| seed % 5 != 2) {
        let mut level = Level::new(seed, View::default());
        level.step();
        let free: Vec<_> =
            level.movers.iter().copied().filter(|&mover| !is_crushed(&level.events, mover)).collect();
        for tick in 1..TICKS {
            level.step();
            assert!(!free.iter().any(|&mover| is_crushed(&level.events, mover)), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn a_level_plays_alike_mirrored_upside_down_and_spawned_in_reverse() {
    let plain = View::default();
    let views = [
        plain,
        View { mirrored: true, ..plain },
        View { y_down: true, ..plain },
        View { reversed: true, ..plain },
    ];
    for seed in seeds(SEEDS) {
        let mut levels = views.map(|view| (view, Level::new(seed, view)));
        for tick in 0..TICKS {
            let seen = levels.each_mut().map(|(view, level)| {
                level.step();
                let state = |&mover| {
                    let [at, velocity] = [level.world.position(mover), level.world.velocity(mover)];
                    let facts = (level.world.is_grounded(mover), is_crushed(&level.events, mover));
                    (view.point(at.unwrap()), view.point(velocity.unwrap()), facts)
                };
                (level.movers.iter().map(state).collect::<Vec<_>>(), level.events.len())
            });
            for (view, other) in views.iter().zip(&seen) {
                assert_eq!(&seen[0], other, "seed {seed}, tick {tick}, {view:?}");
            }
        }
    }
}

#[test]
fn a_world_that_is_restored_from_bytes_on_every_tick_plays_alike() {
    for seed in 0..12 {
        let [mut steady, mut restored] = [(); 2].map(|()| Level::new(seed, View::default()));
        let mut snapshot = Snapshot::new();
        for _ in 0..40 {
            restored.world.save(&mut snapshot).unwrap();
            run(&mut restored.world, 2);
            restored.world.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
            steady.step();
            restored.step();
            assert_eq!(
                (steady.world.checksum(), &steady.events),
                (restored.world.checksum(), &restored.events)
            );
        }
    }
}

#[test]
fn a_warm_step_does_not_allocate() {
    for seed in [3, 6, 9] {
        let (mut level, mut snapshot, mut events) =
            (Level::new(seed, View::default()), Snapshot::new(), Events::new());
        (0..20).for_each(|_| level.step());
        level.world.save(&mut snapshot).unwrap();
        let mut play = |world: &mut World2| (0..30).for_each(|_| _ = world.step(&mut events));
        play(&mut level.world);
        level.world.restore(&snapshot).unwrap();
        assert_eq!(allocation_counter::measure(|| play(&mut level.world)).count_total, 0);
    }
}

#[test]
fn a_mover_never_snags_on_a_seam() {
    let random = &mut Rng::with_seed(1);
    for round in 0..400 {
        // A square room, of sizes and at a place that `f32` cannot hold exactly.
        let (side, at) = (between(random, 0.1, 20.), [(); 2].map(|()| between(random, -900., 900.)));
        let mut world = World2::new();
        let is_wall = |column, row| column % 129 == 0 || row % 129 == 0;
        let tile_at = |column, row| if is_wall(column, row) { Tile::Solid } else { Tile::Empty };
        world.add_tile_map(TileMap::new(130, 130, side).position(at), tile_at).unwrap();
        let mover = body()
            .rect(rect(0., 0., side * between(random, 0.2, 3.), side * between(random, 0.2, 3.)))
            .gravity(0.);
        let (along, across, ahead) = (round % 2, 1 - round % 2, if round % 8 < 4 { 1. } else { -1. });
        let mover = add_mover(&mut world, mover, at.map(|at| at + side * (65. - 55. * ahead)), [0., 0.]);

        let mut velocity = [0.; 2];
        velocity[across] = if round % 4 < 2 { 200. } else { -200. } * side;
        world.move_by(mover, velocity).unwrap();
        let speed = [between(random, 0.01, 3.), 1., 100.][random.usize(..3)];
        velocity[along] = speed * side * ahead;
        velocity[across] *= [0.0001, 0.005, 0.5][random.usize(..3)];
        for tick in 0..((100. / speed) as u32).min(60) {
            let from = world.position(mover).unwrap();
            world.set_velocity(mover, velocity).unwrap();
            run(&mut world, 1);
            let to = world.position(mover).unwrap();
            assert_eq!(
                (to[along], to[across]),
                (from[along] + velocity[along], from[across]),
                "round {round}, tick {tick}"
            );
        }
    }
}

#[test]
fn a_walk_over_hills_keeps_its_speed_and_stays_grounded() {
    let random = &mut Rng::with_seed(2);
    for round in 0..300 {
        let mut heights = vec![6];
        (0..120).for_each(|_| heights.push((heights[heights.len() - 1] + random.i32(-1..=1)).clamp(1, 11)));
        let tile_at = |column: u32, row: u32| {
            let (left, right, level) =
                (heights[column as usize], heights[column as usize + 1], 11 - row as i32);
            match (level < left, level < right) {
                (true, true) => Tile::Solid,
                (false, true) => Tile::SlopeUp,
                (true, false) => Tile::SlopeDown,
                (false, false) => Tile::Empty,
            }
        };
        let (side, left) =
            if round % 2 == 0 { (8., 0.) } else { (between(random, 0.3, 30.), between(random, -3000., 0.)) };
        let mut world = World2::new();
        world.add_tile_map(TileMap::new(120, 12, side).position([left, 0.]), tile_at).unwrap();
        let half = side * if round % 4 == 0 { 0.5 } else { between(random, 0.1, 2.) };
        let (ahead, speed) =
            (if random.bool() { 1. } else { -1. }, [between(random, 0.01, 4.), 0.25, 100.][round % 3]);
        let start = [left + side * (60. - 52. * ahead), side * 20.];
        let mover = add_mover(
            &mut world,
            body().rect(rect(-half, 0., half, side)).gravity(side * 0.01),
            start,
            [0., -900.],
        );
        run(&mut world, 1);
        for tick in 0..((100. / speed) as u32).min(100) {
            let (from, velocity) = (world.position(mover).unwrap(), [speed * side * ahead, 0.]);
            world.set_velocity(mover, velocity).unwrap();
            let events = run(&mut world, 1);
            let (to, surfaces) = (world.position(mover).unwrap(), world.surfaces(mover).unwrap());
            let found = (to[0], world.is_grounded(mover), surfaces.left.or(surfaces.right), events.len());
            assert_eq!(
                found,
                (from[0] + velocity[0], true, None, 0),
                "round {round}, tick {tick}, from {from:?}"
            );
        }
    }
}

#[test]
fn a_rider_keeps_its_place_for_ten_thousand_ticks() {
    for seed in 0..6 {
        let (random, mut world, mut events) = (&mut Rng::with_seed(seed), World2::new(), Events::new());
        let (top, offset, one_way) = (between(random, -5., 5.), between(random, -10., 10.), seed % 2 == 1);
        let rider = add_mover(&mut world, body(), [offset, top], [0., 0.]);
        let floor = Solid::new(rect(-16., top - 4., 16., top)).one_way(one_way);
        let cabin = ActorDef::new().solid(floor).solid(Solid::new(rect(offset + 3., top, 16., 30.)));
        let lift = add(&mut world, cabin, Spawn::at([0., 0.]));
        for tick in 0..10_000 {
            let speed = [0.1, 7., 800.][seed as usize % 3];
            let velocity = world.position(lift).unwrap().map(|at| between(random, -speed, speed) - at * 0.1);
            world.set_velocity(lift, velocity).unwrap();
            let is_quiet = world.step(&mut events).is_empty();
            let ([x, y], [rider_x, rider_y]) =
                (world.position(lift).unwrap(), world.position(rider).unwrap());
            let found = (rider_x, rider_y, world.is_grounded(rider), is_quiet);
            assert_eq!(found, (x + offset, y + top, true, true), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn a_mover_that_starts_inside_a_one_way_platform_is_never_thrown_back() {
    let random = &mut Rng::with_seed(3);
    for round in 0..500 {
        let mut world = World2::new();
        if round % 2 == 0 {
            world.add_tile_map(TileMap::new(4, 1, 8.).position([-16., -8.]), |_, _| Tile::OneWay).unwrap();
        } else {
            let platform = ActorDef::new().solid(Solid::new(rect(-16., -8., 16., 0.)).one_way(true));
            add(
                &mut world,
                platform,
                Spawn::at([0., 0.]).velocity([(); 2].map(|()| between(random, -9., 9.))),
            );
        }
        let (from, speed) =
            ([between(random, -18., 18.), between(random, -19., -0.01)], [2., 800.][random.usize(..2)]);
        let velocity = [(); 2].map(|()| between(random, -speed, speed));
        let mover = add_mover(&mut world, body().gravity(0.), from, velocity);
        let events = run(&mut world, 1);
        assert_eq!(
            world.position(mover),
            Some([from[0] + velocity[0], from[1] + velocity[1]]),
            "round {round}"
        );
        assert!(!events.iter().any(|event| matches!(event, Event::Crushed(_))));
    }
}
