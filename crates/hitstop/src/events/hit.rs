//! The report of a hit, a block or an absorbed hit.

use core::fmt;

use crate::geometry::Dimension;
use crate::ids::{ActorId, AttackId, HitId, MoveId};
use crate::saved::variants;

/// A hitbox that landed. Places and directions are in world space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit<D: Dimension> {
    /// The same whenever this tick is simulated.
    pub id: HitId,
    /// The attack that the hitbox belongs to.
    pub attack: AttackId,
    /// The actor that carries the hitbox.
    pub attacker: ActorId,
    /// Who has the credit: the attacker's root or, for a `proxy`, that of the last hit on it. It may have been removed.
    pub owner: ActorId,
    /// The actor that carries the box struck.
    pub victim: ActorId,
    /// The actor whose life is hurt.
    pub life: ActorId,
    /// The game's number for `attacker`.
    pub attacker_data: u64,
    /// The game's number for `owner`.
    pub owner_data: u64,
    /// The game's number for `victim`.
    pub victim_data: u64,
    /// The game's number for `life`.
    pub life_data: u64,
    /// The game's number for the hitbox.
    pub hitbox_data: u64,
    /// The game's number for the box struck.
    pub box_data: u64,
    /// The game's number for the properties of the hitbox.
    pub hitbox_props: u32,
    /// The game's number for the properties of the box struck.
    pub box_props: u32,
    /// What the attacker was playing.
    pub attacker_move: Option<MoveFrame>,
    /// What the victim was playing.
    pub victim_move: Option<MoveFrame>,
    /// The box struck is a shield, not a hurtbox.
    pub on_shield: bool,
    /// After every multiplier, and armour.
    pub damage: f32,
    /// Turned and mirrored with the attacker, with any `blast` added.
    pub knockback: D::Point,
    /// A point on both shapes.
    pub point: D::Point,
    /// The unit vector out of the box struck.
    pub normal: D::Point,
    /// When in the tick they touched, from 0 to 1. For a ray, the fraction of its length.
    pub time: f32,
    /// From the hitbox's source to the nearest point of the box, for damage that falls off.
    pub distance: f32,
    /// The hitbox's tags.
    pub tags: u64,
    /// The ticks for which the attacker and the victim freeze.
    pub hitstop: [u32; 2],
    /// The hitbox's, in ticks. For a hit, the `extra_stun` of the life's open windows is added.
    pub hitstun: u32,
    /// The hitbox's, in ticks.
    pub blockstun: u32,
    /// For a hit on a life that has reactions: the hits that it has taken since it was last out of hitstun, with all
    /// of this tick's. Otherwise 0. It is counted once the outcomes have been amended.
    pub combo: u32,
}

/// One frame of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveFrame {
    /// The move.
    pub id: MoveId,
    /// Counted from 1.
    pub frame: u32,
    /// The game's number for the move.
    pub data: u64,
    /// The game's number for the properties of the move.
    pub props: u32,
}

/// Why a hit had no effect. It displays as the word that files and logs use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Absorption {
    /// The victim hit back on the same tick, with a higher `trade_rank`.
    Trade,
    /// It is a grab, and its life was held or hit, or another grab was as near or nearer.
    Grab,
    /// The victim takes one hit in a tick, and another was better.
    OneHit,
    /// The game said so, while amending.
    Game,
}

variants!(Absorption { Trade = 0, Grab = 1, OneHit = 2, Game = 3 });

impl fmt::Display for Absorption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Trade => "trade",
            Self::Grab => "grab",
            Self::OneHit => "one_hit",
            Self::Game => "game",
        })
    }
}
