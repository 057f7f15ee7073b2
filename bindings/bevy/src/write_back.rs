//! From the world to entities, after a tick. A component is written only if the world changed its value,
//! so Bevy's change detection tells the truth.

use bevy::prelude::*;
use hitstop::ActorId;

use crate::links::changed;
use crate::placement::{Standing, Tree};
use crate::{BevyDimension, Combat, Health, HeldBy, Holding, Meters, MovePlayer, Stunned, Velocity};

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

/// Mirrors the `Transform`s of the actors that have turned round, as a reaction with `face` does.
pub(crate) fn facings<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    tree: Tree,
    mut transforms: Query<&mut Transform>,
) {
    let Combat { world, links, .. } = &mut *combat;
    for (actor, link) in links.iter_mut() {
        if let (Some(facing), Some(placement)) = (world.facing(actor), &mut link.placement)
            && changed(&mut link.facing, facing)
        {
            placement.mirrored = !placement.mirrored;
            let standing = Standing::of(link.entity, &tree, &transforms.as_readonly());
            // The game may have turned it too, during the tick.
            if let Ok(mut transform) = transforms.get_mut(link.entity)
                && standing.place(&transform).mirrored != placement.mirrored
            {
                transform.scale.x = -transform.scale.x;
            }
        }
    }
}

pub(crate) fn values<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    mut commands: Commands,
    mut actors: Query<(
        Option<&mut Health>,
        Option<&mut Meters>,
        Option<&mut Velocity<D>>,
        Option<&mut MovePlayer>,
    )>,
) {
    let Combat { world, definitions, links, .. } = &mut *combat;
    for (actor, link) in links.iter_mut() {
        let Ok((health, meters, velocity, player)) = actors.get_mut(link.entity) else { continue };

        if let Some(now) = world.health(actor).map(Health)
            && (health.is_some() || world.life(actor) == Some(actor))
            && changed(&mut link.health, Some(now))
        {
            match health {
                Some(mut health) => *health = now,
                None => _ = commands.entity(link.entity).try_insert(now),
            }
        }
        if (meters.is_some() || world.life(actor) == Some(actor)) && !link.meters.are(world.meters(actor)) {
            let mut update = |meters: &mut Meters| {
                meters.update(&mut link.meters, world.meters(actor), &definitions.catalog)
            };
            match meters {
                Some(mut meters) => update(&mut meters),
                None => {
                    let mut meters = Meters::default();
                    update(&mut meters);
                    commands.entity(link.entity).try_insert(meters);
                }
            }
        }
        if let (Some(mut velocity), Some(now)) = (velocity, world.velocity(actor))
            && changed(&mut link.velocity, Some(Velocity(now.into())))
        {
            velocity.0 = now.into();
        }
        let now @ (shown, ..) = (world.shown(actor), is_busy(world, actor), world.is_stunned(actor));
        if let Some(mut player) = player
            && (player.shown, player.was_busy, player.was_stunned) != now
        {
            let name = shown.and_then(|shown| definitions.catalog.move_name(shown.id));
            name.unwrap_or_default().clone_into(&mut player.name);
            (player.shown, player.was_busy, player.was_stunned) = now;
        }
    }
}

pub(crate) fn stuns<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    mut commands: Commands,
    mut actors: Query<Option<&mut Stunned>>,
) {
    let Combat { world, links, .. } = &mut *combat;
    for (actor, link) in links.iter_mut() {
        let Ok(stunned) = actors.get_mut(link.entity) else { continue };
        // One that the game has inserted or removed during the tick waits for the next.
        let is_pending = stunned.as_ref().map_or(link.has_stunned, |stunned| stunned.is_request);
        if !is_pending && (stunned.is_some() || world.life(actor) == Some(actor)) {
            let now = Stunned::of(world, actor);
            link.has_stunned = now.is_some();
            put(&mut commands, link.entity, stunned, now);
        }
    }
}

pub(crate) fn holds<D: BevyDimension>(
    combat: Res<Combat<D>>,
    mut commands: Commands,
    mut actors: Query<(Option<&mut HeldBy>, Option<&mut Holding>)>,
) {
    let Combat { world, links, .. } = &*combat;
    for (actor, link) in links.iter() {
        let Ok((held_by, holding)) = actors.get_mut(link.entity) else { continue };
        let holder = world.holder(actor).filter(|_| world.life(actor) == Some(actor));
        put(&mut commands, link.entity, held_by, holder.map(|holder| HeldBy(links.named(holder))));
        put(
            &mut commands,
            link.entity,
            holding,
            world.holding(actor).map(|victim| Holding(links.named(victim))),
        );
    }
}

/// Inserts, changes or removes a component, so that it is as `now`.
fn put<C: Component + PartialEq>(
    commands: &mut Commands,
    entity: Entity,
    had: Option<Mut<'_, C>>,
    now: Option<C>,
) {
    match (had, now) {
        (Some(mut had), Some(now)) => _ = had.set_if_neq(now),
        (Some(_), None) => _ = commands.entity(entity).try_remove::<C>(),
        (None, Some(now)) => _ = commands.entity(entity).try_insert(now),
        (None, None) => {}
    }
}

/// Whether the next tick will play a move that is neither the actor's `idle` nor `neutral`.
fn is_busy<D: BevyDimension>(world: &hitstop::World<D>, actor: ActorId) -> bool {
    let idle = world.definition(actor).and_then(|id| world.actor_def(id)?.get_idle());
    let playing = world.playing(actor).filter(|playing| Some(playing.id) != idle);
    playing.and_then(|playing| world.move_def(playing.id)).is_some_and(|it| !it.get_neutral())
}
