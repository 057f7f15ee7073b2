//! Owners, parents and teams.

use hitstop::{ActorDef, ActorId, Spawn, World2};

use super::props::{blade, body, each, muster, spot};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    owners_respawn: 300,
    owners_change_sides: 300,
    owners_are_renumbered: 500,
    swords_are_swapped: 5000,
    arrows_stick_in_a_boss: 1000,
];

/// Pooled turrets, each with a shot in flight, are started again.
fn owners_respawn(n: usize) -> Fallible<Cost> {
    let (mut world, turrets, shots) = turrets_and_shots(n)?;
    let cost = cost(&mut world, |world| {
        each(n, |i| world.reset(turrets[i], Spawn::at([0., 0.]).team(7))).map(drop)
    })?;
    expect("shots on the new team", shots.iter().filter(|&&shot| world.team(shot) == Some(7)).count(), n)?;
    Ok(cost)
}

/// Each turret is captured, and its shot follows.
fn owners_change_sides(n: usize) -> Fallible<Cost> {
    let ((mut world, turrets, shots), mut team) = (turrets_and_shots(n)?, 0);
    cost(&mut world, |world| {
        team += 1;
        each(n, |i| world.set_team(turrets[i], Some(team)))?;
        expect("shots on the new team", shots.iter().filter(|&&it| world.team(it) == Some(team)).count(), n)
    })
}

/// An engine gives each turret a new entity number, as after loading a game.
fn owners_are_renumbered(n: usize) -> Fallible<Cost> {
    let ((mut world, turrets, _), mut data) = (turrets_and_shots(n)?, 0);
    cost(&mut world, |world| {
        data += 1;
        each(n, |i| world.set_data(turrets[i], data))?;
        expect("renumbered", turrets.iter().filter(|&&it| world.data(it) == Some(data)).count(), n)
    })
}

/// Each soldier's pinned sword is removed, and a new one is spawned on it.
fn swords_are_swapped(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let (soldier, sword) = (world.define_actor(body())?, world.define_actor(ActorDef::new().hit(blade()))?);
    let soldiers = muster(&mut world, soldier, n)?;
    let in_hand = |i: usize| Spawn::at([4., 0.]).parent(soldiers[i]);
    let mut swords = each(n, |i| world.spawn_with(sword, in_hand(i)))?;
    let cost = cost(&mut world, |world| {
        each(n, |i| world.remove(swords[i]))?;
        swords = each(n, |i| world.spawn_with(sword, in_hand(i)))?;
        Ok(())
    })?;
    expect("armed", (0..n).filter(|&i| world.parent(swords[i]) == Some(soldiers[i])).count(), n)?;
    Ok(cost)
}

/// Arrows that each carry a flame are pinned to one actor, last first, and then freed.
fn arrows_stick_in_a_boss(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let kind = world.define_actor(ActorDef::new())?;
    let boss = world.spawn(kind, [0., 0.])?;
    let arrows = each(n, |i| world.spawn(kind, spot(i, n, 1.)))?;
    each(n, |i| world.spawn_with(kind, Spawn::at([0., 0.]).parent(arrows[i])))?;
    cost(&mut world, |world| {
        each(n, |i| world.pin(arrows[n - 1 - i], boss, true))?;
        expect("stuck", arrows.iter().filter(|&&arrow| world.parent(arrow) == Some(boss)).count(), n)?;
        each(n, |i| world.unpin(arrows[i])).map(drop)
    })
}

fn turrets_and_shots(n: usize) -> Fallible<(World2, Vec<ActorId>, Vec<ActorId>)> {
    let mut world = World2::new();
    let (turret, shot) = (world.define_actor(body())?, world.define_actor(ActorDef::new().hit(blade()))?);
    let turrets = each(n, |i| world.spawn(turret, spot(i, n, 32.)))?;
    let shots = each(n, |i| world.spawn_with(shot, Spawn::at(spot(i, n, 32.)).owner(turrets[i])))?;
    Ok((world, turrets, shots))
}
