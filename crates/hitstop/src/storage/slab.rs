//! A generational arena: values are found by slot and generation, and freed slots are reused.
//!
//! A slab keeps a tree of the hashes of its contents, which each edit updates. So a checksum costs nothing, and a save
//! or a restore copies only the slots that differ.

use alloc::vec::Vec;

use super::{SummaryTree, check_free_list};
use crate::fault::Fault;
use crate::saved::{Reader, Sink, Stored, Value, checksum};

/// An arena of values, each identified by its slot and that slot's generation.
#[derive(Clone, Debug)]
pub(crate) struct Slab<T> {
    /// Counts the values that each slot has held, so it is never 0.
    generations: Vec<u32>,
    values: Vec<Option<T>>,
    free: Vec<u32>,
    /// Derived: the hash of each slot, and of each entry of `free`.
    hashes: SummaryTree<u64>,
    free_hashes: SummaryTree<u64>,
}

impl<T> Default for Slab<T> {
    fn default() -> Self {
        let (hashes, free_hashes) = Default::default();
        Self { generations: Vec::new(), values: Vec::new(), free: Vec::new(), hashes, free_hashes }
    }
}

impl<T> Slab<T> {
    pub(crate) fn is_empty(&self) -> bool {
        self.values.len() == self.free.len()
    }

    /// The number of slots, empty or not.
    pub(crate) fn slots(&self) -> u32 {
        self.values.len() as u32
    }

    /// Whatever is in the slot, with its generation.
    pub(crate) fn at(&self, slot: u32) -> Option<(u32, &T)> {
        let value = self.values.get(slot as usize)?.as_ref()?;
        Some((self.generations[slot as usize], value))
    }

    pub(crate) fn get(&self, slot: u32, generation: u32) -> Option<&T> {
        self.at(slot).filter(|&(held, _)| held == generation).map(|(_, value)| value)
    }

    /// Slots, generations and values.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, u32, &T)> {
        (0..self.slots())
            .filter_map(|slot| self.at(slot).map(|(generation, value)| (slot, generation, value)))
    }

    /// The hash of each slot, by which an index can tell which have changed.
    pub(crate) fn hashes(&self) -> &SummaryTree<u64> {
        &self.hashes
    }

    #[inline]
    fn digest(&self) -> u64 {
        self.hashes.total().wrapping_add(self.free_hashes.total())
    }
}

impl<T: Clone + Value> Slab<T> {
    /// Inserts a value, and returns its slot and generation.
    pub(crate) fn insert(&mut self, value: T) -> (u32, u32) {
        let slot = if let Some(slot) = self.free.pop() {
            self.hash_free(self.free.len());
            slot
        } else {
            self.generations.push(0);
            self.values.push(None);
            self.slots() - 1
        };
        let generation = self.generations[slot as usize].wrapping_add(1).max(1);
        self.generations[slot as usize] = generation;
        self.values[slot as usize] = Some(value);
        self.hash_slot(slot);
        (slot, generation)
    }

    pub(crate) fn edit<R>(
        &mut self,
        slot: u32,
        generation: u32,
        edit: impl FnOnce(&mut T) -> R,
    ) -> Option<R> {
        self.change(slot, generation, |value| value.as_mut().map(edit))
    }

    pub(crate) fn remove(&mut self, slot: u32, generation: u32) -> Option<T> {
        let value = self.change(slot, generation, Option::take)?;
        self.free.push(slot);
        self.hash_free(self.free.len() - 1);
        Some(value)
    }

    /// Becomes a copy of another slab, by copying the slots whose hashes differ.
    #[inline]
    pub(crate) fn copy_from(&mut self, other: &Self) {
        if self.digest() != other.digest() {
            self.copy_differences(other);
        }
    }

    fn copy_differences(&mut self, other: &Self) {
        let Self { generations, values, free, hashes, free_hashes } = self;
        generations.resize(other.generations.len(), 0);
        values.resize_with(other.values.len(), || None);
        hashes.catch_up(&other.hashes, |slot| {
            if slot < values.len() {
                generations[slot] = other.generations[slot];
                values[slot].clone_from(&other.values[slot]);
            }
        });
        free.resize(other.free.len(), 0);
        free_hashes.catch_up(&other.free_hashes, |place| {
            if place < free.len() {
                free[place] = other.free[place];
            }
        });
    }

    fn change<R>(
        &mut self,
        slot: u32,
        generation: u32,
        change: impl FnOnce(&mut Option<T>) -> Option<R>,
    ) -> Option<R> {
        self.get(slot, generation)?;
        let result = change(&mut self.values[slot as usize]);
        self.hash_slot(slot);
        result
    }

    fn hash_slot(&mut self, slot: u32) {
        let hash = checksum(&([slot, self.generations[slot as usize]], &self.values[slot as usize]));
        self.hashes.set(slot as usize, hash);
    }

    fn hash_free(&mut self, place: usize) {
        self.free_hashes.set(place, self.free.get(place).map_or(0, |&slot| checksum(&[place as u32, slot])));
    }
}

impl<T: Value> Value for Slab<T> {
    fn visit(&self, sink: &mut impl Sink) {
        let Self { generations, values, free, hashes: _, free_hashes: _ } = self;
        sink.digested(self.digest(), |sink| {
            sink.list(generations.iter().zip(values));
            sink.field("free", free);
        });
    }
}

impl<T: Clone + Stored> Stored for Slab<T> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let slots = (0..reader.count()?).map(|_| reader.read::<(u32, Option<T>)>());
        let (generations, values): (Vec<_>, Vec<_>) = slots.collect::<Result<_, _>>()?;
        let free: Vec<u32> = reader.field("free")?;
        reader.require(!generations.contains(&0), "in generations from 1")?;
        check_free_list(&free, values.iter().map(Option::is_some))?;

        let mut slab = Self { generations, values, free, ..Self::default() };
        (0..slab.slots()).for_each(|slot| slab.hash_slot(slot));
        (0..slab.free.len()).for_each(|place| slab.hash_free(place));
        Ok(slab)
    }
}
