//! Shots that stay in the world for ever, and keys for clashes on a hitbox that cannot clash.

use std::collections::{BTreeSet, HashSet};

use super::{Lint, Linter, Subject};
use crate::document::{ActorEntry, BoxEntry, Holder, Role, Walls};

impl Linter<'_> {
    pub(super) fn lasting_actors(&mut self) {
        let removals = self.document.script.iter().filter(|command| command.remove);
        let removed: HashSet<_> = removals.filter_map(|command| command.actor.split('#').next()).collect();
        for (index, actor) in self.document.actors.iter().enumerate() {
            let (holder, name) = (Holder::Actor(index), actor.name.as_str());
            // One that can be struck is a summoned creature, which the game removes when it dies.
            let is_shot =
                self.spawned.contains(name) && actor.health.is_none() && actor.boxes.hurt.is_empty();
            if actor.vanish {
                if let Some((cause, help)) = why_it_stays(actor) {
                    let message = format!("`{name}` has `vanish`, but {cause}");
                    self.warn(Lint::NeverVanishes, Subject::Key(holder, "vanish"), message, help);
                }
            } else if is_shot && actor.lifetime.is_none() && !removed.contains(name) {
                let message = format!("a cue spawns `{name}`, but nothing removes it, so they pile up");
                let help = "give it a `lifetime` or `vanish = true`, unless the game removes it";
                self.warn(Lint::NeverRemoved, Subject::Holder(holder), message, help);
            }
        }
    }

    pub(super) fn idle_clash_keys(&mut self) {
        for (holder, boxes) in self.document.holders() {
            for (index, hitbox) in boxes.hit.iter().enumerate().filter(|(_, hitbox)| !hitbox.clash) {
                let keys = [
                    ("clashes_with", hitbox.clashes_with.is_some()),
                    ("durability", hitbox.durability.is_some()),
                    ("clash_hitstop", hitbox.clash_hitstop.is_some()),
                ];
                if let Some((key, _)) = keys.iter().find(|(_, is_given)| *is_given) {
                    let hitbox = self.describe(holder, index, hitbox);
                    let message = format!("{hitbox} does not clash, so its `{key}` does nothing");
                    let subject = Subject::Box(holder, Role::Hit, index);
                    self.warn(Lint::NoClash, subject, message, "give it `clash = true`");
                }
            }
        }
    }
}

/// Why an actor can never vanish, and what to do about it.
fn why_it_stays(actor: &ActorEntry) -> Option<(String, &'static str)> {
    let hitboxes = &actor.boxes.hit;
    if hitboxes.is_empty() {
        return Some((
            "no hitbox of its own".to_owned(),
            "a move's hitboxes do not count: give it a `lifetime`",
        ));
    }
    let group = |hitbox: &BoxEntry| hitbox.group.unwrap_or(0);
    let can_end = |hitbox: &&BoxEntry| {
        hitbox.max_hits.is_some() || hitbox.clash || matches!(hitbox.walls, Some(Walls::End | Walls::Stop))
    };
    let ending: BTreeSet<_> = hitboxes.iter().filter(can_end).map(group).collect();
    let lasting = hitboxes.iter().map(group).find(|group| !ending.contains(group))?;
    Some((
        format!("its hit group {lasting} can never end"),
        "give that group `max_hits = 1`, or `walls = \"end\"`",
    ))
}
