//! The limits of rewinding: how far back a call may ask, and how much a world may keep.

use super::World;
use crate::define::ActorDef;
use crate::error::Error;
use crate::geometry::Dimension;
use crate::limits::MAX_RECORDS;
use crate::role::Roles;

/// What an actor adds to each tick of history, in records.
pub(super) fn records_of<D: Dimension>(definition: &ActorDef<D>) -> u64 {
    let bones = definition.bones.last_key_value().map_or(0, |(&last, _)| u64::from(last) + 1);
    u64::from(definition.is_recorded() && definition.boxes.roles.meets(Roles::RECORDED)) * (1 + bones / 8)
}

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
        let history = self.history().max(rewind);
        let fits =
            |records: u64| records.saturating_add(added).saturating_mul(history.into()) <= MAX_RECORDS.into();
        if !fits(self.records_at_most) {
            let actors = &self.state.actors;
            let definitions = actors.iter().map(|slot| &self.definitions[actors.definition[slot as usize]]);
            self.records_at_most = definitions.map(records_of).sum();
            // A world that came from a snapshot may be over the limit already, and can go on as it is.
            if !fits(self.records_at_most) && (added > 0 || history > self.history()) {
                return Err(Error::HistoryFull { history });
            }
        }
        self.records_at_most = self.records_at_most.saturating_add(added);
        Ok(())
    }
}
