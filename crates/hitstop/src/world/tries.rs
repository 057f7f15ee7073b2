//! Trying moves, with cancels and input buffers, and asking about windows.

use super::World;
use crate::define::Window;
use crate::error::Error;
use crate::events::Refusal;
use crate::geometry::Dimension;
use crate::ids::{ActorId, AttackId, MoveId};
use crate::recorder::Call;
use crate::scene::Scene;
use crate::state::Timer;
use crate::timeline::tries;

impl<D: Dimension> World<D> {
    /// As [`play`](Self::play), if the actor is free to: call it when a button is pressed.
    ///
    /// A refusal is no error. The next step also reports it, as an [`Event::Refused`](crate::Event::Refused).
    /// Either way, any try that the actor had buffered is dropped.
    pub fn try_play(&mut self, actor: ActorId, move_id: MoveId) -> Result<Result<AttackId, Refusal>, Error> {
        self.attempt(actor, move_id, None)
    }

    /// As [`try_play`](Self::try_play), with an input buffer: a try that is refused is repeated in the next step and
    /// for this many `ticks` more, not counting hitstop. Only running out of time gives the event.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Events, Move, Refusal, World2};
    /// # let (mut world, mut events) = (World2::new(), Events::new());
    /// # let boxer = world.define_actor(ActorDef::new())?;
    /// # let boxer = world.spawn(boxer, [0., 0.])?;
    /// let (jab, hook) = (world.define_move(Move::new(3))?, world.define_move(Move::new(20))?);
    /// world.play(boxer, jab)?;
    /// assert_eq!(world.try_play_buffered(boxer, hook, 5)?, Err(Refusal::Busy));
    /// for _ in 0..4 {
    ///     world.step(&mut events);
    /// }
    /// assert_eq!(world.shown(boxer).map(|shown| (shown.id, shown.frame)), Some((hook, 1)));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn try_play_buffered(
        &mut self,
        actor: ActorId,
        move_id: MoveId,
        ticks: u32,
    ) -> Result<Result<AttackId, Refusal>, Error> {
        self.attempt(actor, move_id, Some(ticks))
    }

    /// The move that waits in its input buffer.
    pub fn buffered(&self, actor: ActorId) -> Option<MoveId> {
        Some(self.state.tries.buffered.get(self.slot(actor)?)?.move_id)
    }

    /// What [`try_play`](Self::try_play) would say, without trying.
    ///
    /// For a mover that has yet to take a step it may test every solid, unless
    /// [`prepare_queries`](Self::prepare_queries) has been called since the last change.
    pub fn can_play(&self, actor: ActorId, move_id: MoveId) -> Result<Result<(), Refusal>, Error> {
        let slot = self.state.actors.slot(actor)?;
        self.definitions.move_def(move_id)?;
        let finds_floor = |scene: &Scene<'_, D>, slot| self.movement.peek_at_floor(scene, slot);
        Ok(tries::judge(&self.scene(), slot, move_id, finds_floor))
    }

    /// Whether its move has a [`Window`] with this `data` open, on the frame that
    /// [`playing`](Self::playing) gives.
    pub fn is_open(&self, actor: ActorId, data: u64) -> bool {
        self.open_windows(actor).any(|window| window.data == data)
    }

    /// The windows of its move that are open, on the frame that [`playing`](Self::playing) gives.
    pub fn open_windows(&self, actor: ActorId) -> impl Iterator<Item = &Window> {
        self.slot(actor).into_iter().flat_map(|slot| self.scene().open_windows(slot))
    }

    pub(super) fn attempt(
        &mut self,
        actor: ActorId,
        move_id: MoveId,
        buffer: Option<u32>,
    ) -> Result<Result<AttackId, Refusal>, Error> {
        let slot = self.slot_to_change(actor)?;
        self.definitions.move_def(move_id)?;
        self.note(|| Call::TryPlay(actor, move_id, buffer));
        let buffer = buffer.map(Timer::after_this_tick);
        let Self { definitions, settings, state, movement, .. } = self;
        Ok(tries::attempt((definitions, settings), state, (slot, move_id), buffer, movement))
    }
}
