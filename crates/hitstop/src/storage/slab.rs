//! A generational arena: values are found by slot and generation, and freed slots are reused.
//!
//! A slab keeps a hash of its contents, which each edit updates in constant time. So a slab that has not changed
//! costs nothing to save, restore or checksum.

use alloc::vec::Vec;

use super::check_free_list;
use crate::fault::Fault;
use crate::saved::{Reader, Sink, Stored, Value, checksum};

/// An arena of values, each identified by its slot and that slot's generation.
#[derive(Clone, Debug)]
pub(crate) struct Slab<T> {
    /// Counts the values that each slot has held, so it is never 0.
    generations: Vec<u32>,
    values: Vec<Option<T>>,
    free: Vec<u32>,
    /// Derived: the sum of the hashes of every slot and every entry of `free`.
    digest: u64,
}

impl<T> Default for Slab<T> {
    fn default() -> Self {
        Self { generations: Vec::new(), values: Vec::new(), free: Vec::new(), digest: 0 }
    }
}

impl<T: Clone + Value> Slab<T> {
    /// Inserts a value, and returns its slot and generation.
    pub(crate) fn insert(&mut self, value: T) -> (u32, u32) {
        let slot = if let Some(slot) = self.free.pop() {
            self.digest = self.digest.wrapping_sub(self.slot_hash(slot));
            self.digest = self.digest.wrapping_sub(free_hash(self.free.len(), slot));
            slot
        } else {
            self.generations.push(0);
            self.values.push(None);
            self.values.len() as u32 - 1
        };
        let generation = self.generations[slot as usize].wrapping_add(1).max(1);
        self.generations[slot as usize] = generation;
        self.values[slot as usize] = Some(value);
        self.digest = self.digest.wrapping_add(self.slot_hash(slot));
        (slot, generation)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.values.len() == self.free.len()
    }

    /// Whatever is in the slot, with its generation.
    pub(crate) fn at(&self, slot: u32) -> Option<(u32, &T)> {
        let value = self.values.get(slot as usize)?.as_ref()?;
        Some((self.generations[slot as usize], value))
    }

    pub(crate) fn get(&self, slot: u32, generation: u32) -> Option<&T> {
        self.at(slot).filter(|&(held, _)| held == generation).map(|(_, value)| value)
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
        self.digest = self.digest.wrapping_add(free_hash(self.free.len(), slot));
        self.free.push(slot);
        Some(value)
    }

    /// Slots, generations and values.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, u32, &T)> {
        (0..self.values.len() as u32)
            .filter_map(|slot| self.at(slot).map(|(generation, value)| (slot, generation, value)))
    }

    /// Copies another slab, unless their digests are equal. Returns whether it copied.
    pub(crate) fn copy_from(&mut self, other: &Self) -> bool {
        let Self { generations, values, free, digest } = other;
        let differs = self.digest != *digest;
        if differs {
            self.generations.clone_from(generations);
            self.values.clone_from(values);
            self.free.clone_from(free);
            self.digest = *digest;
        }
        differs
    }

    fn change<R>(
        &mut self,
        slot: u32,
        generation: u32,
        change: impl FnOnce(&mut Option<T>) -> Option<R>,
    ) -> Option<R> {
        self.get(slot, generation)?;
        let before = self.slot_hash(slot);
        let result = change(&mut self.values[slot as usize]);
        self.digest = self.digest.wrapping_sub(before).wrapping_add(self.slot_hash(slot));
        result
    }

    fn slot_hash(&self, slot: u32) -> u64 {
        checksum(&([slot, self.generations[slot as usize]], &self.values[slot as usize]))
    }
}

fn free_hash(place: usize, slot: u32) -> u64 {
    checksum(&[place as u32, slot])
}

impl<T: Value> Value for Slab<T> {
    fn visit(&self, sink: &mut impl Sink) {
        let Self { generations, values, free, digest } = self;
        sink.digested(*digest, |sink| {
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

        let slab = Self { generations, values, free, digest: 0 };
        let slots = (0..slab.values.len() as u32).map(|slot| slab.slot_hash(slot));
        let places = slab.free.iter().enumerate().map(|(place, &slot)| free_hash(place, slot));
        Ok(Self { digest: slots.chain(places).fold(0, u64::wrapping_add), ..slab })
    }
}
