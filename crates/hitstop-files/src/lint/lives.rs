//! Keys of a life, on an actor that has none of its own.

use super::{Lint, Linter, Subject};
use crate::document::{ActorEntry, Holder};

impl Linter<'_> {
    pub(super) fn shared_lives(&mut self) {
        let shares = |actor: &ActorEntry| !actor.own_life.unwrap_or(actor.health.is_some());
        for (index, actor) in self.document.actors.iter().enumerate().filter(|(_, actor)| shares(actor)) {
            let keys = [
                ("health", actor.health.is_some()),
                ("mercy", actor.mercy.is_some()),
                ("one_hit", actor.one_hit),
                ("meters", !actor.meters.is_empty()),
                ("reactions", !actor.reactions.is_empty()),
            ];
            if let Some((parent, (key, _))) = actor.parent.as_ref().zip(keys.iter().find(|(_, given)| *given))
            {
                let message =
                    format!("`{}` shares the life of `{parent}`, so its `{key}` does nothing", actor.name);
                self.warn(
                    Lint::SharedLife,
                    Subject::Holder(Holder::Actor(index)),
                    message,
                    "give it `own_life = true`",
                );
            }
        }
    }
}
