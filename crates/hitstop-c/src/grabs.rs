//! Grabs, and the holds that they begin.

use hitstop::{ActorId, Grab, MoveId};

use crate::ids::{HsActorId, HsMoveId, live_actor};
use crate::memory::{self, versioned};
use crate::space::Space;
use crate::status::{Failure, HsStatus, given};
use crate::stuns::HsStun;
use crate::vectors::HsVec;
use crate::world::HsWorld;

/// Makes a hitbox a grab: when it hits, its actor holds the victim, and carries it until a cue releases it or the
/// holder's move ends.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HsGrab {
    pub struct_size: u32,
    /// The move that the holder starts. The hold lasts through that move's `next` and `land`.
    pub play: HsMoveId,
    // Generated from the keys of Grab.
    /// The move that the victim plays, until its stun ends. With 0, it is not set.
    pub victim: HsMoveId,
    /// Where the victim is carried, in the space of the holder or of `bone`. With zero, it is not set.
    pub at: HsVec,
    /// The holder's bone that `at` is on. With `HS_NONE`, it is not set.
    pub bone: u32,
    /// How long the victim stays stunned once the hold has ended. Unless set, it is 0 ticks.
    pub stun: HsStun,
    /// It can also grab a life that is stunned, and so be part of a combo.
    pub stunned: bool,
    // End of the generated keys.
}

versioned!(HsGrab);

impl Default for HsGrab {
    /// With its size, since it is initialised as part of a hitbox.
    fn default() -> Self {
        Self { struct_size: size_of::<Self>() as u32, ..Self::default_keys() }
    }
}

/// A hitbox's grab, unless that was left at its defaults.
pub(crate) fn grab<D: Space>(from: &HsGrab) -> Result<Option<Grab<D>>, Failure> {
    match unsafe { memory::read(from) }? {
        grab if grab == HsGrab::default() => Ok(None),
        HsGrab { play: 0, .. } => Err(Failure::invalid("a hitbox's `grab` has no `play`")),
        grab => grab.set_grab_keys(Grab::new(MoveId::from_bits(grab.play))).map(Some),
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_grab_init(grab: *mut HsGrab, size: usize) -> HsStatus {
    unsafe { memory::init(grab, size) }
}

/// The actor that holds its life, if one does.
#[unsafe(no_mangle)]
pub extern "C" fn hs_holder(
    world: Option<&HsWorld>,
    actor: HsActorId,
    holder: Option<&mut HsActorId>,
) -> HsStatus {
    call!(world, |it| {
        *given(holder, "holder")? =
            it.world.holder(live_actor(&it.world, actor)?).map_or(0, ActorId::to_bits);
    })
}

/// The actor that it holds, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn hs_holding(
    world: Option<&HsWorld>,
    actor: HsActorId,
    victim: Option<&mut HsActorId>,
) -> HsStatus {
    call!(world, |it| {
        *given(victim, "victim")? =
            it.world.holding(live_actor(&it.world, actor)?).map_or(0, ActorId::to_bits);
    })
}

/// Has it let go of any actor that it holds, with a velocity in its own space: a throw. The hold ends in the next
/// step, before anything moves.
#[unsafe(no_mangle)]
pub extern "C" fn hs_release(world: Option<&mut HsWorld>, actor: HsActorId, velocity: HsVec) -> HsStatus {
    call!(world, |it| it.world.release(ActorId::from_bits(actor), D::point(velocity))?)
}
