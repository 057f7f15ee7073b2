//! Attack speed and slow motion.

use super::World;
use crate::define::kinds;
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::recorder::Call;

impl<D: Dimension> World<D> {
    /// The frames of its moves that pass in one of its ticks.
    pub fn speed(&self, actor: ActorId) -> Option<f32> {
        Some(self.state.clock.speed(self.slot(actor)?))
    }

    /// Sets its attack speed, from 0 to 64. A fast move skips no hitbox, cue or root motion, and a slow one blends
    /// its bones between frames. Its velocity and timers are not affected.
    ///
    /// The next step still plays the time that was due, and the move goes on from there at this speed.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Events, Move, World2};
    /// # let (mut world, mut events) = (World2::new(), Events::new());
    /// # let rogue = world.define_actor(ActorDef::new())?;
    /// # let rogue = world.spawn(rogue, [0., 0.])?;
    /// let stab = world.define_move(Move::new(30))?;
    /// world.set_speed(rogue, 1.5)?;
    /// world.play(rogue, stab)?;
    /// while world.playing(rogue).is_some() {
    ///     world.step(&mut events);
    /// }
    /// assert_eq!(world.tick(), 21);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn set_speed(&mut self, actor: ActorId, speed: f32) -> Result<(), Error> {
        let slot = self.slot_to_adjust(actor)?;
        kinds::rate("speed", &speed)?;
        self.note(|| Call::SetSpeed(actor, speed));
        self.state.clock.set_speed(slot, speed);
        Ok(())
    }

    /// The ticks that pass for its life in one of the world's.
    pub fn time_scale(&self, actor: ActorId) -> Option<f32> {
        Some(self.state.clock.time_scale_of(self.life_slot(actor)?))
    }

    /// Slows or hastens its life, from 0 to 64: its moves, travel, gravity, friction and timers, but not its hitstop.
    pub fn set_time_scale(&mut self, actor: ActorId, time_scale: f32) -> Result<(), Error> {
        let life = self.life_to_change(actor)?;
        kinds::rate("time_scale", &time_scale)?;
        self.note(|| Call::SetTimeScale(actor, time_scale));
        self.state.clock.set_time_scale(life, time_scale);
        Ok(())
    }

    /// The ticks that pass in one step.
    pub fn world_time_scale(&self) -> f32 {
        self.state.clock.time_scale
    }

    /// Slows or hastens every life, and hitstop too, from 0 to 64. At 0.5, data made for 60 Hz plays at 120 Hz.
    pub fn set_world_time_scale(&mut self, time_scale: f32) -> Result<(), Error> {
        self.check_between_steps()?;
        kinds::rate("time_scale", &time_scale)?;
        self.note(|| Call::SetWorldTimeScale(time_scale));
        self.state.clock.time_scale = time_scale;
        Ok(())
    }
}
