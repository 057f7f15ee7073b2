//! Applying the components that are not poses. One that is refused does not hold up the others.

use bevy::prelude::*;
use hitstop::{ActorDef, ActorId};

use crate::definitions::Definitions;
use crate::links::{Link, changed};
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
        let owner = owner.map_or(Some(None), |owner| ids.get(&owner.0).copied().map(Some));
        refusals.check(entity, take_sides(world, id, link, owner, team.copied()));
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

/// Applies an actor's owner, if that is known, and its team. The owner that it is spawned with leaves it on any
/// team of its own, as in [`hitstop::Spawn`]. A later one reflects it.
fn take_sides<D: BevyDimension>(
    world: &mut hitstop::World<D>,
    id: ActorId,
    link: &mut Link<D>,
    owner: Option<Option<ActorId>>,
    team: Option<Team>,
) -> Result<(), hitstop::Error> {
    let mut is_team_due = changed(&mut link.team, team);
    let mut owned = Ok(());
    if let Some(owner) = owner {
        let last = link.owner.replace(owner);
        if last.flatten() != owner {
            owned = world.set_owner(id, owner);
            is_team_due |= last.is_none();
        }
    }
    if is_team_due {
        let defined = || world.actor_def(link.definition).and_then(ActorDef::get_team);
        world.set_team(id, team.map(|team| team.0).or_else(defined))?;
    }
    owned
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
