//! Reading and setting stuns, and the combo counter.

use super::World;
use crate::define::Stun;
use crate::error::Error;
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::recorder::Call;
use crate::state::{Stunned, Timer, Until};

impl<D: Dimension> World<D> {
    /// Whether its life is in hitstun or blockstun, or is held. Its tries are then refused.
    pub fn is_stunned(&self, actor: ActorId) -> bool {
        self.stun(actor).is_some()
    }

    /// Whether its life is stunned by a hit, a broken guard or a grab. Its guards and shields then do nothing.
    pub fn is_in_hitstun(&self, actor: ActorId) -> bool {
        self.stun(actor).is_some_and(|stun| stun.is_hitstun)
    }

    /// The ticks of stun that its life has left, not counting hitstop. It is `None` for a stun that waits for something
    /// else: a landing, the end of a move or of a hold, or a revival.
    pub fn stunned_ticks(&self, actor: ActorId) -> Option<u32> {
        let life = self.life_slot(actor)?;
        let Some(stun) = self.state.stuns.get(life) else { return Some(0) };
        let waits = self.state.holds.is_held(life) || self.state.lives.is_dead(life);
        (stun.until == Until::Timer && !waits)
            .then(|| stun.timer.ticks.saturating_sub(self.uncounted_ticks(life)))
    }

    /// Puts its life in hitstun for the next `ticks`, in place of any stun that it had, and stops its moves: for an
    /// attacker that is parried. With 0 it recovers at once, with no event: a burst. A life that is held stays as it is.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Event, Events, World2};
    /// # let (mut world, mut events) = (World2::new(), Events::new());
    /// # let knight = world.define_actor(ActorDef::new())?;
    /// # let knight = world.spawn(knight, [0., 0.])?;
    /// world.set_stunned(knight, 2)?;
    /// assert!(world.step(&mut events).is_empty());
    /// assert!(matches!(world.step(&mut events), [Event::Recovered(_)]));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn set_stunned(&mut self, actor: ActorId, ticks: u32) -> Result<(), Error> {
        let life = self.life_to_change(actor)?;
        self.note(|| Call::SetStunned(actor, ticks));
        self.stun_for(life, ticks);
        Ok(())
    }

    pub(super) fn stun_for(&mut self, life: u32, ticks: u32) {
        self.note_change(life);
        match ticks {
            _ if self.state.holds.is_held(life) => {}
            0 => self.state.recover(life, &self.definitions),
            _ => {
                self.state.interrupt_life(life);
                let timer = Timer::new(ticks.saturating_add(self.uncounted_ticks(life)));
                self.state.stun(life, Stunned { timer, ..Stunned::new(Stun::Ticks(0), true) });
            }
        }
    }

    /// The hits that its life has taken since it was last out of hitstun, if it has reactions.
    pub fn combo(&self, actor: ActorId) -> Option<u32> {
        Some(self.state.combo(self.life_slot(actor)?))
    }

    /// Timers count a tick off as the last step of a freeze ends, and that tick is not one that the life plays.
    fn uncounted_ticks(&self, life: u32) -> u32 {
        self.state.lives.will_wait(life).into()
    }

    fn stun(&self, actor: ActorId) -> Option<&Stunned> {
        self.state.stuns.get(self.life_slot(actor)?)
    }
}
