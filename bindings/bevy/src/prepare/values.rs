//! Applying the components that are not poses. One that is refused does not hold up the others.

use bevy::prelude::*;
use hitstop::ActorId;

use crate::definitions::Definitions;
use crate::links::changed;
use crate::player::Request;
use crate::{Actor, BevyDimension, Combat, Health, MovePlayer, Owner, Team, Velocity};

pub(super) fn apply<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    mut actors: Query<(
        &Actor,
        Option<&mut MovePlayer>,
        Option<&Owner>,
        Option<&Team>,
        Option<&Health>,
        Option<&Velocity<D>>,
    )>,
) {
    let Combat { world, definitions, links, refusals, .. } = &mut *combat;
    let (links, ids) = links.split();
    for (id, link) in links {
        let entity = link.entity;
        let Ok((actor, player, owner, team, health, velocity)) = actors.get_mut(entity) else { continue };

        if let Some(definition) = refusals.check(entity, definitions.actor(actor)).flatten()
            && changed(&mut link.definition, definition)
        {
            refusals.check(entity, world.set_definition(id, definition));
        }
        // A shot stays its owner's when that is gone, and waits for one that has not yet joined.
        if let Some(owner) = owner.map_or(Some(None), |owner| ids.get(&owner.0).copied().map(Some))
            && changed(&mut link.owner, owner)
        {
            refusals.check(entity, world.set_owner(id, owner));
        }
        if changed(&mut link.team, team.copied()) {
            refusals.check(entity, world.set_team(id, team.map(|team| team.0)));
        }
        if changed(&mut link.health, health.copied())
            && let Some(health) = health
        {
            refusals.check(entity, world.set_health(id, health.0));
        }
        if changed(&mut link.velocity, velocity.copied()) {
            refusals.check(entity, world.set_velocity(id, velocity.copied().unwrap_or_default().0));
        }
        if let Some(mut player) = player
            && (player.request.is_some() || player.frame_request.is_some())
        {
            refusals.check(entity, obey(world, definitions, (id, actor), &mut player));
        }
    }
}

/// Takes the player's requests, unless they must wait for a move set.
fn obey<D: BevyDimension>(
    world: &mut hitstop::World<D>,
    definitions: &Definitions,
    (id, actor): (ActorId, &Actor),
    player: &mut MovePlayer,
) -> Result<(), Box<dyn std::error::Error>> {
    let (request, frame) = (player.request.take(), player.frame_request.take());
    match &request {
        Some(Request::Named(name)) => match definitions.action(actor, name)? {
            Some(action) => world.play(id, action).map(drop)?,
            None => {
                (player.request, player.frame_request) = (request, frame);
                return Ok(());
            }
        },
        Some(Request::Defined(action)) => world.play(id, *action).map(drop)?,
        Some(Request::Stop) => world.stop(id)?,
        None => {}
    }
    Ok(frame.map_or(Ok(()), |frame| world.set_frame(id, frame))?)
}
