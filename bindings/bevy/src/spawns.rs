//! Entities for the actors that cues and levels spawn, and an end to those of the actors that a tick removes.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use hitstop::{ActorDefId, ActorId, Event, Facing};

use crate::definitions::Definitions;
use crate::links::{Links, Parent};
use crate::placement::Placement;
use crate::{
    ActorHandle, BevyDimension, Combat, InLevel, MoveSet, OnBone, OwnLife, Owner, SharedLife, Velocity,
};

/// How the entity of a removed actor goes.
#[derive(Resource)]
pub(crate) struct Despawner(pub(crate) fn(&mut EntityCommands));

impl Default for Despawner {
    fn default() -> Self {
        Self(|entity| entity.try_despawn())
    }
}

/// It runs before the game sees the tick's contacts, since a new actor may be among them.
pub(crate) fn spawn_cued<D: BevyDimension>(mut combat: ResMut<Combat<D>>, mut commands: Commands) {
    let Combat { world, definitions, links, .. } = &mut *combat;
    for hitstop::Spawning { actor, definition, owner, .. } in world.spawnings() {
        let mut entity = commands.spawn_empty();
        let components = link(world, links, (actor, definition), Some(owner), &mut entity);
        entity.insert((definitions.component_for(definition), components));
    }
}

/// Gives each actor of a level that has just been added an entity, under that of any actor that it is pinned to.
pub(crate) fn spawn_level<D: BevyDimension>(
    (world, definitions, links): (&hitstop::World<D>, &Definitions, &mut Links<D>),
    (set, file): (AssetId<MoveSet>, &hitstop_files::Asset),
    level: &hitstop_files::Level,
    commands: &mut Commands,
) {
    let entries: HashMap<_, _> = file.document().actors.iter().map(|entry| (&entry.name, entry)).collect();
    let find = |name: &Option<String>| level.actors.get(name.as_ref()?).copied();
    // Owners and parents come first.
    for (name, &actor) in &level.actors {
        let (Some(entry), Some(definition)) = (entries.get(name), world.definition(actor)) else { continue };
        let mut entity = commands.spawn_empty();
        let components = link(world, links, (actor, definition), find(&entry.owner), &mut entity);
        if let Some(parent) = find(&entry.parent) {
            let own_life = world.life(actor) == Some(actor);
            let on_bone = entry.bone.clone().map(OnBone::new);
            let bone = on_bone.as_ref().and_then(|it| definitions.bone(&it.bone).ok());
            let bone = bone.map(|bone| (bone, Placement::from(&Transform::IDENTITY).pose()));
            links.set_parent(actor, Parent { actor: parent, own_life, bone });
            entity
                .insert(ChildOf(links.named(parent)))
                .insert_if(OwnLife, || own_life)
                .insert_if(SharedLife, || !own_life);
            if let Some(on_bone) = on_bone {
                entity.insert(on_bone);
            }
        }
        entity.insert((definitions.component_for(definition), InLevel(set), components));
    }
}

/// Links an actor that the world already has to a new entity, and gives the components that every such entity has. The
/// link starts out in agreement with them, so none is applied until the game changes it.
fn link<D: BevyDimension>(
    world: &hitstop::World<D>,
    links: &mut Links<D>,
    (actor, definition): (ActorId, ActorDefId),
    owner: Option<ActorId>,
    entity: &mut EntityCommands,
) -> (ActorHandle, Transform, Velocity<D>) {
    let owner_link = owner.and_then(|owner| links.get(owner));
    let owner_entity = owner_link.map(|link| link.entity);
    // In 2D it is drawn at its owner's depth.
    let depth = owner_link.and_then(|link| link.placement).map_or(0.0, |placement| placement.position.z);
    let position = world.position(actor).unwrap_or_default();
    let transform = attitude_of(world, actor).with_translation(D::lift(position, depth));
    let velocity = Velocity::<D>(world.velocity(actor).unwrap_or_default().into());

    if let Some(owner) = owner_entity {
        entity.insert(Owner(owner));
    }
    let link = links.add(actor, entity.id(), definition);
    link.placement = Some(Placement::from(&transform));
    link.position = position;
    link.facing = world.facing(actor).unwrap_or(Facing::Right);
    link.velocity = Some(velocity);
    link.owner = Some(owner_entity.and(owner));
    (ActorHandle(actor), transform, velocity)
}

/// An actor's rotation, scale and facing.
fn attitude_of<D: BevyDimension>(world: &hitstop::World<D>, actor: ActorId) -> Transform {
    let rotation = D::lift_rotation(world.rotation(actor).unwrap_or_default());
    let side = if world.facing(actor) == Some(Facing::Left) { -1.0 } else { 1.0 };
    Transform::from_rotation(Quat::from_array(rotation.quaternion()))
        .with_scale(vec3(side, 1.0, 1.0) * world.scale(actor).unwrap_or(1.0))
}

/// It runs after the tick's observers, so those can still read the entity.
pub(crate) fn despawn_removed<D: BevyDimension>(
    combat: Res<Combat<D>>,
    despawner: Res<Despawner>,
    mut commands: Commands,
) {
    for event in &combat.events {
        if let Event::Removed(removal) = event
            && let Some(entity) = combat.entity(removal.actor)
            && let Ok(mut entity) = commands.get_entity(entity)
        {
            despawner.0(&mut entity);
        }
    }
}
