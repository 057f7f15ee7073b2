//! Movers, solids and pushboxes.

use hitstop::{ActorDef, ActorId, Events, Mover, Pushbox, Solid, Tile, TileMap, World2, circle, rect};

use super::props::{each, plus, side, spot};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    walkers_on_chunks: 500,
    crates_on_a_floor: 1000,
    tower_of_crates: 1000,
    move_by_among_pillars: 300,
    pile_of_pushboxes: 20_000,
];

/// A level streamed as tile maps of 8 by 8, with one walker on each.
fn walkers_on_chunks(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let walker = world.define_actor(ActorDef::new().mover(falling()))?;
    let floor = |_, row| if row == 7 { Tile::Solid } else { Tile::Empty };
    each(n, |i| world.add_tile_map(TileMap::new(8, 8, 16.).position(spot(i, n, 128.)), floor))?;
    let walkers = each(n, |i| world.spawn(walker, plus(spot(i, n, 128.), [64., 16.])))?;
    cost_of_standing(&mut world, &walkers)
}

/// Movers that are also solids, side by side and not touching.
fn crates_on_a_floor(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let wooden = world.define_actor(wooden_crate())?;
    world.add_terrain(rect(-16., -16., n as f32 * 16., 0.))?;
    let crates = each(n, |i| world.spawn(wooden, [i as f32 * 16., 0.]))?;
    cost_of_standing(&mut world, &crates)
}

/// Each crate stands on the one before.
fn tower_of_crates(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let wooden = world.define_actor(wooden_crate())?;
    world.add_terrain(rect(-16., -16., 16., 0.))?;
    let crates = each(n, |i| world.spawn(wooden, [0., i as f32 * 8.]))?;
    cost_of_standing(&mut world, &crates)
}

/// A game that keeps its own velocities walks each mover into a solid beside it.
fn move_by_among_pillars(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let pillar = world.define_actor(ActorDef::new().solid(Solid::new(rect(6., -4., 14., 12.))))?;
    let walker = world.define_actor(ActorDef::new().mover(Mover::new(rect(-4., 0., 4., 8.))))?;
    each(n, |i| world.spawn(pillar, spot(i, n, 32.)))?;
    let walkers = each(n, |i| world.spawn(walker, spot(i, n, 32.)))?;
    world.step(&mut Events::new());
    cost(&mut world, |world| {
        let moves = each(n, |i| world.move_by(walkers[i], [5., 0.]))?;
        expect("stopped", moves.iter().filter(|moved| moved.met.right.is_some()).count(), n)
    })
}

/// All are spawned within one unit of a point. Every pair overlaps, so the size is the number of pairs.
fn pile_of_pushboxes(pairs: usize) -> Fallible<Cost> {
    let n = (2 * pairs).isqrt();
    let (mut world, mut events) = (World2::new(), Events::new());
    let slime = world.define_actor(ActorDef::new().push(Pushbox::new(circle(0., 0., 8.))))?;
    let start = |i| spot(i, n, 1. / side(n) as f32);
    let slimes = each(n, |i| world.spawn(slime, start(i)))?;
    cost(&mut world, |world| {
        each(n, |i| world.teleport(slimes[i], start(i)))?;
        world.step(&mut events);
        let pushed = (0..n).filter(|&i| world.position(slimes[i]) != Some(start(i))).count();
        expect("pushed, of the half that must be", pushed.min(n / 2), n / 2)
    })
}

fn falling() -> Mover {
    Mover::new(rect(-4., 0., 4., 8.)).gravity(0.5)
}

fn wooden_crate() -> hitstop::ActorDef2 {
    ActorDef::new().mover(falling()).solid(Solid::new(rect(-4., 0., 4., 8.)))
}

/// The cost of a step, after which all the movers must be on the ground.
fn cost_of_standing(world: &mut World2, movers: &[ActorId]) -> Fallible<Cost> {
    let mut events = Events::new();
    cost(world, |world| {
        world.step(&mut events);
        expect("grounded", movers.iter().filter(|&&mover| world.is_grounded(mover)).count(), movers.len())
    })
}
