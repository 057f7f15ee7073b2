//! Actors joining, taking their places and leaving, as their entities do.

use bevy::prelude::*;
use hitstop::{ActorDefId, ActorId, Facing, Pin};

use crate::links::{Link, Parent, changed};
use crate::placement::{Placement, Standing, Tree};
use crate::{
    Actor, ActorHandle, BevyDimension, Combat, HeldBy, Holding, OnBone, OwnLife, SharedLife, SpawnOrder,
    Stunned,
};

/// An actor joins at the origin. The systems that follow say how it was spawned.
pub(super) fn join<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    mut commands: Commands,
    actors: Query<(Entity, &Actor, Option<&SpawnOrder>)>,
    (tree, transforms): (Tree, Query<&Transform>),
    mut joining: Local<Vec<(Option<SpawnOrder>, Entity, ActorDefId)>>,
) {
    let Combat { world, definitions, links, refusals, .. } = &mut *combat;
    links.begin_tick();
    // The component decides who is in the world, so one that the game removed from there joins again.
    links.remove_if(|actor, _| !world.contains(actor));

    let is_ready = |entity| {
        links.actor(entity).is_some()
            || actors.get(entity).is_ok_and(|(_, actor, _)| matches!(definitions.actor(actor), Ok(Some(_))))
    };
    for (entity, actor, order) in actors.iter().filter(|&(entity, ..)| links.actor(entity).is_none()) {
        let anchor = |&entity: &Entity| Standing::of(entity, &tree, &transforms).anchor;
        if let Some(definition) = refusals.check(entity, definitions.actor(actor)).flatten()
            && std::iter::successors(anchor(&entity), anchor).all(is_ready)
        {
            joining.push((order.copied(), entity, definition));
        }
    }

    joining.sort_unstable_by_key(|&(order, entity, _)| (order, entity.index_u32()));
    for (_, entity, definition) in joining.drain(..) {
        if let Some(actor) = refusals.check(entity, world.spawn(definition, D::Point::default())) {
            links.add(actor, entity, definition);
            commands.entity(entity).try_insert(ActorHandle(actor));
        }
    }
}

type LifeMarkers = (Has<OwnLife>, Has<SharedLife>);

pub(super) fn place<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    actors: Query<(&Transform, Option<&OnBone>, LifeMarkers), With<Actor>>,
    (tree, transforms): (Tree, Query<&Transform>),
) {
    let Combat { world, definitions, links, refusals, .. } = &mut *combat;
    // Old pins go first, or a parent and child that change places would form a cycle.
    for is_unpinning in [true, false] {
        let (links, ids) = links.split();
        for (actor, link) in links.filter(|(_, link)| !is_unpinning || link.parent.is_some()) {
            let Ok((transform, on_bone, (is_own, is_shared))) = actors.get(link.entity) else { continue };
            let standing = Standing::of(link.entity, &tree, &transforms);
            let parent = match standing.anchor.map(|anchor| ids.get(&anchor)) {
                // It stays as it was until its new parent has joined.
                Some(None) => continue,
                parent => parent.flatten().map(|&parent| Parent {
                    actor: parent,
                    own_life: is_own || !is_shared && has_health(world, actor),
                    bone: on_bone.and_then(|OnBone { bone, offset }| {
                        Some((
                            refusals.check(link.entity, definitions.bone(bone))?,
                            Placement::from(offset).pose(),
                        ))
                    }),
                }),
            };
            if !is_unpinning {
                refusals.check(link.entity, pose(world, actor, link, parent, standing.place(transform)));
            } else if link.parent != parent && refusals.check(link.entity, world.unpin(actor)).is_some() {
                (link.parent, link.placement) = (None, None);
            }
        }
    }
}

fn has_health<D: BevyDimension>(world: &hitstop::World<D>, actor: ActorId) -> bool {
    world.definition(actor).and_then(|id| world.actor_def(id)?.get_health()).is_some()
}

fn pose<D: BevyDimension>(
    world: &mut hitstop::World<D>,
    actor: ActorId,
    link: &mut Link<D>,
    parent: Option<Parent<D>>,
    now: Placement,
) -> Result<(), hitstop::Error> {
    if let Some(Parent { actor: id, own_life, bone }) = parent.filter(|_| link.parent != parent) {
        let pin = Pin::new().own_life(own_life);
        world.pin_with(actor, id, bone.map_or(pin, |(bone, pose)| pin.bone(bone).pose(pose)))?;
        (link.parent, link.placement, link.rotation) = (parent, None, None);
    }

    let (last, position) = (link.placement, D::flatten(now.position));
    let is_on_bone = parent.is_some_and(|parent| parent.bone.is_some());
    if is_on_bone {
        // The bone places it, and its `Transform` is written again wherever it differs.
        if last.is_none_or(|last| D::flatten(last.position) != position) {
            link.position = position;
        }
    } else if last.is_none() {
        world.teleport(actor, position)?;
        link.position = position;
    } else if last.is_some_and(|last| D::flatten(last.position) != position) {
        world.set_position(actor, position)?;
        link.position = position;
    }
    let mut attitude = last.map(|last| (last.mirrored, last.rotation, last.scale));
    if changed(&mut attitude, Some((now.mirrored, now.rotation, now.scale))) {
        let (mirrored, rotation) = D::attitude(now.mirrored, now.rotation);
        link.facing = if mirrored { Facing::Left } else { Facing::Right };
        world.set_facing(actor, link.facing)?;
        if is_on_bone {
            link.rotation = None;
        } else {
            world.set_rotation(actor, rotation)?;
        }
        world.set_scale(actor, now.scale)?;
    }
    link.placement = Some(now);
    Ok(())
}

/// An actor that was never given a valid place leaves too, rather than fight at the origin.
pub(super) fn leave<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    mut commands: Commands,
    actors: Query<(), With<Actor>>,
) {
    let Combat { world, links, refusals, .. } = &mut *combat;
    for (actor, link) in links.iter_mut() {
        if (!actors.contains(link.entity) || link.placement.is_none()) && world.contains(actor) {
            refusals.check(link.entity, world.remove(actor));
        }
    }
    links.remove_if(|actor, entity| {
        let is_gone = !world.contains(actor);
        if is_gone && let Ok(mut entity) = commands.get_entity(entity) {
            entity.try_remove::<(ActorHandle, Stunned, HeldBy, Holding)>();
        }
        is_gone
    });
}
