//! A flag by which queries, which share the world and may run on many threads, say that they are using its index.
//! It decides only how long that is kept, and so no answer.

#[cfg(target_has_atomic = "8")]
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// On a target with no atomics it is never set.
#[derive(Debug, Default)]
pub(super) struct Asked(#[cfg(target_has_atomic = "8")] AtomicBool);

impl Asked {
    pub(super) fn set(&self) {
        // Threads that only read can share the cache line.
        #[cfg(target_has_atomic = "8")]
        if !self.0.load(Relaxed) {
            self.0.store(true, Relaxed);
        }
    }

    /// Clears it, and returns whether it was set.
    pub(super) fn take(&mut self) -> bool {
        #[cfg(target_has_atomic = "8")]
        return core::mem::take(self.0.get_mut());
        #[cfg(not(target_has_atomic = "8"))]
        false
    }
}

impl Clone for Asked {
    fn clone(&self) -> Self {
        Self::default()
    }
}
