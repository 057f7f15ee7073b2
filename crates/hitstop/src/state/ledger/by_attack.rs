//! Finds the log entries of one attack, for `clear_log`. Most games never call that, so the index is made when it is
//! first needed.

use alloc::vec::Vec;
use core::iter::successors;

use super::keys::LogKey;
use crate::ids::AttackId;
use crate::storage::Table;

/// For each attack, a linked list of the keys that it has logged. Some may have expired since.
#[derive(Clone, Debug, Default)]
pub(super) struct ByAttack {
    is_built: bool,
    /// The index in `keys` of each attack's latest.
    latest: Table<AttackId, u32>,
    /// Each with the index of the one before it.
    keys: Vec<(LogKey, Option<u32>)>,
}

impl ByAttack {
    /// Has it built afresh when it is next needed.
    #[inline]
    pub(super) fn discard(&mut self) {
        self.is_built = false;
    }

    /// Discards it if most of its keys are stale, given how many entries there are.
    #[inline]
    pub(super) fn discard_if_stale(&mut self, entries: impl FnOnce() -> usize) {
        self.is_built = self.is_built && self.keys.len() <= 2 * entries();
    }

    #[inline]
    pub(super) fn add(&mut self, key: LogKey) {
        if self.is_built {
            self.link(key);
        }
    }

    /// Builds it from the keys of all entries, unless it is built.
    pub(super) fn build<'k>(&mut self, all: impl Iterator<Item = &'k LogKey>) {
        if !core::mem::replace(&mut self.is_built, true) {
            self.latest.clear();
            self.keys.clear();
            all.for_each(|&key| self.link(key));
        }
    }

    /// Takes out an attack's keys.
    pub(super) fn take(&mut self, attack: AttackId) -> impl Iterator<Item = LogKey> {
        let latest = self.latest.get(attack).copied();
        self.latest.remove(attack);
        successors(latest, |&at| self.keys[at as usize].1).map(|at| self.keys[at as usize].0)
    }

    fn link(&mut self, key: LogKey) {
        let (attack, at) = (key.group.attack, self.keys.len() as u32);
        self.keys.push((key, self.latest.get(attack).copied()));
        self.latest.insert(attack, at);
    }
}
