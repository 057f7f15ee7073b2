//! Tile maps.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A grid of square tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TilemapEntry {
    /// Its corner of lowest x and y. Default the origin.
    pub at: Option<[f32; 2]>,
    /// The length of a tile's side.
    pub tile: f32,
    /// Rows, top first: `#` solid, `-` one-way, `/` and `\` slopes, `.` empty.
    pub rows: Vec<String>,
}
