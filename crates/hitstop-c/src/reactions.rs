//! Hit reactions, from C.

use crate::enumerations::HsToggle;
use crate::generated::enumerations::HsReactsTo;
use crate::ids::HsMoveId;
use crate::memory::{self, versioned};
use crate::status::HsStatus;
use crate::stuns::HsStun;

/// One way in which a life responds to a hit or a block: a flinch, a launch, a guard break or super armour. By default
/// it matches any hit, stuns for the hit's `hitstun`, and takes its knockback.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsReaction {
    pub struct_size: u32,
    // Generated from the keys of Reaction.
    /// Condition: the kind of blow.
    pub on: HsReactsTo,
    /// Condition: the hitbox has one of these tags. With `HS_ANY_TAG`, it is not set.
    pub tags: u64,
    /// Condition: the life had this window open. Counts only with `has_window`.
    pub window: u64,
    pub has_window: bool,
    /// Condition: the life was, or was not, in the air.
    pub air: HsToggle,
    /// Condition: this meter emptied on this tick. The stun is then hitstun even on a block: a guard break. With
    /// `HS_NONE`, it is not set.
    pub emptied: u32,
    /// Condition: the life is now, or is not, dead.
    pub dead: HsToggle,
    /// The life does not react to this blow: poise or super armour.
    pub ignore: bool,
    /// Stops the life's moves, and starts this one. It stops when the stun ends. With 0, it is not set.
    pub play: HsMoveId,
    /// How long the life is stunned. Unless set, it is the blow's `hitstun` or `blockstun`.
    pub stun: HsStun,
    /// The life's velocity becomes the blow's knockback times this.
    pub knockback: f32,
    /// It turns to face the blow's source.
    pub face: bool,
    /// During the stun, walls do not cancel its sideways velocity, and the attacker is pushed back by this many
    /// times the travel that they prevent. A projectile's owner is not. With -1, it is not set.
    pub corner_push: f32,
    // End of the generated keys.
}

versioned!(HsReaction);

impl Default for HsReaction {
    fn default() -> Self {
        Self::default_keys()
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_reaction_init(reaction: *mut HsReaction, size: usize) -> HsStatus {
    unsafe { memory::init(reaction, size) }
}
