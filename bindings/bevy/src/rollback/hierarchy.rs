//! Saves what a tick reads from entities that are not actors: the joints that bones follow, and whatever stands
//! above an actor or a joint.
//!
//! These are often not marked for `Rollback`, and the plugin cannot mark them: a glTF scene arrives on a
//! different frame for each peer, and a rollback despawns what was marked after its frame.

use bevy::ecs::entity::EntityHashMap;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_ggrs::{GgrsSnapshots, RollbackFrameCount, RollbackId};

use crate::{Actor, BevyDimension, Combat, Joint};

pub(super) type Saves = GgrsSnapshots<Save, Save>;

#[derive(Default)]
pub(super) struct Save {
    /// Of the entities that are not marked. bevy_ggrs restores the others'.
    transforms: EntityHashMap<Transform>,
    /// Of the joints that are marked, which would come back from a despawn without them.
    names: HashMap<RollbackId, Name>,
}

pub(super) fn save<D: BevyDimension>(
    (combat, frame): (Res<Combat<D>>, Res<RollbackFrameCount>),
    mut saves: ResMut<Saves>,
    actors: Query<Entity, With<Actor>>,
    (parents, families): (Query<&ChildOf>, Query<&Children>),
    nodes: Query<(Option<&Name>, Option<&RollbackId>, Has<Joint>), Without<Actor>>,
    unmarked: Query<&Transform, Without<RollbackId>>,
) {
    // Move sets are defined on the first tick. Until then any name may be a bone's.
    let is_bone = |name: &&Name| combat.tick() == 0 || combat.definitions.bones.contains_key(name.as_str());
    let mut save = Save::default();
    let mut keep_with_ancestors = |entity| {
        let line = std::iter::once(entity).chain(parents.iter_ancestors(entity));
        save.transforms.extend(line.filter_map(|entity| Some((entity, *unmarked.get(entity).ok()?))));
    };
    for actor in &actors {
        keep_with_ancestors(actor);
        for entity in families.iter_descendants(actor) {
            let Ok((name, id, is_joint)) = nodes.get(entity) else { continue };
            let bone = name.filter(is_bone);
            if is_joint || bone.is_some() {
                keep_with_ancestors(entity);
            }
            save.names.extend(id.zip(bone).map(|(&id, name)| (id, name.clone())));
        }
    }
    saves.push(frame.0, save);
}

pub(super) fn load(
    mut commands: Commands,
    frame: Res<RollbackFrameCount>,
    mut saves: ResMut<Saves>,
    mut transforms: Query<&mut Transform>,
    nameless: Query<(Entity, &RollbackId), Without<Name>>,
) {
    let save = saves.rollback(frame.0).get();
    for (&entity, &saved) in &save.transforms {
        if let Ok(mut transform) = transforms.get_mut(entity) {
            transform.set_if_neq(saved);
        }
    }
    for (entity, id) in &nameless {
        if let Some(name) = save.names.get(id) {
            commands.entity(entity).insert(name.clone());
        }
    }
}
