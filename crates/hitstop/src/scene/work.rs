//! Counts of the work that a step does.

/// The work that the last step did, for profiling.
///
/// The counts are outside the promise of stability: any release may change what one counts, or leave it at 0.
/// They are no part of the world's state, and may differ between worlds whose checksums agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The bounds that the broad phase compared, in search of victims, clashes, solids and what sensors touch.
    pub candidates: u64,
    /// The pairs of boxes that were tested exactly.
    pub pairs: u64,
    /// The rounds that sweeps took to find their times.
    pub sweep_rounds: u64,
    /// The tiles that were looked at, empty ones included.
    pub tiles: u64,
    /// The pieces of terrain that were looked at.
    pub terrain: u64,
    /// The entries in all hit logs, with those of ended attacks that have not yet been cleared.
    pub log_entries: u64,
}
