//! Rollback through bevy_ggrs. No entity's number reaches the world, so peers' checksums agree.

mod hierarchy;

use std::marker::PhantomData;

use bevy::ecs::entity::MapEntities;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_ggrs::{
    ComponentSnapshotPlugin, CopyStrategy, GgrsSchedule, GgrsSnapshots, LoadWorld, LoadWorldSystems,
    RollbackApp, RollbackDespawnCommandExtension, RollbackEntityMap, RollbackFrameCount, RollbackId,
    RollbackOrdered, SaveWorld, SaveWorldSystems,
};
use hitstop::Snapshot;

use crate::links::Links;
use crate::prepare::{Levels, NoReloads};
use crate::spawns::Despawner;
use crate::{
    Actor, ActorHandle, BevyDimension, Combat, Health, HeldBy, HitstopPlugin, HitstopSystems, Holding,
    InLevel, Joint, Level, Meters, MovePlayer, OnBone, OwnLife, Owner, SharedLife, SpawnOrder, Speed,
    Stunned, Team, TimeScale, Velocity,
};

/// [`HitstopPlugin`] in the `GgrsSchedule`, with rollback. Add it in place of that one, after `GgrsPlugin`.
///
/// It saves the [`Combat`], this crate's components and `Transform`, adds the world's checksum to the
/// session's, and marks every [`Actor`], [`Level`] and [`Joint`] for `Rollback`. A file that is saved again is not
/// reloaded until there is a new [`Combat`], since peers would take it on different ticks.
#[derive(Debug, Default)]
pub struct HitstopRollbackPlugin<D>(PhantomData<D>);

impl<D: BevyDimension> Plugin for HitstopRollbackPlugin<D> {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<ComponentSnapshotPlugin<CopyStrategy<Transform>>>() {
            app.rollback_component_with_copy::<Transform>();
        }
        let saving = (
            (Saves::<D>::sync_depth, Saves::<D>::discard_old_snapshots, save::<D>).chain(),
            (hierarchy::Saves::sync_depth, hierarchy::Saves::discard_old_snapshots, hierarchy::save::<D>)
                .chain(),
        );
        app.add_plugins(HitstopPlugin::<D>::new(GgrsSchedule))
            .insert_resource(NoReloads)
            // The entity is only hidden until the frame is confirmed, so a rollback brings it back whole.
            .insert_resource(Despawner(|entity| entity.despawn_rollback()))
            .require_rollback::<Actor>()
            .require_rollback::<Level>()
            .require_rollback::<Joint>()
            .rollback_component_with_clone::<Actor>()
            .rollback_component_with_clone::<Level>()
            .rollback_component_with_clone::<MovePlayer>()
            .rollback_component_with_clone::<OnBone>()
            .rollback_component_with_clone::<Meters>()
            .rollback_component_with_copy::<Stunned>()
            .rollback_component_with_copy::<HeldBy>()
            .rollback_component_with_copy::<Holding>()
            .rollback_component_with_copy::<Health>()
            .rollback_component_with_copy::<Speed>()
            .rollback_component_with_copy::<TimeScale>()
            .rollback_component_with_copy::<Joint>()
            .rollback_component_with_copy::<InLevel>()
            .rollback_component_with_copy::<OwnLife>()
            .rollback_component_with_copy::<SharedLife>()
            .rollback_component_with_copy::<Owner>()
            .rollback_component_with_copy::<Team>()
            .rollback_component_with_copy::<Velocity<D>>()
            .rollback_immutable_component_with_copy::<ActorHandle>()
            .update_component_with_map_entities::<Owner>()
            .update_component_with_map_entities::<HeldBy>()
            .update_component_with_map_entities::<Holding>()
            .checksum_resource::<Combat<D>>(|combat| combat.checksum())
            .init_resource::<Saves<D>>()
            .init_resource::<hierarchy::Saves>()
            .add_systems(SaveWorld, saving.in_set(SaveWorldSystems::Snapshot))
            .add_systems(LoadWorld, (load::<D>, hierarchy::load).in_set(LoadWorldSystems::Mapping))
            .add_systems(GgrsSchedule, order.in_set(HitstopSystems::Prepare).before(crate::prepare::Start));
    }
}

type Saves<D> = GgrsSnapshots<Combat<D>, Save<D>>;

/// Definitions only grow, so they are not saved.
struct Save<D: BevyDimension> {
    world: Snapshot<D>,
    events: hitstop::Events<D>,
    links: Links<D>,
    levels: Levels,
}

fn save<D: BevyDimension>(
    combat: Res<Combat<D>>,
    frame: Res<RollbackFrameCount>,
    mut saves: ResMut<Saves<D>>,
) -> Result {
    let Combat { events, links, levels, .. } = &*combat;
    let mut world = Snapshot::new();
    combat.save(&mut world)?;
    saves.push(frame.0, Save { world, events: events.clone(), links: links.clone(), levels: levels.clone() });
    Ok(())
}

fn load<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    frame: Res<RollbackFrameCount>,
    mut saves: ResMut<Saves<D>>,
    respawned: Res<RollbackEntityMap>,
    handles: Query<(&ActorHandle, Entity)>,
) -> Result {
    let save = saves.rollback(frame.0).get();
    combat.world.restore(&save.world)?;
    combat.events.clone_from(&save.events);
    combat.links.clone_from(&save.links);
    combat.levels.clone_from(&save.levels);

    // The map knows only this rollback, and a frame can be loaded twice. The handles are always right.
    let entities: HashMap<_, _> = handles.iter().map(|(handle, entity)| (handle.id(), entity)).collect();
    combat.links.map_entities(|actor, mut entity| {
        entity.map_entities(&mut &*respawned);
        entities.get(&actor).copied().unwrap_or(entity)
    });
    Ok(())
}

/// Entities' numbers differ between peers, but the order in which they were marked does not.
fn order(
    mut commands: Commands,
    ordered: Res<RollbackOrdered>,
    actors: Query<(Entity, &RollbackId), (With<Actor>, Without<SpawnOrder>)>,
) {
    for (entity, &id) in &actors {
        commands.entity(entity).insert(SpawnOrder(ordered.order(id)));
    }
}
