//! The ways of actors that did not cross the tick in one straight line at constant speed.
//!
//! Movement writes them, and sweeps follow them. They last only until the step ends.

use alloc::vec::Vec;

use super::skeletons::Span;
use crate::geometry::Dimension;
use crate::storage::Pool;

/// A point at which an actor's way bends, or its speed changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Corner<D: Dimension> {
    /// The share of the tick that has passed, from 0 to 1.
    pub(crate) time: f32,
    /// The actor's position in the world.
    pub(crate) position: D::Vec,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Paths<D: Dimension> {
    spans: Pool<Span>,
    corners: Vec<Corner<D>>,
}

impl<D: Dimension> Paths<D> {
    /// Sets the corners of an actor that has no parent, in order of time. Its way starts at its last position
    /// and ends at its position, and neither end is a corner.
    pub(crate) fn set(&mut self, slot: u32, corners: impl IntoIterator<Item = Corner<D>>) {
        let start = self.corners.len() as u32;
        self.corners.extend(corners);
        match self.corners.len() as u32 - start {
            0 => drop(self.spans.remove(slot)),
            len => self.spans.insert(slot, Span { start, len }),
        }
    }

    /// None, if its way is straight.
    #[inline]
    pub(crate) fn corners(&self, slot: u32) -> &[Corner<D>] {
        self.spans.get(slot).map_or(&[], |span| &self.corners[span.range()])
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.spans.retain(|_, _| false);
        self.corners.clear();
    }
}
