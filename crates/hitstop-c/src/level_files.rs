//! Levels from files and TOML text: adding one, finding its pieces, and taking it out again.

use std::any::Any;
use std::collections::HashMap;
use std::ffi::c_char;

use hitstop::{TerrainId, TileMapId, World2};
use hitstop_files::{Asset, Level};

use crate::files::asset;
use crate::ids::{HsActorId, HsLevelId, HsTerrainId, HsTileMapId};
use crate::memory;
use crate::open::HsFile;
use crate::space::Space;
use crate::status::{Failure, HS_STATUS_STALE, HsStatus, given};
use crate::world::{HsWorld, Session};

/// An FNV-1a hash of the ids of its pieces. So it is the same on every peer and whenever a tick is played
/// again, and nothing about it needs to be rolled back.
fn id_of(level: &Level) -> HsLevelId {
    let terrain = level.terrain.iter().map(|id| id.to_bits());
    // No id is 0, so that parts the lists.
    let words = terrain.chain([0]).chain(level.tile_maps.iter().map(|id| id.to_bits()));
    let words = words.chain([0]).chain(level.actors.values().map(|id| id.to_bits()));
    let add = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    words.flat_map(u64::to_le_bytes).fold(0xcbf2_9ce4_8422_2325, add).max(1)
}

fn find(levels: &HashMap<HsLevelId, Level>, id: HsLevelId) -> Result<&Level, Failure> {
    levels.get(&id).ok_or_else(|| Failure(HS_STATUS_STALE, "this world was never given that level".into()))
}

impl<D: Space> Session<D> {
    fn add_level(&mut self, asset: &Asset, id: &mut HsLevelId) -> Result<(), Failure> {
        let level = asset.add_level_with_actors(&mut self.world, &self.catalog)?;
        *id = id_of(&level);
        self.levels.insert(*id, level);
        Ok(())
    }

    fn terrain_of(&self, level: HsLevelId) -> Result<Vec<TerrainId>, Failure> {
        match level {
            0 => Ok(self.world.terrain().map(|(id, _)| id).collect()),
            _ => Ok(find(&self.levels, level)?.terrain.clone()),
        }
    }

    fn tile_maps_of(&self, level: HsLevelId) -> Result<Vec<TileMapId>, Failure> {
        let flat = (&self.world as &dyn Any).downcast_ref::<World2>();
        match level {
            0 => Ok(flat.into_iter().flat_map(World2::tile_maps).map(|(id, _)| id).collect()),
            _ => Ok(find(&self.levels, level)?.tile_maps.clone()),
        }
    }
}

/// Adds the terrain, tile maps and `in_level` actors of a TOML text, beside any that are there. If it has such
/// actors, `hs_load` must define them first. To reload it, or to go on to the next room, give its id to
/// `hs_remove_level`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_add_level(
    world: Option<&mut HsWorld>,
    text: *const c_char,
    path: *const c_char,
    id: Option<&mut HsLevelId>,
) -> HsStatus {
    call!(world, |it| it.add_level(&unsafe { asset(text, path) }?, given(id, "id")?)?)
}

/// As `hs_add_level`, for a file. If it has `in_level` actors, `hs_load_file` must define them first, with no prefix.
#[unsafe(no_mangle)]
pub extern "C" fn hs_add_level_file(
    world: Option<&mut HsWorld>,
    file: Option<&HsFile>,
    id: Option<&mut HsLevelId>,
) -> HsStatus {
    call!(world, |it| it.add_level(&given(file, "file")?.0, given(id, "id")?)?)
}

/// As `hs_add_level`, for terrain and tile maps that stay. It spawns no actor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_load_level(
    world: Option<&mut HsWorld>,
    text: *const c_char,
    path: *const c_char,
) -> HsStatus {
    call!(world, |it| _ = unsafe { asset(text, path) }?.add_level(&mut it.world)?)
}

/// Removes a level's terrain, tile maps and actors. Those that are already gone are passed over.
#[unsafe(no_mangle)]
pub extern "C" fn hs_remove_level(world: Option<&mut HsWorld>, level: HsLevelId) -> HsStatus {
    call!(world, |it| find(&it.levels, level)?.remove_from(&mut it.world)?)
}

/// Finds an actor that a level spawned, by its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_level_actor(
    world: Option<&HsWorld>,
    level: HsLevelId,
    name: *const c_char,
    id: Option<&mut HsActorId>,
) -> HsStatus {
    call!(world, |it| {
        let name = unsafe { memory::text(name, "name") }?;
        let actor = find(&it.levels, level)?.actors.get(name);
        let actor =
            actor.ok_or_else(|| Failure::invalid(format!("the level has no actor named `{name}`")))?;
        *given(id, "id")? = actor.to_bits();
    })
}

/// Lists the terrain that a level added, in the order of its text. With no level it lists all that the world
/// has, such as what came with a saved game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_level_terrain(
    world: Option<&HsWorld>,
    level: HsLevelId,
    terrain: *mut HsTerrainId,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let ids = it.terrain_of(level)?.into_iter().map(TerrainId::to_bits);
        unsafe { memory::write_plain(ids, (terrain, capacity), count) }?;
    })
}

/// As `hs_level_terrain`, for tile maps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_level_tile_maps(
    world: Option<&HsWorld>,
    level: HsLevelId,
    tile_maps: *mut HsTileMapId,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let ids = it.tile_maps_of(level)?.into_iter().map(TileMapId::to_bits);
        unsafe { memory::write_plain(ids, (tile_maps, capacity), count) }?;
    })
}
