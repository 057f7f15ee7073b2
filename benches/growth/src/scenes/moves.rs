//! Cues, spawns, meters and reactions.

use hitstop::{ActorDef, Cue, CueSpawn, Event, Events, Meter, Move, Reaction, Refill, Window, World2};

use super::props::{blade, body, each, muster, neighbours};
use super::{Scene, scenes};
use crate::cost::{Cost, Fallible, cost, expect};

pub const SCENES: &[Scene] = scenes![
    armies_break_poise: 500,
    armies_stun_each_other: 500,
    armies_cancel_on_cue: 500,
    armies_throw_sparks: 500,
];

/// As `two_armies`, and each tick's blows empty a meter.
fn armies_break_poise(n: usize) -> Fallible<Cost> {
    const POISE: u32 = 0;
    let mut world = World2::new();
    let poise = Meter::new(1.).refill(Refill::Emptied);
    let soldier = world.define_actor(body().meter(POISE, poise).hit(blade().drain([(POISE, 1.)])))?;
    muster(&mut world, soldier, n)?;
    cost_of_events(&mut world, n, |event| matches!(event, Event::Emptied(_)))
}

/// As `two_armies`, and each soldier flinches on every tick, in a combo that never ends.
fn armies_stun_each_other(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let flinch = world.define_move(Move::new(5))?;
    let soldier =
        world.define_actor(body().reaction(Reaction::new().play(flinch)).hit(blade().hitstun(5)))?;
    muster(&mut world, soldier, n)?;
    cost_of_events(&mut world, 2 * neighbours(n), |event| matches!(event, Event::Hit(hit) if hit.combo > 0))
}

/// On every tick, each soldier tries a move that cancels into itself and has a cue.
fn armies_cancel_on_cue(n: usize) -> Fallible<Cost> {
    let (mut world, mut events) = (World2::new(), Events::new());
    let shout =
        world.define_move(Move::new(9).cue(1, Cue::new()).window(.., Window::new().cancel_any(true)))?;
    let soldier = world.define_actor(body())?;
    let soldiers = muster(&mut world, soldier, n)?;
    cost(&mut world, |world| {
        each(n, |i| world.try_play(soldiers[i], shout))?;
        expect(
            "cues",
            world.step(&mut events).iter().filter(|event| matches!(event, Event::Cue(_))).count(),
            n,
        )
    })
}

/// On every tick, a cue of each soldier spawns a spark that strikes its neighbours and lasts for one tick.
fn armies_throw_sparks(n: usize) -> Fallible<Cost> {
    let mut world = World2::new();
    let spark = world.define_actor(ActorDef::new().hit(blade()).lifetime(1))?;
    let throw = world.define_move(Move::new(1).loop_to(1).cue(1, Cue::new().spawn(CueSpawn::new(spark))))?;
    let soldier = world.define_actor(body().idle(throw))?;
    muster(&mut world, soldier, n)?;
    cost_of_events(&mut world, n, |event| matches!(event, Event::Removed(_)))
}

/// The cost of a step, which must give this many events of one kind.
fn cost_of_events(
    world: &mut World2,
    count: usize,
    is_of_kind: fn(&Event<hitstop::Dim2>) -> bool,
) -> Fallible<Cost> {
    let mut events = Events::new();
    cost(world, |world| {
        expect("events", world.step(&mut events).iter().filter(|it| is_of_kind(it)).count(), count)
    })
}
