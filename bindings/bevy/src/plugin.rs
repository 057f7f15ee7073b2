//! The plugin, and the order of a tick. Its systems are totally ordered, so they add no ambiguity.

use std::marker::PhantomData;

use bevy::ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy::prelude::*;

use crate::move_set::MoveSetLoader;
use crate::{BevyDimension, Combat, MoveSet, prepare, reflection, report, spawns, write_back};

/// Plays one tick each time that its schedule runs: `FixedPostUpdate`, unless [`new`](Self::new) names another.
///
/// Use it as [`HitstopPlugin2d`](crate::HitstopPlugin2d) or [`HitstopPlugin3d`](crate::HitstopPlugin3d),
/// after Bevy's `AssetPlugin`. An app has one of the two.
///
/// ```
/// use bevy::prelude::*;
/// use bevy_hitstop::prelude::*;
///
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, AssetPlugin::default(), HitstopPlugin2d::default()));
/// app.world_mut().run_schedule(FixedPostUpdate);
/// assert_eq!(app.world().resource::<Combat2d>().tick(), 1);
/// ```
#[derive(Debug)]
pub struct HitstopPlugin<D> {
    schedule: InternedScheduleLabel,
    dimension: PhantomData<D>,
}

/// The parts of a tick, in the order in which they run.
///
/// From `Detect` until `Apply` the [`Combat`] can be read, vetoed and amended, but not otherwise changed.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HitstopSystems {
    /// Move sets are defined, actors join and leave, and changes to components and joints take effect.
    Prepare,
    /// Cues fire, things move, and contacts are found. Actors that cues spawn get their entities.
    Detect,
    /// For the game's systems that call [`Combat::veto`].
    Veto,
    /// Contacts become hits and blocks.
    Resolve,
    /// For the game's systems that call [`Combat::amend`].
    Amend,
    /// Damage and freezes take effect, and components are brought up to date.
    Apply,
    /// Messages are written, and observers run. Then the entities of removed actors are despawned.
    Report,
}

impl<D> HitstopPlugin<D> {
    /// Plays the ticks in this schedule.
    pub fn new(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern(), dimension: PhantomData }
    }
}

impl<D> Default for HitstopPlugin<D> {
    fn default() -> Self {
        Self::new(FixedPostUpdate)
    }
}

impl<D: BevyDimension> Plugin for HitstopPlugin<D> {
    fn build(&self, app: &mut App) {
        use HitstopSystems::{Amend, Apply, Detect, Prepare, Report, Resolve, Veto};

        app.init_resource::<Combat<D>>().init_asset::<MoveSet>().register_asset_loader(MoveSetLoader);
        app.init_resource::<spawns::Despawner>();
        report::add_messages::<D>(app);
        reflection::register::<D>(app);
        app.configure_sets(self.schedule, (Prepare, Detect, Veto, Resolve, Amend, Apply, Report).chain());
        app.add_systems(
            self.schedule,
            (
                prepare::systems::<D>().in_set(Prepare),
                (detect::<D>, spawns::spawn_cued::<D>).chain().in_set(Detect),
                resolve::<D>.in_set(Resolve),
                // Positions are written before too, so that an actor which the step removes is seen where it ended.
                (
                    write_back::positions::<D>,
                    apply::<D>,
                    write_back::positions::<D>,
                    write_back::facings::<D>,
                    write_back::values::<D>,
                    write_back::stuns::<D>,
                    write_back::holds::<D>,
                )
                    .chain()
                    .in_set(Apply),
                (report::refusals::<D>, report::events::<D>, spawns::despawn_removed::<D>)
                    .chain()
                    .in_set(Report),
            ),
        );
    }

    /// One name for both dimensions, since both would claim every [`Actor`](crate::Actor).
    fn name(&self) -> &str {
        "bevy_hitstop::HitstopPlugin"
    }
}

fn detect<D: BevyDimension>(mut combat: ResMut<Combat<D>>) {
    combat.world.detect();
}

fn resolve<D: BevyDimension>(mut combat: ResMut<Combat<D>>) {
    combat.world.resolve();
}

fn apply<D: BevyDimension>(mut combat: ResMut<Combat<D>>) {
    let Combat { world, events, .. } = &mut *combat;
    world.apply(events);
}
