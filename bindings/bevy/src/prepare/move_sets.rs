//! Bringing loaded and reloaded files into the world. They are taken in order of path, so peers that have
//! loaded the same files get the same ids, whichever arrived first.

use std::sync::Arc;

use bevy::prelude::*;
use hitstop_files::Asset;

use crate::spawns::{Despawner, spawn_level};
use crate::{BevyDimension, Combat, InLevel, Level, MoveSet};

/// While this resource exists, a [`Combat`] keeps the first version that it saw of each file.
#[derive(Resource)]
pub(crate) struct NoReloads;

pub(super) fn define<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    sets: Res<Assets<MoveSet>>,
    no_reloads: Option<Res<NoReloads>>,
) {
    let Combat { world, definitions, refusals, .. } = &mut *combat;
    let is_due = |&(id, set): &(_, &MoveSet)| {
        definitions.file(id).is_none_or(|file| no_reloads.is_none() && !Arc::ptr_eq(file, &set.0))
    };
    let mut due: Vec<_> = sets.iter().filter(is_due).collect();
    due.sort_by_key(|(_, set)| set.0.path());
    for (id, set) in due {
        definitions.define(world, id, set).unwrap_or_else(|cause| refusals.note(cause));
    }
}

/// The files whose terrain is in the world.
#[derive(Clone, Debug, Default)]
pub(crate) struct Levels(Vec<Present>);

#[derive(Clone, Debug)]
struct Present {
    set: AssetId<MoveSet>,
    /// In the version that is there.
    file: Arc<Asset>,
    added: hitstop_files::Level,
}

impl Levels {
    pub(crate) fn actor(&self, file: &Arc<Asset>, name: &str) -> Option<hitstop::ActorId> {
        self.0.iter().find(|level| Arc::ptr_eq(file, &level.file))?.added.actors.get(name).copied()
    }
}

pub(super) fn levels<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    (wanted, spawned): (Query<&Level>, Query<(Entity, &InLevel)>),
    (mut commands, despawner): (Commands, Res<Despawner>),
) {
    let Combat { world, definitions, links, levels: Levels(present), refusals, .. } = &mut *combat;
    let files = || wanted.iter().filter_map(|Level(set)| Some((set.id(), definitions.file(set.id())?)));
    for level in present.extract_if(.., |level| !files().any(|(_, file)| Arc::ptr_eq(&level.file, file))) {
        level.added.remove_from(world).unwrap_or_else(|cause| refusals.note(cause));
    }
    // These include the entities that an earlier `Combat` has left.
    for (entity, _) in spawned.iter().filter(|(_, of)| present.iter().all(|level| level.set != of.0)) {
        despawner.0(&mut commands.entity(entity));
    }
    while let Some((set, file)) = files()
        .filter(|(_, file)| !present.iter().any(|level| Arc::ptr_eq(file, &level.file)))
        .min_by_key(|(_, file)| file.path())
    {
        let added = file.add_level_with_actors(world, definitions.level_catalog(set));
        let added = added.map_err(|cause| refusals.note(cause)).unwrap_or_default();
        spawn_level((world, definitions, links), (set, file), &added, &mut commands);
        present.push(Present { set, file: file.clone(), added });
    }
}
