//! Hitboxes started from code, and what can be done to any running attack.

use core::ops::RangeBounds;

use super::World;
use crate::define::{Amounts, Hitbox, Overrides, frame_span};
use crate::error::Error;
use crate::fault::require;
use crate::geometry::Dimension;
use crate::ids::{ActorId, AttackId};
use crate::recorder::Call;
use crate::state::{CodedBox, Flags};

impl<D: Dimension> World<D> {
    /// Starts an attack beside the actor's move, with one hitbox in the actor's space. It is live for
    /// `ticks` of the actor's time, which stands still in a freeze; `u32::MAX` is as good as for ever.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Events, Hitbox, Hurtbox, World2, circle, ray};
    /// # let mut world = World2::new();
    /// # let soldier = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 1.))))?;
    /// # let (shooter, target) = (world.spawn(soldier, [0., 0.])?, world.spawn(soldier, [30., 40.])?);
    /// world.start_attack(shooter, 1, Hitbox::new(ray(0., 0., 60., 80.)).damage(25.).max_hits(1))?;
    /// # let mut events = Events::new();
    /// # world.step(&mut events);
    /// # assert_eq!(events.hits().next().map(|hit| hit.victim), Some(target));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn start_attack(&mut self, actor: ActorId, ticks: u32, hitbox: Hitbox<D>) -> Result<AttackId, Error> {
        let slot = self.slot_to_adjust(actor)?;
        require(ticks > 0, "ticks", "at least 1")?;
        self.definitions.check_hitbox(&hitbox)?;
        self.check_rewind(hitbox.rules.rewind)?;
        self.note(|| Call::StartAttack(actor, ticks, hitbox));
        let attack = self.state.start_attack(slot, ticks);
        self.state.attacks.boxes.push(CodedBox { attack, new: true, hitbox, victim: None });
        Ok(attack)
    }

    /// As [`start_attack`](Self::start_attack), with the hitbox live on only some of the attack's steps.
    /// These are its frames, counted from 1, so `4..=5` gives it a wind-up of three.
    pub fn start_attack_on(
        &mut self,
        actor: ActorId,
        ticks: u32,
        frames: impl RangeBounds<u32>,
        hitbox: Hitbox<D>,
    ) -> Result<AttackId, Error> {
        require(ticks > 0, "ticks", "at least 1")?;
        self.start_attack(actor, ticks, on_frames(hitbox, frames, ticks)?)
    }

    /// Makes a contact with no geometry, as poison or a scripted blow needs. The next step resolves it like any other,
    /// at the victim's heart: teams, guards, windows, mercy and `takes` all count, but shields and walls do not.
    ///
    /// The hitbox's shape, and its keys about place and movement, are not used.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Bypass, Events, Hitbox, World2, circle};
    /// # let mut world = World2::new();
    /// # let kind = world.define_actor(ActorDef::new().health(20.))?;
    /// let (witch, knight) = (world.spawn(kind, [0., 0.])?, world.spawn(kind, [900., 0.])?);
    /// world.strike(witch, knight, Hitbox::new(circle(0., 0., 0.)).damage(3.).bypass(Bypass::Mercy))?;
    /// world.step(&mut Events::new());
    /// assert_eq!(world.health(knight), Some(17.));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn strike(
        &mut self,
        attacker: ActorId,
        victim: ActorId,
        hitbox: Hitbox<D>,
    ) -> Result<AttackId, Error> {
        let slot = self.slot_to_adjust(attacker)?;
        self.state.actors.slot(victim)?;
        let hitbox = hitbox.without_geometry();
        self.definitions.check_hitbox(&hitbox)?;
        self.note(|| Call::Strike(attacker, victim, hitbox));
        let attack = self.state.start_attack(slot, 1);
        self.state.attacks.boxes.push(CodedBox { attack, new: true, hitbox, victim: Some(victim) });
        Ok(attack)
    }

    /// Adds a hitbox to a running attack of any kind. It shares its group's log, and lasts as long as the
    /// attack does.
    pub fn add_hitbox(&mut self, attack: AttackId, hitbox: Hitbox<D>) -> Result<(), Error> {
        self.check_attack(attack)?;
        self.definitions.check_hitbox(&hitbox)?;
        self.check_rewind(hitbox.rules.rewind)?;
        self.note(|| Call::AddHitbox(attack, hitbox));
        self.state.attacks.boxes.push(CodedBox { attack, new: true, hitbox, victim: None });
        Ok(())
    }

    /// As [`add_hitbox`](Self::add_hitbox), with the hitbox live on only some frames: those of the move, or
    /// the steps of an attack from code, counted from its start. The attack of an actor's own hitboxes has
    /// no frames, and is refused.
    pub fn add_hitbox_on(
        &mut self,
        attack: AttackId,
        frames: impl RangeBounds<u32>,
        hitbox: Hitbox<D>,
    ) -> Result<(), Error> {
        self.check_attack(attack)?;
        let playing = self.state.playing.get(attack.slot).filter(|playing| playing.attack == attack.serial);
        let length = match playing.and_then(|playing| playing.now) {
            Some(now) => self.definitions[now.move_id].frames,
            None => self.state.attacks.coded.get(attack).map_or(0, |coded| coded.length),
        };
        require(length > 0, "frames", "left out, since this attack has none")?;
        self.add_hitbox(attack, on_frames(hitbox, frames, length)?)
    }

    /// Takes away the hitboxes that were added to an attack from code. Its log stays, so a game that
    /// computes a new shape on each tick can clear and add, and still hit each victim once.
    pub fn clear_hitboxes(&mut self, attack: AttackId) -> Result<(), Error> {
        self.check_attack(attack)?;
        self.note(|| Call::ClearHitboxes(attack));
        self.state.attacks.boxes.clear(attack);
        Ok(())
    }

    /// Gives a running attack its own values, in place of any that it was given before.
    pub fn set_overrides(&mut self, attack: AttackId, overrides: Overrides<D>) -> Result<(), Error> {
        self.check_attack(attack)?;
        overrides.validate()?;
        self.check_rewind(overrides.amounts.rewind.unwrap_or(0.0))?;
        self.note(|| Call::SetOverrides(attack, overrides));
        let attacks = &mut self.state.attacks;
        attacks.amounts.set(attack, Some(overrides.amounts).filter(|&amounts| amounts != Amounts::default()));
        attacks.shapes.set(attack, overrides.shape);
        if overrides.shape.is_some() || overrides.amounts.changes_reach() {
            self.state.actors.mark(attack.slot, Flags::CUSTOM_BOUNDS);
        }
        Ok(())
    }

    /// Has an attack forget whom it has struck. Groups that have ended stay so.
    pub fn clear_log(&mut self, attack: AttackId) -> Result<(), Error> {
        self.check_attack(attack)?;
        self.note(|| Call::ClearLog(attack));
        self.state.ledger.clear_log(attack);
        Ok(())
    }

    /// Ends an attack now. If it is a move's, the move stops.
    pub fn end_attack(&mut self, attack: AttackId) -> Result<(), Error> {
        self.check_attack(attack)?;
        self.note(|| Call::EndAttack(attack));
        self.note_change(attack.slot);
        self.state.end_attack(attack);
        Ok(())
    }

    /// Whether the next step will find the attack running.
    pub fn is_running(&self, attack: AttackId) -> bool {
        self.state.attack_goes_on(attack, &self.definitions)
    }

    /// The attack of the actor's own hitboxes, unless the game has ended it.
    pub fn own_attack(&self, actor: ActorId) -> Option<AttackId> {
        self.state.actors.own_attack(self.slot(actor)?)
    }

    /// Starts the attack of the actor's own hitboxes afresh, with no log, overrides or ended groups.
    pub fn restart_own_attack(&mut self, actor: ActorId) -> Result<AttackId, Error> {
        let slot = self.slot_to_adjust(actor)?;
        self.note(|| Call::RestartOwnAttack(actor));
        Ok(self.state.restart_own_attack(slot))
    }

    /// An attack that has just had its last tick is still accepted, so that the game can act on its events.
    fn check_attack(&self, attack: AttackId) -> Result<(), Error> {
        self.check_between_steps()?;
        if self.state.has_attack(attack) { Ok(()) } else { Err(Error::StaleAttack(attack)) }
    }
}

/// The hitbox on some frames of an attack that has `length` of them.
fn on_frames<D: Dimension>(
    mut hitbox: Hitbox<D>,
    frames: impl RangeBounds<u32>,
    length: u32,
) -> Result<Hitbox<D>, Error> {
    let (first, last) = frame_span(frames, length);
    require(1 <= first && first <= last && last <= length, "frames", "in order, and within the attack")?;
    (hitbox.mount.first, hitbox.mount.last) = (first, last);
    Ok(hitbox)
}
