//! Movers, solids and pushboxes.

use std::ops::Range;

use hitstop::{
    ActorDef, ActorId, Event, Events, Grab, Hitbox, Move, Mover, Pushbox, Reaction, Snapshot, Solid, Stance,
    Stun, Tile, World2, circle, rect,
};

use super::level::add_chunks;
use super::props::{body, each, plus, side, spot};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    walkers_on_chunks: 500,
    crates_on_a_floor: 1000,
    tower_of_crates: 1000,
    move_by_among_pillars: 300,
    crates_move_by: 300,
    room_among_pillars: 300,
    first_tries_on_platforms: 300,
    throws_among_pillars: 300,
    corner_pushes_at_pillars: 300,
    pile_of_pushboxes: 20_000,
];

/// A level streamed as tile maps of 8 by 8, with one walker on each.
fn walkers_on_chunks(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let walker = world.define_actor(ActorDef::new().mover(falling()))?;
    add_chunks(&mut world, n, Tile::Solid)?;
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
    add_pillars(&mut world, n)?;
    let walker = world.define_actor(ActorDef::new().mover(Mover::new(rect(-4., 0., 4., 8.))))?;
    let walkers = each(n, |i| world.spawn(walker, spot(i, n, 32.)))?;
    world.step(&mut Events::new());
    cost(&mut world, |world| {
        let moves = each(n, |i| world.move_by(walkers[i], [5., 0.]))?;
        expect("stopped", moves.iter().filter(|moved| moved.met.right.is_some()).count(), n)
    })
}

/// Each crate is walked by hand into the next one's place, so every call changes a solid.
fn crates_move_by(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let wooden = world.define_actor(wooden_crate())?;
    let crates = each(n, |i| world.spawn(wooden, [i as f32 * 10., 0.]))?;
    let mut events = Events::new();
    cost(&mut world, |world| {
        each(n, |i| world.teleport(crates[i], [i as f32 * 10., 0.]))?;
        let moves = each(n, |i| world.move_by(crates[i], [5., 0.]))?;
        world.step(&mut events);
        expect("stopped", moves.iter().filter(|moved| moved.met.right.is_some()).count(), n - 1)
    })
}

/// Each mover asks whether it could grow into the solid beside it, and is then changed.
fn room_among_pillars(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    add_pillars(&mut world, n)?;
    let walker = world.define_actor(ActorDef::new().mover(falling()))?;
    let walkers = each(n, |i| world.spawn(walker, spot(i, n, 32.)))?;
    cost(&mut world, |world| {
        let rooms = each(n, |i| {
            world.set_mover(walkers[i], falling())?;
            world.has_room(walkers[i], Mover::new(rect(-8., 0., 8., 8.)))
        })?;
        expect("cramped", rooms.iter().filter(|&&has_room| !has_room).count(), n)
    })
}

/// Each mover is spawned on a solid and at once tries a move from the ground, so it must look for its floor.
fn first_tries_on_platforms(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    add_pillars(&mut world, n)?;
    let walker = world.define_actor(ActorDef::new().mover(falling()))?;
    let (kick, mut start) = (world.define_move(Move::new(10).from(Stance::Ground))?, Snapshot::new());
    world.save(&mut start)?;
    cost(&mut world, |world| {
        world.restore(&start)?;
        let kickers = each(n, |i| {
            let walker = world.spawn(walker, plus(spot(i, n, 32.), [10., 12.]))?;
            Ok(world.try_play(walker, kick)?.map(|_| walker))
        })?;
        let kickers: Vec<_> = kickers.into_iter().flatten().collect();
        expect("kicks", kickers.len(), n)?;
        each(n, |i| world.stop(kickers[i]))?;
        world.prepare_queries();
        expect("able", each(n, |i| world.can_play(kickers[i], kick))?.iter().flatten().count(), n)
    })
}

/// Each victim is held inside a solid, and is let go short of it. Half are movers, and half have pushboxes.
fn throws_among_pillars(n: usize) -> Fallible<Cost> {
    let (mut world, mut events, mut holding) = (World2::new(), Events::new(), Snapshot::new());
    add_pillars(&mut world, n)?;
    let grab = Grab::new(world.define_move(Move::new(1).hold(true))?).at([10., 0.]);
    let wrestler = world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 2.)).grab(grab)))?;
    let shape = rect(-4., 0., 4., 8.);
    let kinds = [
        world.define_actor(body().mover(Mover::new(shape)))?,
        world.define_actor(body().push(Pushbox::new(shape)))?,
    ];
    let wrestlers = each(n, |i| world.spawn(wrestler, spot(i, n, 32.)))?;
    let victims = each(n, |i| world.spawn(kinds[i % 2], spot(i, n, 32.)))?;
    (0..2).for_each(|_| _ = world.step(&mut events));
    world.save(&mut holding)?;
    cost(&mut world, |world| {
        world.restore(&holding)?;
        each(n, |i| world.release(wrestlers[i], [0., 0.]))?;
        let released = world.step(&mut events).iter().filter(|it| matches!(it, Event::Released(_))).count();
        expect("released", released, n)?;
        expect("stopped short", count_moved(world, &victims, 1.9..2.1), n)
    })
}

/// Each victim is knocked against a solid, which pushes its attacker back.
fn corner_pushes_at_pillars(n: usize) -> Fallible<Cost> {
    let (mut world, mut events, mut struck) = (World2::new(), Events::new(), Snapshot::new());
    add_pillars(&mut world, n)?;
    let mover = Mover::new(rect(-4., 0., 4., 8.));
    let boxer = ActorDef::new().mover(mover).hit(Hitbox::new(circle(0., 0., 2.)).knockback([5., 0.]));
    let victim = body().mover(mover).reaction(Reaction::new().stun(Stun::Ticks(9)).corner_push(1.));
    let (boxer, victim) = (world.define_actor(boxer)?, world.define_actor(victim)?);
    let boxers = each(n, |i| world.spawn(boxer, spot(i, n, 32.)))?;
    each(n, |i| world.spawn(victim, plus(spot(i, n, 32.), [2., 0.])))?;
    world.step(&mut events);
    world.save(&mut struck)?;
    cost(&mut world, |world| {
        world.restore(&struck)?;
        world.step(&mut events);
        expect("pushed back", count_moved(world, &boxers, -5.1..-4.9), n)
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

/// Spawns a solid just to the right of each of `n` places.
fn add_pillars(world: &mut World2, n: usize) -> Fallible {
    let pillar = world.define_actor(ActorDef::new().solid(Solid::new(rect(6., -4., 14., 12.))))?;
    each(n, |i| world.spawn(pillar, spot(i, n, 32.))).map(drop)
}

/// The number of actors that are this far along x from their places beside the pillars.
fn count_moved(world: &World2, actors: &[ActorId], travel: Range<f32>) -> usize {
    let moved = |(i, &actor)| Some(world.position(actor)?[0] - spot(i, actors.len(), 32.)[0]);
    actors.iter().enumerate().filter_map(moved).filter(|moved| travel.contains(moved)).count()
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
