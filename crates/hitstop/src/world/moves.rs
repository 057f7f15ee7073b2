//! Playing moves.

use super::World;
use crate::error::Error;
use crate::events::MoveFrame;
use crate::fault::require;
use crate::geometry::Dimension;
use crate::ids::{ActorId, AttackId, MoveId};
use crate::recorder::Call;
use crate::state::PlayedFrame;

impl<D: Dimension> World<D> {
    /// Ends any move that the actor was playing, and starts a new attack. Frame 1 is live in the next step,
    /// even during a freeze.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Events, Hitbox, Move, World2, rect};
    /// # let (mut world, mut events) = (World2::new(), Events::new());
    /// # let fighter = world.define_actor(ActorDef::new())?;
    /// # let fighter = world.spawn(fighter, [0., 0.])?;
    /// let jab = world.define_move(Move::new(12).hit(4..=7, Hitbox::new(rect(8., 20., 40., 28.))))?;
    /// world.play(fighter, jab)?;
    /// while world.playing(fighter).is_some() {
    ///     world.step(&mut events);
    /// }
    /// assert_eq!(world.tick(), 12);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn play(&mut self, actor: ActorId, move_id: MoveId) -> Result<AttackId, Error> {
        let slot = self.slot_to_change(actor)?;
        self.definitions.move_def(move_id)?;
        self.note(|| Call::Play(actor, move_id));
        Ok(self.state.start_move(slot, move_id))
    }

    /// Ends any move that the actor is playing, with no `next`. Its `idle` starts in the next step.
    pub fn stop(&mut self, actor: ActorId) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        self.note(|| Call::Stop(actor));
        if let Some(playing) = self.state.playing.get_mut(slot) {
            playing.stop();
        }
        Ok(())
    }

    /// Has the next step play another frame of the actor's move, for a game whose animations keep the time.
    /// If it is a later one, the hitboxes of the frames skipped are live for that step too, and their cues fire.
    pub fn set_frame(&mut self, actor: ActorId, frame: u32) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let due = self.due(slot).ok_or(Error::NotPlaying(actor))?;
        require((1..=self.definitions[due.move_id].frames).contains(&frame), "frame", "a frame of the move")?;
        self.note(|| Call::SetFrame(actor, frame));
        self.state.seek(slot, frame, &self.definitions);
        Ok(())
    }

    /// The frame that the next step will play, or that the one under way is playing. Once the last frame has
    /// been played, it is the first of the move that follows, or `None`.
    pub fn playing(&self, actor: ActorId) -> Option<MoveFrame> {
        self.due(self.slot(actor)?).map(|played| self.scene().move_frame(played))
    }

    /// The frame to draw: the one that the last step played, unless the game has since set another.
    pub fn shown(&self, actor: ActorId) -> Option<MoveFrame> {
        self.state.playing.get(self.slot(actor)?)?.now.map(|played| self.scene().move_frame(played))
    }

    /// The attack of the move that is [`shown`](Self::shown).
    pub fn move_attack(&self, actor: ActorId) -> Option<AttackId> {
        let slot = self.slot(actor)?;
        let playing = self.state.playing.get(slot)?;
        playing.now.map(|_| AttackId { slot, serial: playing.attack })
    }

    fn due(&self, slot: u32) -> Option<PlayedFrame> {
        self.state.due_frame(slot, &self.definitions)
    }
}
