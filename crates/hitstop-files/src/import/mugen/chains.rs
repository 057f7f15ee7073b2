//! The changes of state that need no command: `next` when an action ends, and `land`.

use super::comparison::split_term;
use super::moves::{Builder, Played};
use super::state::{Controller, LANDING, MOVEMENT};
use super::trigger::Trigger;
use crate::Error;

impl Builder<'_> {
    pub(super) fn add_chains(&mut self) -> Result<(), Error> {
        for played in self.played.values().cloned().collect::<Vec<_>>() {
            let (mut next, mut land) = (None, None);
            for change in played.state.of_kind("changestate").filter(|change| !change.has_command()) {
                if change.trigger.is_action_end() {
                    next = next.or(Some(change));
                } else if is_landing(change) {
                    land = land.or(Some(change));
                } else {
                    let message = match change.trigger.first_unknown() {
                        Some(term) => format!("ChangeState left out, since it depends on `{term}`"),
                        None => "ChangeState left out, since it does not wait for `AnimTime = 0`".to_owned(),
                    };
                    self.note(&change.place, message);
                }
            }
            // A held action never ends.
            let next = next.filter(|_| !played.action.holds).and_then(|change| self.move_after(change));
            let land = match land {
                _ if has_air_physics(&played) => self.landing()?,
                Some(change) if change.target().is_some_and(|it| it == LANDING || MOVEMENT.contains(&it)) => {
                    self.landing()?
                }
                change => change.and_then(|change| self.move_after(change)),
            };
            let entry = &mut self.imported.document.moves[&played.name];
            (entry.next, entry.land) = (next, land);
        }
        Ok(())
    }

    /// The move that a `ChangeState` starts. The actor's `idle` stands for the states in which it moves freely.
    fn move_after(&mut self, change: &Controller) -> Option<String> {
        if change.target().is_some_and(|target| MOVEMENT.contains(&target)) {
            return None;
        }
        let name = self.entered_by(change)?.name;
        if !self.imported.document.moves[&name].cost.is_empty() {
            self.note(&change.place, format!("the power of move {name} is left out here: only a try pays"));
        }
        Some(name)
    }

    /// The character's own state of landing, or else a move like the engine's.
    fn landing(&mut self) -> Result<Option<String>, Error> {
        if let Some(own) = self.played.get(&LANDING) {
            return Ok(Some(own.name.clone()));
        }
        let has_own_action = self.actions.contains_key(&47);
        self.add_action("landing", &[47, 0], |entry| {
            (entry.loop_to, entry.hold, entry.neutral) = (None, false, !has_own_action);
        })
    }
}

/// The engine lands such a state by itself.
fn has_air_physics(played: &Played<'_>) -> bool {
    played.state.letter("physics") == Some('a')
}

/// Whether its trigger asks only whether the player has come down to the ground, as `vel y > 0 && pos y >= 0` does.
fn is_landing(change: &Controller) -> bool {
    let when = |is_down: bool| {
        let trigger = change.trigger.given(&mut |term, _| match split_term(term) {
            ("posy", test) if test.starts_with('>') => Some(Trigger::known(is_down)),
            ("vely", test) if test.starts_with('>') => Some(Trigger::known(true)),
            _ => None,
        });
        trigger.certainty()
    };
    when(true) == Some(true) && when(false) == Some(false)
}
