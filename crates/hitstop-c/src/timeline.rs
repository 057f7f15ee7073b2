//! Cues, windows and root motion, from C.

use hitstop::{ActorDefId, Cue, CueSpawn, MoveId, Window};

use crate::generated::enumerations::*;
use crate::ids::{HsActorDefId, HsMoveId};
use crate::memory::{self, versioned};
use crate::optional::With;
use crate::space::Space;
use crate::status::{Failure, HsStatus};
use crate::vectors::HsVec;

/// Something that a move does on one frame: an animation event. It fires once in each playing, or once a lap.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsCue {
    pub struct_size: u32,
    /// From 1.
    pub frame: u32,
    /// The game's own number, which its event carries.
    pub data: u64,
    /// The game's own number for its properties, which its event carries.
    pub props: u32,
    /// What it spawns, if that has an `actor`.
    pub spawn: HsCueSpawn,
    // Generated from the keys of Cue.
    /// Sets the actor's velocity to this, in the actor's space. Counts only with `has_velocity`.
    pub velocity: HsVec,
    pub has_velocity: bool,
    /// Ends the actor's hold, and gives the victim this velocity, in the actor's space: a throw. Counts only with
    /// `has_release`.
    pub release: HsVec,
    pub has_release: bool,
    // End of the generated keys.
}

/// An actor that a cue spawns. The cue's actor is its owner, and gives it its facing and rotation.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HsCueSpawn {
    pub struct_size: u32,
    /// The kind of actor.
    pub actor: HsActorDefId,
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

/// Frames of a move with special rules: a cancel window, i-frames, a guard point or a counter-hit state.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsWindow {
    pub struct_size: u32,
    /// Its frames, from 1. With 0, it is open from the start or to the end.
    pub first_frame: u32,
    pub last_frame: u32,
    /// The game's own number, by which `hs_is_open` finds it.
    pub data: u64,
    /// The game's own number for its properties.
    pub props: u32,
    /// Moves that may be tried while it is open.
    pub cancels: *const HsMoveId,
    pub cancel_count: usize,
    /// Moves that have one of these `kinds` may be tried while it is open.
    pub cancel_kinds: u64,
    /// Any move that is no `follow_up` may be tried while it is open.
    pub cancel_any: bool,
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
    /// Adds to the `hitstun` of hits on the actor's life: a counter-hit.
    pub extra_stun: u32,
    // End of the generated keys.
}

/// Root motion: how far a move has carried its actor by a frame, in the actor's space. It is blended between keys.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsMotionKey {
    pub frame: u32,
    pub at: HsVec,
}

versioned!(HsCue, HsCueSpawn, HsWindow);

#[allow(clippy::derivable_impls, reason = "the keys have defaults of their own")]
impl Default for HsCue {
    fn default() -> Self {
        Self { spawn: HsCueSpawn::default(), ..Self::default_keys() }
    }
}

impl Default for HsCueSpawn {
    /// With its size, since it is initialised as part of a cue.
    fn default() -> Self {
        Self { struct_size: size_of::<Self>() as u32, ..Self::default_keys() }
    }
}

impl Default for HsWindow {
    fn default() -> Self {
        Self::default_keys()
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_cue_init(cue: *mut HsCue, size: usize) -> HsStatus {
    unsafe { memory::init(cue, size) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_cue_spawn_init(spawn: *mut HsCueSpawn, size: usize) -> HsStatus {
    unsafe { memory::init(spawn, size) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_window_init(window: *mut HsWindow, size: usize) -> HsStatus {
    unsafe { memory::init(window, size) }
}

pub(crate) fn cue<D: Space>(from: &HsCue) -> Result<Cue<D>, Failure> {
    let spawn = match unsafe { memory::read(&from.spawn) }? {
        spawn if spawn == HsCueSpawn::default() => None,
        HsCueSpawn { actor: 0, .. } => return Err(Failure::invalid("a cue's `spawn` has no `actor`")),
        spawn => Some(spawn.set_cue_spawn_keys(CueSpawn::new(ActorDefId::from_bits(spawn.actor)))?),
    };
    from.set_cue_keys(Cue::new().data(from.data).props(from.props).with(spawn, Cue::spawn))
}

pub(crate) unsafe fn window(from: &HsWindow) -> Result<Window, Failure> {
    let built = Window::new()
        .data(from.data)
        .props(from.props)
        .cancel_kinds(from.cancel_kinds)
        .cancel_any(from.cancel_any);
    let cancels = unsafe { memory::slice(from.cancels, from.cancel_count, "cancels") }?;
    from.set_window_keys(cancels.iter().copied().map(MoveId::from_bits).fold(built, Window::cancel))
}
