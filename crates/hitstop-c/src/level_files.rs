//! Levels from files and TOML text: adding one, finding its pieces, and taking it out again.

use std::any::Any;
use std::collections::HashMap;
use std::ffi::c_char;

use hitstop::{ActorId, TerrainId, TileMapId, World2};
use hitstop_files::{Asset, Level};

use crate::files::asset;
use crate::ids::{HsActorId, HsLevelId, HsTerrainId, HsTileMapId};
use crate::memory;
use crate::open::HsFile;
use crate::space::Space;
use crate::status::{Failure, HS_STATUS_SNAPSHOT, HS_STATUS_STALE, HsStatus, given};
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

/// The form of `hs_save_level`'s text, as JSON: its format, and the ids of terrain, tile maps and actors.
type SavedLevel = (u32, Vec<u64>, Vec<u64>, Vec<(String, u64)>);
const SAVED_FORMAT: u32 = 1;

fn to_text(level: &Level) -> String {
    let terrain = Vec::from_iter(level.terrain.iter().map(|id| id.to_bits()));
    let tile_maps = Vec::from_iter(level.tile_maps.iter().map(|id| id.to_bits()));
    let actors = Vec::from_iter(level.actors.iter().map(|(name, id)| (name, id.to_bits())));
    serde_json::json!([SAVED_FORMAT, terrain, tile_maps, actors]).to_string()
}

fn from_text(text: &str) -> Result<Level, Failure> {
    let refuse =
        |cause| Failure(HS_STATUS_SNAPSHOT, format!("the text is not that of a saved level: {cause}"));
    let (format, terrain, tile_maps, actors): SavedLevel =
        serde_json::from_str(text).map_err(|cause| refuse(cause.to_string()))?;
    if format != SAVED_FORMAT {
        return Err(refuse(format!("its format is {format}, which is of a later release")));
    }
    let mut level = Level::default();
    level.terrain.extend(terrain.into_iter().map(TerrainId::from_bits));
    level.tile_maps.extend(tile_maps.into_iter().map(TileMapId::from_bits));
    level.actors.extend(actors.into_iter().map(|(name, id)| (name, ActorId::from_bits(id))));
    Ok(level)
}

fn find(levels: &HashMap<HsLevelId, Level>, id: HsLevelId) -> Result<&Level, Failure> {
    let message = "this world was never given that level: one from a saved game needs `hs_restore_level`";
    levels.get(&id).ok_or_else(|| Failure(HS_STATUS_STALE, message.into()))
}

impl<D: Space> Session<D> {
    fn add_level(&mut self, asset: &Asset, id: &mut HsLevelId) -> Result<(), Failure> {
        let level = asset.add_level_with_actors(&mut self.world, &self.catalog)?;
        *id = self.keep_level(level);
        Ok(())
    }

    fn keep_level(&mut self, level: Level) -> HsLevelId {
        let id = id_of(&level);
        self.levels.insert(id, level);
        id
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

/// Copies out text that says which pieces are a level's, to store beside a snapshot's bytes in a saved game. A snapshot
/// has the pieces, but not how they are grouped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_save_level(
    world: Option<&HsWorld>,
    level: HsLevelId,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| unsafe {
        memory::write_whole_text(&to_text(find(&it.levels, level)?), buffer, capacity, count)
    }?)
}

/// Takes the text of `hs_save_level`, and gives the id that the level had, which this world then knows. It adds no piece:
/// those come with the snapshot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_restore_level(
    world: Option<&mut HsWorld>,
    text: *const c_char,
    id: Option<&mut HsLevelId>,
) -> HsStatus {
    call!(world, |it| {
        let (id, text) = (given(id, "id")?, unsafe { memory::text(text, "text") }?);
        *id = it.keep_level(from_text(text)?);
    })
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
