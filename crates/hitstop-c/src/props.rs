//! The game's own properties: the numbers that definitions have, and the tables that files give those.

use std::ffi::c_char;

use hitstop::{ActorDefId, Error, MoveId};

use crate::ids::{HsActorDefId, HsMoveId};
use crate::memory;
use crate::status::{HsStatus, given};
use crate::world::HsWorld;

/// The table of `props` from a file that has this number, as JSON text. It is empty if there is no such table.
/// Numbers run from 1 with no gap, and a reload changes none, so each table needs to be read only once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_props_json(
    world: Option<&HsWorld>,
    props: u32,
    buffer: *mut c_char,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let json = it.catalog.props_json(props).unwrap_or_default();
        unsafe { memory::write_whole_text(json, buffer, capacity, count) }?;
    })
}

/// The number of the properties of a kind of actor, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hs_actor_def_props(
    world: Option<&HsWorld>,
    definition: HsActorDefId,
    props: Option<&mut u32>,
) -> HsStatus {
    let id = ActorDefId::from_bits(definition);
    call!(world, |it| *given(props, "props")? =
        it.world.actor_def(id).ok_or(Error::UnknownActorDef(id))?.get_props())
}

/// The number of the properties of a move, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hs_move_props(
    world: Option<&HsWorld>,
    move_id: HsMoveId,
    props: Option<&mut u32>,
) -> HsStatus {
    let id = MoveId::from_bits(move_id);
    call!(world, |it| *given(props, "props")? =
        it.world.move_def(id).ok_or(Error::UnknownMove(id))?.get_props())
}
