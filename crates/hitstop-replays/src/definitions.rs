//! Actors, moves and boxes with their options set at random.

use hitstop::{
    ActorDef, Bypass, Hitbox, Hurtbox, Move, Mover, Pushbox, Role, Sensor, Shield, Solid, Targets, Walls,
    rect,
};

use crate::{Dice, Stage};

pub(crate) const BONES: u32 = 3;
pub(crate) const SWITCHES: u32 = 2;

/// Makes each of the calls on `value` with a chance of one in the number before it.
macro_rules! vary {
    ($dice:ident, $value:expr, { $($count:literal => $setter:ident($($argument:expr),*),)* }) => {{
        let mut value = $value;
        $(if $dice.one_in($count) {
            value = value.$setter($($argument),*);
        })*
        value
    }};
}
pub(crate) use vary;

pub(crate) fn hitbox<D: Stage>(dice: &mut Dice) -> Hitbox<D> {
    let shape = if dice.one_in(6) { D::ray(dice) } else { D::shape(dice) };
    vary!(dice, Hitbox::new(shape).damage(dice.between(0, 9)).data(dice.below(99).into()), {
        2 => sweep(!dice.one_in(4)),
        2 => bone(dice.below(BONES)),
        6 => switch(dice.below(SWITCHES)),
        3 => chip(dice.between(0, 2)),
        30 => lethal(true),
        3 => group(1),
        3 => priority(1),
        4 => targets(dice.pick(&[Targets::Others, Targets::All])),
        2 => tags(dice.below(8).into()),
        6 => mask(dice.below(4).into()),
        6 => bypass(dice.pick(&[Bypass::Mercy, Bypass::All])),
        5 => unblockable(true),
        3 => reentry(!dice.one_in(4)),
        3 => rehit(1 + dice.below(9)),
        4 => max_hits(1 + dice.below(3)),
        6 => rebound(true),
        3 => clash(true),
        3 => clash_rank(3),
        2 => trade_rank(1),
        3 => hitstop([dice.below(3), dice.below(4)]),
        3 => hitstun(9),
        3 => blockstun(4),
        2 => walls(dice.pick(&[Walls::Ignore, Walls::Clip, Walls::End, Walls::Stop])),
        5 => rewind(dice.between(0, 5)),
        2 => knockback(dice.point::<D>(5)),
        5 => source(dice.point::<D>(5)),
    })
}

fn hurtbox<D: Stage>(dice: &mut Dice) -> Hurtbox<D> {
    let hurtbox = vary!(dice, Hurtbox::new(D::shape(dice)), {
        3 => bone(dice.below(BONES)),
        6 => switch(dice.below(SWITCHES)),
        5 => group(1),
        3 => priority(1),
        2 => layers(dice.below(4).into()),
        6 => ignores(4),
        6 => guards(2),
        3 => multiplier(dice.between(0, 2)),
        5 => push_out(true),
        3 => armor(dice.between(0, 2)),
    });
    D::finish_hurtbox(hurtbox, dice)
}

fn shield<D: Stage>(dice: &mut Dice) -> Shield<D> {
    vary!(dice, Shield::new(D::shape(dice)), {
        3 => bone(dice.below(BONES)),
        2 => front(dice.point::<D>(9)),
        2 => arc(dice.between(20, 300)),
        2 => disarm(dice.below(5)),
    })
}

fn solid<D: Stage>(dice: &mut Dice) -> Solid<D> {
    Solid::new(D::shape(dice)).one_way(dice.one_in(3))
}

fn sensor<D: Stage>(dice: &mut Dice) -> Sensor<D> {
    vary!(dice, Sensor::new(D::shape(dice)), { 3 => mask(1), })
}

pub(crate) fn actor<D: Stage>(dice: &mut Dice) -> ActorDef<D> {
    let actor = vary!(dice, ActorDef::new().hurt(hurtbox(dice)), {
        2 => hurt(hurtbox(dice)),
        2 => hit(hitbox(dice)),
        3 => shield(shield(dice)),
        6 => solid(solid(dice)),
        3 => push(Pushbox::new(D::shape(dice))),
        4 => sensor(sensor(dice)),
        2 => health(dice.between(5, 40)),
        4 => mercy(4),
        4 => one_hit(true),
        3 => team(dice.below(2)),
        5 => guards(1),
        6 => ignores(2),
        6 => recorded(false),
        3 => bone(dice.below(BONES), dice.pose()),
        5 => switch_off(dice.below(SWITCHES)),
        3 => weight(dice.between(1, 4)),
    });
    D::finish_actor(actor, dice)
}

pub(crate) fn mover(dice: &mut Dice) -> Mover {
    vary!(dice, Mover::new(rect(-3., -4., 3., dice.between(1, 6))).gravity(dice.between(-1, 2) / 3.), {
        3 => acceleration([dice.between(-1, 1) / 4., 0.]),
        2 => friction([0.1, 0.02]),
        2 => max_speed([3.5, 6.]),
        2 => max_fall(4.2),
        4 => bounce(0.6),
        6 => top_down(true),
        4 => step(2.5),
        4 => nudge(1.5),
        5 => inherit(false),
    })
}

pub(crate) fn action<D: Stage>(dice: &mut Dice) -> Move<D> {
    let (frames, bone) = (5 + dice.below(8), dice.below(BONES));
    let swing = Move::new(frames).key(bone, 1, dice.pose()).key(bone, frames - 1, dice.pose());
    let swing = D::finish_move(swing, dice);
    vary!(dice, swing.hit(2..=4, hitbox(dice).bone(bone)).data(dice.below(99).into()), {
        2 => hit(3.., hitbox(dice)),
        2 => hurt(..=3, hurtbox(dice)),
        4 => shield(.., shield(dice)),
        8 => solid(2.., solid(dice)),
        6 => push(.., Pushbox::new(D::shape(dice))),
        6 => sensor(2.., sensor(dice)),
        4 => replaces(dice.pick(&[Role::Hit, Role::Hurt, Role::Shield, Role::Push])),
        4 => loop_to(2),
    })
}
