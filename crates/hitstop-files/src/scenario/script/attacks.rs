//! The keys of the script that start an attack, or change one.

use hitstop::{ActorId, AttackId, Overrides};

use super::refused::Refused;
use crate::convert::set;
use crate::document::{AttackChoice, Command};
use crate::{FileDimension, Scenario};

impl<D: FileDimension> Scenario<D> {
    pub(super) fn attack(&mut self, actor: ActorId, command: &Command) -> Result<(), Refused> {
        let mut boxes = Vec::new();
        for entry in &command.hit {
            let parts = self.catalog.hitboxes(entry).map_err(Refused)?.into_iter();
            // A strike does not use its shape, so one part stands for all.
            let wanted = if command.strike.is_some() { 1 } else { usize::MAX };
            boxes.extend(parts.take(wanted).map(|hitbox| (entry, hitbox)));
        }
        let mut boxes = boxes.into_iter();
        if let Some(victim) = &command.strike {
            for (_, hitbox) in boxes.by_ref() {
                self.world.strike(actor, self.present(victim)?, hitbox)?;
            }
        }
        if let Some(ticks) = command.attack
            && let Some((entry, hitbox)) = boxes.next()
        {
            let attack = match entry.frames {
                Some([first, last]) => self.world.start_attack_on(actor, ticks, first..=last, hitbox)?,
                None => self.world.start_attack(actor, ticks, hitbox)?,
            };
            self.roster.attacks.insert(actor, attack);
        }
        if command.restart_attack {
            self.world.restart_own_attack(actor)?;
        }
        let attack = self.chosen_attack(actor, command.of);
        let attack = || attack.ok_or_else(|| Refused(format!("`{}` has no such attack", command.actor)));
        if command.clear_hitboxes && command.attack.is_none() {
            self.world.clear_hitboxes(attack()?)?;
        }
        for (entry, hitbox) in boxes {
            match entry.frames {
                Some([first, last]) => self.world.add_hitbox_on(attack()?, first..=last, hitbox)?,
                None => self.world.add_hitbox(attack()?, hitbox)?,
            }
        }
        if let Some(entry) = &command.overrides {
            let overrides = set!(Overrides::new(), { shape: entry.shape.as_ref().and_then(|shape| D::shapes(shape).pop()) });
            self.world.set_overrides(attack()?, entry.set_overrides_keys(overrides))?;
        }
        if command.clear_log {
            self.world.clear_log(attack()?)?;
        }
        if command.end_attack {
            self.world.end_attack(attack()?)?;
        }
        Ok(())
    }

    fn chosen_attack(&self, actor: ActorId, choice: Option<AttackChoice>) -> Option<AttackId> {
        let attacks = [
            (AttackChoice::Attack, self.roster.attacks.get(&actor).copied()),
            (AttackChoice::Move, self.world.move_attack(actor)),
            (AttackChoice::Own, self.world.own_attack(actor)),
        ];
        let chosen = attacks.into_iter().filter(|&(kind, _)| choice.is_none_or(|choice| choice == kind));
        chosen.filter_map(|(_, attack)| attack).find(|&attack| self.world.is_running(attack))
    }
}
