//! A sparse set: a component that only some actors have, packed in a dense array and found by slot.

use alloc::vec::Vec;

use super::Rollback;
use crate::fault::Fault;
use crate::saved::{Reader, Sink, Stored, Value};

const ABSENT: u32 = u32::MAX;

/// A sparse set: a map from an actor's slot to a value, with constant-time insertion and removal.
#[derive(Clone, Debug)]
pub(crate) struct Pool<T> {
    entries: Vec<(u32, T)>,
    /// For each slot, its index in `entries`, or `ABSENT`. It grows only to the highest slot that has had a value.
    index: Vec<u32>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), index: Vec::new() }
    }
}

impl<T: Copy> Pool<T> {
    #[inline]
    pub(crate) fn get(&self, slot: u32) -> Option<&T> {
        let at = *self.index.get(slot as usize)?;
        self.entries.get(at as usize).map(|(_, value)| value)
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, slot: u32) -> Option<&mut T> {
        let at = *self.index.get(slot as usize)?;
        self.entries.get_mut(at as usize).map(|(_, value)| value)
    }

    /// The slot's value. If it has none, `first` is inserted.
    pub(crate) fn entry(&mut self, slot: u32, first: T) -> &mut T {
        if self.get(slot).is_none() {
            self.entries.push((slot, first));
            self.point(slot, self.entries.len() - 1);
        }
        &mut self.entries[self.index[slot as usize] as usize].1
    }

    pub(crate) fn insert(&mut self, slot: u32, value: T) {
        *self.entry(slot, value) = value;
    }

    pub(crate) fn remove(&mut self, slot: u32) -> Option<T> {
        let value = *self.get(slot)?;
        let at = core::mem::replace(&mut self.index[slot as usize], ABSENT) as usize;
        self.entries.swap_remove(at);
        if let Some(&(moved, _)) = self.entries.get(at) {
            self.point(moved, at);
        }
        Some(value)
    }

    #[inline]
    pub(crate) fn retain(&mut self, mut keep: impl FnMut(u32, &mut T) -> bool) {
        for at in (0..self.entries.len()).rev() {
            let (slot, value) = &mut self.entries[at];
            let slot = *slot;
            if !keep(slot, value) {
                self.remove(slot);
            }
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.entries.drain(..).for_each(|(slot, _)| self.index[slot as usize] = ABSENT);
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (u32, &T)> {
        self.entries.iter().map(|(slot, value)| (*slot, value))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (u32, &mut T)> {
        self.entries.iter_mut().map(|(slot, value)| (*slot, value))
    }

    /// Sorts the dense array. `key` must differ for any two entries, so that the order is deterministic.
    pub(crate) fn sort_by_key(&mut self, key: impl Fn(&T) -> u32) {
        self.entries.sort_unstable_by_key(|(_, value)| key(value));
        self.reindex();
    }

    /// Reads a pool, and checks that each slot holds an actor and appears only once.
    pub(crate) fn read_with(
        reader: &mut Reader<'_>,
        mut read: impl FnMut(&mut Reader<'_>) -> Result<T, Fault>,
    ) -> Result<Self, Fault> {
        let mut pool = Self::default();
        for _ in 0..reader.count()? {
            let slot = reader.actor()?;
            reader.require(pool.get(slot).is_none(), "given once for each actor")?;
            pool.insert(slot, read(reader)?);
        }
        Ok(pool)
    }

    fn point(&mut self, slot: u32, at: usize) {
        if slot as usize >= self.index.len() {
            self.index.resize(slot as usize + 1, ABSENT);
        }
        self.index[slot as usize] = at as u32;
    }
}

impl<T: Copy> Rollback for Pool<T> {
    fn copy_from(&mut self, other: &Self) {
        let Self { entries, index: _ } = other;
        self.entries.copy_from(entries);
    }

    fn reindex(&mut self) {
        if !self.index.is_empty() {
            self.index.fill(ABSENT);
        }
        for at in 0..self.entries.len() {
            self.point(self.entries[at].0, at);
        }
    }

    #[inline]
    fn forget(&mut self, slot: u32) {
        self.remove(slot);
    }
}

/// A slot and its value, as they are written to a snapshot.
pub(crate) struct Keyed<T>(pub(crate) u32, pub(crate) T);

impl<T: Value> Value for Keyed<T> {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        sink.key(self.0);
        self.1.visit(sink);
    }
}

impl<T: Copy + Value> Value for Pool<T> {
    fn visit(&self, sink: &mut impl Sink) {
        sink.set(self.iter().map(|(slot, value)| Keyed(slot, value)));
    }
}

impl<T: Copy + Stored> Stored for Pool<T> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Self::read_with(reader, T::read)
    }
}
