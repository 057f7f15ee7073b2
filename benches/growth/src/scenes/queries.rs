//! Sensors and queries.

use hitstop::{ActorDef, Event, Events, Filter, Hurtbox, Sensor, Spawn, World2, circle};

use super::props::{body, each, plus, spot};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    guards_watch_for_players: 300,
    homing_shots_steer: 300,
    homing_over_a_horde: 300,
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
