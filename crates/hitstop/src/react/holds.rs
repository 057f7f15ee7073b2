//! Grabs and throws: a hold begins when a grab hits, and ends when it is released or breaks.

use alloc::vec::Vec;

use crate::apply::{Outcome, Verdict};
use crate::define::{Definitions, Grab, Stun};
use crate::detect::Detected;
use crate::events::{Event, Hold};
use crate::geometry::{Dimension, Vector};
use crate::movement::MovementBuffers;
use crate::scene::{Rules, Scene};
use crate::sort::CompactSort;
use crate::state::{Chain, Held, State, Stunned};

/// Begins a hold for each grab that has hit, and keeps every held actor still.
#[inline]
pub(super) fn begin<D: Dimension>(
    (outcomes, detected): (&[Outcome<D>], &Detected<D>),
    (definitions, settings): Rules<'_, D>,
    state: &mut State<D>,
    events: &mut Vec<Event<D>>,
) {
    for outcome in outcomes.iter().filter(|outcome| outcome.is_grab && outcome.verdict() == Verdict::Hit) {
        let hitbox = outcome.hitbox(&Scene { definitions, settings, state }, detected);
        if let Some((victim, grab)) = outcome.struck_life(state).zip(hitbox.and_then(|hitbox| hitbox.grab)) {
            events.extend(grab_one(outcome, grab, victim, state).map(Event::Grabbed));
        }
    }
    for (victim, _) in state.holds.held.iter() {
        state.actors.set_velocity(victim, Vector::ZERO);
    }
}

fn grab_one<D: Dimension>(
    outcome: &Outcome<D>,
    grab: Grab<D>,
    victim: u32,
    state: &mut State<D>,
) -> Option<Hold> {
    let (hit, holder) = (outcome.hit(), outcome.hit().attack.slot);
    // The resolver lets no such grab through, but the game may have amended one that it absorbed.
    if state.is_carried(victim) || state.holds.is_held(state.pins.life(holder)) {
        return None;
    }
    let (actor, actor_data) = (state.actors.id(holder), state.actors.data(holder));
    let hold = Hold { actor, victim: hit.life, actor_data, victim_data: hit.life_data };
    let holder_at = state.transform(holder).position;
    state.holds.holding.insert(holder, hold);
    state.holds.held.insert(victim, Held { hold, grab, holder_at, release: None });
    state.lives.last_hits.insert(victim, outcome.credit());

    state.interrupt(holder, (grab.play, Chain::Hold));
    state.interrupt_life(victim);
    if let Some(move_id) = grab.victim {
        state.interrupt(victim, (move_id, Chain::Reaction));
    }
    state.stun(victim, Stunned::new(Stun::Ticks(0), true));
    Some(hold)
}

/// The two times in a step at which holds end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    /// After cues have fired, and before anything moves.
    AfterCues,
    /// After moves have advanced, and spent actors have been removed.
    AsTickEnds,
}

/// Ends holds. Its buffers carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Releases<D: Dimension> {
    ending: Vec<Hold>,
    /// Each victim that is let go, and where a wall stops it. All are found before any is moved, since one's solids may
    /// be in another's way.
    freed: Vec<(Held<D>, Option<D::Vec>)>,
}

impl<D: Dimension> Releases<D> {
    /// Ends the holds that have been released or have broken, and adds their events.
    #[inline]
    pub(crate) fn end_holds(
        &mut self,
        moment: Moment,
        rules: Rules<'_, D>,
        (state, movement): (&mut State<D>, &mut MovementBuffers<D>),
        events: &mut Vec<Event<D>>,
    ) {
        if state.holds.is_empty() {
            return;
        }
        let holds = &state.holds;
        let victims = holds.held.iter().filter(|(victim, held)| !goes_on(*victim, held, rules.0, state));
        self.ending.extend(victims.map(|(_, held)| held.hold));
        self.ending.extend(holds.holding.iter().map(|(_, &hold)| hold).filter(|hold| !holds.is_mutual(hold)));
        self.ending.compact_sort_by_key(|hold| (hold.actor, hold.victim));
        if !self.ending.is_empty() {
            movement.begin_releases(&Scene { definitions: rules.0, settings: rules.1, state });
        }

        for hold in self.ending.drain(..) {
            let data =
                |id, otherwise| state.actors.slot(id).map_or(otherwise, |slot| state.actors.data(slot));
            let (actor_data, victim_data) =
                (data(hold.actor, hold.actor_data), data(hold.victim, hold.victim_data));
            events.push(Event::Released(Hold { actor_data, victim_data, ..hold }));
            if state.holds.holding.get(hold.actor.slot) == Some(&hold) {
                state.holds.holding.remove(hold.actor.slot);
            }
            if let Some(&held) = state.holds.held.get(hold.victim.slot).filter(|held| held.hold == hold) {
                state.holds.held.remove(hold.victim.slot);
                let is_loose = state.pins.parent(hold.victim.slot).is_none();
                let stop =
                    is_loose.then(|| movement.short_of_walls(rules, state, hold.victim.slot, held.holder_at));
                self.freed.push((held, stop.flatten()));
            }
        }
        self.freed.drain(..).for_each(|(held, stop)| free(&held, stop, moment, rules.0, state));
    }
}

fn goes_on<D: Dimension>(
    victim: u32,
    held: &Held<D>,
    definitions: &Definitions<D>,
    state: &State<D>,
) -> bool {
    let holder = held.hold.actor.slot;
    held.release.is_none()
        && state.holds.is_mutual(&held.hold)
        && state.pins.parent(victim).is_none()
        && !state.lives.is_dead(state.pins.life(holder))
        && state.chain(holder, definitions) == Chain::Hold
}

/// Gives a victim its body back, with the stun and the velocity that its hold leaves it.
fn free<D: Dimension>(
    held: &Held<D>,
    stop: Option<D::Vec>,
    moment: Moment,
    definitions: &Definitions<D>,
    state: &mut State<D>,
) {
    let victim = held.hold.victim.slot;
    if let Some(place) = stop {
        state.actors.teleport(victim, place);
    }
    if let Some(velocity) = held.release {
        state.set_world_velocity(victim, velocity);
    }
    state.stun(victim, Stunned::new(held.grab.stun.unwrap_or(Stun::Ticks(0)), true));

    let reactions = &definitions[state.actors.definition[victim as usize]].reactions;
    let for_the_dead = reactions.iter().find(|reaction| reaction.dead == Some(true));
    if let Some(move_id) = for_the_dead.and_then(|it| it.play).filter(|_| state.lives.is_dead(victim)) {
        match moment {
            Moment::AfterCues => state.start_move_late(victim, (move_id, Chain::Reaction), definitions),
            Moment::AsTickEnds => state.interrupt(victim, (move_id, Chain::Reaction)),
        }
    }
}
