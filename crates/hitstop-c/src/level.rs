//! Terrain and tile maps.

use hitstop::{Terrain, TerrainId, Tile, TileMap, TileMapId, Wall};

use crate::ids::{HsActorId, HsTerrainId, HsTileMapId};
use crate::memory;
use crate::shapes::HsShape;
use crate::space::Space;
use crate::status::{Failure, HsStatus, given};
use crate::vectors::HsVec;
use crate::world::{HsWorld, call_2d};

/// What fills a square of a tile map.
pub type HsTile = u8;
pub const HS_TILE_EMPTY: HsTile = 0;
pub const HS_TILE_SOLID: HsTile = 1;
pub const HS_TILE_ONE_WAY: HsTile = 2;
/// A floor that rises to the right.
pub const HS_TILE_SLOPE_UP: HsTile = 3;
pub const HS_TILE_SLOPE_DOWN: HsTile = 4;
/// Add the kind of hazard, 0 to 63.
pub const HS_TILE_HAZARD: HsTile = 128;
/// A wall too. Add the kind of hazard, 0 to 63.
pub const HS_TILE_SOLID_HAZARD: HsTile = 192;

/// A wall. It has one of the three ids, unless there is no wall.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsWall {
    pub terrain: HsTerrainId,
    pub tile_map: HsTileMapId,
    /// The actor whose solid box it is.
    pub actor: HsActorId,
    /// The game's own number for the terrain, the tile map or the box.
    pub data: u64,
    /// A tile's, from the left and the top.
    pub column: u32,
    pub row: u32,
}

impl HsWall {
    pub(crate) fn of(wall: Wall, data: u64) -> Self {
        let none = Self { data, ..Self::default() };
        match wall {
            Wall::Terrain(id) => Self { terrain: id.to_bits(), ..none },
            Wall::Tile { map, column, row, .. } => Self { tile_map: map.to_bits(), column, row, ..none },
            Wall::Solid(actor) => Self { actor: actor.to_bits(), ..none },
            _ => none,
        }
    }
}

fn tile_of(number: HsTile) -> Result<Tile, Failure> {
    Ok(match number {
        HS_TILE_EMPTY => Tile::Empty,
        HS_TILE_SOLID => Tile::Solid,
        HS_TILE_ONE_WAY => Tile::OneWay,
        HS_TILE_SLOPE_UP => Tile::SlopeUp,
        HS_TILE_SLOPE_DOWN => Tile::SlopeDown,
        HS_TILE_HAZARD..HS_TILE_SOLID_HAZARD => Tile::Hazard(number - HS_TILE_HAZARD),
        HS_TILE_SOLID_HAZARD.. => Tile::SolidHazard(number - HS_TILE_SOLID_HAZARD),
        _ => return Err(Failure::choice("tile", number.into())),
    })
}

/// Adds a wall, floor or slope, whose shape is in world space. `data` is the game's own number for it.
#[unsafe(no_mangle)]
pub extern "C" fn hs_add_terrain(
    world: Option<&mut HsWorld>,
    shape: Option<&HsShape>,
    one_way: bool,
    data: u64,
    id: Option<&mut HsTerrainId>,
) -> HsStatus {
    call!(world, |it| {
        let (terrain, id) = (Terrain::new(D::shape(given(shape, "shape")?)?), given(id, "id")?);
        *id = it.world.add_terrain(terrain.one_way(one_way).data(data))?.to_bits();
    })
}

/// Removes a piece of terrain.
#[unsafe(no_mangle)]
pub extern "C" fn hs_remove_terrain(world: Option<&mut HsWorld>, id: HsTerrainId) -> HsStatus {
    call!(world, |it| it.world.remove_terrain(TerrainId::from_bits(id))?)
}

/// Adds a tile map. `tiles` has its rows, top first. `at` is its corner of lowest x and y, `tile` the
/// length of a tile's side, and `data` the game's own number for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_add_tile_map(
    world: Option<&mut HsWorld>,
    tiles: *const HsTile,
    columns: u32,
    rows: u32,
    at: HsVec,
    tile: f32,
    data: u64,
    id: Option<&mut HsTileMapId>,
) -> HsStatus {
    call_2d(world, "tile maps", |world| {
        let id = given(id, "id")?;
        let count = columns.checked_mul(rows).filter(|&count| count <= hitstop::MAX_TILES);
        let count = count.ok_or_else(|| Failure::invalid("a tile map has at most 2^26 tiles"))?;
        let tiles = unsafe { memory::slice(tiles, count as usize, "tiles") }?;
        let tiles = tiles.iter().copied().map(tile_of).collect::<Result<Vec<_>, _>>()?;
        let map = TileMap::new(columns, rows, tile).position([at.x, at.y]).data(data);
        *id = world.add_tile_map(map, |column, row| tiles[(row * columns + column) as usize])?.to_bits();
        Ok(())
    })
}

/// Removes a tile map.
#[unsafe(no_mangle)]
pub extern "C" fn hs_remove_tile_map(world: Option<&mut HsWorld>, id: HsTileMapId) -> HsStatus {
    call_2d(world, "tile maps", |world| Ok(world.remove_tile_map(TileMapId::from_bits(id))?))
}

/// Changes the tile in a column from the left and a row from the top.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_tile(
    world: Option<&mut HsWorld>,
    id: HsTileMapId,
    column: u32,
    row: u32,
    tile: HsTile,
) -> HsStatus {
    call_2d(world, "tile maps", |world| {
        Ok(world.set_tile(TileMapId::from_bits(id), column, row, tile_of(tile)?)?)
    })
}
