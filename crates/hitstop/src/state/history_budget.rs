//! The limit on how much a world's history may hold.

use super::Actors;
use crate::define::{Definitions, Settings};
use crate::error::Error;
use crate::geometry::Dimension;
use crate::limits::MAX_RECORDS;

/// An upper bound on the records that each tick of history takes. It is recounted when it nears the limit, so it
/// need not be saved.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct HistoryBudget {
    records_at_most: u64,
}

impl HistoryBudget {
    /// For a world whose actors have all been replaced.
    pub(crate) const UNKNOWN: Self = Self { records_at_most: u64::MAX };

    /// Makes room for `added` more records on each tick, and for a definition with this `rewind`.
    #[inline]
    pub(crate) fn reserve<D: Dimension>(
        &mut self,
        (definitions, settings): (&Definitions<D>, &Settings),
        actors: &Actors<D>,
        added: u64,
        rewind: u32,
    ) -> Result<(), Error> {
        let before = settings.history.max(definitions.rewind);
        let history = before.max(rewind);
        let fits =
            |records: u64| records.saturating_add(added).saturating_mul(history.into()) <= MAX_RECORDS.into();
        if !fits(self.records_at_most) {
            self.records_at_most =
                actors.iter().map(|slot| definitions[actors.definition[slot as usize]].records()).sum();
            // A world that came from a snapshot may be over the limit already, and can go on as it is.
            if !fits(self.records_at_most) && (added > 0 || history > before) {
                return Err(Error::HistoryFull { history });
            }
        }
        self.records_at_most = self.records_at_most.saturating_add(added);
        Ok(())
    }
}
