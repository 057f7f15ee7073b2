//! The enumerations that several calls share. They are plain numbers, so that no value from C is undefined behaviour.

use hitstop::{Absorption, Bypass, Facing, MissReason, Role, Targets, Walls};

use crate::optional::HS_NONE;
use crate::status::Failure;

/// What a box is for.
pub type HsRole = u32;
pub const HS_ROLE_HIT: HsRole = 0;
pub const HS_ROLE_HURT: HsRole = 1;
pub const HS_ROLE_SHIELD: HsRole = 2;
pub const HS_ROLE_SOLID: HsRole = 3;
pub const HS_ROLE_PUSH: HsRole = 4;
pub const HS_ROLE_SENSOR: HsRole = 5;

pub(crate) const ROLES: Choices<Role> = Choices(
    "role",
    &[
        (HS_ROLE_HIT, Role::Hit),
        (HS_ROLE_HURT, Role::Hurt),
        (HS_ROLE_SHIELD, Role::Shield),
        (HS_ROLE_SOLID, Role::Solid),
        (HS_ROLE_PUSH, Role::Push),
        (HS_ROLE_SENSOR, Role::Sensor),
    ],
);

/// Facing left mirrors an actor's local x.
pub type HsFacing = u32;
pub const HS_FACING_RIGHT: HsFacing = 0;
pub const HS_FACING_LEFT: HsFacing = 1;

pub(crate) const FACINGS: Choices<Facing> =
    Choices("facing", &[(HS_FACING_RIGHT, Facing::Right), (HS_FACING_LEFT, Facing::Left)]);

/// Whom a hitbox strikes: all but kin and team, all but kin, or all but its own life.
pub type HsTargets = u32;
pub const HS_TARGETS_ENEMIES: HsTargets = 0;
pub const HS_TARGETS_OTHERS: HsTargets = 1;
pub const HS_TARGETS_ALL: HsTargets = 2;

pub(crate) const TARGETS: Choices<Targets> = Choices(
    "targets",
    &[
        (HS_TARGETS_ENEMIES, Targets::Enemies),
        (HS_TARGETS_OTHERS, Targets::Others),
        (HS_TARGETS_ALL, Targets::All),
    ],
);

/// The protection that a hitbox strikes through.
pub type HsBypass = u32;
pub const HS_BYPASS_NONE: HsBypass = 0;
pub const HS_BYPASS_MERCY: HsBypass = 1;
pub const HS_BYPASS_ALL: HsBypass = 2;

pub(crate) const BYPASSES: Choices<Bypass> = Choices(
    "bypass",
    &[(HS_BYPASS_NONE, Bypass::None), (HS_BYPASS_MERCY, Bypass::Mercy), (HS_BYPASS_ALL, Bypass::All)],
);

/// What walls do to a hitbox.
pub type HsWalls = u32;
/// Nothing.
pub const HS_WALLS_IGNORE: HsWalls = 0;
/// They shelter its victims, and give an event.
pub const HS_WALLS_CLIP: HsWalls = 1;
/// They end it too.
pub const HS_WALLS_END: HsWalls = 2;
/// They end it, and its actor goes back to the contact and loses its velocity.
pub const HS_WALLS_STOP: HsWalls = 3;
/// The default. They shelter victims from a ray, a move's hitbox, one from code or a fast shot, with no event.
pub const HS_WALLS_AUTO: HsWalls = 4;

pub(crate) const WALLS: Choices<Walls> = Choices(
    "walls",
    &[
        (HS_WALLS_IGNORE, Walls::Ignore),
        (HS_WALLS_CLIP, Walls::Clip),
        (HS_WALLS_END, Walls::End),
        (HS_WALLS_STOP, Walls::Stop),
        (HS_WALLS_AUTO, Walls::Auto),
    ],
);

/// A key that is false, true, or by default left for the rules to decide.
pub type HsToggle = u8;
pub const HS_TOGGLE_OFF: HsToggle = 0;
pub const HS_TOGGLE_ON: HsToggle = 1;
pub const HS_TOGGLE_AUTO: HsToggle = 2;

/// The value of a field of that type, unless it is left to the rules.
pub(crate) fn toggle(field: &str, number: HsToggle) -> Result<Option<bool>, Failure> {
    match number {
        HS_TOGGLE_OFF | HS_TOGGLE_ON => Ok(Some(number == HS_TOGGLE_ON)),
        HS_TOGGLE_AUTO => Ok(None),
        _ => Err(Failure::choice(field, number.into())),
    }
}

/// Why a hitbox missed, or a hit was absorbed.
pub type HsReason = u32;
pub const HS_REASON_NONE: HsReason = 0;
pub const HS_REASON_KIN: HsReason = 1;
pub const HS_REASON_TEAM: HsReason = 2;
pub const HS_REASON_DEAD: HsReason = 3;
pub const HS_REASON_LAYER: HsReason = 4;
pub const HS_REASON_IGNORED: HsReason = 5;
pub const HS_REASON_INVULNERABLE: HsReason = 6;
pub const HS_REASON_UNBLOCKABLE: HsReason = 7;
pub const HS_REASON_BEHIND: HsReason = 8;
pub const HS_REASON_WALL: HsReason = 9;
pub const HS_REASON_ENDED: HsReason = 10;
pub const HS_REASON_DISARMED: HsReason = 11;
pub const HS_REASON_ALREADY_HIT: HsReason = 12;
pub const HS_REASON_VETOED: HsReason = 13;
pub const HS_REASON_REBOUNDED: HsReason = 14;
pub const HS_REASON_TRADE: HsReason = 15;
pub const HS_REASON_ONE_HIT: HsReason = 16;
pub const HS_REASON_GAME: HsReason = 17;
/// From `hs_why_missed`: the attack has no live hitbox.
pub const HS_REASON_NO_HITBOX: HsReason = 18;
/// From `hs_why_missed`: the actor has no box to strike.
pub const HS_REASON_NO_TARGET: HsReason = 19;
/// From `hs_why_missed`: they do not touch.
pub const HS_REASON_SHORT: HsReason = 20;

pub(crate) const MISSES: Choices<MissReason> = Choices(
    "reason",
    &[
        (HS_REASON_KIN, MissReason::Kin),
        (HS_REASON_TEAM, MissReason::Team),
        (HS_REASON_DEAD, MissReason::Dead),
        (HS_REASON_LAYER, MissReason::Layer),
        (HS_REASON_IGNORED, MissReason::Ignored),
        (HS_REASON_INVULNERABLE, MissReason::Invulnerable),
        (HS_REASON_UNBLOCKABLE, MissReason::Unblockable),
        (HS_REASON_BEHIND, MissReason::Behind),
        (HS_REASON_WALL, MissReason::Wall),
        (HS_REASON_ENDED, MissReason::Ended),
        (HS_REASON_DISARMED, MissReason::Disarmed),
        (HS_REASON_ALREADY_HIT, MissReason::AlreadyHit),
        (HS_REASON_VETOED, MissReason::Vetoed),
        (HS_REASON_REBOUNDED, MissReason::Rebounded),
    ],
);

pub(crate) const ABSORPTIONS: Choices<Absorption> = Choices(
    "reason",
    &[
        (HS_REASON_TRADE, Absorption::Trade),
        (HS_REASON_ONE_HIT, Absorption::OneHit),
        (HS_REASON_GAME, Absorption::Game),
    ],
);

/// The name of a field, and the number of each value that it can have.
pub(crate) struct Choices<T: 'static>(pub(crate) &'static str, pub(crate) &'static [(u32, T)]);

impl<T: Copy + PartialEq> Choices<T> {
    pub(crate) fn value(&self, number: u32) -> Result<T, Failure> {
        let found = self.1.iter().find(|choice| choice.0 == number);
        found.map(|choice| choice.1).ok_or_else(|| Failure::choice(self.0, number))
    }

    /// `HS_NONE` for a value that has no number yet.
    pub(crate) fn number(&self, value: T) -> u32 {
        self.1.iter().find(|choice| choice.1 == value).map_or(HS_NONE, |choice| choice.0)
    }
}
