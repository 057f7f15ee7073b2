//! Entities for the actors that cues spawn, and an end to those of the actors that a tick removes.

use bevy::prelude::*;
use hitstop::{ActorId, Event, Facing};

use crate::placement::Placement;
use crate::{ActorHandle, BevyDimension, Combat, Owner, Velocity};

/// How the entity of a removed actor goes.
#[derive(Resource)]
pub(crate) struct Despawner(pub(crate) fn(&mut EntityCommands));

impl Default for Despawner {
    fn default() -> Self {
        Self(|entity| entity.try_despawn())
    }
}

/// It runs before the game sees the tick's contacts, since a new actor may be among them. The link starts out in
/// agreement with the components, so none of them is applied until the game changes it.
pub(crate) fn spawn_cued<D: BevyDimension>(mut combat: ResMut<Combat<D>>, mut commands: Commands) {
    let Combat { world, definitions, links, .. } = &mut *combat;
    for hitstop::Spawning { actor, definition, owner, .. } in world.spawnings() {
        let owner_link = links.get(owner);
        let owner_entity = owner_link.map(|link| link.entity);
        // In 2D it is drawn at its owner's depth.
        let depth = owner_link.and_then(|link| link.placement).map_or(0.0, |placement| placement.position.z);
        let position = world.position(actor).unwrap_or_default();
        let transform = attitude_of(world, actor).with_translation(D::lift(position, depth));
        let velocity = Velocity::<D>(world.velocity(actor).unwrap_or_default().into());

        let mut entity =
            commands.spawn((definitions.component_for(definition), ActorHandle(actor), transform, velocity));
        if let Some(owner) = owner_entity {
            entity.insert(Owner(owner));
        }
        let link = links.add(actor, entity.id(), definition);
        link.placement = Some(Placement::from(&transform));
        link.position = position;
        link.facing = world.facing(actor).unwrap_or(Facing::Right);
        link.velocity = Some(velocity);
        link.owner = Some(owner_entity.map(|_| owner));
    }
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
