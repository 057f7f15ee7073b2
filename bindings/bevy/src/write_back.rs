//! From the world to entities, after a tick. A component is written only if the world changed its value,
//! so Bevy's change detection tells the truth.

use bevy::prelude::*;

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
        if let (Some(position), Some(placement)) = (world.position(actor), &mut link.placement)
            && changed(&mut link.position, position)
        {
            let standing = Standing::of(link.entity, &tree, &transforms.as_readonly());
            let Ok(mut transform) = transforms.get_mut(link.entity) else { continue };
            transform.translation = standing.space.local_point(D::lift(position, placement.position.z));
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
        let (shown, goes_on) = (world.shown(actor), world.playing(actor).is_some());
        if let Some(mut player) = player
            && (player.shown, player.goes_on) != (shown, goes_on)
        {
            let name = shown.and_then(|shown| definitions.catalog.move_name(shown.id));
            name.unwrap_or_default().clone_into(&mut player.name);
            (player.shown, player.goes_on) = (shown, goes_on);
        }
    }
}
