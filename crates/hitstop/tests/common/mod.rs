//! What the test programs share.

#![allow(dead_code, reason = "each test program uses a part")]

use hitstop::{Tile, TileMap, TileMapId, World2};

/// Rows are top first. Tiles are 8 across, from the origin.
pub(crate) fn add_tiles(world: &mut World2, rows: &[&str]) -> TileMapId {
    let map = TileMap::new(rows[0].len() as u32, rows.len() as u32, 8.);
    let tile_at = |column: u32, row: u32| match rows[row as usize].as_bytes()[column as usize] {
        b'#' => Tile::Solid,
        b'-' => Tile::OneWay,
        b'/' => Tile::SlopeUp,
        b'\\' => Tile::SlopeDown,
        b'^' => Tile::Hazard(0),
        _ => Tile::Empty,
    };
    world.add_tile_map(map, tile_at).unwrap()
}

#[track_caller]
pub(crate) fn assert_near<const N: usize>(found: impl Into<Option<[f32; N]>>, expected: [f32; N]) {
    let found = found.into().expect("there is a value");
    let is_near = found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 0.001);
    assert!(is_near, "{found:?} is not {expected:?}");
}

pub(crate) fn between(rng: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + rng.f32() * (high - low)
}

/// How many times its usual length a random test runs: `HITSTOP_SOAK`, or 1.
pub(crate) fn soak() -> u64 {
    std::env::var("HITSTOP_SOAK").map_or(1, |times| times.parse().expect("HITSTOP_SOAK is a count"))
}

/// The seeds of a property test.
pub(crate) fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * soak()
}
