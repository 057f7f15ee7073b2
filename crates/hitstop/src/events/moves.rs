//! The reports of what moves do, and of actors that come and go by themselves.

use core::fmt;

use super::MoveFrame;
use crate::ids::{ActorDefId, ActorId, HitId, MoveId};
use crate::saved::{stored, variants};

/// A cue of a move that has fired.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CueFired {
    /// The same whenever this tick is simulated.
    pub id: HitId,
    /// The actor that plays the move.
    pub actor: ActorId,
    /// The game's number for it.
    pub actor_data: u64,
    /// The game's number for the cue.
    pub cue_data: u64,
    /// The game's number for the cue's properties.
    pub props: u32,
    /// The move, and the cue's own frame, which the step may have passed.
    pub played: MoveFrame,
}

/// An actor that a cue has spawned. Its own `data` is 0 until the game sets it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spawning {
    /// The new actor. It may already have been removed, in the same step.
    pub actor: ActorId,
    /// The kind of actor that it is.
    pub definition: ActorDefId,
    /// The actor whose cue it was.
    pub owner: ActorId,
    /// The game's number for `owner`.
    pub owner_data: u64,
}

/// An actor that a step has removed, by its `lifetime` or `vanish`, or with a parent that went so.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Removal {
    /// The actor, whose id is now stale.
    pub actor: ActorId,
    /// The game's number for it.
    pub actor_data: u64,
}

/// A move that has played to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    /// The actor that played it.
    pub actor: ActorId,
    /// The game's number for that actor.
    pub actor_data: u64,
    /// The move, on its last frame.
    pub played: MoveFrame,
}

/// A move that was tried, and did not start.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RefusedTry {
    /// The actor that tried it.
    pub actor: ActorId,
    /// The game's number for that actor.
    pub actor_data: u64,
    /// The move.
    pub move_id: MoveId,
    /// The first reason that applied. For a buffered try, that of its last attempt.
    pub reason: Refusal,
}

stored!(RefusedTry { actor, actor_data, move_id, reason });

/// Why a move cannot be tried, in the order in which the reasons apply. It displays as the word that files and logs
/// use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The life has died.
    Dead,
    /// The life is held by a grab.
    Held,
    /// The life will be frozen in the coming step.
    Frozen,
    /// The life is stunned.
    Stunned,
    /// The actor is in a move that does not cancel into this one, or this one is a `follow_up`.
    Busy,
    /// The move is `from` the ground or the air, and the life is not there.
    Stance,
    /// The life's meters cannot pay the move's `cost`.
    Cost,
}

variants!(Refusal { Dead = 0, Held = 1, Frozen = 2, Stunned = 3, Busy = 4, Stance = 5, Cost = 6 });

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Dead => "dead",
            Self::Held => "held",
            Self::Frozen => "frozen",
            Self::Stunned => "stunned",
            Self::Busy => "busy",
            Self::Stance => "stance",
            Self::Cost => "cost",
        })
    }
}
