//! The reports of meters, stuns and holds.

use crate::ids::ActorId;
use crate::saved::stored;

/// A meter that a tick's blows have taken down to its `min`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Depletion {
    /// The actor whose life has the meter.
    pub life: ActorId,
    /// The game's number for it.
    pub life_data: u64,
    /// The meter's number.
    pub meter: u32,
}

/// A life whose stun has ended. Its tries work again from the next step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recovery {
    /// The actor whose life it is.
    pub life: ActorId,
    /// The game's number for it.
    pub life_data: u64,
}

/// One actor's hold on another, as it begins or ends. Either may have been removed by then.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hold {
    /// The actor that carries the hitbox that grabbed.
    pub actor: ActorId,
    /// The actor that is held.
    pub victim: ActorId,
    /// The game's number for `actor`.
    pub actor_data: u64,
    /// The game's number for `victim`.
    pub victim_data: u64,
}

stored!(Hold { actor, victim, actor_data, victim_data });
