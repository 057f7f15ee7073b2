//! Cues, windows and root motion, from C.

use crate::generated::enumerations::*;
use crate::ids::HsMoveId;
use crate::vectors::HsVec;

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsCue {
    pub struct_size: u32,
    // Generated from the keys of Cue.
    /// Sets the actor's velocity to this, in the actor's space. Counts only with `has_velocity`.
    pub velocity: HsVec,
    pub has_velocity: bool,
    // End of the generated keys.
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsCueSpawn {
    pub struct_size: u32,
    // Generated from the keys of CueSpawn.
    /// Where it starts, in the space of the owner or of `bone`. With zero, it is not set.
    pub at: HsVec,
    /// The owner's bone that `at` is on, as it stands on the cue's frame. With `HS_NONE`, it is not set.
    pub bone: u32,
    /// Its velocity, in the owner's space. With zero, it is not set.
    pub velocity: HsVec,
    /// A move that it starts with. With 0, it is not set.
    pub play: HsMoveId,
    // End of the generated keys.
}

#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsWindow {
    pub struct_size: u32,
    // Generated from the keys of Window.
    /// What this playing of the move must have done, on an earlier tick, for it to open.
    pub on: HsOpensOn,
    /// Hits on the actor with one of these tags become blocks.
    pub guards: u64,
    /// Hitboxes with one of these tags pass through the actor.
    pub ignores: u64,
    /// It protects the actor's life: i-frames.
    pub invulnerable: bool,
    /// Multiplies the damage of hits on the actor's life.
    pub multiplier: f32,
    // End of the generated keys.
}
