//! How large a file may be. Each limit is far above what games bring, and is checked before the
//! work or memory that it bounds is spent.

/// Bytes in one file, and in anything unpacked from one.
pub const FILE_BYTES: u64 = 64 << 20;
/// Frames in one move.
pub const FRAMES: u32 = 1_000_000;
/// Boxes on one actor or in one move.
pub const BOXES: usize = 4_096;
/// Boxes in a file and all that it uses.
pub const BOXES_IN_ALL: usize = 500_000;
/// Moves in a file and all that it uses.
pub const MOVES: usize = 65_536;
/// Actors in a scenario.
pub const ACTORS: usize = 100_000;
/// Ticks in a scenario.
pub const TICKS: u32 = 1_000_000;
/// Ticks that a world keeps for rewinding.
pub const HISTORY: u32 = hitstop::MAX_HISTORY;
/// Tiles in all the tile maps of a file and all that it uses.
pub const TILES: usize = 1 << 24;
/// Terrain shapes in a file and all that it uses.
pub const TERRAIN: usize = 1 << 20;
/// Different tags, and different layers, in a file and all that it uses.
pub const NAMES_IN_A_MASK: usize = 64;
/// Length of a chain of files that `use` one another.
pub const USE_DEPTH: usize = 16;
/// Files read for one file's `use`, a file counting each time that it is named.
pub const USED_FILES: usize = 256;
/// The magnitude of any number.
pub const MAGNITUDE: f32 = hitstop::MAX_VALUE;
/// Files that one imported file names: states, tilesets, templates or levels.
pub const IMPORTED_FILES: usize = 4_096;
/// Depth of the elements, groups or blocks of an imported file.
pub const NESTING: usize = 64;
/// Elements in one XML file.
pub const ELEMENTS: usize = 1 << 21;
/// Bytes of templates in a Tiled map, each counting once for each object that has it.
pub const TEMPLATE_BYTES: usize = 1 << 27;
/// Corners of an imported polygon, before it is split into convex ones.
pub const CORNERS: usize = 4_096;
/// Pixels in all the cels of a sprite's layers that are boxes.
pub const PIXELS: usize = 1 << 28;
/// Steps of work in one import: a box, a bone or a trigger's term on one frame, or a shape's corner.
pub const SAMPLES: usize = 1 << 23;
