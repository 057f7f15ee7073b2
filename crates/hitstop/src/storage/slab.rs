//! Values named by slot and generation, whose slots are used again.

use alloc::vec::Vec;

#[derive(Clone, Debug)]
pub(crate) struct Slab<T> {
    /// Counts the values that each slot has held, so it is never 0.
    generations: Vec<u32>,
    values: Vec<Option<T>>,
    free: Vec<u32>,
}

impl<T> Default for Slab<T> {
    fn default() -> Self {
        Self { generations: Vec::new(), values: Vec::new(), free: Vec::new() }
    }
}

impl<T: Clone> Slab<T> {
    /// Gives the slot and the generation.
    pub(crate) fn insert(&mut self, value: T) -> (u32, u32) {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.generations.push(0);
            self.values.push(None);
            self.values.len() as u32 - 1
        });
        let generation = &mut self.generations[slot as usize];
        *generation = generation.wrapping_add(1).max(1);
        self.values[slot as usize] = Some(value);
        (slot, *generation)
    }

    /// Whatever is in the slot, with its generation.
    pub(crate) fn at(&self, slot: u32) -> Option<(u32, &T)> {
        let value = self.values.get(slot as usize)?.as_ref()?;
        Some((self.generations[slot as usize], value))
    }

    pub(crate) fn get(&self, slot: u32, generation: u32) -> Option<&T> {
        self.at(slot).filter(|&(held, _)| held == generation).map(|(_, value)| value)
    }

    pub(crate) fn get_mut(&mut self, slot: u32, generation: u32) -> Option<&mut T> {
        self.get(slot, generation)?;
        self.values[slot as usize].as_mut()
    }

    pub(crate) fn remove(&mut self, slot: u32, generation: u32) -> Option<T> {
        self.get(slot, generation)?;
        self.free.push(slot);
        self.values[slot as usize].take()
    }

    /// Slots, generations and values.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, u32, &T)> {
        (0..self.values.len() as u32)
            .filter_map(|slot| self.at(slot).map(|(generation, value)| (slot, generation, value)))
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.generations.clone_from(&other.generations);
        self.values.clone_from(&other.values);
        self.free.clone_from(&other.free);
    }
}
