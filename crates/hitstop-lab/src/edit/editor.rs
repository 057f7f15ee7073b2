//! The draft, and the user's place in it.

use std::collections::HashSet;
use std::sync::Arc;

use hitstop_files::document::{ActorEntry, Boxes, Holder, MoveEntry};
use hitstop_files::{Asset, Document, Error, Warning};

use super::{BoxRef, Mark};
use crate::file::{Draft, Key, Tree, to_json};

/// What has boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Owner {
    Move(String),
    /// By its index in the file.
    Actor(usize),
}

impl Owner {
    pub(crate) fn key(&self) -> Key {
        match self {
            Self::Move(name) => Key::top("moves").field(name),
            Self::Actor(index) => Key::top("actors").index(*index),
        }
    }

    pub(super) fn holder(&self) -> Holder<'_> {
        match self {
            Self::Move(name) => Holder::Move(name),
            Self::Actor(index) => Holder::Actor(*index),
        }
    }

    /// All its keys, with those that it inherits.
    pub(crate) fn to_json(&self, document: &Document) -> serde_json::Value {
        match self {
            Self::Move(name) => to_json(&document.moves.get(name)),
            Self::Actor(index) => to_json(&document.actors.get(*index)),
        }
    }

    pub(crate) fn boxes<'a>(&self, document: &'a Document) -> Option<&'a Boxes> {
        match self {
            Self::Move(name) => document.moves.get(name).map(|entry| &entry.boxes),
            Self::Actor(index) => document.actors.get(*index).map(|entry| &entry.boxes),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Selection {
    Box(BoxRef),
    Bone(String),
    Mark(Mark),
}

#[derive(Debug)]
pub(crate) struct Editor {
    pub(crate) draft: Draft,
    /// `None` shows the whole scene: the file's scenario, or its level.
    pub(crate) open: Option<Owner>,
    /// A combo, which is shown in place of the file's scene.
    pub(crate) preview: Option<Arc<Asset>>,
    pub(crate) selection: Option<Selection>,
    /// The frame of the move, or the tick of the scene. It counts from 1.
    pub(crate) frame: u32,
    /// The index of the actor that plays the open move.
    pub(crate) body: Option<usize>,
    /// Why the last change was refused.
    pub(crate) refusal: Option<String>,
}

impl Editor {
    /// Starts at what a newcomer to the file would want to see: its scenario, or else its first attack.
    pub(crate) fn new(draft: Draft) -> Self {
        let mut editor =
            Self { draft, open: None, preview: None, selection: None, frame: 1, body: None, refusal: None };
        editor.start();
        editor
    }

    pub(crate) fn start(&mut self) {
        let document = self.document();
        let attack = document.moves.iter().find(|(_, entry)| !entry.boxes.hit.is_empty());
        let first = attack.or(document.moves.first()).filter(|_| document.ticks.is_none());
        let first = first.map(|(name, _)| Owner::Move(name.clone()));
        self.body = self.bodies().first().copied();
        self.show(first);
    }

    /// The indices of the actors that are likely to fight: no cue spawns them, and they are placed if any is.
    pub(crate) fn bodies(&self) -> Vec<usize> {
        let Document { actors, moves, .. } = self.document();
        let spawns = moves.values().flat_map(|entry| &entry.cues).flat_map(|cue| &cue.spawn);
        let spawned: HashSet<_> = spawns.map(|spawn| &spawn.actor).collect();
        let is_body = |actor: &ActorEntry| actor.is_placed() && !actor.in_level;
        let has_body = actors.iter().any(|actor| is_body(actor) && !spawned.contains(&actor.name));
        let fights = |actor: &ActorEntry| !spawned.contains(&actor.name) && (actor.is_placed() || !has_body);
        (0..actors.len()).filter(|&index| fights(&actors[index])).collect()
    }

    /// Opens a move at its first hitbox, or an actor, or the scene.
    pub(crate) fn show(&mut self, owner: Option<Owner>) {
        if let Some(Owner::Actor(index)) = owner {
            self.body = Some(index);
        }
        (self.open, self.preview, self.selection) = (owner, None, None);
        let active = self.open_move().and_then(|(_, entry)| entry.runs(&entry.boxes.hit).first().copied());
        self.frame = active.map_or(1, |[first, _]| first);
    }

    pub(crate) fn document(&self) -> &Document {
        self.draft.document()
    }

    /// What is played while nothing is open.
    pub(crate) fn scene(&self) -> &Arc<Asset> {
        self.preview.as_ref().unwrap_or(self.draft.asset())
    }

    pub(crate) fn dimensions(&self) -> usize {
        self.document().dimensions()
    }

    pub(crate) fn open_move(&self) -> Option<(&str, &MoveEntry)> {
        let Some(Owner::Move(name)) = &self.open else { return None };
        Some((name, self.document().moves.get(name)?))
    }

    pub(crate) fn body_entry(&self) -> Option<&ActorEntry> {
        self.document().actors.get(self.body?)
    }

    /// The last value that [`frame`](Self::frame) can have.
    pub(crate) fn length(&self) -> u32 {
        match &self.open {
            None => self.scene().document().ticks.unwrap_or(1).max(1),
            Some(_) => self.open_move().map_or(1, |(_, entry)| entry.frames),
        }
    }

    /// False for a move or an actor that `use` brings from another file.
    pub(crate) fn can_change(&self, owner: &Owner) -> bool {
        self.draft.tree().get(&owner.key()).is_some()
    }

    /// The warnings of `hitstop check` about a move or an actor, or about just one of its boxes.
    pub(crate) fn warnings_of(&self, owner: &Owner, part: Option<&BoxRef>) -> impl Iterator<Item = &Warning> {
        self.draft.warnings().iter().filter(move |warning| {
            let is_owner = match owner {
                Owner::Move(name) => warning.move_name.as_ref() == Some(name),
                Owner::Actor(index) => {
                    warning.actor.as_ref() == self.document().actors.get(*index).map(|actor| &actor.name)
                }
            };
            is_owner && part.is_none_or(|part| warning.box_index == Some((part.role, part.index)))
        })
    }

    /// Changes the draft, or notes why not. Says whether it did.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Tree) -> Option<()>) -> bool {
        let outcome = self.draft.edit(change);
        self.conclude(outcome)
    }

    pub(crate) fn set(&mut self, key: &Key, value: &serde_json::Value) -> bool {
        self.change(|tree| tree.set(key, value))
    }

    pub(crate) fn undo(&mut self) {
        let outcome = self.draft.undo();
        self.conclude(outcome);
    }

    pub(crate) fn redo(&mut self) {
        let outcome = self.draft.redo();
        self.conclude(outcome);
    }

    fn conclude(&mut self, outcome: Result<(), Error>) -> bool {
        self.refusal = outcome.err().map(|error| match error.help() {
            Some(help) => format!("{}; {help}", error.message()),
            None => error.message().to_owned(),
        });
        self.refusal.is_none()
    }

    /// Lets go of whatever the draft no longer has, as after an undo or a reload.
    pub(crate) fn reconcile(&mut self) {
        if self.open.as_ref().is_some_and(|owner| owner.boxes(self.document()).is_none()) {
            self.start();
        }
        self.body = self.body.filter(|&index| index < self.document().actors.len());
        self.frame = self.frame.clamp(1, self.length());
        let is_there = match &self.selection {
            Some(Selection::Box(chosen)) => chosen.entry(self.document()).is_some(),
            Some(Selection::Bone(name)) => self.bones().contains(&name.as_str()),
            Some(Selection::Mark(mark)) => self.mark_frames(*mark).is_some(),
            None => true,
        };
        if !is_there {
            self.selection = None;
        }
    }
}
