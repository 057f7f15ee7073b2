//! Hands roots, teams and the game's numbers down the hierarchy, to all that an actor owns or carries.
//!
//! That needs a list of each actor's dependants. Most games never change an owner that has any, so the lists are made
//! when they are first needed, and kept until the next restore.

use alloc::vec::Vec;

use super::{Flags, State};
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::storage::{Groups, Rollback};

/// The dependants of each actor. A member stays listed after it or its group's actor is removed, until a walk
/// meets it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lineage {
    is_listed: bool,
    /// By superior.
    below: Groups,
    /// By root. A root outlasts a removed owner below it, so this does not follow from `below`.
    rooted: Groups,
    /// Scratch: the actors whose dependants have yet to be visited.
    due: Vec<u32>,
}

impl Rollback for Lineage {
    #[inline]
    fn copy_from(&mut self, _: &Self) {
        self.is_listed = false;
    }
}

impl<D: Dimension> State<D> {
    /// Copies its superior's root, and that one's team unless it has its own. With no superior it is its own root.
    pub(crate) fn follow_superior(&mut self, slot: u32) {
        let superior = self.superior(slot);
        let actors = &mut self.actors;
        let (root, root_data, team) = match superior {
            Some(above) => {
                actors.mark(above, Flags::SUPERIOR);
                (actors.root(above), actors.details[above as usize].root_data, actors.team[above as usize])
            }
            None => (actors.id(slot), actors.data(slot), None),
        };
        let details = &mut actors.details[slot as usize];
        (details.root, details.root_data) = (root, root_data);
        if !actors.has(slot, Flags::OWN_TEAM) {
            actors.set_team(slot, team);
        }
        if self.lineage.is_listed {
            self.list_dependant(slot);
        }
    }

    /// Propagates its root and team to everything that it owns or that is pinned to it, at any depth. Returns
    /// whether that changed the team of any.
    pub(crate) fn hand_down(&mut self, slot: u32) -> bool {
        if !self.has_had_dependants(slot) {
            return false;
        }
        let mut has_changed_teams = false;
        self.lineage.due.push(slot);
        while let Some(above) = self.lineage.due.pop() {
            let mut next = 0;
            while let Some(below) = self.lineage.below.first_from(above, next) {
                next = below + 1;
                if self.actors.has(below, Flags::ALIVE) && self.superior(below) == Some(above) {
                    let team = self.actors.team[below as usize];
                    self.follow_superior(below);
                    has_changed_teams |= self.actors.team[below as usize] != team;
                    self.lineage.due.push(below);
                } else {
                    self.lineage.below.set(below, None);
                }
            }
        }
        has_changed_teams
    }

    /// Sets the game's number for an actor, and for everything whose root it is.
    pub(crate) fn set_data(&mut self, actor: ActorId, data: u64) {
        let details = &mut self.actors.details[actor.slot as usize];
        details.data = data;
        if details.root == actor {
            details.root_data = data;
        }
        if !self.has_had_dependants(actor.slot) {
            return;
        }
        let mut next = 0;
        while let Some(below) = self.lineage.rooted.first_from(actor.slot, next) {
            next = below + 1;
            if self.actors.has(below, Flags::ALIVE) && self.actors.root(below) == actor {
                self.actors.details[below as usize].root_data = data;
            } else {
                self.lineage.rooted.set(below, None);
            }
        }
    }

    /// If this is true, the lists are ready.
    fn has_had_dependants(&mut self, slot: u32) -> bool {
        let is_superior = self.actors.has(slot, Flags::SUPERIOR);
        if is_superior && !core::mem::replace(&mut self.lineage.is_listed, true) {
            self.lineage.below.clear();
            self.lineage.rooted.clear();
            for slot in 0..self.actors.slots() {
                if self.actors.has(slot, Flags::ALIVE) {
                    self.list_dependant(slot);
                }
            }
        }
        is_superior
    }

    fn list_dependant(&mut self, slot: u32) {
        let root = self.actors.slot(self.actors.root(slot)).ok().filter(|&root| root != slot);
        self.lineage.below.set(slot, self.superior(slot));
        self.lineage.rooted.set(slot, root);
    }
}
