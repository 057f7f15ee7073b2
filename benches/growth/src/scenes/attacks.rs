//! Hitboxes and their logs.

use hitstop::{ActorDef, Events, Facing, Hitbox, Hurtbox, Sensor, Spawn, World2, circle, ray};

use super::props::{blade, block, body, each, muster, neighbours, spot};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    two_armies: 200,
    two_armies_shoot: 800,
    two_armies_redraw_blades: 300,
    draw_each_actor: 300,
    saws_clear_their_logs: 2000,
    boss_of_many_boxes: 200,
    auras_with_long_logs: 1000,
    piercing_shots: 300,
    auras_in_slow_motion: 1000,
    auras_heal_one_player: 300,
    shots_at_a_flying_boss: 200,
];

/// Soldiers stand like the squares of a chessboard, and each strikes the four beside it on every tick.
fn two_armies(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let soldier = world.define_actor(body().hit(blade()))?;
    muster(&mut world, soldier, n)?;
    cost(&mut world, |world| expect("hits", world.step(&mut events).len(), 2 * neighbours(n)))
}

/// Two square armies face each other, and each soldier fires a ray that stops at its first victim.
fn two_armies_shoot(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let soldier = world.define_actor(body())?;
    let bullet = Hitbox::new(ray(0., 0., 3000., 0.)).damage(1.).max_hits(1);
    let soldiers = each(n, |i| {
        let (team, [x, y]) = (i % 2, spot(i / 2, n / 2, 10.));
        let facing = [Facing::Right, Facing::Left][team];
        world.spawn_with(soldier, Spawn::at([-facing.sign() * (x + 20.), y]).facing(facing).team(team as u32))
    })?;
    cost(&mut world, |world| {
        each(n, |i| world.start_attack(soldiers[i], 1, bullet))?;
        expect("hits", world.step(&mut events).len(), n)
    })
}

/// As `two_armies`, in a game that computes each blade's shape on every tick.
fn two_armies_redraw_blades(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let soldier = world.define_actor(body())?;
    let soldiers = muster(&mut world, soldier, n)?;
    let swings = each(n, |i| world.start_attack(soldiers[i], u32::MAX, blade()))?;
    cost(&mut world, |world| {
        for &swing in &swings {
            world.clear_hitboxes(swing)?;
            world.add_hitbox(swing, blade())?;
        }
        expect("hits", world.step(&mut events).len(), 2 * neighbours(n))
    })
}

/// A debug view draws actor by actor, while each has an attack that was started from code.
fn draw_each_actor(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let soldier = world.define_actor(body())?;
    let soldiers = muster(&mut world, soldier, n)?;
    each(n, |i| world.start_attack(soldiers[i], u32::MAX, blade()))?;
    cost(&mut world, |world| {
        expect("boxes", soldiers.iter().map(|&it| world.boxes_of(it).count()).sum(), 2 * n)
    })
}

/// Each saw has one victim, and forgets it so as to strike again.
fn saws_clear_their_logs(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let victim = world.define_actor(body())?;
    let saw = world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 4.))))?;
    each(n, |i| world.spawn(victim, spot(i, n, 32.)))?;
    let saws = each(n, |i| world.spawn(saw, spot(i, n, 32.)))?;
    let attacks: Vec<_> = saws.iter().filter_map(|&saw| world.own_attack(saw)).collect();
    cost(&mut world, |world| {
        each(n, |i| world.clear_log(attacks[i]))?;
        world.step(&mut events);
        expect("hits", events.hits().count(), n)
    })
}

/// One actor has N hurtboxes, and a swept shot touches each.
fn boss_of_many_boxes(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let boss = (0..n).fold(ActorDef::new(), |boss, i| boss.hurt(Hurtbox::new(block(spot(i, n, 16.)))));
    let boss = world.define_actor(boss)?;
    let shot =
        world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 2.)).sweep(true).rehit(1)))?;
    world.spawn(boss, [0., 0.])?;
    each(n, |i| world.spawn(shot, spot(i, n, 16.)))?;
    cost(&mut world, |world| expect("hits", world.step(&mut events).len(), n))
}

/// One aura for every 100 enemies has passed over them all, and waits to `rehit`. The tick measured has no contact.
/// The rules make this log grow as the square of the size, so its memory is judged for each entry.
fn auras_with_long_logs(n: usize) -> Fallible<Cost> {
    auras_wait(n, 1.)
}

/// The same, while time passes at half its pace.
fn auras_in_slow_motion(n: usize) -> Fallible<Cost> {
    auras_wait(n, 0.5)
}

fn auras_wait(n: usize, time_scale: f32) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    world.set_world_time_scale(time_scale)?;
    let enemy = world.define_actor(body())?;
    let aura =
        world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 5000.)).rehit(1_000_000)))?;
    each(n, |i| world.spawn(enemy, spot(i, n, 32.)))?;
    for _ in 0..n / 100 {
        let aura = world.spawn(aura, [0., 0.])?;
        expect("hits", world.step(&mut events).len(), n)?;
        world.teleport(aura, [-10_000., 0.])?;
    }
    cost(&mut world, |world| expect("events", world.step(&mut events).len(), 0))
        .map(|cost| cost.for_each_entry(&world))
}

/// For 300 ticks, one shot for every 5 enemies flies along the ranks, going on to the next rank at each end.
fn piercing_shots(n: usize) -> Fallible<Cost> {
    const TICKS: usize = 300;
    let mut events = Events::new();
    cost(&mut World2::new(), |world| {
        *world = World2::new();
        let enemy = world.define_actor(body())?;
        let shot = world
            .define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 2.)).sweep(false).reentry(false)))?;
        each(n, |i| world.spawn(enemy, spot(i, n, 12.)))?;
        let shots = each(n / 5, |_| world.spawn(shot, [0., 0.]))?;
        (0..TICKS).try_for_each(|tick| {
            each(n / 5, |i| world.set_position(shots[i], spot((5 * i + tick) % n, n, 12.)))?;
            expect("hits", world.step(&mut events).len(), n / 5)
        })
    })
}

/// Each of a crowd has an aura that covers the level, and whose mask matches one player.
fn auras_heal_one_player(n: usize) -> Fallible<Cost> {
    const PLAYERS: u64 = 2;
    let (mut world, mut events) = (World2::new(), Events::new());
    let priest = world.define_actor(body().hit(Hitbox::new(circle(0., 0., 5000.)).mask(PLAYERS).rehit(1)))?;
    let player =
        world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 4.)).layers(PLAYERS)))?;
    each(n, |i| world.spawn(priest, spot(i, n, 32.)))?;
    world.spawn(player, [16., 16.])?;
    cost(&mut world, |world| expect("hits", world.step(&mut events).len(), n))
}

/// As `boss_of_many_boxes`, with the boss and the shots flying along together, and a sensor on each shot.
fn shots_at_a_flying_boss(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let boss = (0..n).fold(ActorDef::new(), |boss, i| boss.hurt(Hurtbox::new(block(spot(i, n, 16.)))));
    let boss = world.define_actor(boss)?;
    let tip = circle(0., 0., 2.);
    let shot = world.define_actor(ActorDef::new().hit(Hitbox::new(tip).rehit(1)).sensor(Sensor::new(tip)))?;
    world.spawn_with(boss, Spawn::at([0., 0.]).velocity([8., 0.]))?;
    each(n, |i| world.spawn_with(shot, Spawn::at(spot(i, n, 16.)).velocity([8., 0.])))?;
    cost(&mut world, |world| {
        world.step(&mut events);
        expect("hits", events.hits().count(), n)
    })
}
