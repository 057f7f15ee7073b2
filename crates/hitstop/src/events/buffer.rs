//! The list of a step's events.

use alloc::vec::Vec;
use core::ops::Deref;

use super::{Event, Hit};
use crate::geometry::Dimension;

/// The buffer that a step fills. Keep one and use it again, and steps will not allocate.
#[derive(Clone, Debug, Default)]
pub struct Events<D: Dimension> {
    pub(crate) list: Vec<Event<D>>,
    /// Empty, but for while `sort` runs.
    unsorted: Vec<Event<D>>,
}

impl<D: Dimension> Events<D> {
    /// An empty buffer.
    pub const fn new() -> Self {
        Self { list: Vec::new(), unsorted: Vec::new() }
    }

    /// Puts the kinds in order, and keeps the order within each. The standard stable sort would allocate.
    #[inline]
    pub(crate) fn sort(&mut self) {
        if self.list.is_sorted_by_key(Event::rank) {
            return;
        }
        let mut ranks = self.list.iter().fold(0_u32, |ranks, event| ranks | 1 << event.rank());
        self.unsorted.append(&mut self.list);
        while ranks != 0 {
            self.list.extend(self.unsorted.iter().filter(|event| event.rank() == ranks.trailing_zeros()));
            ranks &= ranks - 1;
        }
        self.unsorted.clear();
    }

    /// The [`Event::Hit`]s alone.
    pub fn hits(&self) -> impl Iterator<Item = &Hit<D>> {
        self.list.iter().filter_map(|event| match event {
            Event::Hit(hit) => Some(hit),
            _ => None,
        })
    }
}

impl<D: Dimension> PartialEq for Events<D> {
    fn eq(&self, other: &Self) -> bool {
        self.list == other.list
    }
}

impl<D: Dimension> Deref for Events<D> {
    type Target = [Event<D>];

    fn deref(&self) -> &[Event<D>] {
        &self.list
    }
}

impl<'a, D: Dimension> IntoIterator for &'a Events<D> {
    type Item = &'a Event<D>;
    type IntoIter = core::slice::Iter<'a, Event<D>>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.iter()
    }
}
