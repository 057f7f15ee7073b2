//! A level made of square tiles.

use crate::fault::{Fault, check_factor, check_number, require};
use crate::limits::MAX_TILES;
use crate::saved::{Reader, Sink, Stored, Value, stored};

/// What fills one square of a tile map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
    /// No wall, but it carries the hitboxes of the actors that are a [`hazard`](crate::ActorDef::hazard)
    /// of this kind, 0 to 63: spikes, lava.
    Hazard(u8),
    /// A wall that is also a hazard of this kind.
    SolidHazard(u8),
}

impl Tile {
    /// Its kind, if it is a hazard.
    pub fn hazard(self) -> Option<u8> {
        if let Self::Hazard(kind) | Self::SolidHazard(kind) = self { Some(kind) } else { None }
    }

    /// As it is kept and saved. Its kind must have been checked.
    pub(crate) fn to_byte(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Solid => 1,
            Self::OneWay => 2,
            Self::SlopeUp => 3,
            Self::SlopeDown => 4,
            Self::Hazard(kind) => 128 + kind,
            Self::SolidHazard(kind) => 192 + kind,
        }
    }

    #[inline]
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        Some(match byte {
            0 => Self::Empty,
            1 => Self::Solid,
            2 => Self::OneWay,
            3 => Self::SlopeUp,
            4 => Self::SlopeDown,
            5..128 => return None,
            128..192 => Self::Hazard(byte - 128),
            192.. => Self::SolidHazard(byte - 192),
        })
    }
}

impl Value for Tile {
    fn visit(&self, sink: &mut impl Sink) {
        self.to_byte().visit(sink);
    }
}

impl Stored for Tile {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Self::from_byte(reader.read()?).ok_or_else(|| reader.unknown_tag())
    }
}

pub(crate) fn check_hazard(kind: Option<u8>) -> Result<(), Fault> {
    require(kind.is_none_or(|kind| kind < 64), "hazard", "below 64")
}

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

    /// Puts its corner of lowest x and y here.
    #[must_use]
    pub fn position(self, position: impl Into<[f32; 2]>) -> Self {
        Self { at: position.into(), ..self }
    }

    /// The value of [`position`](Self::position).
    pub fn get_position(&self) -> [f32; 2] {
        self.at
    }

    accessors!(in (self) {
        /// The game's own number for this map, which wall events carry.
        data, get_data: u64;
    });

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
            check_number("position", at)?;
            check_number("the map's far corner", at + count as f32 * self.tile)?;
        }
        Ok(())
    }
}
