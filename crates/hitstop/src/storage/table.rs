//! A hash map with a deterministic order: entries are in dense arrays, and a hash table only indexes them.

use alloc::vec::Vec;

use hashbrown::HashTable;

use super::{Rollback, warm_cache};
use crate::fault::Fault;
use crate::ids::AttackId;
use crate::saved::{Reader, Sink, Stored, Value};

/// To compare this many keys is quicker than to hash one.
const FEW_KEYS: usize = 8;

/// A key of a [`Table`].
pub(crate) trait Key: Copy + Eq {
    fn hash(&self) -> u64;
}

impl Key for AttackId {
    #[inline]
    fn hash(&self) -> u64 {
        scatter([self.to_bits()])
    }
}

/// A cheap hash for table keys. Unlike that of [`mix`], its value never reaches the game.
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

/// A hash map whose order of iteration depends only on the calls made.
#[derive(Clone, Debug)]
pub(crate) struct Table<K, V> {
    keys: Vec<K>,
    /// Stored apart from the keys, so that a loop over the values alone reads less memory.
    values: Vec<V>,
    /// Indexes into `keys`. Its own order differs between platforms, so it is never iterated.
    index: HashTable<u32>,
    /// The indexes that `retain` is about to remove. It has capacity for every entry, so `retain` never allocates.
    to_remove: Vec<u32>,
}

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self { keys: Vec::new(), values: Vec::new(), index: HashTable::new(), to_remove: Vec::new() }
    }
}

impl<K: Key, V: Copy> Table<K, V> {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.keys.len()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.keys.clear();
        self.values.clear();
        self.index.clear();
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: K) -> Option<&V> {
        self.find(key).map(|at| &self.values[at])
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, key: K) -> Option<&mut V> {
        self.find(key).map(|at| &mut self.values[at])
    }

    /// The key's value. If it has none, `first` is inserted.
    #[inline]
    pub(crate) fn entry(&mut self, key: K, first: V) -> &mut V {
        let hash = |&at: &u32| self.keys[at as usize].hash();
        let at = *self
            .index
            .entry(key.hash(), |&at| self.keys[at as usize] == key, hash)
            .or_insert(self.keys.len() as u32)
            .get();
        if at as usize == self.keys.len() {
            self.keys.push(key);
            self.values.push(first);
            self.to_remove.reserve(self.keys.capacity());
        }
        &mut self.values[at as usize]
    }

    #[inline]
    pub(crate) fn insert(&mut self, key: K, value: V) {
        *self.entry(key, value) = value;
    }

    /// Inserts a value or, given `None`, removes the key.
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
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(&K, &mut V) -> bool) {
        let (mut entries, last) = (self.keys.iter().zip(&mut self.values), self.keys.len().wrapping_sub(1));
        while entries.any(|(key, value)| !keep(key, value)) {
            self.to_remove.push((last - entries.len()) as u32);
        }
        if !self.to_remove.is_empty() {
            self.remove_marked();
        }
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &K> {
        self.keys.iter()
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &V> {
        self.values.iter()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&K, &V)> + Clone {
        self.keys.iter().zip(&self.values)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> {
        self.keys.iter().zip(&mut self.values)
    }

    /// The key's index. Most tables are empty in most games, so that test is inlined.
    #[inline(always)]
    fn find(&self, key: K) -> Option<usize> {
        if self.keys.is_empty() { None } else { self.look_up(key) }
    }

    #[inline(never)]
    fn look_up(&self, key: K) -> Option<usize> {
        if self.keys.len() <= FEW_KEYS {
            return self.keys.iter().position(|&it| it == key);
        }
        self.index.find(key.hash(), |&at| self.keys[at as usize] == key).map(|&at| at as usize)
    }

    fn remove_marked(&mut self) {
        if self.to_remove.len() > self.len() / 4 {
            // With this many removals, rebuilding the index is quicker than updating it for each.
            while let Some(at) = self.to_remove.pop() {
                self.keys.swap_remove(at as usize);
                self.values.swap_remove(at as usize);
            }
            return self.reindex();
        }
        // The keys are scattered in memory. Reading them in a loop of their own lets the cache misses overlap.
        warm_cache(self.to_remove.iter().map(|&at| self.keys[at as usize].hash() as u32));
        while let Some(at) = self.to_remove.pop() {
            self.remove_at(at as usize);
        }
    }

    #[inline]
    fn remove_at(&mut self, at: usize) {
        let key = self.keys.swap_remove(at);
        self.values.swap_remove(at);
        if let Ok(found) = self.index.find_entry(key.hash(), |&place| place as usize == at) {
            found.remove();
        }
        let last = self.keys.len();
        if let Some(moved) = self.keys.get(at)
            && let Some(place) = self.index.find_mut(moved.hash(), |&place| place as usize == last)
        {
            *place = at as u32;
        }
    }
}

impl<K: Key, V: Copy> Rollback for Table<K, V> {
    fn copy_from(&mut self, other: &Self) {
        let Self { keys, values, index: _, to_remove: _ } = other;
        self.keys.copy_from(keys);
        self.values.copy_from(values);
    }

    fn reindex(&mut self) {
        self.index.clear();
        self.to_remove.reserve(self.keys.capacity());
        let hash = |&at: &u32| self.keys[at as usize].hash();
        for at in 0..self.keys.len() as u32 {
            self.index.insert_unique(hash(&at), at, hash);
        }
    }
}

impl<K: Value, V: Value> Value for Table<K, V> {
    fn visit(&self, sink: &mut impl Sink) {
        sink.set(self.keys.iter().zip(&self.values));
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
