//! Playing moves.

use super::World;
use crate::error::Error;
use crate::events::MoveFrame;
use crate::fault::require;
use crate::geometry::Dimension;
use crate::ids::{ActorId, AttackId, MoveId};
use crate::state::{Flags, PlayedFrame, Playing};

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
        let state = &mut self.state;
        let attack = state.actors.new_attack(slot);
        let playing = state.playing.entry(slot, Playing::default());
        playing.set_next(Some(PlayedFrame { move_id, frame: 1 }));
        (playing.attack, playing.restarted) = (attack.serial, true);
        state.actors.mark(slot, Flags::CUSTOM_BOUNDS);
        state.ledger.note_ending();
        Ok(attack)
    }

    /// Ends any move that the actor is playing.
    pub fn stop(&mut self, actor: ActorId) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        if let Some(playing) = self.state.playing.get_mut(slot) {
            playing.set_next(None);
        }
        Ok(())
    }

    /// Has the next step play another frame of the actor's move, for a game whose animations keep the time.
    /// If it is a later one, the hitboxes of the frames skipped are live for that step too.
    pub fn set_frame(&mut self, actor: ActorId, frame: u32) -> Result<(), Error> {
        let slot = self.slot_to_change(actor)?;
        let due = self.due(slot).ok_or(Error::NotPlaying(actor))?;
        require((1..=self.definitions[due.move_id].frames).contains(&frame), "frame", "a frame of the move")?;
        self.state.playing.entry(slot, Playing::default()).seek(due, frame);
        Ok(())
    }

    /// The frame that the next step will play, or that the one under way is playing. It is `None` once the
    /// last frame has been played, when the actor is free for another move.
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
        self.state.playing.get(slot)?.due(&self.definitions, self.state.will_wait(slot))
    }
}
