//! Saving and restoring, for rollback.

use super::{Phase, World};
use crate::define::Settings;
use crate::error::Error;
use crate::geometry::Dimension;
use crate::state::State;

/// All of a world's state at one time. Keep it and save into it again, and that will not allocate.
#[derive(Clone, Debug, Default)]
pub struct Snapshot<D: Dimension> {
    /// The world's settings and its numbers of definitions, once one has been saved.
    origin: Option<(Settings, [u32; 2])>,
    state: State<D>,
}

impl<D: Dimension> Snapshot<D> {
    /// A snapshot that holds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The tick on which it was saved.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }
}

impl<D: Dimension> World<D> {
    /// Copies all state into a snapshot, in place of what that held.
    pub fn save(&self, snapshot: &mut Snapshot<D>) -> Result<(), Error> {
        if self.phase != Phase::Between {
            return Err(Error::MidStep);
        }
        snapshot.origin = Some((self.settings, self.definitions.counts()));
        snapshot.state.copy_from(&self.state);
        Ok(())
    }

    /// Puts the world back as it was saved, and abandons any step that is under way. Definitions made since
    /// then stay.
    pub fn restore(&mut self, snapshot: &Snapshot<D>) -> Result<(), Error> {
        let [actors, moves] = self.definitions.counts();
        let fits = |&(settings, counts): &(Settings, [u32; 2])| {
            settings == self.settings && counts[0] <= actors && counts[1] <= moves
        };
        snapshot.origin.filter(fits).ok_or(Error::SnapshotMismatch)?;
        self.state.copy_from(&snapshot.state);
        self.state.reindex();
        self.end_step();
        Ok(())
    }
}
