//! A map whose entries are in the same order on every platform.

use alloc::vec::Vec;

use hashbrown::HashTable;

use crate::error::Fault;
use crate::ids::AttackId;
use crate::saved::{Reader, Sink, Stored, Value};

pub(crate) trait Key: Copy + Eq {
    fn hash(&self) -> u64;
}

impl Key for AttackId {
    #[inline]
    fn hash(&self) -> u64 {
        scatter([self.to_bits()])
    }
}

/// A hash for a lookup. It is cheaper than [`mix`], and is never seen outside.
#[inline]
pub(crate) fn scatter<const N: usize>(words: [u64; N]) -> u64 {
    let sum = words
        .into_iter()
        .fold(0, |sum: u64, word| (sum.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    sum ^ sum >> 32
}

/// Folds a word into a hash. For a given `hash`, no two words give the same result.
#[inline]
pub(crate) const fn mix(hash: u64, word: u64) -> u64 {
    let spread = (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (spread ^ spread >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(29)
}

#[derive(Clone, Debug)]
pub(crate) struct Table<K, V> {
    entries: Vec<(K, V)>,
    /// Places in `entries`. Its own order differs between platforms, so it is never iterated.
    index: HashTable<u32>,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { entries: Vec::new(), index: HashTable::new() }
    }
}

impl<K: Key, V: Copy> Table<K, V> {
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub(crate) fn get(&self, key: K) -> Option<&V> {
        self.find(key).map(|at| &self.entries[at].1)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, key: K) -> Option<&mut V> {
        self.find(key).map(|at| &mut self.entries[at].1)
    }

    /// The key's value, which is `first` if it had none.
    pub(crate) fn entry(&mut self, key: K, first: V) -> &mut V {
        let at = self.find(key).unwrap_or_else(|| {
            self.entries.push((key, first));
            self.point(self.entries.len() - 1);
            self.entries.len() - 1
        });
        &mut self.entries[at].1
    }

    pub(crate) fn insert(&mut self, key: K, value: V) {
        *self.entry(key, value) = value;
    }

    /// Inserts a value, or removes the key's.
    pub(crate) fn set(&mut self, key: K, value: Option<V>) {
        match value {
            Some(value) => self.insert(key, value),
            None => self.remove(key),
        }
    }

    pub(crate) fn remove(&mut self, key: K) {
        if let Some(at) = self.find(key) {
            self.remove_at(at);
        }
    }

    #[inline]
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(K, &mut V) -> bool) {
        let mut end = self.entries.len();
        while let Some(at) = self.entries[..end].iter_mut().rposition(|(key, value)| !keep(*key, value)) {
            self.remove_at(at);
            end = at;
        }
    }

    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.entries.iter_mut().map(|(_, value)| value)
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.entries.clone_from(&other.entries);
    }

    pub(crate) fn reindex(&mut self) {
        self.index.clear();
        (0..self.entries.len()).for_each(|at| self.point(at));
    }

    #[inline]
    fn find(&self, key: K) -> Option<usize> {
        if self.entries.is_empty() {
            return None;
        }
        self.index.find(key.hash(), |&at| self.entries[at as usize].0 == key).map(|&at| at as usize)
    }

    fn point(&mut self, at: usize) {
        let hash = |&at: &u32| self.entries[at as usize].0.hash();
        self.index.insert_unique(hash(&(at as u32)), at as u32, hash);
    }

    fn remove_at(&mut self, at: usize) {
        let (key, _) = self.entries.swap_remove(at);
        if let Ok(found) = self.index.find_entry(key.hash(), |&place| place as usize == at) {
            found.remove();
        }
        let last = self.entries.len();
        if let Some((moved, _)) = self.entries.get(at)
            && let Some(place) = self.index.find_mut(moved.hash(), |&place| place as usize == last)
        {
            *place = at as u32;
        }
    }
}

impl<K: Value, V: Value> Value for Table<K, V> {
    fn show(&self, sink: &mut impl Sink) {
        sink.set(self.entries.iter());
    }
}

impl<K: Key + Stored, V: Copy + Stored> Stored for Table<K, V> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let (mut table, count) = (Self::default(), reader.count()?);
        for _ in 0..count {
            table.insert(reader.read()?, reader.read()?);
        }
        reader.require(table.len() == count as usize, "given once for each key").map(|()| table)
    }
}
