//! How large a file may be. Each limit is far above what games bring, and is checked before the
//! work or memory that it bounds is spent.

/// The most bytes in one file, and in anything unpacked from one.
pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// Frames in one move.
pub(crate) const FRAMES: u32 = 1_000_000;
/// Boxes on one actor or in one move.
pub(crate) const BOXES: usize = 4_096;
/// Boxes in a file and all that it uses.
pub(crate) const BOXES_IN_ALL: usize = 500_000;
/// Moves in a file and all that it uses.
pub(crate) const MOVES: usize = 65_536;
/// Actors in a scenario.
pub(crate) const ACTORS: usize = 100_000;
/// Ticks in a scenario.
pub(crate) const TICKS: u32 = 1_000_000;
/// Ticks that a world keeps for rewinding.
pub(crate) const HISTORY: u32 = hitstop::MAX_HISTORY;
/// Tiles in all the tile maps of a file and all that it uses.
pub(crate) const TILES: usize = 1 << 24;
/// Terrain shapes in a file and all that it uses.
pub(crate) const TERRAIN: usize = 1 << 20;
/// Triangles in all the meshes of a file and all that it uses.
pub(crate) const TRIANGLES: usize = 1 << 22;
/// Bytes in the name of a move, a bone or an actor, which the place of each of its boxes repeats.
pub(crate) const NAME_BYTES: usize = 1_024;
/// Bytes in any other text but a row of tiles.
pub(crate) const TEXT_BYTES: usize = 65_536;
/// Different tags, different layers and different kinds of move in a file and all that it uses.
pub(crate) const NAMES_IN_A_MASK: usize = 64;
/// Length of a chain of files that `use` one another.
pub(crate) const USE_DEPTH: usize = 16;
/// Files read for one file's `use`, a file counting each time that it is named.
pub(crate) const USED_FILES: usize = 256;
/// Bytes in those files, each counting every time that it is named.
pub(crate) const USED_BYTES: u64 = 128 << 20;
/// Steps of work in importing them, after which no further file is read.
pub(crate) const USED_STEPS: u64 = 1 << 25;
/// Bytes in the names that `use` makes by putting its own before a move's or an actor's.
pub(crate) const USED_NAME_BYTES: usize = 32 << 20;
/// Keys of bones, root motion and pictures in a file and all that it uses.
pub(crate) const KEYS: usize = 1 << 22;
/// Bytes of memory that parsing a TOML file and all that it uses may take, as reckoned from their tokens. With what
/// is then built from them, a program stays within 1 GiB.
pub(crate) const PARSING_BYTES: u64 = 832 << 20;
/// Bytes that `extends` and `change` copy in one file and all that it uses, measured as JSON.
pub(crate) const INHERITED_BYTES: usize = 128 << 20;
/// Cues, and windows, in one move, and reactions of one actor.
pub(crate) const CUES: usize = 4_096;
/// Elements of one M.U.G.E.N action that get a picture.
pub(crate) const PICTURES: usize = 1_024;
/// Warnings that are listed for one file.
pub(crate) const WARNINGS: usize = 50_000;
/// The magnitude of any number.
pub(crate) const MAGNITUDE: f32 = hitstop::MAX_VALUE;
/// Files that one imported file names: states, tilesets, templates, levels or buffers.
#[cfg(any(feature = "gltf", feature = "ldtk", feature = "mugen", feature = "tiled"))]
pub(crate) const IMPORTED_FILES: usize = 4_096;
/// Depth of the elements, groups or blocks of an imported file.
#[cfg(any(feature = "aseprite", feature = "mugen", feature = "tiled"))]
pub(crate) const NESTING: usize = 64;
/// Elements in one of Tiled's files, or objects in its JSON. Three attributes count as one.
#[cfg(feature = "tiled")]
pub(crate) const ELEMENTS: usize = 1 << 21;
/// Bytes of templates in a Tiled map, each counting once for each object that has it.
#[cfg(feature = "tiled")]
pub(crate) const TEMPLATE_BYTES: usize = 1 << 27;
/// Corners of an imported polygon, before it is split into convex ones.
#[cfg(feature = "tiled")]
pub(crate) const CORNERS: usize = 4_096;
/// Pixels in all the cels of a sprite's layers that are boxes.
#[cfg(feature = "aseprite")]
pub(crate) const PIXELS: usize = 1 << 28;
/// Steps of work in one import: a box, a bone or a trigger's term on one frame, or a shape's corner.
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "mugen", feature = "tiled"))]
pub(crate) const SAMPLES: usize = 1 << 23;
/// Bytes of memory that the `props` of one import take, each copy counting.
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk", feature = "tiled"))]
pub(crate) const PROPS_BYTES: usize = 256 << 20;
/// Depth of the tables and lists within one imported property.
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk", feature = "tiled"))]
pub(crate) const PROPS_DEPTH: usize = 16;
/// Values in the user data of one tag, slice, layer or cel.
#[cfg(feature = "aseprite")]
pub(crate) const USER_DATA_VALUES: usize = 65_536;
