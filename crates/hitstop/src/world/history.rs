//! The limits of rewinding: how far back a call may ask, and how much a world may keep.

use super::World;
use crate::error::Error;
use crate::geometry::Dimension;

impl<D: Dimension> World<D> {
    /// The most ticks by which a hitbox from code, or a query, can rewind: the
    /// [`history`](crate::Settings::history) setting, or the greatest `rewind` that is defined if that is more.
    pub fn history(&self) -> u32 {
        self.settings.history.max(self.definitions.rewind)
    }

    /// Grows the history to what the definitions need. During a step, that is left for the start of the next.
    pub(super) fn lengthen_history(&mut self) {
        if self.check_between_steps().is_ok() {
            self.state.lengthen_history(&self.definitions, &self.settings);
        }
    }

    #[inline]
    pub(super) fn check_rewind(&self, rewind: f32) -> Result<(), Error> {
        if rewind > 0.0 && rewind > self.history() as f32 {
            return Err(Error::BeyondHistory { rewind, history: self.history() });
        }
        Ok(())
    }

    /// Makes room in history for `added` more records on each tick, and for a definition with this `rewind`.
    #[inline]
    pub(super) fn reserve_history(&mut self, added: u64, rewind: u32) -> Result<(), Error> {
        self.history_budget.reserve((&self.definitions, &self.settings), &self.state.actors, added, rewind)
    }
}
