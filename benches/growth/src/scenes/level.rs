//! Terrain and tile maps.

use hitstop::{
    ActorDef, Events, Filter, Hitbox, Snapshot, Spawn, Tile, TileMap, TileMapId, Walls, World2, circle,
};

use super::props::{blade, block, body, each, plus, side, spot};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    sight_before_a_step: 300,
    digging_with_saves: 500,
    digging_a_map_with_saves: 20_000,
    digging_chunks_with_saves: 500,
    digging_with_rollback: 500,
    streaming_chunks: 500,
    sight_over_chunks: 500,
    shots_over_chunks: 500,
    spikes_on_chunks: 500,
];

/// A level has just been loaded, and the game casts a ray at each piece of it to place things.
fn sight_before_a_step(n: usize) -> Fallible<Cost> {
    cost(&mut World2::new(), |world| {
        *world = World2::new();
        each(n, |i| world.add_terrain(block(spot(i, n, 32.))))?;
        let down = |at| world.cast_ray(plus(at, [4., 16.]), plus(at, [4., 0.]), Filter::only_walls());
        expect("floors", each(n, |i| down(spot(i, n, 32.)))?.iter().flatten().count(), n)
    })
}

/// A tenth of the level is dug out, one piece a tick, with a save for rollback after each tick.
fn digging_with_saves(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let pieces = each(n, |i| world.add_terrain(block(spot(i, n, 8.))))?;
    let (mut start, mut ring) = (Snapshot::new(), vec![Snapshot::new(); 8]);
    world.save(&mut start)?;
    cost(&mut world, |world| {
        world.restore(&start)?;
        for (tick, &piece) in pieces.iter().step_by(10).enumerate() {
            world.remove_terrain(piece)?;
            world.step(&mut events);
            world.save(&mut ring[tick % 8])?;
        }
        expect("pieces", world.terrain().count(), n - n / 10)
    })
}

/// One tile in a hundred of a single map is dug out, one a tick, with a save after each tick.
fn digging_a_map_with_saves(n: usize) -> Fallible<Cost> {
    let (mut world, columns) = (World2::new(), side(n) as u32);
    let map = world.add_tile_map(TileMap::new(columns, columns, 16.), |_, _| Tile::Solid)?;
    let tiles: Vec<_> = (0..n as u32 / 100).map(|i| (map, 97 * i % columns, 97 * i / columns)).collect();
    cost_of_digging(&mut world, &tiles)
}

/// One tile is dug out of every tenth chunk, one a tick, with a save after each tick.
fn digging_chunks_with_saves(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let tiles: Vec<_> =
        add_chunks(&mut world, n, Tile::Solid)?.iter().step_by(10).map(|&map| (map, 3, 7)).collect();
    cost_of_digging(&mut world, &tiles)
}

/// Each piece that is dug out is put back by a restore, and a ray then finds it.
fn digging_with_rollback(n: usize) -> Fallible<Cost> {
    let (mut world, mut events, mut saved) = (World2::new(), Events::new(), Snapshot::new());
    let pieces = each(n, |i| world.add_terrain(block(spot(i, n, 32.))))?;
    world.save(&mut saved)?;
    cost(&mut world, |world| {
        let floors = each(n, |i| {
            world.remove_terrain(pieces[i])?;
            world.step(&mut events);
            world.restore(&saved)?;
            world.cast_ray(
                plus(spot(i, n, 32.), [4., 16.]),
                plus(spot(i, n, 32.), [4., 0.]),
                Filter::only_walls(),
            )
        })?;
        expect("floors", floors.iter().flatten().count(), n)
    })
}

/// On each tick one chunk of a level with spikes is unloaded, and another is loaded in its place.
fn streaming_chunks(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let mut maps = add_chunks(&mut world, n, Tile::Hazard(0))?;
    add_spikes(&mut world, 1)?;
    cost(&mut world, |world| {
        let hits = each(n, |i| {
            world.remove_tile_map(maps[i])?;
            maps[i] = add_chunk(world, spot(i, n, 128.), Tile::Hazard(0))?;
            world.step(&mut events);
            Ok(events.hits().count())
        })?;
        expect("hits", hits.iter().sum(), n)
    })
}

/// A ray is cast at the floor of each chunk.
fn sight_over_chunks(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    add_chunks(&mut world, n, Tile::Solid)?;
    cost(&mut world, |world| {
        let down = |at| world.cast_ray(plus(at, [60., 64.]), plus(at, [60., 4.]), Filter::only_walls());
        expect("floors", each(n, |i| down(spot(i, n, 128.)))?.iter().flatten().count(), n)
    })
}

/// In each chunk a shot that walls would end flies at a target.
fn shots_over_chunks(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    add_chunks(&mut world, n, Tile::Solid)?;
    let (target, shot) =
        (world.define_actor(body())?, world.define_actor(ActorDef::new().hit(blade().walls(Walls::End)))?);
    for definition in [target, shot] {
        each(n, |i| {
            world.spawn_with(definition, Spawn::at(plus(spot(i, n, 128.), [64., 32.])).velocity([0.001, 0.]))
        })?;
    }
    cost(&mut world, |world| {
        world.step(&mut events);
        expect("hits", events.hits().count(), n)
    })
}

/// Every chunk has a floor of spikes, and a victim on them.
fn spikes_on_chunks(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    add_chunks(&mut world, n, Tile::Hazard(0))?;
    add_spikes(&mut world, n)?;
    cost(&mut world, |world| {
        world.step(&mut events);
        expect("hits", events.hits().count(), n)
    })
}

/// Adds a tile map of 8 by 8 that has only a floor.
fn add_chunk(world: &mut World2, at: [f32; 2], floor: Tile) -> Result<TileMapId, hitstop::Error> {
    world.add_tile_map(
        TileMap::new(8, 8, 16.).position(at),
        |_, row| if row == 7 { floor } else { Tile::Empty },
    )
}

pub fn add_chunks(world: &mut World2, n: usize, floor: Tile) -> Fallible<Vec<TileMapId>> {
    each(n, |i| add_chunk(world, spot(i, n, 128.), floor))
}

/// Spawns the hazard, and a victim on a tile of each of `n` chunks.
fn add_spikes(world: &mut World2, n: usize) -> Fallible {
    let spikes =
        world.define_actor(ActorDef::new().hazard(0).hit(Hitbox::new(circle(0., 0., 4.)).rehit(1)))?;
    let victim = world.define_actor(body())?;
    world.spawn(spikes, [0., 0.])?;
    each(n, |i| world.spawn(victim, plus(spot(i, n, 128.), [56., 8.]))).map(drop)
}

/// The cost of emptying some tiles, each by its map, column and row, with a step and a save after each.
fn cost_of_digging(world: &mut World2, tiles: &[(TileMapId, u32, u32)]) -> Fallible<Cost> {
    let (mut start, mut ring, mut events) = (Snapshot::new(), vec![Snapshot::new(); 8], Events::new());
    world.save(&mut start)?;
    cost(world, |world| {
        world.restore(&start)?;
        let mut dug = 0;
        for (tick, &(map, column, row)) in tiles.iter().enumerate() {
            dug += usize::from(world.tile(map, column, row) == Some(Tile::Solid));
            world.set_tile(map, column, row, Tile::Empty)?;
            world.step(&mut events);
            world.save(&mut ring[tick % 8])?;
        }
        expect("tiles dug", dug, tiles.len())
    })
}
