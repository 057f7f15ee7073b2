//! What the last fight adds: meters, reactions and grabs, with every key that they have.

use hitstop::{
    ActorDef, ActorDefId, ActorId, Cue, Error, Grab, Hitbox, Meter, Move, MoveId, Reaction, ReactsTo, Refill,
    Stun, Window, World,
};

use crate::definitions::{self, BONES, vary};
use crate::{Dice, Stage};

/// The fights whose seeds are from this one on have meters, reactions and grabs.
pub const REACTIONS: u64 = 9;

const METERS: u32 = 3;

/// Adds to the definitions of a fight with whole moves.
pub(crate) fn redefine<D: Stage>(
    world: &mut World<D>,
    (actors, moves): (&[ActorDefId], &[MoveId]),
    dice: &mut Dice,
) -> Result<(), Error> {
    let mut set = world.definition_set();
    for (id, before) in actors.iter().filter_map(|&id| Some((id, world.actor_def(id)?))) {
        set.set_actor(id, actor(before.clone(), moves, dice))?;
    }
    for (id, before) in moves.iter().filter_map(|&id| Some((id, world.move_def(id)?))) {
        set.set_move(id, action(before.clone(), moves, dice))?;
    }
    world.define_all(set)
}

fn table(dice: &mut Dice, low: i32, high: i32) -> [(u32, f32); 2] {
    [(); 2].map(|()| (dice.below(METERS), dice.between(low, high)))
}

fn stun(dice: &mut Dice) -> Stun {
    let ticks = Stun::Ticks(dice.below(6));
    dice.pick(&[ticks, ticks, ticks, Stun::Landed, Stun::Move])
}

fn hitbox<D: Stage>(dice: &mut Dice, moves: &[MoveId]) -> Hitbox<D> {
    let grab = vary!(dice, Grab::new(dice.pick(moves)).at(dice.point::<D>(12)), {
        2 => victim(dice.pick(moves)),
        3 => bone(dice.below(BONES)),
        2 => stun(stun(dice)),
        2 => stunned(true),
    });
    vary!(dice, definitions::hitbox(dice).hitstun(dice.below(6)).knockback(dice.point::<D>(4)), {
        2 => prorate(table(dice, 0, 1)),
        1 => drain(table(dice, -1, 12)),
        2 => gain(table(dice, -1, 5)),
        1 => block_drain(table(dice, 0, 20)),
        2 => block_gain(table(dice, 0, 3)),
        4 => proxy(true),
        3 => grab(grab),
    })
}

fn meter(dice: &mut Dice) -> Meter {
    vary!(dice, Meter::new(dice.between(9, 20)), {
        3 => min(dice.between(-3, 4)),
        3 => start(dice.between(4, 9)),
        2 => regain(dice.between(-1, 3) / 4.),
        2 => delay(dice.below(5)),
        2 => refill(dice.pick(&[Refill::Emptied, Refill::Recovered])),
        2 => per_hit(dice.between(0, 4)),
        5 => gate(true),
        5 => air(true),
        3 => scales(true),
    })
}

fn reaction(dice: &mut Dice, moves: &[MoveId]) -> Reaction {
    vary!(dice, Reaction::new(), {
        4 => on(ReactsTo::Block),
        6 => tags(dice.below(8).into()),
        6 => window(dice.below(3).into()),
        5 => air(dice.one_in(2)),
        5 => emptied(dice.below(METERS)),
        4 => dead(dice.one_in(2)),
        8 => ignore(true),
        2 => play(dice.pick(moves)),
        2 => stun(stun(dice)),
        3 => knockback(dice.between(-1, 2)),
        2 => face(true),
        2 => corner_push(dice.between(0, 2)),
    })
}

fn actor<D: Stage>(before: ActorDef<D>, moves: &[MoveId], dice: &mut Dice) -> ActorDef<D> {
    vary!(dice, before, {
        2 => hit(hitbox(dice, moves)),
        1 => meter(dice.below(METERS), meter(dice)),
        2 => meter(dice.below(METERS), meter(dice)),
        2 => reaction(reaction(dice, moves)),
        2 => reaction(reaction(dice, moves)),
        1 => reaction(reaction(dice, moves)),
        2 => staling([0.3, 0.21, 0.1]),
    })
}

fn action<D: Stage>(before: Move<D>, moves: &[MoveId], dice: &mut Dice) -> Move<D> {
    vary!(dice, before, {
        1 => hit(.., hitbox(dice, moves)),
        2 => cost(table(dice, -2, 9)),
        2 => cue(2 + dice.below(4), Cue::new().release(dice.point::<D>(6))),
        2 => window(.., Window::new().data(dice.below(3).into()).extra_stun(dice.below(3))),
    })
}

pub(crate) fn command<D: Stage>(
    world: &mut World<D>,
    [actor, other]: [ActorId; 2],
    moves: &[MoveId],
    dice: &mut Dice,
) -> Result<(), Error> {
    match dice.below(8) {
        0 => world.set_meter(actor, dice.below(METERS), dice.between(-5, 25)),
        1 => world.set_stunned(actor, dice.below(3)),
        2 => world.release(actor, dice.point::<D>(4)),
        3 | 4 => world.strike(actor, other, hitbox(dice, moves)).map(drop),
        _ => world.start_attack(actor, 3, hitbox(dice, moves)).map(drop),
    }
}
