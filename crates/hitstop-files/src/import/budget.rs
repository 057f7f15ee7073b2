//! Counting toward a limit, so that a small file cannot ask for much time or memory.

use crate::{Error, Place};

/// What is left of one of the [`limits`](crate::limits).
pub(super) struct Budget {
    what: &'static str,
    limit: u64,
    spent: u64,
}

impl Budget {
    /// `what` is a plural, such as "tiles".
    pub(super) fn new(what: &'static str, limit: usize) -> Self {
        Self { what, limit: limit as u64, spent: 0 }
    }

    /// What has been counted so far.
    #[cfg(any(feature = "aseprite", feature = "gltf", feature = "mugen", feature = "tiled"))]
    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// Call this before the work that it counts.
    pub(super) fn spend(&mut self, amount: u64, place: &Place) -> Result<(), Error> {
        self.spent = self.spent.saturating_add(amount);
        if self.spent > self.limit {
            let message = format!("there are more {} than the limit of {}", self.what, self.limit);
            return Err(Error::new(place.clone(), message));
        }
        Ok(())
    }
}
