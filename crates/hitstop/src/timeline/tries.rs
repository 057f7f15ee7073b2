//! Trying a move: the rules for stuns, cancels, stances and costs, and the input buffer.

use crate::contact::Restraint;
use crate::sort::CompactSort;
use alloc::vec::Vec;

use crate::define::{Stance, Window};
use crate::events::{Event, Refusal, RefusedTry};
use crate::geometry::Dimension;
use crate::ids::{AttackId, MoveId};
use crate::scene::{Rules, Scene};
use crate::state::{BufferedTry, Flags, State, Timer};

/// What a try needs of the movement phase.
pub(crate) trait FloorTest<D: Dimension> {
    /// Whether the mover in a slot, which has never moved, touches a floor.
    fn finds_floor(&mut self, scene: &Scene<'_, D>, slot: u32) -> bool;

    /// The actor in a slot has started a move, whose solid boxes may be another's floor.
    fn note_new_move(&mut self, slot: u32);
}

/// Whether an actor may start a move in the next step, or else the first reason why not.
pub(crate) fn judge<D: Dimension>(
    scene: &Scene<'_, D>,
    slot: u32,
    move_id: MoveId,
    mut finds_floor: impl FnMut(&Scene<'_, D>, u32) -> bool,
) -> Result<(), Refusal> {
    let Scene { definitions, state, .. } = *scene;
    let (life, wanted) = (state.pins.life(slot), &definitions[move_id]);
    let is_occupied = || {
        let idle = definitions[state.actors.definition[slot as usize]].idle;
        state
            .due_frame(slot, definitions)
            .is_some_and(|due| Some(due.move_id) != idle && !definitions[due.move_id].neutral)
    };
    let cancels = |window: &Window| {
        window.cancel_any && !wanted.follow_up
            || window.cancel_kinds & wanted.kinds != 0
            || window.cancels.contains(&move_id)
    };
    let mut is_in_air =
        || scene.is_in_air(life, || state.actors.has(life, Flags::NEW) && finds_floor(scene, life));

    if state.lives.is_dead(life) {
        Err(Refusal::Dead)
    } else if scene.restraint(life) == Restraint::Held {
        Err(Refusal::Held)
    } else if state.lives.will_wait(life) {
        Err(Refusal::Frozen)
    } else if scene.restraint(life) != Restraint::Free {
        Err(Refusal::Stunned)
    } else if (wanted.follow_up || is_occupied()) && !scene.open_windows(slot).any(cancels) {
        Err(Refusal::Busy)
    } else if wanted.from != Stance::Any && is_in_air() != (wanted.from == Stance::Air) {
        Err(Refusal::Stance)
    } else if !state.meters.can_pay(life, &definitions[state.actors.definition[life as usize]], wanted.cost) {
        Err(Refusal::Cost)
    } else {
        Ok(())
    }
}

/// Tries a move, in place of any try that the actor had buffered. If it is refused, it waits in the buffer for as
/// long as the timer runs, or with no timer is left for the next step to report.
pub(crate) fn attempt<D: Dimension>(
    (definitions, settings): Rules<'_, D>,
    state: &mut State<D>,
    (slot, move_id): (u32, MoveId),
    buffer: Option<Timer>,
    floors: &mut impl FloorTest<D>,
) -> Result<AttackId, Refusal> {
    state.tries.buffered.remove(slot);
    let finds_floor = |scene: &Scene<'_, D>, slot| floors.finds_floor(scene, slot);
    let Err(reason) = judge(&Scene { definitions, settings, state }, slot, move_id, finds_floor) else {
        let life = state.pins.life(slot);
        state.meters.pay(
            life,
            &definitions[state.actors.definition[life as usize]],
            definitions[move_id].cost,
        );
        floors.note_new_move(slot);
        return Ok(state.start_move(slot, move_id));
    };
    match buffer {
        Some(timer) => state.tries.buffered.insert(slot, BufferedTry { move_id, timer, reason }),
        None => state.tries.refused.0.push(refused(state, slot, move_id, reason)),
    }
    Err(reason)
}

/// Repeats an actor's buffered try.
pub(super) fn repeat<D: Dimension>(
    rules: Rules<'_, D>,
    state: &mut State<D>,
    slot: u32,
    floors: &mut impl FloorTest<D>,
) {
    if let Some(&BufferedTry { move_id, timer, .. }) = state.tries.buffered.get(slot) {
        _ = attempt(rules, state, (slot, move_id), Some(timer), floors);
    }
}

/// As a step ends, counts the buffered tries down, and reports those that run out.
pub(crate) fn expire<D: Dimension>(state: &mut State<D>, events: &mut Vec<Event<D>>) {
    let (mut buffered, first) = (core::mem::take(&mut state.tries.buffered), events.len());
    buffered.retain(|slot, BufferedTry { move_id, timer, reason }| {
        let waits = timer.count_down(state.timer_rate(slot));
        events.extend((!waits).then(|| Event::Refused(refused(state, slot, *move_id, *reason))));
        waits
    });
    state.tries.buffered = buffered;
    events[first..].compact_sort_by_key(Event::actor);
}

fn refused<D: Dimension>(state: &State<D>, slot: u32, move_id: MoveId, reason: Refusal) -> RefusedTry {
    RefusedTry { actor: state.actors.id(slot), actor_data: state.actors.data(slot), move_id, reason }
}
