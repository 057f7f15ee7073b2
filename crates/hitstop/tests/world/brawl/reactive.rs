//! What gives the fight meters, reactions and grabs, with every key that they have.

use fastrand::Rng;
use hitstop::*;

use super::{Plane, spot};
use crate::support::between;

const POISE: u32 = 0;
const SCALING: u32 = 5;
const POWER: u32 = 63;
const ARMOURED: u64 = 7;

pub(super) fn hitbox<D: Plane>(hitbox: Hitbox<D>, rng: &mut Rng) -> Hitbox<D> {
    hitbox
        .hitstun(rng.u32(..3))
        .blockstun(rng.u32(..3))
        .prorate([(SCALING, between(rng, 0.7, 1.))])
        .drain([(POISE, between(rng, 0., 9.))])
        .gain([(POWER, between(rng, 0., 3.))])
        .block_drain([(POISE, between(rng, 0., 20.))])
        .block_gain([(POWER, between(rng, 0., 1.))])
        .proxy(rng.u8(..6) == 0)
}

pub(super) fn actor<D: Plane>(actor: ActorDef<D>, world: &mut World<D>, rng: &mut Rng) -> ActorDef<D> {
    let flinch = world.define_move(Move::new(2).motion(2, D::point(spot(rng, 3.)))).unwrap();
    let reaction = Reaction::new().knockback(between(rng, 0., 1.)).face(rng.bool());
    actor
        .push(Pushbox::new(D::ball([0., 0.], 3.)))
        .staling([0.2, 0.1])
        .meter(POISE, Meter::new(15.).regain(0.3).delay(2).refill(Refill::Emptied))
        .meter(SCALING, Meter::new(9.).min(3.).per_hit(0.4).scales(true).refill(Refill::Recovered))
        .meter(POWER, Meter::new(30.).start(4.).per_hit(0.1).gate(rng.bool()).air(rng.u8(..4) == 0))
        .reaction(reaction.dead(true).play(flinch))
        .reaction(reaction.window(ARMOURED).ignore(true))
        .reaction(reaction.on(ReactsTo::Block).emptied(POISE).stun(Stun::Ticks(2)))
        .reaction(reaction.on(ReactsTo::Block).corner_push(0.5))
        .reaction(reaction.emptied(POISE).play(flinch).stun(Stun::Move).corner_push(1.))
        .reaction(reaction.tags(1).air(false).stun(Stun::Landed))
}

pub(super) fn action<D: Plane>(
    action: Move<D>,
    hand: Hitbox<D>,
    world: &mut World<D>,
    rng: &mut Rng,
) -> Move<D> {
    let toss = Move::new(4).cue(rng.u32(2..=4), Cue::new().release(D::point(spot(rng, 6.))));
    let [toss, thrown] = [toss, Move::new(5)].map(|it| world.define_move(it).unwrap());
    let grab = Grab::new(toss).victim(thrown).at(D::point(spot(rng, 20.))).bone(1);
    action
        .cost([(POWER, between(rng, 0., 9.))])
        .window(.., Window::new().data(ARMOURED * rng.u64(..2)).extra_stun(1))
        .hit(.., hand.group(2).grab(grab.stun(Stun::Ticks(rng.u32(..3))).stunned(rng.bool())))
}
