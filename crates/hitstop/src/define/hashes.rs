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
    /// After each definition, a hash of it and all before it. There is one for each snapshot format, from 1, since
    /// a snapshot's hash covers only the keys that its release had.
    running: Vec<[u64; FORMAT as usize]>,
    /// The prefixes that the definitions had before some were replaced, so that earlier snapshots still restore.
    replaced: BTreeSet<Prefix>,
}

impl Hashes {
    /// Hashes those of the definitions that are new, and all from the first that has `changed`.
    pub(super) fn update(&mut self, definitions: &[impl Value], changed: usize) {
        while self.running.len() > changed {
            self.replaced.insert(self.all(FORMAT));
            self.running.pop();
        }
        for definition in &definitions[self.running.len()..] {
            let hash = |format| fingerprint(&(self.all(format), definition), format);
            self.running.push(core::array::from_fn(|at| hash(at as u32 + 1)));
        }
    }

    pub(super) fn all(&self, format: u32) -> Prefix {
        prefix(&self.running, format)
    }

    pub(super) fn starts_with(&self, wanted: Prefix, format: u32) -> bool {
        self.running.get(..wanted.count as usize).is_some_and(|first| prefix(first, format) == wanted)
    }

    pub(super) fn once_started_with(&self, wanted: Prefix, format: u32) -> bool {
        self.starts_with(wanted, format) || self.replaced.contains(&wanted)
    }
}

fn prefix(hashes: &[[u64; FORMAT as usize]], format: u32) -> Prefix {
    Prefix { count: hashes.len() as u32, hash: hashes.last().map_or(0, |last| last[format as usize - 1]) }
}
