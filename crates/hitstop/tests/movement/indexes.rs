//! Indexes, caches and partial copies change no result.

use fastrand::Rng;
use hitstop::{
    ActorDef, ActorId, Events2, Facing, Filter, Move, Mover, Pose, Pushbox, Snapshot, Solid, Spawn, Stance,
    Tile, TileMap, World2, circle, rect,
};

use crate::support::{between, seeds};

fn point(rng: &mut Rng, width: f32) -> [f32; 2] {
    [between(rng, 0., width), between(rng, 0., width)]
}

/// Puts one world in the state of another, through bytes, so that nothing derived comes along.
fn copy_state(from: &World2, to: &mut World2) {
    let mut snapshot = Snapshot::new();
    from.save(&mut snapshot).unwrap();
    to.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
}

#[test]
fn a_level_that_was_edited_and_rolled_back_is_as_one_loaded_afresh() {
    for seed in seeds(4) {
        let (mut rng, mut world, mut events) = (Rng::with_seed(seed), World2::new(), Events2::new());
        let (mut ring, mut walls) = (vec![(Snapshot::new(), None); 4], 0);
        for round in 0..150 {
            for _ in 0..rng.u8(..8) {
                let ([x, y], tile) = (point(&mut rng, 600.), [Tile::Empty, Tile::Solid][rng.usize(..2)]);
                let piece = world.terrain().nth(rng.usize(..80)).map(|(id, _)| id);
                let map = world.tile_maps().nth(rng.usize(..10));
                match (rng.u8(..8), piece, map) {
                    (0, Some(piece), _) => world.remove_terrain(piece).unwrap(),
                    (1, _, Some((map, _))) => world.remove_tile_map(map).unwrap(),
                    (2, ..) => {
                        let map = TileMap::new(rng.u32(1..40), rng.u32(1..30), 4.).position([x, y]);
                        world
                            .add_tile_map(map, |column, row| if column == row { tile } else { Tile::Empty })
                            .unwrap();
                    }
                    (3 | 4, _, Some((id, map))) => {
                        world.set_tile(id, rng.u32(..map.columns()), rng.u32(..map.rows()), tile).unwrap();
                    }
                    _ => drop(world.add_terrain(rect(x, y, x + 12., y + 12.)).unwrap()),
                }
            }
            let (snapshot, bytes) = &mut ring[rng.usize(..4)];
            let mut whole = Snapshot::new();
            match (rng.u8(..4), &bytes) {
                (0, _) => drop(world.step(&mut events)),
                (1, Some(bytes)) => {
                    world.restore(snapshot).unwrap();
                    world.save(&mut whole).unwrap();
                    assert!(whole.to_bytes() == *bytes, "seed {seed}, round {round}");
                }
                _ => {
                    world.save(snapshot).unwrap();
                    world.save(&mut whole).unwrap();
                    assert!(whole.to_bytes() == snapshot.to_bytes(), "seed {seed}, round {round}");
                    *bytes = Some(whole.to_bytes());
                }
            }
            let mut fresh = World2::new();
            copy_state(&world, &mut fresh);
            assert_eq!(fresh.checksum(), world.checksum());
            for _ in 0..4 {
                let (from, to) = (point(&mut rng, 600.), point(&mut rng, 600.));
                let [found, wanted] =
                    [&world, &fresh].map(|it| it.cast_ray(from, to, Filter::only_walls()).unwrap());
                assert_eq!(found, wanted, "seed {seed}, round {round}");
                walls += usize::from(found.is_some());
            }
        }
        assert!(walls > 100, "seed {seed}: {walls}");
    }
}

#[test]
fn calls_between_steps_meet_the_solids_as_the_game_has_left_them() {
    for seed in seeds(6) {
        let (mut rng, mut world, mut events) = (Rng::with_seed(seed), World2::new(), Events2::new());
        let (block, mover) = (Solid::new(rect(-8., -8., 8., 8.)), Mover::new(rect(-8., -8., 8., 8.)));
        let kinds =
            [ActorDef::new(), ActorDef::new().solid(block), ActorDef::new().mover(mover).solid(block)]
                .map(|kind| world.define_actor(kind).unwrap());
        let wall = world.define_move(Move::new(9).solid(.., Solid::new(rect(-30., 20., 30., 24.)))).unwrap();
        let kick = world.define_move(Move::new(9).from(Stance::Ground)).unwrap();
        let (mut fresh, mut stopped) = (world.clone(), 0);
        let mut actors: Vec<_> =
            (0..60).map(|at| world.spawn(kinds[at % 3], point(&mut rng, 300.)).unwrap()).collect();
        for round in 0..500 {
            let (at, kind, place) = (rng.usize(..60), kinds[rng.usize(..3)], point(&mut rng, 300.));
            let (actor, other) = (actors[at], actors[rng.usize(..60)]);
            // A call may be refused, since its actor is gone or pinned.
            match rng.u8(..12) {
                _ if !world.contains(actor) => actors[at] = world.spawn(kind, place).unwrap(),
                0 => _ = world.remove(actor),
                1 | 2 => _ = world.teleport(actor, place),
                3 => _ = world.set_scale(actor, between(&mut rng, 0.5, 2.)),
                4 => _ = world.set_definition(actor, kind),
                5 => _ = world.play(actor, wall),
                6 => _ = world.try_play(actor, wall),
                7 => _ = world.pin(actor, other, false),
                8 => _ = world.unpin(actor),
                9 => world.prepare_queries(),
                _ if round % 8 == 0 => _ = world.step(&mut events),
                _ => _ = world.set_position(actor, place),
            }
            copy_state(&world, &mut fresh);
            let (walker, travel) =
                (actors[rng.usize(..20) * 3 + 2], point(&mut rng, 400.).map(|it| it - 200.));
            let [found, wanted] = [&mut world, &mut fresh].map(|it| {
                (it.can_play(walker, kick), it.has_room(walker, mover), it.move_by(walker, travel))
            });
            assert_eq!(found, wanted, "seed {seed}, round {round}");
            stopped += usize::from(found.2.is_ok_and(|moved| moved.met != Default::default()));
        }
        assert!(stopped > 50, "seed {seed}: {stopped}");
    }
}

/// The fast paths are for plain actors that are spread evenly. A bone that nothing uses, and some idlers far away,
/// take a crowd off them.
#[test]
fn a_crowd_is_pushed_alike_on_the_fast_and_the_general_paths() {
    for seed in seeds(6) {
        let [fast, general] = [false, true].map(|is_general| {
            let (mut rng, mut world, mut events) = (Rng::with_seed(seed), World2::new(), Events2::new());
            let kinds = [circle(0., 0., 8.), circle(3., 0., 6.), rect(-4., -6., 8., 6.)]
                .map(|shape| world.define_actor(ActorDef::new().push(Pushbox::new(shape))).unwrap());
            let width = between(&mut rng, 200., 400.);
            let mut spawn = |_| {
                // Some share a place, so that only their ids can part them.
                let at = point(&mut rng, width).map(|it| (it / 4.).floor() * 4.);
                let spawn = Spawn::at(at).velocity(point(&mut rng, 12.).map(|it| it - 6.));
                let actor = world.spawn_with(kinds[rng.usize(..1 + seed as usize % 3)], spawn).unwrap();
                world.set_facing(actor, if rng.bool() { Facing::Left } else { Facing::Right }).unwrap();
                actor
            };
            let crowd: Vec<ActorId> = (0..150).map(&mut spawn).collect();
            if is_general {
                crowd.iter().for_each(|&actor| world.set_bone(actor, 0, Pose::default()).unwrap());
                (1..500_u16)
                    .for_each(|far| _ = world.spawn(kinds[0], [f32::from(far) * 1000., 1e5]).unwrap());
            }
            let first = world.position(crowd[0]);
            (0..4).for_each(|_| _ = world.step(&mut events));
            assert_ne!(world.position(crowd[0]), first);
            Vec::from_iter(crowd.iter().map(|&actor| world.position(actor).unwrap().map(f32::to_bits)))
        });
        assert!(fast == general, "seed {seed}");
    }
}
