//! Starting, seeking and advancing the actors' moves, and the tries that wait in their input buffers.

use alloc::vec::Vec;

use super::playing::Idle;
use super::{Actors, Chain, Due, Flags, Lives, Pins, PlayedFrame, Playing, State, Timer};
use crate::define::{Definitions, Rate};
use crate::events::{Refusal, RefusedTry};
use crate::fault::Fault;
use crate::geometry::Dimension;
use crate::ids::{AttackId, MoveId};
use crate::saved::{Reader, Sink, Stored, Value, stored};
use crate::storage::{Pool, Rollback, state};

/// A try that is repeated in each step until it works, or its timer runs out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BufferedTry {
    pub(crate) move_id: MoveId,
    pub(crate) timer: Timer,
    /// Why its latest attempt was refused.
    pub(crate) reason: Refusal,
}

stored!(BufferedTry { move_id, timer, reason });

/// The tries that have not worked.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tries {
    pub(crate) buffered: Pool<BufferedTry>,
    pub(crate) refused: Refusals,
}

state!(Tries { buffered, refused });

/// The refusals that no step has reported yet. They are in the order of the game's calls, which is not state.
#[derive(Clone, Debug, Default)]
pub(crate) struct Refusals(pub(crate) Vec<RefusedTry>);

impl Rollback for Refusals {
    fn copy_from(&mut self, Self(refusals): &Self) {
        self.0.clone_from(refusals);
    }
}

impl Value for Refusals {
    fn visit(&self, sink: &mut impl Sink) {
        sink.set(self.0.iter());
    }
}

impl Stored for Refusals {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        reader.read().map(Self)
    }
}

#[inline]
fn idle_of<D: Dimension>(
    slot: u32,
    definitions: &Definitions<D>,
    (actors, pins, lives): (&Actors<D>, &Pins, &Lives),
) -> Idle {
    let idle = definitions[actors.definition[slot as usize]].idle;
    (idle, idle.is_some() && !lives.is_dead(pins.life(slot)))
}

impl<D: Dimension> State<D> {
    /// Ends any move that the actor was playing, and has the next step play the first frame of this one.
    pub(crate) fn start_move(&mut self, slot: u32, move_id: MoveId) -> AttackId {
        let attack = self.actors.new_attack(slot);
        self.playing.entry(slot, Playing::default()).start(move_id, attack.serial);
        self.actors.mark(slot, Flags::CUSTOM_BOUNDS);
        self.ledger.note_ending();
        attack
    }

    /// As `start_move`, after the cues of the step under way have fired. It plays in this step, but its own cues wait.
    pub(crate) fn start_move_late(
        &mut self,
        slot: u32,
        (move_id, chain): (MoveId, Chain),
        definitions: &Definitions<D>,
    ) {
        self.start_move(slot, move_id);
        if let Some(playing) = self.playing.get_mut(slot) {
            (playing.chain, playing.cues_wait) = (chain, !definitions[move_id].cues.is_empty());
        }
    }

    /// Has the next step play the first frame of a chain. Until then, the frame that this step played is still shown.
    pub(crate) fn interrupt(&mut self, slot: u32, next: (MoveId, Chain)) {
        self.playing.entry(slot, Playing::default()).interrupt(Some(next));
        self.actors.mark(slot, Flags::CUSTOM_BOUNDS);
    }

    /// Has the moves of all the actors that share a life stop as the next step begins.
    pub(crate) fn interrupt_life(&mut self, life: u32) {
        for slot in self.pins.sharing_life(life) {
            self.playing.get_mut(slot).into_iter().for_each(|playing| playing.interrupt(None));
        }
    }

    /// The chain of the move that the next step will play, or that the one under way is playing.
    pub(crate) fn chain(&self, slot: u32, definitions: &Definitions<D>) -> Chain {
        let playing = self.playing.get(slot);
        playing.map_or(Chain::Free, |it| it.chain_after(self.due(slot, it, definitions), definitions))
    }

    /// Has an actor that has an `idle` start it whenever it is free. Such an actor always has a [`Playing`].
    pub(super) fn await_idle(&mut self, slot: u32) {
        self.playing.entry(slot, Playing::default());
        self.actors.mark(slot, Flags::CUSTOM_BOUNDS);
    }

    /// What the next step does to an actor's move as it begins. During a step, the move stays.
    #[inline]
    pub(crate) fn due(&self, slot: u32, playing: &Playing, definitions: &Definitions<D>) -> Due {
        let idle = || idle_of(slot, definitions, (&self.actors, &self.pins, &self.lives));
        playing.due(definitions, self.will_wait(slot), idle)
    }

    /// The time that the next step will play, or that the one under way is playing.
    pub(crate) fn due_frame(&self, slot: u32, definitions: &Definitions<D>) -> Option<PlayedFrame> {
        let playing = self.playing.get(slot)?;
        playing.after(self.due(slot, playing, definitions))
    }

    /// Has the next step play another frame of the move that is due.
    pub(crate) fn seek(&mut self, slot: u32, frame: u32, definitions: &Definitions<D>) {
        let Some(mut playing) = self.playing.get(slot).copied() else { return };
        playing.catch_up(self.due(slot, &playing, definitions), definitions, || {
            self.ledger.note_ending();
            self.actors.new_attack(slot).serial
        });
        playing.seek(frame);
        self.playing.insert(slot, playing);
    }

    /// At the start of a step, advances the moves whose actors are not frozen, and starts those that follow.
    pub(super) fn advance_moves(&mut self, definitions: &Definitions<D>) {
        let Self { actors, pins, lives, playing, ledger, .. } = self;
        playing.retain(|slot, playing| {
            let idle = || idle_of(slot, definitions, (actors, pins, lives));
            let due = playing.due(definitions, actors.has(slot, Flags::FROZEN), idle);
            playing.catch_up(due, definitions, || actors.new_attack(slot).serial);
            if matches!(due, Due::Finishes(_) | Due::GivesWay(_)) && playing.last.is_some() {
                ledger.note_ending();
            }
            playing.now.or(playing.last).is_some()
                || definitions[actors.definition[slot as usize]].idle.is_some()
        });
    }

    /// At the end of a step, records what was played, and fixes how far the next step advances it.
    #[inline]
    pub(super) fn settle_moves(&mut self, definitions: &Definitions<D>) {
        let Self { actors, pins, playing, clock, .. } = self;
        let is_steady = clock.plays_steadily();
        for (slot, playing) in playing.iter_mut() {
            // A move of one frame would otherwise be over before its cues had fired.
            let owes_cues =
                playing.cues_wait && playing.now.is_some_and(|now| definitions[now.move_id].frames == 1);
            playing.settle(actors.has(slot, Flags::FROZEN));
            if owes_cues {
                playing.rate = Rate::ZERO;
            } else if !is_steady {
                playing.rate = clock.move_rate(slot, pins.life(slot));
            }
        }
    }

    /// Makes the state fit definitions that have been replaced since it was played.
    pub(crate) fn fit_definitions(&mut self, definitions: &Definitions<D>) {
        self.playing.iter_mut().for_each(|(_, playing)| playing.fit(definitions));
        self.history
            .records_mut()
            .flat_map(|record| &mut record.played)
            .for_each(|played| played.fit(definitions));
        for slot in 0..self.actors.slots() {
            if !self.actors.has(slot, Flags::ALIVE) {
                continue;
            }
            let definition = &definitions[self.actors.definition[slot as usize]];
            self.meters.fit(slot, definition);
            if definition.idle.is_some() {
                self.await_idle(slot);
            }
        }
    }
}
