//! Enemies of one kind that will hurt each other by touch.

use std::collections::HashMap;

use super::{Lint, Linter, Subject};
use crate::document::{ActorEntry, Holder};

impl Linter<'_> {
    /// Warns once for each kind, which is all the actors that have the same hitboxes.
    pub(super) fn missing_teams(&mut self) {
        let mut kinds = HashMap::<_, Vec<_>>::new();
        for (index, actor) in self.document.actors.iter().enumerate().filter(|(_, it)| hurts_its_like(it)) {
            kinds.entry(serde_json::to_string(&actor.boxes.hit).ok()).or_default().push(index);
        }
        for alike in kinds.values() {
            let &[first, second, ..] = &alike[..] else { continue };
            let [one, other] = [first, second].map(|index| &self.document.actors[index].name);
            let message = format!("`{one}` and `{other}` have no `team`, so their hitboxes hurt each other");
            let help = "give them one `team`, or different ones if they are to fight";
            self.warn(Lint::NoTeam, Subject::Holder(Holder::Actor(second)), message, help);
        }
    }
}

fn hurts_its_like(actor: &ActorEntry) -> bool {
    let is_alone = actor.team.is_none() && actor.owner.is_none() && actor.parent.is_none();
    let strikes_all = actor.boxes.hit.iter().any(|hitbox| hitbox.targets.is_none() && hitbox.mask.is_none());
    actor.is_placed() && is_alone && strikes_all && !actor.boxes.hurt.is_empty()
}
