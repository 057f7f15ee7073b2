//! From entities to the world, before a tick is played.

mod actors;
mod joints;
mod move_sets;
mod values;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

pub(crate) use move_sets::Levels;
#[cfg(feature = "ggrs")]
pub(crate) use move_sets::NoReloads;

use crate::BevyDimension;

/// The first system of a tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Start;

/// Actors leave after the others have changed their kin. So a blast can be owned by the one that it
/// replaces, and what has been taken out of a despawned hand does not go with it.
pub(crate) fn systems<D: BevyDimension>() -> ScheduleConfigs<ScheduleSystem> {
    (
        move_sets::define::<D>.in_set(Start),
        move_sets::levels::<D>,
        actors::join::<D>,
        actors::place::<D>,
        values::apply::<D>,
        actors::leave::<D>,
        joints::follow::<D>,
    )
        .chain()
}
