//! Stuns: their lengths, reading and setting them, and the combo counter.

use hitstop::{ActorId, Stun};

use crate::ids::{HsActorId, live_actor, read_actor};
use crate::optional::write_found;
use crate::status::{Failure, HsStatus, given};
use crate::world::HsWorld;

/// What ends a stun.
pub type HsStunKind = u32;
/// It is not set.
pub const HS_STUN_KIND_NONE: HsStunKind = 0;
/// Its `ticks` have passed, not counting hitstop.
pub const HS_STUN_KIND_TICKS: HsStunKind = 1;
/// The life is not in the air.
pub const HS_STUN_KIND_LANDED: HsStunKind = 2;
/// The reaction's move, and those that follow it by `next` or `land`, have ended.
pub const HS_STUN_KIND_MOVE: HsStunKind = 3;

/// How long a life is stunned, and so has its tries refused.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HsStun {
    pub kind: HsStunKind,
    /// Only for the kind of that name.
    pub ticks: u32,
}

impl HsStun {
    /// The library's, if it is set. Errors call it `key`.
    pub(crate) fn length(self, key: &str) -> Result<Option<Stun>, Failure> {
        let length = match self.kind {
            HS_STUN_KIND_TICKS => return Ok(Some(Stun::Ticks(self.ticks))),
            HS_STUN_KIND_NONE => None,
            HS_STUN_KIND_LANDED => Some(Stun::Landed),
            HS_STUN_KIND_MOVE => Some(Stun::Move),
            kind => return Err(Failure::choice(&format!("{key}.kind"), kind)),
        };
        if self.ticks != 0 {
            return Err(Failure::invalid(format!(
                "`{key}` has `ticks`, so its `kind` must be HS_STUN_KIND_TICKS"
            )));
        }
        Ok(length)
    }
}

/// Whether its life is in hitstun or blockstun, or is held. Its tries are then refused.
#[unsafe(no_mangle)]
pub extern "C" fn hs_is_stunned(
    world: Option<&HsWorld>,
    actor: HsActorId,
    stunned: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| *given(stunned, "stunned")? = it.world.is_stunned(live_actor(&it.world, actor)?))
}

/// Whether its life is stunned by a hit, a broken guard or a grab. Its guards and shields then do nothing.
#[unsafe(no_mangle)]
pub extern "C" fn hs_is_in_hitstun(
    world: Option<&HsWorld>,
    actor: HsActorId,
    in_hitstun: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| *given(in_hitstun, "in_hitstun")? =
        it.world.is_in_hitstun(live_actor(&it.world, actor)?))
}

/// The ticks of stun that its life has left, not counting hitstop. None are found for a stun that waits for something
/// else: a landing, the end of a move or of a hold, or a revival.
#[unsafe(no_mangle)]
pub extern "C" fn hs_stunned_ticks(
    world: Option<&HsWorld>,
    actor: HsActorId,
    ticks: Option<&mut u32>,
    found: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| write_found(
        it.world.stunned_ticks(live_actor(&it.world, actor)?),
        (ticks, "ticks"),
        found
    )?)
}

/// Puts its life in hitstun for the next `ticks`, and stops its moves: for an attacker that is parried. With 0 it
/// recovers at once, with no event: a burst. A life that is held stays as it is.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_stunned(world: Option<&mut HsWorld>, actor: HsActorId, ticks: u32) -> HsStatus {
    call!(world, |it| it.world.set_stunned(ActorId::from_bits(actor), ticks)?)
}

/// The hits that its life has taken since it was last out of hitstun, if it has reactions.
#[unsafe(no_mangle)]
pub extern "C" fn hs_combo(world: Option<&HsWorld>, actor: HsActorId, hits: Option<&mut u32>) -> HsStatus {
    call!(world, |it| *given(hits, "hits")? = read_actor(actor, |id| it.world.combo(id))?)
}
