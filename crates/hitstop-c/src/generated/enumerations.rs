// Generated from the library's key tables by `cargo run --manifest-path bindings/generate/Cargo.toml`.

//! The library's enums, as numbers.

use crate::enumerations::Choices;

/// Whom a hitbox can strike.
pub type HsTargets = u32;
/// All but its actor's kin and team.
pub const HS_TARGETS_ENEMIES: HsTargets = 0;
/// All but its actor's kin.
pub const HS_TARGETS_OTHERS: HsTargets = 1;
/// All but its actor's own life.
pub const HS_TARGETS_ALL: HsTargets = 2;

pub(crate) const TARGETS: Choices<hitstop::Targets> = Choices(
    "targets",
    &[
        (HS_TARGETS_ENEMIES, hitstop::Targets::Enemies),
        (HS_TARGETS_OTHERS, hitstop::Targets::Others),
        (HS_TARGETS_ALL, hitstop::Targets::All),
    ],
);

/// The protection that a hitbox strikes through.
pub type HsBypass = u32;
/// None.
pub const HS_BYPASS_NONE: HsBypass = 0;
/// Mercy, as poison does.
pub const HS_BYPASS_MERCY: HsBypass = 1;
/// Mercy and the game's own invulnerability, as a pit does.
pub const HS_BYPASS_ALL: HsBypass = 2;

pub(crate) const BYPASS: Choices<hitstop::Bypass> = Choices(
    "bypass",
    &[
        (HS_BYPASS_NONE, hitstop::Bypass::None),
        (HS_BYPASS_MERCY, hitstop::Bypass::Mercy),
        (HS_BYPASS_ALL, hitstop::Bypass::All),
    ],
);

/// What walls do to a hitbox.
pub type HsWalls = u32;
/// They shelter victims from a ray, a move's hitbox, one from code or a fast shot, and give no event.
pub const HS_WALLS_AUTO: HsWalls = 0;
/// Nothing.
pub const HS_WALLS_IGNORE: HsWalls = 1;
/// They shelter what is behind them, and give a wall event. For swings and blasts.
pub const HS_WALLS_CLIP: HsWalls = 2;
/// The same, and the group ends where it first enters one. For projectiles.
pub const HS_WALLS_END: HsWalls = 3;
/// The same, and its actor goes back to the contact and loses its velocity. For arrows that stick.
pub const HS_WALLS_STOP: HsWalls = 4;

pub(crate) const WALLS: Choices<hitstop::Walls> = Choices(
    "walls",
    &[
        (HS_WALLS_AUTO, hitstop::Walls::Auto),
        (HS_WALLS_IGNORE, hitstop::Walls::Ignore),
        (HS_WALLS_CLIP, hitstop::Walls::Clip),
        (HS_WALLS_END, hitstop::Walls::End),
        (HS_WALLS_STOP, hitstop::Walls::Stop),
    ],
);

/// Where a life must be for a move to be tried.
pub type HsStance = u32;
/// Anywhere.
pub const HS_STANCE_ANY: HsStance = 0;
/// Not in the air.
pub const HS_STANCE_GROUND: HsStance = 1;
/// In the air: it has a mover, not `top_down`, that is off the floor or rising.
pub const HS_STANCE_AIR: HsStance = 2;

pub(crate) const STANCE: Choices<hitstop::Stance> = Choices(
    "stance",
    &[
        (HS_STANCE_ANY, hitstop::Stance::Any),
        (HS_STANCE_GROUND, hitstop::Stance::Ground),
        (HS_STANCE_AIR, hitstop::Stance::Air),
    ],
);

/// What a move must have done, on an earlier tick, for a window to open.
pub type HsOpensOn = u32;
/// Nothing.
pub const HS_OPENS_ON_ALWAYS: HsOpensOn = 0;
/// It has hit.
pub const HS_OPENS_ON_HIT: HsOpensOn = 1;
/// It has been blocked.
pub const HS_OPENS_ON_BLOCK: HsOpensOn = 2;
/// It has hit or been blocked.
pub const HS_OPENS_ON_CONTACT: HsOpensOn = 3;

pub(crate) const OPENS_ON: Choices<hitstop::OpensOn> = Choices(
    "opens_on",
    &[
        (HS_OPENS_ON_ALWAYS, hitstop::OpensOn::Always),
        (HS_OPENS_ON_HIT, hitstop::OpensOn::Hit),
        (HS_OPENS_ON_BLOCK, hitstop::OpensOn::Block),
        (HS_OPENS_ON_CONTACT, hitstop::OpensOn::Contact),
    ],
);

/// When a meter returns to its `start`.
pub type HsRefill = u32;
/// It does not.
pub const HS_REFILL_NEVER: HsRefill = 0;
/// At the end of a tick on which it is emptied, as poise does.
pub const HS_REFILL_EMPTIED: HsRefill = 1;
/// When its life recovers from a stun, as combo scaling does.
pub const HS_REFILL_RECOVERED: HsRefill = 2;

pub(crate) const REFILL: Choices<hitstop::Refill> = Choices(
    "refill",
    &[
        (HS_REFILL_NEVER, hitstop::Refill::Never),
        (HS_REFILL_EMPTIED, hitstop::Refill::Emptied),
        (HS_REFILL_RECOVERED, hitstop::Refill::Recovered),
    ],
);

/// The kind of blow that a reaction is for.
pub type HsReactsTo = u32;
/// A hit.
pub const HS_REACTS_TO_HIT: HsReactsTo = 0;
/// A block.
pub const HS_REACTS_TO_BLOCK: HsReactsTo = 1;

pub(crate) const REACTS_TO: Choices<hitstop::ReactsTo> = Choices(
    "reacts_to",
    &[(HS_REACTS_TO_HIT, hitstop::ReactsTo::Hit), (HS_REACTS_TO_BLOCK, hitstop::ReactsTo::Block)],
);

/// Why a hitbox missed, a hit was absorbed or a move was refused.
pub type HsReason = u32;
/// There is no reason.
pub const HS_REASON_NONE: HsReason = 0;
/// The two have one root or, for `Targets::All`, one life.
pub const HS_REASON_KIN: HsReason = 1;
/// The two are on one team.
pub const HS_REASON_TEAM: HsReason = 2;
/// The victim has died. As a refusal: The life has died.
pub const HS_REASON_DEAD: HsReason = 3;
/// None of the box's layers is in the hitbox's mask.
pub const HS_REASON_LAYER: HsReason = 4;
/// The box or its actor ignores one of the hitbox's tags.
pub const HS_REASON_IGNORED: HsReason = 5;
/// The victim is in mercy, or the game made it invulnerable.
pub const HS_REASON_INVULNERABLE: HsReason = 6;
/// The box is a shield, and the hitbox is unblockable.
pub const HS_REASON_UNBLOCKABLE: HsReason = 7;
/// The box is a shield, and the attack comes from outside its arc.
pub const HS_REASON_BEHIND: HsReason = 8;
/// A wall stands between the hitbox's source and the box.
pub const HS_REASON_WALL: HsReason = 9;
/// The hitbox's group has ended.
pub const HS_REASON_ENDED: HsReason = 10;
/// The attack is disarmed.
pub const HS_REASON_DISARMED: HsReason = 11;
/// The group has struck this life before.
pub const HS_REASON_ALREADY_HIT: HsReason = 12;
/// The group has lost a clash on this tick, or its life has been frozen since it did.
pub const HS_REASON_CLASHED: HsReason = 13;
/// The hitbox is a grab, and the actor that it would hold is pinned.
pub const HS_REASON_PINNED: HsReason = 14;
/// The box is a shield of a life in hitstun, or the hitbox is a grab that cannot take a stunned or held life. As a
/// refusal: The life is stunned.
pub const HS_REASON_STUNNED: HsReason = 15;
/// The hit would drain a meter that has `gate` below its `min`.
pub const HS_REASON_METER: HsReason = 16;
/// The game vetoed the contact.
pub const HS_REASON_VETOED: HsReason = 17;
/// The hitbox had already rebounded from something else on its way.
pub const HS_REASON_REBOUNDED: HsReason = 18;
/// The victim hit back on the same tick, with a higher `trade_rank`.
pub const HS_REASON_TRADE: HsReason = 19;
/// It is a grab, and its life was held or hit, or another grab was as near or nearer.
pub const HS_REASON_GRAB: HsReason = 20;
/// The victim takes one hit in a tick, and another was better.
pub const HS_REASON_ONE_HIT: HsReason = 21;
/// The game said so, while amending.
pub const HS_REASON_GAME: HsReason = 22;
/// The life is held by a grab.
pub const HS_REASON_HELD: HsReason = 23;
/// The life will be frozen in the coming step.
pub const HS_REASON_FROZEN: HsReason = 24;
/// The actor is in a move that does not cancel into this one, or this one is a `follow_up`.
pub const HS_REASON_BUSY: HsReason = 25;
/// The move is `from` the ground or the air, and the life is not there.
pub const HS_REASON_STANCE: HsReason = 26;
/// The life's meters cannot pay the move's `cost`.
pub const HS_REASON_COST: HsReason = 27;
/// From `hs_why_missed`: the attack has no live hitbox.
pub const HS_REASON_NO_HITBOX: HsReason = 28;
/// From `hs_why_missed`: the actor has no box to strike.
pub const HS_REASON_NO_TARGET: HsReason = 29;
/// From `hs_why_missed`: they do not touch.
pub const HS_REASON_SHORT: HsReason = 30;

pub(crate) const MISSES: Choices<hitstop::MissReason> = Choices(
    "reason",
    &[
        (HS_REASON_KIN, hitstop::MissReason::Kin),
        (HS_REASON_TEAM, hitstop::MissReason::Team),
        (HS_REASON_DEAD, hitstop::MissReason::Dead),
        (HS_REASON_LAYER, hitstop::MissReason::Layer),
        (HS_REASON_IGNORED, hitstop::MissReason::Ignored),
        (HS_REASON_INVULNERABLE, hitstop::MissReason::Invulnerable),
        (HS_REASON_UNBLOCKABLE, hitstop::MissReason::Unblockable),
        (HS_REASON_BEHIND, hitstop::MissReason::Behind),
        (HS_REASON_WALL, hitstop::MissReason::Wall),
        (HS_REASON_ENDED, hitstop::MissReason::Ended),
        (HS_REASON_DISARMED, hitstop::MissReason::Disarmed),
        (HS_REASON_ALREADY_HIT, hitstop::MissReason::AlreadyHit),
        (HS_REASON_CLASHED, hitstop::MissReason::Clashed),
        (HS_REASON_PINNED, hitstop::MissReason::Pinned),
        (HS_REASON_STUNNED, hitstop::MissReason::Stunned),
        (HS_REASON_METER, hitstop::MissReason::Meter),
        (HS_REASON_VETOED, hitstop::MissReason::Vetoed),
        (HS_REASON_REBOUNDED, hitstop::MissReason::Rebounded),
    ],
);

pub(crate) const ABSORPTIONS: Choices<hitstop::Absorption> = Choices(
    "reason",
    &[
        (HS_REASON_TRADE, hitstop::Absorption::Trade),
        (HS_REASON_GRAB, hitstop::Absorption::Grab),
        (HS_REASON_ONE_HIT, hitstop::Absorption::OneHit),
        (HS_REASON_GAME, hitstop::Absorption::Game),
    ],
);

pub(crate) const REFUSALS: Choices<hitstop::Refusal> = Choices(
    "reason",
    &[
        (HS_REASON_DEAD, hitstop::Refusal::Dead),
        (HS_REASON_HELD, hitstop::Refusal::Held),
        (HS_REASON_FROZEN, hitstop::Refusal::Frozen),
        (HS_REASON_STUNNED, hitstop::Refusal::Stunned),
        (HS_REASON_BUSY, hitstop::Refusal::Busy),
        (HS_REASON_STANCE, hitstop::Refusal::Stance),
        (HS_REASON_COST, hitstop::Refusal::Cost),
    ],
);
