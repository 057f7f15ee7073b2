//! Trying moves, with cancels and input buffers, and asking about windows.

use hitstop::{ActorId, AttackId, MoveId, Refusal};

use crate::generated::enumerations::{HS_REASON_NONE, HsReason, REFUSALS};
use crate::ids::{HsActorId, HsAttackId, HsMoveId, live_actor};
use crate::memory::{self, versioned};
use crate::status::{HsStatus, given};
use crate::world::HsWorld;

/// A window that is open.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsOpenWindow {
    pub struct_size: u32,
    pub first_frame: u32,
    pub last_frame: u32,
    /// The game's own numbers for it and for its properties.
    pub props: u32,
    pub data: u64,
}

versioned!(HsOpenWindow);

fn reason_of<T>(result: &Result<T, Refusal>) -> HsReason {
    result.as_ref().err().map_or(HS_REASON_NONE, |&refusal| REFUSALS.number(refusal))
}

fn report(
    result: Result<AttackId, Refusal>,
    refusal: Option<&mut HsReason>,
    attack: Option<&mut HsAttackId>,
) {
    if let Some(refusal) = refusal {
        *refusal = reason_of(&result);
    }
    if let Some(attack) = attack {
        *attack = result.map_or(0, AttackId::to_bits);
    }
}

/// As `hs_play`, if the actor is free to: call it when a button is pressed. A refusal is no failure. It gives a
/// `refusal` other than `HS_REASON_NONE` and no `attack`, and the next step reports it. Any buffered try is dropped.
/// `refusal` and `attack` may be null.
#[unsafe(no_mangle)]
pub extern "C" fn hs_try_play(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    move_id: HsMoveId,
    refusal: Option<&mut HsReason>,
    attack: Option<&mut HsAttackId>,
) -> HsStatus {
    let (actor, move_id) = (ActorId::from_bits(actor), MoveId::from_bits(move_id));
    call!(world, |it| report(it.world.try_play(actor, move_id)?, refusal, attack))
}

/// As `hs_try_play`, with an input buffer: a try that is refused is repeated in the next step and for this many
/// `ticks` more, not counting hitstop. Only running out of time gives the event.
#[unsafe(no_mangle)]
pub extern "C" fn hs_try_play_buffered(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    move_id: HsMoveId,
    ticks: u32,
    refusal: Option<&mut HsReason>,
    attack: Option<&mut HsAttackId>,
) -> HsStatus {
    let (actor, move_id) = (ActorId::from_bits(actor), MoveId::from_bits(move_id));
    call!(world, |it| report(it.world.try_play_buffered(actor, move_id, ticks)?, refusal, attack))
}

/// The `refusal` that `hs_try_play` would give, without trying.
#[unsafe(no_mangle)]
pub extern "C" fn hs_can_play(
    world: Option<&HsWorld>,
    actor: HsActorId,
    move_id: HsMoveId,
    refusal: Option<&mut HsReason>,
) -> HsStatus {
    let (actor, move_id) = (ActorId::from_bits(actor), MoveId::from_bits(move_id));
    call!(world, |it| *given(refusal, "refusal")? = reason_of(&it.world.can_play(actor, move_id)?))
}

/// Whether its move has a window with this `data` open, on the frame that the next step will play.
#[unsafe(no_mangle)]
pub extern "C" fn hs_is_open(
    world: Option<&HsWorld>,
    actor: HsActorId,
    data: u64,
    open: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| {
        let actor = live_actor(&it.world, actor)?;
        *given(open, "open")? = it.world.is_open(actor, data);
    })
}

/// Copies out the windows of its move that are open, on the frame that the next step will play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_open_windows(
    world: Option<&HsWorld>,
    actor: HsActorId,
    windows: *mut HsOpenWindow,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let actor = live_actor(&it.world, actor)?;
        let open = it.world.open_windows(actor).map(|window| HsOpenWindow {
            struct_size: 0,
            first_frame: *window.frames().start(),
            last_frame: *window.frames().end(),
            props: window.get_props(),
            data: window.get_data(),
        });
        unsafe { memory::write_array(open, (windows, size, capacity), count) }?;
    })
}
