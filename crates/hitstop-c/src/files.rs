//! Definitions from files and TOML text, and their names.

use std::ffi::c_char;

use hitstop::{ActorDefId, MoveId};
use hitstop_files::{Asset, UnknownName};

use crate::memory;
use crate::open::HsFile;
use crate::status::{Failure, HS_STATUS_FILE, HsStatus, given, guard};
use crate::world::{HsWorld, Origin};

/// What a name from a file stands for.
pub type HsName = u32;
/// The id of a kind of actor.
pub const HS_NAME_ACTOR: HsName = 0;
/// The id of a move.
pub const HS_NAME_MOVE: HsName = 1;
/// The `data` of the boxes of that name.
pub const HS_NAME_BOX: HsName = 2;
/// A bone's number.
pub const HS_NAME_BONE: HsName = 3;
/// A switch's number.
pub const HS_NAME_SWITCH: HsName = 4;
/// The mask that has only that tag.
pub const HS_NAME_TAG: HsName = 5;
/// The mask that has only that layer.
pub const HS_NAME_LAYER: HsName = 6;
/// The `data` of the cues of that name.
pub const HS_NAME_CUE: HsName = 7;
/// The `data` of the windows of that name.
pub const HS_NAME_WINDOW: HsName = 8;
/// The mask that has only that kind of move.
pub const HS_NAME_KIND: HsName = 9;
/// A meter's number.
pub const HS_NAME_METER: HsName = 10;

impl From<hitstop_files::Error> for Failure {
    fn from(error: hitstop_files::Error) -> Self {
        // This form has every mistake, each with its place and its hint.
        Self(HS_STATUS_FILE, format!("{error:?}"))
    }
}

impl From<UnknownName> for Failure {
    fn from(error: UnknownName) -> Self {
        Self(HS_STATUS_FILE, error.to_string())
    }
}

/// Makes an empty world with the dimensions, settings and `time_scale` of a file. Nothing is loaded into it.
#[unsafe(no_mangle)]
pub extern "C" fn hs_world_for_file(file: Option<&HsFile>, world: Option<&mut *mut HsWorld>) -> HsStatus {
    guard(|| create_for(&given(file, "file")?.0, world))
}

/// Defines the moves and actors of a file. With a `prefix` they are named `prefix.name`, so that two characters can each
/// have a jab. `prefix` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_load_file(
    world: Option<&mut HsWorld>,
    file: Option<&HsFile>,
    prefix: *const c_char,
) -> HsStatus {
    call!(world, |it| {
        let prefix = unsafe { memory::text_or_empty(prefix, "prefix") }?;
        it.catalog.define_as(&mut it.world, &given(file, "file")?.0, prefix)?;
    })
}

/// A hot reload: as `hs_load_file`, but a move or an actor whose name is known is replaced under the same id. So those
/// that are in play change at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_reload_file(
    world: Option<&mut HsWorld>,
    file: Option<&HsFile>,
    prefix: *const c_char,
) -> HsStatus {
    call!(world, |it| {
        let prefix = unsafe { memory::text_or_empty(prefix, "prefix") }?;
        it.catalog.redefine_as(&mut it.world, &given(file, "file")?.0, prefix)?;
    })
}

/// Makes an empty world with the dimensions, settings and `time_scale` of a TOML text. Nothing is loaded into it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_world_for(
    text: *const c_char,
    path: *const c_char,
    world: Option<&mut *mut HsWorld>,
) -> HsStatus {
    guard(|| create_for(&unsafe { asset(text, path) }?, world))
}

/// Defines the moves and actors of a TOML text. A name that was loaded before then gives the new one.
/// Messages call it `path`, and any `use` in it is relative to that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_load(
    world: Option<&mut HsWorld>,
    text: *const c_char,
    path: *const c_char,
) -> HsStatus {
    call!(world, |it| it.catalog.define(&mut it.world, &unsafe { asset(text, path) }?)?)
}

/// As `hs_load`, with moves and actors named `prefix.name`, so that two characters can each have a jab.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_load_as(
    world: Option<&mut HsWorld>,
    text: *const c_char,
    path: *const c_char,
    prefix: *const c_char,
) -> HsStatus {
    call!(world, |it| {
        let (asset, prefix) = unsafe { (asset(text, path)?, memory::text(prefix, "prefix")?) };
        it.catalog.define_as(&mut it.world, &asset, prefix)?;
    })
}

/// A hot reload: as `hs_load`, but a move or an actor whose name is known is replaced under the same id. So those
/// that are in play change at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_reload(
    world: Option<&mut HsWorld>,
    text: *const c_char,
    path: *const c_char,
) -> HsStatus {
    call!(world, |it| it.catalog.redefine(&mut it.world, &unsafe { asset(text, path) }?)?)
}

/// As `hs_reload`, for a text that was loaded with `hs_load_as`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_reload_as(
    world: Option<&mut HsWorld>,
    text: *const c_char,
    path: *const c_char,
    prefix: *const c_char,
) -> HsStatus {
    call!(world, |it| {
        let (asset, prefix) = unsafe { (asset(text, path)?, memory::text(prefix, "prefix")?) };
        it.catalog.redefine_as(&mut it.world, &asset, prefix)?;
    })
}

/// Looks up a name from the texts that have been loaded.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_find(
    world: Option<&HsWorld>,
    kind: HsName,
    name: *const c_char,
    value: Option<&mut u64>,
) -> HsStatus {
    call!(world, |it| {
        let name = unsafe { memory::text(name, "name") }?;
        *given(value, "value")? = match kind {
            HS_NAME_ACTOR => it.catalog.actor_def_id(name)?.to_bits(),
            HS_NAME_MOVE => it.catalog.move_id(name)?.to_bits(),
            HS_NAME_BOX => it.catalog.box_data(name)?,
            HS_NAME_BONE => it.catalog.bone(name)?.into(),
            HS_NAME_SWITCH => it.catalog.switch(name)?.into(),
            HS_NAME_TAG => it.catalog.tag(name)?,
            HS_NAME_LAYER => it.catalog.layer(name)?,
            HS_NAME_CUE => it.catalog.cue_data(name)?,
            HS_NAME_WINDOW => it.catalog.window_data(name)?,
            HS_NAME_KIND => it.catalog.kind(name)?,
            HS_NAME_METER => it.catalog.meter(name)?.into(),
            _ => return Err(Failure::choice("kind", kind)),
        };
    })
}

/// The inverse of `hs_find`, for all but a switch. The text is empty if there is no such name. Of a mask with
/// several bits, it names the lowest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_name_of(
    world: Option<&HsWorld>,
    kind: HsName,
    value: u64,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let name = match kind {
            HS_NAME_MOVE => it.catalog.move_name(MoveId::from_bits(value)),
            HS_NAME_BOX => it.catalog.box_name(value),
            HS_NAME_ACTOR => it.catalog.actor_name(ActorDefId::from_bits(value)),
            HS_NAME_BONE => value.try_into().ok().and_then(|bone| it.catalog.bone_name(bone)),
            HS_NAME_TAG => it.catalog.tag_names(value).next(),
            HS_NAME_LAYER => it.catalog.layer_names(value).next(),
            HS_NAME_CUE => it.catalog.cue_name(value),
            HS_NAME_WINDOW => it.catalog.window_name(value),
            HS_NAME_KIND => it.catalog.kind_names(value).next(),
            HS_NAME_METER => value.try_into().ok().and_then(|meter| it.catalog.meter_name(meter)),
            _ => return Err(Failure::choice("kind", kind)),
        };
        unsafe { memory::write_whole_text(name.unwrap_or_default(), buffer, capacity, count) }?;
    })
}

fn create_for(asset: &Asset, world: Option<&mut *mut HsWorld>) -> Result<(), Failure> {
    let world = given(world, "world")?;
    *world = HsWorld::create(asset.document().dimensions() as u32, Origin::File(asset))?;
    Ok(())
}

pub(crate) unsafe fn asset(text: *const c_char, path: *const c_char) -> Result<Asset, Failure> {
    let (text, path) = unsafe { (memory::text(text, "text")?, memory::text(path, "path")?) };
    Ok(Asset::parse(text, path)?)
}
