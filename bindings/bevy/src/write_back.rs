//! From the world to entities, after a tick. A component is written only if the world changed its value,
//! so Bevy's change detection tells the truth.

use bevy::prelude::*;
use hitstop::ActorId;

use crate::links::changed;
use crate::placement::{Standing, Tree};
use crate::{BevyDimension, Combat, Health, MovePlayer, Velocity};

pub(crate) fn positions<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    tree: Tree,
    mut transforms: Query<&mut Transform>,
) {
    let Combat { world, links, .. } = &mut *combat;
    for (actor, link) in links.iter_mut() {
        let (Some(position), Some(placement)) = (world.position(actor), &mut link.placement) else {
            continue;
        };
        // The world turns only what is on a bone.
        let rotation = link.parent.and_then(|parent| parent.bone).and_then(|_| world.rotation(actor));
        let has_turned = changed(&mut link.rotation, rotation);
        if changed(&mut link.position, position) || has_turned {
            let standing = Standing::of(link.entity, &tree, &transforms.as_readonly());
            let Ok(mut transform) = transforms.get_mut(link.entity) else { continue };
            transform.translation = standing.space.local_point(D::lift(position, placement.position.z));
            if let Some(rotation) = rotation {
                let local = standing.space.local_rotation(D::lift_rotation(rotation));
                transform.rotation = Quat::from_array(local.quaternion());
                placement.rotation = standing.place(&transform).rotation;
            }
            placement.position = standing.place(&transform).position;
        }
    }
}

pub(crate) fn values<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    mut commands: Commands,
    mut actors: Query<(Option<&mut Health>, Option<&mut Velocity<D>>, Option<&mut MovePlayer>)>,
) {
    let Combat { world, definitions, links, .. } = &mut *combat;
    for (actor, link) in links.iter_mut() {
        let Ok((health, velocity, player)) = actors.get_mut(link.entity) else { continue };

        if let Some(now) = world.health(actor).map(Health)
            && (health.is_some() || world.life(actor) == Some(actor))
            && changed(&mut link.health, Some(now))
        {
            match health {
                Some(mut health) => *health = now,
                None => _ = commands.entity(link.entity).try_insert(now),
            }
        }
        if let (Some(mut velocity), Some(now)) = (velocity, world.velocity(actor))
            && changed(&mut link.velocity, Some(Velocity(now.into())))
        {
            velocity.0 = now.into();
        }
        let (shown, is_busy) = (world.shown(actor), is_busy(world, actor));
        if let Some(mut player) = player
            && (player.shown, player.was_busy) != (shown, is_busy)
        {
            let name = shown.and_then(|shown| definitions.catalog.move_name(shown.id));
            name.unwrap_or_default().clone_into(&mut player.name);
            (player.shown, player.was_busy) = (shown, is_busy);
        }
    }
}

/// Whether the next tick will play a move that is neither the actor's `idle` nor `neutral`.
fn is_busy<D: BevyDimension>(world: &hitstop::World<D>, actor: ActorId) -> bool {
    let idle = world.definition(actor).and_then(|id| world.actor_def(id)?.get_idle());
    let playing = world.playing(actor).filter(|playing| Some(playing.id) != idle);
    playing.and_then(|playing| world.move_def(playing.id)).is_some_and(|it| !it.get_neutral())
}
