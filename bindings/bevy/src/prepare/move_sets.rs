//! Bringing loaded and reloaded files into the world. They are taken in order of path, so peers that have
//! loaded the same files get the same ids, whichever arrived first.

use std::sync::Arc;

use bevy::prelude::*;
use hitstop_files::Asset;

use crate::{BevyDimension, Combat, Level, MoveSet};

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

/// The files whose terrain is in the world, in the version that is there, and what each added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Levels(Vec<(Arc<Asset>, hitstop_files::Level)>);

impl Levels {
    pub(crate) fn actor(&self, file: &Arc<Asset>, name: &str) -> Option<hitstop::ActorId> {
        self.0.iter().find(|(other, _)| Arc::ptr_eq(file, other))?.1.actors.get(name).copied()
    }
}

pub(super) fn levels<D: BevyDimension>(mut combat: ResMut<Combat<D>>, wanted: Query<&Level>) {
    let Combat { world, definitions, levels: Levels(present), refusals, .. } = &mut *combat;
    let files = || wanted.iter().filter_map(|Level(set)| Some((set.id(), definitions.file(set.id())?)));
    for (_, level) in present.extract_if(.., |(file, _)| !files().any(|(_, other)| Arc::ptr_eq(file, other)))
    {
        level.remove_from(world).unwrap_or_else(|cause| refusals.note(cause));
    }
    while let Some((id, file)) = files()
        .filter(|(_, file)| !present.iter().any(|(other, _)| Arc::ptr_eq(file, other)))
        .min_by_key(|(_, file)| file.path())
    {
        let level = file.add_level_with_actors(world, definitions.level_catalog(id));
        let level = level.map_err(|cause| refusals.note(cause)).unwrap_or_default();
        present.push((file.clone(), level));
    }
}
