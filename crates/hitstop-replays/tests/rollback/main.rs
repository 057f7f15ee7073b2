//! Snapshots, checksums and rollback, through the public API.

mod allocation;
mod bytes;
mod checksum;
mod duel;
mod identity;
mod netcode;
mod recording;
mod restore;

/// Fights with each of the settings, and then one with whole moves and one with reactions too.
const SEEDS: [u64; 5] = [0, 1, 2, hitstop_replays::WHOLE_MOVES, hitstop_replays::REACTIONS];

/// Runs a generic function in each dimension, as two tests.
macro_rules! in_both_dimensions {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn in_2d() {
                super::$test::<hitstop::Dim2>();
            }

            #[test]
            fn in_3d() {
                super::$test::<hitstop::Dim3>();
            }
        }
    )*};
}
pub(crate) use in_both_dimensions;
