//! Applying the components that are not poses. One that is refused does not hold up the others.

use bevy::prelude::*;
use hitstop::{ActorDef, ActorId, MoveId};

use crate::definitions::Definitions;
use crate::links::{Link, changed};
use crate::player::{Request, Wanted};
use crate::{
    Actor, BevyDimension, Combat, Health, Meters, MovePlayer, Owner, Speed, Stunned, Team, TimeScale,
    Velocity,
};

pub(super) fn apply<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    mut actors: Query<(
        &Actor,
        Option<&mut MovePlayer>,
        Option<&Owner>,
        Option<&Team>,
        (Option<&Health>, Option<&Meters>, Option<&mut Stunned>),
        Option<&Velocity<D>>,
        (Option<&Speed>, Option<&TimeScale>),
    )>,
) {
    let Combat { world, definitions, links, refusals, .. } = &mut *combat;
    let (links, ids) = links.split();
    let no_meters = Meters::default();
    for (id, link) in links {
        let entity = link.entity;
        let Ok((actor, player, owner, team, (health, meters, stunned), velocity, (speed, time_scale))) =
            actors.get_mut(entity)
        else {
            continue;
        };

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
        if *meters.unwrap_or(&no_meters) != link.meters {
            let meters = meters.cloned().unwrap_or_default();
            for result in meters.apply_changes(&link.meters, (world, &definitions.catalog), id) {
                refusals.check(entity, result);
            }
            link.meters = meters;
        }
        // A stun stops moves, so it comes before those that the player asks for.
        refusals.check(entity, set_stun(world, id, link, stunned));
        if changed(&mut link.velocity, velocity.copied()) {
            refusals.check(entity, world.set_velocity(id, velocity.copied().unwrap_or_default().0));
        }
        refusals.check(entity, set_clock(world, id, link, (speed.copied(), time_scale.copied())));
        if let Some(mut player) = player
            && (player.request.is_some() || player.frame_request.is_some() || player.tried.is_some())
        {
            refusals.check(entity, obey(world, definitions, (id, actor), &mut player));
            refusals.check(entity, attempt(world, definitions, (id, actor), &mut player));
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

/// Applies a stun that the game has inserted, or ends one that it has removed.
fn set_stun<D: BevyDimension>(
    world: &mut hitstop::World<D>,
    id: ActorId,
    link: &mut Link<D>,
    stunned: Option<Mut<'_, Stunned>>,
) -> Result<(), hitstop::Error> {
    let had_stunned = std::mem::replace(&mut link.has_stunned, stunned.is_some());
    match stunned {
        Some(mut stunned) if stunned.is_request => {
            stunned.is_request = false;
            world.set_stunned(id, stunned.ticks().unwrap_or_default())
        }
        None if had_stunned => world.set_stunned(id, 0),
        _ => Ok(()),
    }
}

/// Applies an actor's speed and time scale. One that is taken away goes back to the definition's.
fn set_clock<D: BevyDimension>(
    world: &mut hitstop::World<D>,
    id: ActorId,
    link: &mut Link<D>,
    (speed, time_scale): (Option<Speed>, Option<TimeScale>),
) -> Result<(), hitstop::Error> {
    let mut sped = Ok(());
    if changed(&mut link.speed, speed) {
        let defined = world.actor_def(link.definition).map_or(1.0, ActorDef::get_speed);
        sped = world.set_speed(id, speed.map_or(defined, |speed| speed.0));
    }
    if changed(&mut link.time_scale, time_scale) {
        let life = world.life(id).and_then(|life| world.actor_def(world.definition(life)?));
        let defined = life.map_or(1.0, ActorDef::get_time_scale);
        world.set_time_scale(id, time_scale.map_or(defined, |time_scale| time_scale.0))?;
    }
    sped
}

fn find(definitions: &Definitions, actor: &Actor, wanted: &Wanted) -> Result<Option<MoveId>, String> {
    match wanted {
        Wanted::Named(name) => definitions.action(actor, name),
        Wanted::Defined(bits) => Ok(Some(MoveId::from_bits(*bits))),
    }
}

/// Takes the player's requests to play, stop and set the frame, unless they must wait for a move set.
fn obey<D: BevyDimension>(
    world: &mut hitstop::World<D>,
    definitions: &Definitions,
    (id, actor): (ActorId, &Actor),
    player: &mut MovePlayer,
) -> Result<(), Box<dyn std::error::Error>> {
    let (request, frame) = (player.request.take(), player.frame_request.take());
    match &request {
        Some(Request::Play(wanted)) => match find(definitions, actor, wanted)? {
            Some(action) => world.play(id, action).map(drop)?,
            None => {
                (player.request, player.frame_request) = (request, frame);
                return Ok(());
            }
        },
        Some(Request::Stop) => world.stop(id)?,
        None => {}
    }
    Ok(frame.map_or(Ok(()), |frame| world.set_frame(id, frame))?)
}

/// Takes the player's try, unless it must wait for a move set. The tick's events report a refusal.
fn attempt<D: BevyDimension>(
    world: &mut hitstop::World<D>,
    definitions: &Definitions,
    (id, actor): (ActorId, &Actor),
    player: &mut MovePlayer,
) -> Result<(), Box<dyn std::error::Error>> {
    let Some(tried) = player.tried.take() else { return Ok(()) };
    match (find(definitions, actor, &tried.wanted)?, tried.buffer) {
        (Some(action), Some(ticks)) => _ = world.try_play_buffered(id, action, ticks)?,
        (Some(action), None) => _ = world.try_play(id, action)?,
        (None, _) => player.tried = Some(tried),
    }
    Ok(())
}
