//! Adding, copying, renaming and removing moves and actors.

use serde_json::{Value as Json, json};

use super::{Editor, Owner};
use crate::file::{Key, to_json};

/// `name` if it is free, or else `name 2`, `name 3` and so on.
pub(super) fn free_name(name: &str, is_taken: impl Fn(&String) -> bool) -> String {
    let stem =
        name.rsplit_once(' ').filter(|(_, end)| end.parse::<u32>().is_ok()).map_or(name, |(stem, _)| stem);
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    [name.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

impl Editor {
    pub(crate) fn new_move(&mut self) {
        self.add_move("move", &json!({ "frames": 20 }));
    }

    pub(crate) fn new_actor(&mut self) {
        self.add_actor("actor", json!({}));
    }

    /// Copies what is open. A move that `use` brings is copied into this file.
    pub(crate) fn duplicate_open(&mut self) {
        if let Some((name, entry)) = self.open_move() {
            let (name, entry) = (name.to_owned(), to_json(entry));
            self.add_move(&name, &entry);
        } else if let Some(actor) = self.body_entry().filter(|_| self.open.is_some()).cloned() {
            self.add_actor(&actor.name, to_json(&actor));
        }
    }

    pub(crate) fn delete_open(&mut self) {
        let Some(owner) = self.open.clone() else { return };
        if !self.can_change(&owner) {
            self.refuse_used();
        } else if self.change(|tree| tree.remove(&owner.key())) {
            self.start();
        }
    }

    /// Renames the open move, there and in the script.
    pub(crate) fn rename_move(&mut self, to: &str) {
        let Some(from) = self.open_move().map(|(name, _)| name.to_owned()).filter(|from| from != to) else {
            return;
        };
        if to.is_empty() || self.document().moves.contains_key(to) {
            self.refusal = Some("a move needs a name of its own".to_owned());
            return;
        }
        let script = self.document().script.iter().enumerate();
        let cues = script.filter(|(_, command)| command.play.as_ref() == Some(&from));
        let cues: Vec<_> = cues.map(|(index, _)| Key::top("script").index(index).field("play")).collect();
        let renamed = self.change(|tree| {
            tree.rename(&Key::top("moves"), &from, to)?;
            cues.iter().try_for_each(|cue| tree.set(cue, &to.into()))
        });
        if renamed {
            self.open = Some(Owner::Move(to.to_owned()));
        }
    }

    /// Shows a picture of the sprite from the present frame on.
    pub(crate) fn set_picture(&mut self, picture: u32) {
        let Some((owner, (_, entry))) = self.open.clone().zip(self.open_move()) else { return };
        let mut keys = entry.pictures.clone();
        keys.retain(|[frame, _]| *frame != self.frame);
        keys.push([self.frame, picture]);
        keys.sort_unstable();
        self.set(&owner.key().field("pictures"), &json!(keys));
    }

    fn add_move(&mut self, name: &str, entry: &Json) {
        let name = free_name(name, |name| self.document().moves.contains_key(name));
        if self.change(|tree| tree.add_section("moves", &name, entry)) {
            self.show(Some(Owner::Move(name)));
        }
    }

    fn add_actor(&mut self, name: &str, mut entry: Json) {
        let actors = &self.document().actors;
        entry["name"] = free_name(name, |name| actors.iter().any(|actor| actor.name == *name)).into();
        let index = actors.len();
        if self.change(|tree| tree.add_to_sections("actors", &entry)) {
            self.show(Some(Owner::Actor(index)));
        }
    }
}
