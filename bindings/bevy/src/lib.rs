//! [Hitstop](hitstop) for Bevy: entities say where things are, and each tick says who hit whom.
//!
//! Add [`HitstopPlugin2d`] or [`HitstopPlugin3d`], give entities an [`Actor`], play moves with their
//! [`MovePlayer`], and observe [`Hit`]. [`HitstopSystems`] is the order of a tick, and [`Combat`] is the
//! library's world, for all that has no component. `docs/bevy.md` is the guide.
//!
//! This release serves **Bevy 0.19** and, with the `ggrs` feature, bevy_ggrs 0.22.

#![allow(clippy::type_complexity, reason = "queries read best where they are used")]

mod combat;
mod components;
#[cfg(feature = "gizmos")]
mod debug;
mod definitions;
mod dimension;
mod links;
mod messages;
mod meters;
mod move_set;
mod phases;
mod placement;
mod player;
mod plugin;
mod prepare;
mod reactions;
mod reflection;
mod report;
#[cfg(feature = "ggrs")]
mod rollback;
mod spawns;
mod write_back;

pub use combat::Combat;
pub use components::{
    Actor, ActorHandle, Health, InLevel, Joint, Level, OnBone, OwnLife, Owner, SharedLife, SpawnOrder, Speed,
    Team, TimeScale, Velocity,
};
#[cfg(feature = "gizmos")]
pub use debug::{HitstopDebugPlugin, HitstopGizmos};
pub use dimension::BevyDimension;
pub use messages::{
    Absorbed, ActorRemoved, ActorSpawned, Blocked, Blow, Bumped, Clashed, Connected, Crushed, Cued, Died,
    Dodged, Entered, Exited, Grabbed, Hit, HitWall, Landed, MeterEmptied, Missed, MoveFinished, MoveRefused,
    Recovered, Refused, Released,
};
pub use meters::Meters;
pub use move_set::MoveSet;
pub use phases::{Contact, Outcome};
pub use player::MovePlayer;
pub use plugin::{HitstopPlugin, HitstopSystems};
pub use reactions::{HeldBy, Holding, Stunned};
#[cfg(feature = "ggrs")]
pub use rollback::HitstopRollbackPlugin;
pub use {hitstop, hitstop_files};

macro_rules! in_both_dimensions {
    ($($name:ident: $two:ident, $three:ident;)*) => {$(
        #[doc = concat!("[`", stringify!($name), "`] in 2D.")]
        pub type $two = $name<hitstop::Dim2>;
        #[doc = concat!("[`", stringify!($name), "`] in 3D.")]
        pub type $three = $name<hitstop::Dim3>;
    )*};
}

in_both_dimensions! {
    HitstopPlugin: HitstopPlugin2d, HitstopPlugin3d;
    Combat: Combat2d, Combat3d;
    Velocity: Velocity2d, Velocity3d;
    Hit: Hit2d, Hit3d;
    Blocked: Blocked2d, Blocked3d;
    Absorbed: Absorbed2d, Absorbed3d;
    Connected: Connected2d, Connected3d;
    Clashed: Clashed2d, Clashed3d;
    HitWall: HitWall2d, HitWall3d;
    Landed: Landed2d, Landed3d;
    Bumped: Bumped2d, Bumped3d;
}

#[cfg(feature = "gizmos")]
in_both_dimensions! {
    HitstopDebugPlugin: HitstopDebugPlugin2d, HitstopDebugPlugin3d;
}

#[cfg(feature = "ggrs")]
in_both_dimensions! {
    HitstopRollbackPlugin: HitstopRollbackPlugin2d, HitstopRollbackPlugin3d;
}

/// What most games need: `use bevy_hitstop::prelude::*`.
pub mod prelude {
    pub use crate::{
        Absorbed2d, Absorbed3d, Actor, ActorHandle, ActorRemoved, ActorSpawned, Blocked2d, Blocked3d, Bumped,
        Bumped2d, Bumped3d, Clashed2d, Clashed3d, Combat2d, Combat3d, Connected2d, Connected3d, Crushed,
        Cued, Died, Dodged, Entered, Exited, Grabbed, Health, HeldBy, Hit2d, Hit3d, HitWall2d, HitWall3d,
        HitstopPlugin2d, HitstopPlugin3d, HitstopSystems, Holding, InLevel, Joint, Landed, Landed2d,
        Landed3d, Level, MeterEmptied, Meters, MoveFinished, MovePlayer, MoveRefused, MoveSet, OnBone,
        OwnLife, Owner, Recovered, Released, SharedLife, Speed, Stunned, Team, TimeScale, Velocity,
        Velocity2d, Velocity3d,
    };
    #[cfg(feature = "gizmos")]
    pub use crate::{HitstopDebugPlugin2d, HitstopDebugPlugin3d, HitstopGizmos};
    #[cfg(feature = "ggrs")]
    pub use crate::{HitstopRollbackPlugin2d, HitstopRollbackPlugin3d};
}

#[cfg(all(doctest, feature = "ggrs", feature = "gizmos"))]
#[doc = include_str!("../../../docs/bevy.md")]
struct Guide;
