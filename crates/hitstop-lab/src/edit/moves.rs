//! Adding, copying, renaming and removing moves and actors.

use serde_json::{Value as Json, json};

use super::{Editor, MOVE_KEYS, Owner};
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

    /// Renames the open move, there and wherever the file names it.
    pub(crate) fn rename_move(&mut self, to: &str) {
        let Some(from) = self.open_move().map(|(name, _)| name.to_owned()).filter(|from| from != to) else {
            return;
        };
        if to.is_empty() || self.document().moves.contains_key(to) {
            self.refusal = Some("a move needs a name of its own".to_owned());
            return;
        }
        let mentions = self.mentions_of(&from);
        let renamed = self.change(|tree| {
            mentions.iter().try_for_each(|key| tree.set(key, &to.into()))?;
            tree.rename(&Key::top("moves"), &from, to)
        });
        if renamed {
            self.open = Some(Owner::Move(to.to_owned()));
        }
    }

    /// The keys of the text whose value is the name of this move.
    fn mentions_of(&self, name: &str) -> Vec<Key> {
        let file = to_json(&self.draft.own_document());
        let items = |key: Key, list: &Json| {
            let items = list.as_array().cloned().unwrap_or_default().into_iter().enumerate();
            items.map(move |(index, item)| (key.index(index), item))
        };
        let mut tables = Vec::from_iter(
            ["actors", "script", "expect"].into_iter().flat_map(|list| items(Key::top(list), &file[list])),
        );
        let mut words = Vec::new();
        for (other, entry) in file["moves"].as_object().into_iter().flatten() {
            let key = Key::top("moves").field(other);
            // A move that extends its own name means the one that `use` brings.
            words.extend((other != name).then(|| (key.field("extends"), entry["extends"].clone())));
            for (key, window) in items(key.field("windows"), &entry["windows"]) {
                words.extend(items(key.field("cancel"), &window["cancel"]));
            }
            let cues = items(key.field("cues"), &entry["cues"]);
            tables.extend(cues.map(|(key, cue)| (key.field("spawn"), cue["spawn"].clone())));
            tables.push((key, entry.clone()));
        }
        for (key, table) in tables {
            let reactions = items(key.field("reactions"), &table["reactions"]);
            words.extend(reactions.map(|(key, reaction)| (key.field("play"), reaction["play"].clone())));
            for (key, hitbox) in
                ["hit", "change"].into_iter().flat_map(|list| items(key.field(list), &table[list]))
            {
                let word = |field| (key.field("grab").field(field), hitbox["grab"][field].clone());
                words.extend(["play", "victim"].map(word));
            }
            words.extend(MOVE_KEYS.map(|field| (key.field(field), table[field].clone())));
        }
        words.into_iter().filter(|(_, word)| word == name).map(|(key, _)| key).collect()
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
