//! Reflection of components and messages, for inspectors, scenes and scripts. The library knows nothing of Bevy, so
//! what the derive cannot make of its types is written here.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::reflect::{PartialReflect, ReflectFromReflect};

use crate::{
    Absorbed, Actor, ActorHandle, ActorRemoved, ActorSpawned, BevyDimension, Blocked, Blow, Bumped, Clashed,
    Connected, Crushed, Cued, Died, Dodged, Entered, Exited, Grabbed, Health, HeldBy, Hit, HitWall, Holding,
    InLevel, Joint, Landed, Level, MeterEmptied, Meters, Missed, MoveFinished, MovePlayer, MoveRefused,
    OnBone, OwnLife, Owner, Recovered, Refused, Released, SharedLife, SpawnOrder, Speed, Stunned, Team,
    TimeScale, Velocity,
};

/// A dimension has no type path, so these types go by the names of their aliases, such as `Hit2d`.
macro_rules! named_by_dimension {
    ($($name:ident),*) => {$(
        impl<D: BevyDimension> TypePath for $name<D> {
            fn type_path() -> &'static str {
                match D::COUNT {
                    2 => concat!("bevy_hitstop::", stringify!($name), "2d"),
                    _ => concat!("bevy_hitstop::", stringify!($name), "3d"),
                }
            }

            fn short_type_path() -> &'static str {
                Self::type_path().trim_start_matches("bevy_hitstop::")
            }

            fn type_ident() -> Option<&'static str> {
                Some(Self::short_type_path())
            }

            fn crate_name() -> Option<&'static str> {
                Some("bevy_hitstop")
            }

            fn module_path() -> Option<&'static str> {
                Self::crate_name()
            }
        }
    )*};
}

named_by_dimension!(Velocity, Blow, Hit, Blocked, Absorbed, Connected, Clashed, HitWall, Landed, Bumped);

/// Only the library can make a report, so a message is made from a reflected one of its own type, and not from fields.
macro_rules! reports {
    ($($name:ident $(<$dimension:ident>)?),*) => {
        $(impl $(<$dimension: BevyDimension>)? FromReflect for $name $(<$dimension>)? {
            fn from_reflect(reflected: &dyn PartialReflect) -> Option<Self> {
                reflected.try_downcast_ref().copied()
            }
        })*

        fn register_reports<D: BevyDimension>(app: &mut App) {
            $(app.register_type::<$name $(<$dimension>)?>()
                .register_type_data::<$name $(<$dimension>)?, ReflectFromReflect>();)*
        }
    };
}

reports!(
    Blow<D>,
    Hit<D>,
    Blocked<D>,
    Absorbed<D>,
    Connected<D>,
    Clashed<D>,
    HitWall<D>,
    Died,
    MeterEmptied,
    Recovered,
    Grabbed,
    Released,
    Landed<D>,
    Crushed,
    Entered,
    Exited,
    Missed,
    MoveRefused,
    Cued,
    ActorSpawned,
    Dodged,
    Bumped<D>,
    MoveFinished,
    ActorRemoved
);

pub(crate) fn register<D: BevyDimension>(app: &mut App) {
    register_reports::<D>(app);
    app.register_type::<Refused>()
        .register_type::<Actor>()
        .register_type::<ActorHandle>()
        .register_type::<Health>()
        .register_type::<HeldBy>()
        .register_type::<Holding>()
        .register_type::<InLevel>()
        .register_type::<Joint>()
        .register_type::<Level>()
        .register_type::<Meters>()
        .register_type::<MovePlayer>()
        .register_type::<OnBone>()
        .register_type::<OwnLife>()
        .register_type::<Owner>()
        .register_type::<SharedLife>()
        .register_type::<SpawnOrder>()
        .register_type::<Speed>()
        .register_type::<Stunned>()
        .register_type::<Team>()
        .register_type::<TimeScale>()
        .register_type::<Velocity<D>>()
        // The names of meters and of spawned actors.
        .register_type_data::<Arc<str>, ReflectSerialize>()
        .register_type_data::<Arc<str>, ReflectDeserialize>();
}
