//! The colours. Those of the roles are Okabe and Ito's, which can be told apart without red and green.

use hitstop::Role;

use super::take::{Feature, Phase};

/// Red, green and blue.
pub(super) type Color = [u8; 3];

pub(super) const PAGE: Color = [0x10, 0x12, 0x16];
pub(super) const PANEL: Color = [0x19, 0x1C, 0x22];
pub(super) const GRID: Color = [0x22, 0x26, 0x2E];
pub(super) const EDGE: Color = [0x3A, 0x40, 0x4C];
pub(super) const FAINT: Color = [0x9A, 0xA2, 0xB0];
pub(super) const BRIGHT: Color = [0xFF, 0xFF, 0xFF];

/// The opacity of a box's inside.
pub(super) const FILL: f32 = 0.3;

pub(super) const ROLES: [Role; 6] =
    [Role::Hit, Role::Hurt, Role::Shield, Role::Solid, Role::Push, Role::Sensor];

pub(super) fn of_role(role: Role) -> Color {
    match role {
        Role::Hit => [0xD5, 0x5E, 0x00],
        Role::Hurt => [0x00, 0x72, 0xB2],
        Role::Shield => [0xF0, 0xE4, 0x42],
        Role::Push => [0xCC, 0x79, 0xA7],
        Role::Sensor => [0x56, 0xB4, 0xE9],
        _ => [0x99, 0x99, 0x99],
    }
}

pub(super) fn of_phase(phase: Phase) -> Color {
    match phase {
        Phase::Startup => [0x8A, 0x92, 0xA0],
        Phase::Active => of_role(Role::Hit),
        Phase::Recovery => of_role(Role::Hurt),
        Phase::Harmless => [0x48, 0x4F, 0x5C],
        Phase::Frozen => [0xE2, 0xE5, 0xEA],
    }
}

pub(super) fn of_feature(feature: Feature) -> Color {
    match feature {
        Feature::Cue => [0xE6, 0x9F, 0x00],
        Feature::Motion => of_role(Role::Push),
        Feature::Invulnerable => of_role(Role::Sensor),
        Feature::Guard => of_role(Role::Shield),
        Feature::Cancel => [0x00, 0x9E, 0x73],
        Feature::Window => FAINT,
    }
}
