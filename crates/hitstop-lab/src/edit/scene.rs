//! Changes to a scenario: where its actors start, and which stretch of a recording it is.

use glam::Vec3;

use super::{Editor, Owner};
use crate::file::{Key, to_json};
use crate::space::numbers;

impl Editor {
    /// The index of an actor of the scene that stands by itself, if the scene is the file's own.
    pub(crate) fn free_actor(&self, name: &str) -> Option<usize> {
        let actors = &self.document().actors;
        actors
            .iter()
            .position(|actor| actor.name == name && actor.parent.is_none())
            .filter(|_| self.preview.is_none())
    }

    pub(crate) fn place_actor(&mut self, index: usize, at: Vec3) {
        let owner = Owner::Actor(index);
        if !self.can_change(&owner) {
            return self.refuse_used();
        }
        self.set(&owner.key().field("at"), &to_json(&numbers(at, self.dimensions())));
    }

    /// Cuts a recording down to these of its present ticks.
    pub(crate) fn keep_ticks(&mut self, first: u32, last: u32) {
        let Some(from) = self.document().recording.as_ref().map(|entry| entry.from.unwrap_or(1)) else {
            return;
        };
        let is_done = self.change(|tree| {
            tree.set(&Key::top("recording").field("from"), &(from + first - 1).into())?;
            tree.set(&Key::top("ticks"), &(last - first + 1).into())
        });
        self.frame -= if is_done { first - 1 } else { 0 };
    }
}
