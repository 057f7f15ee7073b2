//! The one room.

use hitstop::{Error, Tile, TileMap, World2};

/// The length of a tile's side.
pub const TILE: u32 = 16;

const ROWS: [&[u8; 15]; 10] = [
    b"###############",
    b"#.............#",
    b"#.............#",
    b"##...........##",
    b"#.............#",
    b"#.......---...#",
    b"#.............#",
    b"#...---....--.#",
    b"#.............#",
    b"###############",
];

fn tile_at(column: u32, row: u32) -> Tile {
    match ROWS[row as usize][column as usize] {
        b'#' => Tile::Solid,
        b'-' => Tile::OneWay,
        _ => Tile::Empty,
    }
}

/// Each tile, after its column and row.
pub fn tiles() -> impl Iterator<Item = (u32, u32, Tile)> {
    (0..ROWS.len() as u32)
        .flat_map(|row| (0..ROWS[0].len() as u32).map(move |column| (column, row, tile_at(column, row))))
}

/// Whether a point in the room is in a wall.
pub(crate) fn is_solid([x, y]: [f32; 2]) -> bool {
    tile_at(x as u32 / TILE, y as u32 / TILE) == Tile::Solid
}

pub(crate) fn add_to(world: &mut World2) -> Result<(), Error> {
    world.add_tile_map(TileMap::new(ROWS[0].len() as u32, ROWS.len() as u32, TILE as f32), tile_at).map(drop)
}
