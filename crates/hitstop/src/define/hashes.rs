//! Running hashes of a world's definitions, by which a snapshot is known to be of the same ones.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::saved::{FORMAT, Value, fingerprint, stored};

/// The first so many definitions of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Prefix {
    pub(crate) count: u32,
    hash: u64,
}

stored!(Prefix { count, hash });

/// The hashes of the definitions of one kind.
#[derive(Clone, Debug, Default)]
pub(super) struct Hashes {
    /// After each definition, the count and hash of it and all before it. There is one for each snapshot format, from
    /// 1, since a snapshot's hash covers only the keys and definitions that its release had.
    running: Vec<[Prefix; FORMAT as usize]>,
    /// The prefixes that the definitions had before some were replaced, so that earlier snapshots still restore.
    replaced: BTreeSet<Prefix>,
}

impl Hashes {
    /// Hashes those of the definitions that are new, and all from the first that has `changed`. `since` gives the
    /// first format whose worlds had a definition.
    pub(super) fn update<T: Value>(&mut self, definitions: &[T], changed: usize, since: impl Fn(&T) -> u32) {
        while self.running.len() > changed {
            self.replaced.insert(self.all(FORMAT));
            self.running.pop();
        }
        for definition in &definitions[self.running.len()..] {
            let extended = |format| match self.all(format) {
                before if format < since(definition) => before,
                before => {
                    Prefix { count: before.count + 1, hash: fingerprint(&(before, definition), format) }
                }
            };
            self.running.push(core::array::from_fn(|at| extended(at as u32 + 1)));
        }
    }

    pub(super) fn all(&self, format: u32) -> Prefix {
        self.running.last().map_or_else(Prefix::default, |last| last[format as usize - 1])
    }

    /// The index of the definition that had this one in the worlds of a format.
    pub(super) fn index_of(&self, old: u32, format: u32) -> usize {
        self.running.partition_point(|prefixes| prefixes[format as usize - 1].count <= old)
    }

    pub(super) fn starts_with(&self, wanted: Prefix, format: u32) -> bool {
        let Some(last) = wanted.count.checked_sub(1) else { return wanted == Prefix::default() };
        self.running
            .get(self.index_of(last, format))
            .is_some_and(|prefixes| prefixes[format as usize - 1] == wanted)
    }

    pub(super) fn once_started_with(&self, wanted: Prefix, format: u32) -> bool {
        self.starts_with(wanted, format) || format == FORMAT && self.replaced.contains(&wanted)
    }
}
