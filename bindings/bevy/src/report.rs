//! Giving a tick's events to the game, in the library's order. Observers run once the tick is over, so
//! they may change the [`Combat`] and despawn.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use hitstop::{EveryEvent as Every, Verdict};

use crate::{
    Absorbed, ActorRemoved, ActorSpawned, BevyDimension, Blocked, Blow, Bumped, Clashed, Combat, Connected,
    Crushed, Cued, Died, Dodged, Entered, Exited, Grabbed, Hit, HitWall, Landed, MeterEmptied, Missed,
    MoveFinished, MoveRefused, Recovered, Refused, Released,
};

pub(crate) fn add_messages<D: BevyDimension>(app: &mut App) {
    app.add_message::<Hit<D>>()
        .add_message::<Blocked<D>>()
        .add_message::<Absorbed<D>>()
        .add_message::<Connected<D>>()
        .add_message::<Clashed<D>>()
        .add_message::<HitWall<D>>()
        .add_message::<Died>()
        .add_message::<MeterEmptied>()
        .add_message::<Recovered>()
        .add_message::<Grabbed>()
        .add_message::<Released>()
        .add_message::<Landed<D>>()
        .add_message::<Crushed>()
        .add_message::<Entered>()
        .add_message::<Exited>()
        .add_message::<Missed>()
        .add_message::<MoveRefused>()
        .add_message::<Cued>()
        .add_message::<ActorSpawned>()
        .add_message::<Dodged>()
        .add_message::<Bumped<D>>()
        .add_message::<MoveFinished>()
        .add_message::<ActorRemoved>()
        .add_message::<Refused>();
}

pub(crate) fn events<D: BevyDimension>(combat: Res<Combat<D>>, mut commands: Commands) {
    let (commands, links) = (&mut commands, &combat.links);
    for event in &combat.events {
        match event.exhaustive() {
            Every::Hit(hit) => connect(commands, Blow::new(hit, links), Verdict::Hit),
            Every::Block(hit) => connect(commands, Blow::new(hit, links), Verdict::Block),
            Every::Absorbed(hit, &reason) => {
                connect(commands, Blow::new(hit, links), Verdict::Absorbed(reason))
            }
            Every::Clash(&report) => {
                let (entity, other) = (links.named(report.attacker), links.named(report.other));
                let (point, normal) = (report.point.into(), report.normal.into());
                send(commands, Clashed { entity, attacker: entity, other, point, normal, report });
            }
            Every::Wall(&report) => {
                let (point, normal) = (report.point.into(), report.normal.into());
                let entity = links.named(report.attacker);
                send(commands, HitWall { entity, attacker: entity, point, normal, report });
            }
            Every::Died(&report) => {
                let entity = links.named(report.victim);
                send(commands, Died { entity, victim: entity, report });
            }
            Every::Emptied(&report) => {
                let entity = links.named(report.life);
                send(commands, MeterEmptied { entity, life: entity, report });
            }
            Every::Recovered(&report) => {
                let entity = links.named(report.life);
                send(commands, Recovered { entity, life: entity, report });
            }
            Every::Grabbed(&report) => {
                let entity = links.named(report.victim);
                send(commands, Grabbed { entity, victim: entity, actor: links.named(report.actor), report });
            }
            Every::Released(&report) => {
                let entity = links.named(report.victim);
                send(commands, Released { entity, victim: entity, actor: links.named(report.actor), report });
            }
            Every::Landed(&report) => {
                let entity = links.named(report.actor);
                send(commands, Landed { entity, actor: entity, report });
            }
            Every::Crushed(&report) => {
                let entity = links.named(report.actor);
                send(commands, Crushed { entity, actor: entity, report });
            }
            Every::Enter(&report) => {
                let (entity, life) = (links.named(report.actor), links.named(report.life));
                send(commands, Entered { entity, actor: entity, life, report });
            }
            Every::Exit(&report) => {
                let (entity, life) = (links.named(report.actor), links.named(report.life));
                send(commands, Exited { entity, actor: entity, life, report });
            }
            Every::Miss(&report) => {
                let (entity, victim) = (links.named(report.attacker), links.named(report.victim));
                send(commands, Missed { entity, attacker: entity, victim, report });
            }
            Every::Refused(&report) => {
                let entity = links.named(report.actor);
                send(commands, MoveRefused { entity, actor: entity, report });
            }
            Every::Cue(&report) => {
                let entity = links.named(report.actor);
                send(commands, Cued { entity, actor: entity, report });
            }
            Every::Spawned(&report) => {
                let entity = links.named(report.actor);
                send(
                    commands,
                    ActorSpawned { entity, actor: entity, owner: links.named(report.owner), report },
                );
            }
            Every::Dodged(&report) => {
                let entity = links.named(report.actor);
                send(
                    commands,
                    Dodged { entity, actor: entity, attacker: links.named(report.attacker), report },
                );
            }
            Every::Bumped(&report) => {
                let entity = links.named(report.actor);
                send(commands, Bumped { entity, actor: entity, normal: report.normal.into(), report });
            }
            Every::Finished(&report) => {
                let entity = links.named(report.actor);
                send(commands, MoveFinished { entity, actor: entity, report });
            }
            Every::Removed(&report) => {
                let entity = links.named(report.actor);
                send(commands, ActorRemoved { entity, actor: entity, report });
            }
            Every::Overflow(overflow) => {
                warn!(
                    "the tick had no room for a spawn, or was cut off at the limit of {} contacts",
                    overflow.limit
                );
            }
        }
    }
}

fn connect<D: BevyDimension>(commands: &mut Commands, blow: Blow<D>, verdict: Verdict) {
    let entity = blow.life;
    match verdict {
        Verdict::Block => send(commands, Blocked { entity, blow }),
        Verdict::Absorbed(reason) => send(commands, Absorbed { entity, reason, blow }),
        _ => send(commands, Hit { entity, blow }),
    }
    send(commands, Connected { entity: blow.attacker, verdict, blow });
}

fn send<E>(commands: &mut Commands, event: E)
where
    E: Message + Copy + for<'a> bevy::prelude::Event<Trigger<'a>: Default>,
{
    commands.write_message(event);
    commands.trigger(event);
}

pub(crate) fn refusals<D: BevyDimension>(
    mut combat: ResMut<Combat<D>>,
    mut messages: MessageWriter<Refused>,
    mut last_tick: Local<HashSet<Refused>>,
) {
    for refused in combat.refusals.0.iter().filter(|&refused| !last_tick.contains(refused)) {
        match refused.entity {
            Some(entity) => error!("entity {entity}: {}", refused.reason),
            None => error!("{}", refused.reason),
        }
        messages.write(refused.clone());
    }
    last_tick.clear();
    last_tick.extend(combat.refusals.0.drain(..));
}
