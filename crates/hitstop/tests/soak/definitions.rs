//! Random definitions, with every option that they have.

use hitstop::*;

use crate::dice::{Dice, vary};
use crate::space::{Space, mover};

const TARGETS: [Targets; 3] = [Targets::Enemies, Targets::Others, Targets::All];
const ROLES: [Role; 6] = [Role::Hit, Role::Hurt, Role::Shield, Role::Solid, Role::Push, Role::Sensor];

/// What every kind of box has.
macro_rules! mounted {
    ($dice:ident, $kind:ident) => {
        vary!($dice, $kind::new(D::shape($dice)), {
            3 => bone($dice.count()),
            6 => switch($dice.count()),
            2 => data($dice.mask()),
            4 => props($dice.count()),
        })
    };
}

pub(crate) fn settings(dice: &mut Dice) -> Settings {
    vary!(dice, Settings::new().history(3), {
        2 => y(YAxis::Down),
        4 => tolerance(dice.amount()),
        3 => clash_margin(dice.count()),
        3 => history(dice.pick(&[0, 1, 8, u32::MAX])),
        3 => contact_limit(dice.pick(&[0, 1, 4, 40, u32::MAX])),
    })
}

pub(crate) fn hitbox<D: Space>(dice: &mut Dice, moves: &[MoveId]) -> Hitbox<D> {
    vary!(dice, mounted!(dice, Hitbox).damage(dice.amount()), {
        4 => chip(dice.amount()),
        12 => lethal(true),
        3 => group(dice.count()),
        3 => priority(dice.rank()),
        2 => targets(dice.pick(&TARGETS)),
        2 => tags(dice.mask()),
        6 => bypass(dice.pick(&[Bypass::Mercy, Bypass::All])),
        6 => unblockable(true),
        3 => reentry(true),
        4 => clash(true),
        2 => clash_rank(dice.rank()),
        2 => trade_rank(dice.rank()),
        4 => hitstop([dice.count(), dice.count()]),
        4 => hitstun(dice.count()),
        4 => blockstun(dice.count()),
        2 => sweep(dice.pick(&[true, true, false])),
        4 => rebound(true),
        2 => walls(dice.pick(&[Walls::Ignore, Walls::Clip, Walls::End, Walls::Stop])),
        3 => rewind(dice.amount() / 5.),
        10 => mask(dice.mask()),
        6 => max_hits(dice.count()),
        2 => rehit(dice.count().max(1)),
        2 => knockback(dice.point::<D>()),
        6 => source(dice.point::<D>()),
        4 => hits_dead(true),
        8 => clashes_with(dice.mask()),
        3 => durability(dice.count().max(1)),
        4 => clash_hitstop(dice.count()),
        5 => blast(dice.number()),
        8 => block_knockback(dice.point::<D>()),
        8 => air_knockback(dice.point::<D>()),
        8 => recoil(dice.point::<D>()),
        8 => proxy(true),
        5 => prorate(meter_table(dice).map(|(meter, amount)| (meter, amount.abs() / 10.))),
        2 => drain(meter_table(dice)),
        5 => gain(meter_table(dice)),
        5 => block_drain(meter_table(dice)),
        5 => block_gain(meter_table(dice)),
        5 => grab(grab(dice, moves)),
    })
}

pub(crate) fn meter_number(dice: &mut Dice) -> u32 {
    if dice.one_in(40) { dice.count() } else { dice.u32(..2) }
}

fn meter_table(dice: &mut Dice) -> [(u32, f32); 2] {
    [(); 2].map(|()| (meter_number(dice), dice.number()))
}

fn stun(dice: &mut Dice) -> Stun {
    let ticks = Stun::Ticks(dice.count());
    dice.pick(&[ticks, ticks, Stun::Landed, Stun::Move])
}

fn grab<D: Space>(dice: &mut Dice, moves: &[MoveId]) -> Grab<D> {
    vary!(dice, Grab::new(dice.id(moves, MoveId::from_bits)), {
        2 => victim(dice.id(moves, MoveId::from_bits)),
        2 => at(dice.point::<D>()),
        3 => bone(dice.count()),
        2 => stun(stun(dice)),
        2 => stunned(true),
    })
}

fn meter(dice: &mut Dice) -> Meter {
    let max = dice.amount() + 1.;
    vary!(dice, Meter::new(max), {
        4 => min(max - dice.amount()),
        8 => start(max * dice.f32()),
        2 => regain(dice.number() / 9.),
        3 => delay(dice.count()),
        2 => refill(dice.pick(&[Refill::Emptied, Refill::Recovered])),
        3 => per_hit(dice.number()),
        6 => gate(true),
        6 => air(true),
        3 => scales(true),
    })
}

fn reaction(dice: &mut Dice, moves: &[MoveId]) -> Reaction {
    vary!(dice, Reaction::new(), {
        4 => on(ReactsTo::Block),
        8 => tags(dice.mask()),
        8 => window(dice.mask()),
        8 => air(dice.bool()),
        8 => emptied(meter_number(dice)),
        5 => dead(dice.bool()),
        9 => ignore(true),
        3 => play(dice.id(moves, MoveId::from_bits)),
        3 => stun(stun(dice)),
        3 => knockback(dice.number()),
        2 => face(true),
        2 => corner_push(dice.amount()),
    })
}

fn hurtbox<D: Space>(dice: &mut Dice) -> Hurtbox<D> {
    let hurtbox = vary!(dice, mounted!(dice, Hurtbox), {
        4 => group(dice.count()),
        3 => priority(dice.rank()),
        2 => layers(dice.mask()),
        8 => ignores(dice.mask()),
        4 => guards(dice.mask()),
        2 => multiplier(dice.amount()),
        4 => armor(dice.amount()),
        2 => push_out(true),
        4 => takes(dice.mask(), dice.amount()),
    });
    D::vary_hurtbox(dice, hurtbox)
}

fn shield<D: Space>(dice: &mut Dice) -> Shield<D> {
    vary!(dice, mounted!(dice, Shield), {
        4 => group(dice.count()),
        3 => priority(dice.rank()),
        2 => layers(dice.mask()),
        8 => ignores(dice.mask()),
        2 => front(dice.point::<D>()),
        2 => arc(dice.amount() * 18.),
        3 => disarm(dice.count()),
    })
}

fn sensor<D: Space>(dice: &mut Dice) -> Sensor<D> {
    vary!(dice, mounted!(dice, Sensor), { 4 => mask(dice.mask()), })
}

pub(crate) fn actor<D: Space>(dice: &mut Dice, moves: &[MoveId]) -> ActorDef<D> {
    let actor = vary!(dice, ActorDef::new(), {
        1 => hurt(hurtbox(dice)),
        4 => hurt(hurtbox(dice)),
        2 => hit(hitbox(dice, moves)),
        5 => hit(hitbox(dice, moves)),
        4 => shield(shield(dice)),
        4 => solid(mounted!(dice, Solid).one_way(dice.one_in(3))),
        3 => push(vary!(dice, mounted!(dice, Pushbox).layers(dice.mask()), { 3 => mask(dice.mask()), })),
        3 => sensor(sensor(dice)),
        2 => health(dice.amount()),
        5 => team(dice.count()),
        5 => mercy(dice.count()),
        5 => one_hit(true),
        6 => guards(dice.mask()),
        10 => ignores(dice.mask()),
        5 => recorded(false),
        3 => weight(dice.amount()),
        4 => bone(dice.count(), dice.pose()),
        8 => switch_off(dice.count()),
        3 => speed(dice.rate()),
        6 => time_scale(dice.rate()),
        5 => idle(dice.id(moves, MoveId::from_bits)),
        9 => lifetime(dice.count()),
        6 => vanish(true),
        4 => takes(dice.mask(), dice.amount()),
        2 => reports(Report::Finished),
        2 => reports(Report::Bumped),
        2 => reports(Report::Dodged),
        2 => meter(meter_number(dice), meter(dice)),
        4 => meter(meter_number(dice), meter(dice)),
        2 => reaction(reaction(dice, moves)),
        4 => reaction(reaction(dice, moves)),
        4 => staling([dice.f32(), dice.f32()]),
        3 => mover(mover(dice)),
    });
    D::vary_actor(dice, actor)
}

fn cue<D: Space>(dice: &mut Dice, kinds: &[ActorDefId], moves: &[MoveId]) -> Cue<D> {
    let spawn = vary!(dice, CueSpawn::new(dice.id(kinds, ActorDefId::from_bits)), {
        2 => at(dice.point::<D>()),
        3 => bone(dice.count()),
        2 => velocity(dice.point::<D>()),
        3 => play(dice.id(moves, MoveId::from_bits)),
    });
    vary!(dice, Cue::new().data(dice.mask()), { 3 => velocity(dice.point::<D>()), 3 => release(dice.point::<D>()), 2 => spawn(spawn), })
}

fn window(dice: &mut Dice, moves: &[MoveId]) -> Window {
    vary!(dice, Window::new().data(dice.mask()), {
        3 => on(dice.pick(&[OpensOn::Hit, OpensOn::Block, OpensOn::Contact])),
        4 => cancel(dice.id(moves, MoveId::from_bits)),
        3 => cancel_kinds(dice.mask()),
        3 => cancel_any(true),
        4 => guards(dice.mask()),
        4 => ignores(dice.mask()),
        3 => invulnerable(true),
        3 => multiplier(dice.amount()),
        3 => extra_stun(dice.count()),
    })
}

pub(crate) fn action<D: Space>(dice: &mut Dice, kinds: &[ActorDefId], moves: &[MoveId]) -> Move<D> {
    vary!(dice, Move::new(dice.count().saturating_add(3)), {
        1 => hit(dice.u32(1..4).., hitbox(dice, moves)),
        5 => hit(dice.count()..=dice.count(), hitbox(dice, moves)),
        3 => hurt(..=2, hurtbox(dice)),
        5 => shield(.., shield(dice)),
        6 => solid(2.., mounted!(dice, Solid)),
        6 => push(.., mounted!(dice, Pushbox)),
        6 => sensor(..3, sensor(dice)),
        4 => loop_to(dice.count()),
        4 => replaces(dice.pick(&ROLES)),
        2 => key(0, 1, dice.pose()),
        2 => key(0, 3, dice.pose()),
        8 => key(dice.count(), dice.count(), dice.pose()),
        2 => cue(dice.u32(1..4), cue(dice, kinds, moves)),
        2 => window(dice.u32(1..4).., window(dice, moves)),
        3 => motion(dice.u32(1..4), dice.point::<D>()),
        9 => motion(dice.count(), dice.point::<D>()),
        12 => hold(true),
        5 => next(dice.id(moves, MoveId::from_bits)),
        5 => land(dice.id(moves, MoveId::from_bits)),
        3 => kinds(dice.mask()),
        8 => follow_up(true),
        5 => neutral(true),
        3 => cost(meter_table(dice)),
        4 => from(dice.pick(&[Stance::Ground, Stance::Air])),
        2 => data(dice.mask()),
    })
}

pub(crate) fn spawn<D: Space>(dice: &mut Dice, [owner, parent]: [ActorId; 2]) -> Spawn<D> {
    vary!(dice, Spawn::at(dice.point::<D>()), {
        4 => velocity(dice.point::<D>()),
        2 => facing(Facing::Left),
        3 => rotation(D::rotation(dice)),
        6 => scale(dice.amount()),
        5 => team(dice.count()),
        5 => owner(owner),
        5 => parent(parent),
        12 => bone(dice.count()),
        2 => own_life(true),
        2 => data(dice.mask()),
    })
}

pub(crate) fn overrides<D: Space>(dice: &mut Dice) -> Overrides<D> {
    vary!(dice, Overrides::new(), {
        2 => damage(dice.amount()),
        2 => power(dice.amount()),
        2 => size(dice.amount()),
        3 => rewind(dice.amount() / 5.),
        3 => shape(D::shape(dice)),
        3 => knockback(dice.point::<D>()),
    })
}

pub(crate) fn filter(dice: &mut Dice, asker: ActorId) -> Filter {
    vary!(dice, Filter::new(), {
        3 => asker(asker),
        8 => mask(dice.mask()),
        2 => targets(dice.pick(&TARGETS)),
        6 => hurtboxes(false),
        6 => shields(false),
        2 => walls(true),
        2 => dead(true),
        3 => rewind(dice.amount() / 5.),
    })
}
