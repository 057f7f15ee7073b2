//! Sensors and queries.

use hitstop::{ActorDef, Event, Events, Filter, Hurtbox, Sensor, Spawn, World2, circle};

use super::props::{body, each, plus, spot};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    guards_watch_for_players: 300,
    homing_shots_steer: 300,
    homing_over_a_horde: 300,
    archers_aim_across_a_field: 1000,
    boids_look_and_move: 1000,
    spawners_look_for_room: 1000,
];

/// Each guard's sensor covers the level, and its mask matches one player.
fn guards_watch_for_players(n: usize) -> Fallible<Cost> {
    const PLAYERS: u64 = 2;
    let (mut world, mut events) = (World2::new(), Events::new());
    let guard = world.define_actor(body().sensor(Sensor::new(circle(0., 0., 5000.)).mask(PLAYERS)))?;
    let player =
        world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 4.)).layers(PLAYERS)))?;
    each(n, |i| world.spawn(guard, spot(i, n, 32.)))?;
    world.spawn(player, [16., 16.])?;
    expect("alerts", world.step(&mut events).iter().filter(|it| matches!(it, Event::Enter(_))).count(), n)?;
    cost(&mut world, |world| expect("events", world.step(&mut events).len(), 0))
}

/// After `prepare_queries`, each shot finds the enemy beside it and is turned toward that.
fn homing_shots_steer(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let (enemy, shot) = (world.define_actor(body())?, world.define_actor(ActorDef::new())?);
    let enemies = each(n, |i| world.spawn(enemy, spot(i, n, 32.)))?;
    let shots = each(n, |i| world.spawn(shot, plus(spot(i, n, 32.), [10., 0.])))?;
    cost(&mut world, |world| {
        world.prepare_queries();
        let mut locked = 0;
        for (i, &shot) in shots.iter().enumerate() {
            let target = world.nearest(plus(spot(i, n, 32.), [10., 0.]), 300., Filter::new())?;
            locked += usize::from(target.and_then(|target| target.actor()) == Some(enemies[i]));
            world.set_velocity(shot, [-1., 0.])?;
        }
        expect("locked on", locked, n)
    })
}

/// After `prepare_queries`, and with no change between, each of a horde seeks the one player for its shot.
fn homing_over_a_horde(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let kind = world.define_actor(body())?;
    let horde = each(n, |i| world.spawn_with(kind, Spawn::at(spot(i, n, 32.)).team(1)))?;
    world.spawn_with(kind, Spawn::at([-32., -32.]).team(0))?;
    cost(&mut world, |world| {
        world.prepare_queries();
        let targets = each(n, |i| world.nearest(spot(i, n, 32.), 5000., Filter::new().asker(horde[i])))?;
        expect("locked on", targets.iter().flatten().count(), n)
    })
}

/// Two armies stand far apart, and each soldier finds the nearest enemy and the first in its line of fire.
fn archers_aim_across_a_field(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let kind = world.define_actor(body())?;
    let place = |i: usize| plus(spot(i / 2, n / 2, 10.), [(i % 2) as f32 * 2000., 0.]);
    let archers = each(n, |i| world.spawn_with(kind, Spawn::at(place(i)).team(i as u32 % 2)))?;
    cost(&mut world, |world| {
        world.prepare_queries();
        let targets = each(n, |i| {
            let (filter, ahead) = (Filter::new().asker(archers[i]), [[3000., 0.], [-3000., 0.]][i % 2]);
            Ok(world.nearest(place(i), 5000., filter)?.and(world.cast_ray(
                place(i),
                plus(place(i), ahead),
                filter,
            )?))
        })?;
        expect("locked on", targets.iter().flatten().count(), n)
    })
}

/// Each actor finds its nearest neighbour, and is moved before the next one looks.
fn boids_look_and_move(n: usize) -> Fallible<Cost> {
    let (mut world, mut offset) = (World2::new(), 1.);
    let kind = world.define_actor(body())?;
    let boids = each(n, |i| world.spawn(kind, spot(i, n, 32.)))?;
    cost(&mut world, |world| {
        world.prepare_queries();
        offset = -offset;
        let neighbours = each(n, |i| {
            world.set_position(boids[i], plus(spot(i, n, 32.), [offset, 0.]))?;
            world.nearest(spot(i, n, 32.), 100., Filter::new().asker(boids[i]))
        })?;
        expect("neighbours", neighbours.iter().flatten().count(), n)
    })
}

/// Each place in an empty world is checked for room, and then filled.
fn spawners_look_for_room(n: usize) -> Fallible<Cost> {
    let mut hits = Vec::new();
    cost(&mut World2::new(), |world| {
        *world = World2::new();
        let kind = world.define_actor(body())?;
        world.prepare_queries();
        for [x, y] in (0..2 * n).map(|i| spot(i % n, n, 32.)) {
            world.overlap(circle(x, y, 4.), Filter::new(), &mut hits)?;
            if hits.is_empty() {
                world.spawn(kind, [x, y])?;
            }
        }
        expect("actors", world.actor_count(), n)
    })
}
