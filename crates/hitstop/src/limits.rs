//! The sizes past which a call is refused.

/// The greatest coordinate, size or amount: 2^24, up to which `f32` holds every whole number. Movement stops at
/// this bound.
pub const MAX_VALUE: f32 = 16_777_216.0;

/// The most vertices of a polygon, and the most corners of a hull.
pub(crate) const MAX_VERTICES: usize = 32;

/// The most points from which a hull is built.
pub(crate) const MAX_HULL_POINTS: usize = 256;

/// The most triangles in one mesh.
pub const MAX_TRIANGLES: u32 = 1 << 24;

/// The most parents that an actor may have above it.
pub const MAX_PIN_DEPTH: u32 = 64;

/// Bones are numbered below this.
pub const MAX_BONES: u32 = 1024;

/// Switches are numbered below this.
pub const MAX_SWITCHES: u32 = 64;

/// The most ticks that a world keeps for rewinding.
pub const MAX_HISTORY: u32 = 4096;

/// The most that a world's history holds: its ticks, times the recorded actors that have hurtboxes, shields or
/// solids of their own. An actor counts once more for every eight bones that its definition poses.
pub const MAX_RECORDS: u32 = 1 << 22;

/// The most tiles in one tile map.
pub const MAX_TILES: u32 = 1 << 26;

/// The greatest `speed` or `time_scale`, and the greatest product of them.
pub const MAX_RATE: f32 = 64.0;

/// Cues spawn nothing in a world that has this many actors, so that shots which spawn shots cannot fill the memory.
pub const MAX_SPAWNED: u32 = 1 << 20;

/// Meters are numbered below this.
pub const MAX_METERS: u32 = 64;

/// The most meters in one table, such as a hitbox's `drain` or a move's `cost`.
pub const MAX_TABLE_METERS: u32 = 8;

/// The most numbers in an actor's `staling`.
pub const MAX_STALING: u32 = 16;

/// The most bytes that a world can be asked to [record](crate::World::record): 48 MiB.
pub const MAX_RECORDING: usize = 48 << 20;
