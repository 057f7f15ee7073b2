//! Terrain and tile maps.

use hitstop::Tile;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Props, ShapeEntry};

/// A wall that never moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TerrainEntry {
    /// What a script calls it, to remove it.
    pub name: Option<String>,
    /// Its shape, in world space.
    #[serde(flatten)]
    pub shape: ShapeEntry,
    /// `[z1, z2]`: makes a 2D shape a prism between these (3D).
    pub depth: Option<[f32; 2]>,
    /// A quaternion, `[x, y, z, w]`, that turns the shape about its middle (3D).
    pub rotation: Option<[f32; 4]>,
    // Generated from the keys of Terrain.
    /// It is no wall, and stops only movers that come from above.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub one_way: bool,
    // End of the generated keys.
    /// `use` brings it only to a file that has no level, and has one of this file's actors: the ground for a character.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fallback: bool,
    /// The game's own values, which Hitstop never reads.
    #[serde(default, skip_serializing_if = "Props::is_empty")]
    pub props: Props,
}

super::shape::shaped!(TerrainEntry);

impl TerrainEntry {
    /// Terrain with nothing but a shape.
    pub fn new(shape: ShapeEntry) -> Self {
        Self { shape, ..Self::default() }
    }
}

/// A grid of square tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct TilemapEntry {
    /// What a script calls it, to change or remove it.
    pub name: Option<String>,
    /// Its corner of lowest x and y. Default the origin.
    pub at: Option<[f32; 2]>,
    /// The length of a tile's side.
    pub tile: f32,
    /// Rows, top first: `#` solid, `-` one-way, `/` and `\` slopes, `.` empty, `0` to `9`
    /// hazards of that kind (`^` is `0`), and `A` to `J` the same hazards, solid.
    pub rows: Vec<String>,
}

impl TilemapEntry {
    /// The tile that a character of `rows` stands for.
    pub fn tile_of(character: char) -> Option<Tile> {
        Some(match character {
            '.' => Tile::Empty,
            '#' => Tile::Solid,
            '-' => Tile::OneWay,
            '/' => Tile::SlopeUp,
            '\\' => Tile::SlopeDown,
            '^' => Tile::Hazard(0),
            '0'..='9' => Tile::Hazard(character as u8 - b'0'),
            'A'..='J' => Tile::SolidHazard(character as u8 - b'A'),
            _ => return None,
        })
    }
}
