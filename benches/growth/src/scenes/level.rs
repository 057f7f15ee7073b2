//! Terrain and tile maps.

use hitstop::{Events, Filter, Snapshot, World2};

use super::props::{block, each, plus, spot};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    sight_before_a_step: 300,
    digging_with_saves: 500,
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
