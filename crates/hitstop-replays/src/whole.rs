//! What the later fights add: cues, root motion, windows, tries, time scales and the keys that go with them.

use hitstop::{
    ActorDef, ActorDefId, ActorId, Cue, CueSpawn, Error, Hitbox, Hurtbox, Move, MoveId, OpensOn, Pin,
    Pushbox, Report, Stance, Window, World,
};

use crate::definitions::{self, BONES, vary};
use crate::{Dice, Stage};

/// The fights whose seeds are from this one on have whole moves.
pub const WHOLE_MOVES: u64 = 6;

const RATES: [f32; 7] = [0., 0.3, 0.5, 1., 1., 1.7, 9.];

/// Defines actors and moves that refer to each other.
pub(crate) fn define<D: Stage>(
    world: &mut World<D>,
    dice: &mut Dice,
) -> Result<(Vec<ActorDefId>, Vec<MoveId>), Error> {
    let mut set = world.definition_set();
    let actors: Vec<_> = (0..16).map(|_| set.reserve_actor()).collect();
    let moves: Vec<_> = (0..16).map(|_| set.reserve_move()).collect();
    // Only the first few moves spawn, and what they spawn plays none of those, so the crowd stays small.
    let (spawning, others) = moves.split_at(5);
    let shot = set.reserve_actor();
    set.set_actor(shot, ActorDef::new().hit(hitbox(dice).max_hits(1)).vanish(true).lifetime(14))?;
    for &id in &actors {
        set.set_actor(id, actor(dice, &moves))?;
    }
    for &id in others {
        set.set_move(id, action(dice, others))?;
    }
    for &id in spawning {
        let spawn = vary!(dice, CueSpawn::new(shot).at(dice.point::<D>(9)).velocity(dice.point::<D>(6)), {
            2 => bone(dice.below(BONES)),
            2 => play(dice.pick(others)),
        });
        set.set_move(id, action(dice, &moves).cue(1, Cue::new().spawn(spawn)))?;
    }
    world.define_all(set).map(|()| (actors, moves))
}

fn hitbox<D: Stage>(dice: &mut Dice) -> Hitbox<D> {
    vary!(dice, definitions::hitbox(dice).props(dice.below(9)), {
        3 => hits_dead(true),
        2 => clash(true),
        5 => clashes_with(dice.below(8).into()),
        2 => durability(2 + dice.below(3)),
        3 => clash_hitstop(dice.below(4)),
        3 => blast(dice.between(-4, 9)),
        3 => block_knockback(dice.point::<D>(5)),
        3 => air_knockback(dice.point::<D>(5)),
        4 => recoil(dice.point::<D>(3)),
    })
}

fn actor<D: Stage>(dice: &mut Dice, moves: &[MoveId]) -> ActorDef<D> {
    vary!(dice, definitions::actor(dice), {
        3 => hit(hitbox(dice)),
        3 => hurt(Hurtbox::new(D::shape(dice)).takes(3, dice.between(0, 2)).props(7)),
        3 => push(Pushbox::new(D::shape(dice)).layers(dice.below(4).into()).mask(1)),
        3 => speed(dice.between(0, 3)),
        5 => time_scale(dice.between(0, 2)),
        3 => idle(dice.pick(moves)),
        6 => lifetime(20 + dice.below(60)),
        6 => vanish(true),
        3 => takes(dice.below(8).into(), dice.between(0, 2)),
        2 => reports(Report::Finished),
        2 => reports(Report::Bumped),
        2 => reports(Report::Dodged),
    })
}

fn action<D: Stage>(dice: &mut Dice, moves: &[MoveId]) -> Move<D> {
    let action = definitions::action(dice);
    let loops = action.get_loop_to().is_some();
    let last_key = action.frames() + u32::from(loops);
    vary!(dice, action.props(dice.below(9)), {
        2 => hit(2.., hitbox(dice)),
        2 => cue(1 + dice.below(5), Cue::new().data(dice.below(9).into()).props(3)),
        4 => cue(3, Cue::new().velocity(dice.point::<D>(3))),
        2 => window(2..=4, window(dice, moves)),
        2 => window(4.., window(dice, moves)),
        2 => motion(3, dice.point::<D>(9)),
        2 => motion(last_key, dice.point::<D>(20)),
        9 => hold(!loops),
        3 => next(dice.pick(moves)),
        2 => land(dice.pick(moves)),
        2 => kinds(dice.below(4).into()),
        8 => follow_up(true),
        4 => neutral(true),
        3 => from(dice.pick(&[Stance::Ground, Stance::Air])),
    })
}

fn window(dice: &mut Dice, moves: &[MoveId]) -> Window {
    vary!(dice, Window::new().data(dice.below(3).into()), {
        3 => on(dice.pick(&[OpensOn::Hit, OpensOn::Block, OpensOn::Contact])),
        2 => cancel(dice.pick(moves)),
        3 => cancel_kinds(1),
        3 => cancel_any(true),
        4 => guards(dice.below(4).into()),
        4 => ignores(4),
        3 => invulnerable(true),
        3 => multiplier(dice.between(0, 2)),
    })
}

pub(crate) fn command<D: Stage>(
    world: &mut World<D>,
    [actor, other]: [ActorId; 2],
    move_id: MoveId,
    dice: &mut Dice,
) -> Result<(), Error> {
    match dice.below(12) {
        0..=2 => world.try_play(actor, move_id).map(drop),
        3..=5 => world.try_play_buffered(actor, move_id, dice.below(6)).map(drop),
        6 | 7 => world.set_speed(actor, dice.pick(&RATES)),
        8 => world.set_time_scale(actor, dice.pick(&RATES)),
        9 => world.set_world_time_scale(dice.pick(&[0.5, 1., 1., 1., 1.3])),
        10 => world.strike(actor, other, hitbox(dice)).map(drop),
        _ => {
            let pin = vary!(dice, Pin::new().bone(dice.below(BONES)), { 2 => pose(dice.pose()), });
            world.pin_with(actor, other, pin)
        }
    }
}
