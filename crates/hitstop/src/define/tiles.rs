//! A level made of square tiles.

use crate::error::{Fault, check_factor, check_number, require};
use crate::limits::MAX_TILES;
use crate::saved::{stored, variants};

/// What fills one square of a tile map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Tile {
    /// Nothing.
    #[default]
    Empty,
    /// A wall.
    Solid,
    /// No wall, but its top stops movers that come from above.
    OneWay,
    /// A floor that rises to the right: `/`.
    SlopeUp,
    /// A floor that falls to the right: `\`.
    SlopeDown,
}

variants!(Tile { Empty = 0, Solid = 1, OneWay = 2, SlopeUp = 3, SlopeDown = 4 });

/// The place and size of a grid of tiles. Columns count from the left and rows from the top, both from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileMap {
    pub(crate) at: [f32; 2],
    pub(crate) tile: f32,
    pub(crate) columns: u32,
    pub(crate) rows: u32,
    pub(crate) data: u64,
}

stored!(TileMap { at, tile, columns, rows, data } check Self::validate);

impl TileMap {
    /// A map at the origin, whose tiles have sides of length `tile`.
    pub fn new(columns: u32, rows: u32, tile: f32) -> Self {
        Self { at: [0.0; 2], tile, columns, rows, data: 0 }
    }

    values! {
        /// Its corner of lowest x and y.
        at, get_at: [f32; 2] => at;
        /// The game's own number for this map, which wall events carry.
        data, get_data: u64 => data;
    }

    /// The number of columns.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The length of a tile's side.
    pub fn tile(&self) -> f32 {
        self.tile
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        check_factor("tile", self.tile)?;
        let tiles = u64::from(self.columns) * u64::from(self.rows);
        require((1..=MAX_TILES.into()).contains(&tiles), "columns and rows", "from 1 to 2^26 tiles in all")?;
        for (at, count) in self.at.into_iter().zip([self.columns, self.rows]) {
            check_number("at", at)?;
            check_number("the map's far corner", at + count as f32 * self.tile)?;
        }
        Ok(())
    }
}
