//! What is remembered of the game's changes to poses, for [`follow`](super::follow) to judge the next by.

use alloc::vec::Vec;

use super::orientation::Orientation;
use crate::geometry::{Dimension, Vector};
use crate::storage::{Pool, Rollback};

/// Where to find the positions that the game gave its actors, before the step moved them. They are copied only if it
/// moves any (copy on write).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Placings {
    /// No step is under way, and the game may still change them.
    #[default]
    Open,
    /// It placed no actor, so they are the last positions.
    None,
    /// The step has moved no actor, so they are the present positions.
    InPlace,
    /// They are in `placed_at`.
    Copied,
}

/// The game's recent placings and turns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Travel<D: Dimension> {
    /// By slot, the size of the last step's placing along each axis. Slots past the end were not placed.
    pub(super) last_placing: Vec<D::Vec>,
    /// The orientation two steps ago, for the actors that turned in the last step.
    pub(super) earlier_orientation: Pool<Orientation<D>>,
    /// The start and end of a mover's `move_by` calls since the last step. Those count as travel, not as a placing.
    pub(super) walks: Pool<[D::Vec; 2]>,
    pub(super) placings: Placings,
    /// See [`Placings::Copied`].
    pub(super) placed_at: Vec<D::Vec>,
}

impl<D: Dimension> Travel<D> {
    #[inline]
    pub(super) fn last_placing(&self, slot: u32) -> D::Vec {
        self.last_placing.get(slot as usize).copied().unwrap_or_default()
    }
}

impl<D: Dimension> Rollback for Travel<D> {
    fn copy_from(&mut self, other: &Self) {
        let Self { last_placing, earlier_orientation, walks, placings: _, placed_at: _ } = other;
        self.last_placing.copy_from(last_placing);
        self.earlier_orientation.copy_from(earlier_orientation);
        self.walks.copy_from(walks);
        self.placings = Placings::Open;
    }

    fn reindex(&mut self) {
        self.earlier_orientation.reindex();
        self.walks.reindex();
    }

    fn forget(&mut self, slot: u32) {
        self.last_placing.get_mut(slot as usize).into_iter().for_each(|placing| *placing = Vector::ZERO);
        self.earlier_orientation.remove(slot);
        self.walks.remove(slot);
    }
}
