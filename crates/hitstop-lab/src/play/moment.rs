//! A world between two ticks, and its events, as plain data that is the same in 2D and 3D.

use glam::Vec3;
use hitstop::{ActorId, Facing};
use hitstop_files::document::{EventKind, Role};
use hitstop_files::{Blow, Happening, Number, Record, Scenario};
use serde_json::Value as Json;

use super::bout::PLAYER;
use crate::file::to_json;
use crate::space::{Hull, Space, point};

/// The shapes of a recording's level that are drawn.
const MOST_LEVEL_SHAPES: usize = 20_000;

/// An actor and its boxes, in world space.
#[derive(Clone, Debug)]
pub(crate) struct Presence {
    pub(crate) name: String,
    pub(crate) at: Vec3,
    pub(crate) mirrored: bool,
    pub(crate) health: Option<f32>,
    /// The move and frame that it shows.
    pub(crate) playing: Option<(String, u32)>,
    /// Each with whether it can still strike.
    pub(crate) boxes: Vec<(Role, Hull, bool)>,
    pub(crate) meters: Vec<Gauge>,
    /// "held", "hitstun" or "blockstun".
    stun: Option<&'static str>,
    /// The hits that it has taken in this hitstun.
    combo: u32,
}

impl Presence {
    /// How it is stunned, if it is.
    pub(crate) fn stun_text(&self) -> Option<String> {
        let combo = if self.combo > 1 { format!(", combo of {}", self.combo) } else { String::new() };
        Some(format!("{}{combo}", self.stun?))
    }
}

/// The reading of a meter.
#[derive(Clone, Debug)]
pub(crate) struct Gauge {
    pub(crate) name: String,
    pub(crate) value: f32,
    /// The value as a share of the meter's `max`.
    pub(crate) share: f32,
}

fn gauges<D: Space>(scenario: &Scenario<D>, actor: ActorId) -> Vec<Gauge> {
    let world = scenario.world();
    let definition = world.definition(actor).and_then(|id| world.actor_def(id));
    let gauge = |(number, value): (u32, f32)| {
        let (name, meter) = (scenario.catalog().meter_name(number)?, definition?.get_meter(number)?);
        Some(Gauge { name: name.to_owned(), value, share: value / meter.get_max() })
    };
    let mut gauges: Vec<_> = world.meters(actor).filter_map(gauge).collect();
    // Their numbers depend on which move is open.
    gauges.sort_by(|a, b| a.name.cmp(&b.name));
    gauges
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Moment {
    pub(crate) actors: Vec<Presence>,
    /// Only of a recording, since any other level is in the file.
    pub(crate) level: Vec<(Role, Hull)>,
}

impl Moment {
    pub(super) fn of<D: Space>(scenario: &Scenario<D>) -> Self {
        let world = scenario.world();
        let mut boxes = std::collections::HashMap::<_, Vec<_>>::new();
        for placed in world.boxes() {
            let role = Role::ALL.iter().find(|&&role| hitstop::Role::from(role) == placed.role);
            boxes
                .entry(placed.actor)
                .or_default()
                .extend(role.map(|&role| (role, D::hull(&placed.shape), placed.live)));
        }
        let actors = scenario.named_actors().map(|(name, id)| Presence {
            name: name.to_owned(),
            at: point(world.world_position(id).unwrap_or_default().as_ref()),
            mirrored: world.facing(id) == Some(Facing::Left),
            health: world.health(id),
            playing: world
                .shown(id)
                .and_then(|shown| Some((scenario.catalog().move_name(shown.id)?.to_owned(), shown.frame))),
            boxes: boxes.remove(&id).unwrap_or_default(),
            meters: gauges(scenario, id),
            stun: match world.holder(id) {
                Some(_) => Some("held"),
                None if world.is_in_hitstun(id) => Some("hitstun"),
                None => world.is_stunned(id).then_some("blockstun"),
            },
            combo: world.combo(id).unwrap_or(0),
        });
        let level = world.level_shapes().take(if scenario.asset().document().recording.is_some() {
            MOST_LEVEL_SHAPES
        } else {
            0
        });
        let level = level.map(|part| {
            (if part.role == hitstop::Role::Hit { Role::Hit } else { Role::Solid }, D::hull(&part.shape))
        });
        Self { actors: actors.collect(), level: level.collect() }
    }

    pub(crate) fn bounds(&self) -> Option<[Vec3; 2]> {
        Hull::bounds(self.actors.iter().flat_map(|actor| &actor.boxes).map(|(_, hull, _)| hull))
    }
}

/// An event, to list and to mark on the canvas.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) tick: u32,
    pub(crate) kind: EventKind,
    pub(crate) text: String,
    pub(crate) point: Option<Vec3>,
    pub(crate) knockback: Vec3,
    /// Its line of `hitstop run --json`.
    pub(crate) fields: Json,
}

impl Entry {
    /// Whether it is the player of a bout, or what it spawned, striking somebody, or another's hitbox.
    pub(super) fn is_players_blow(&self) -> bool {
        let is_blow =
            matches!(self.kind, EventKind::Hit | EventKind::Block | EventKind::Absorbed | EventKind::Clash);
        is_blow && (self.fields["attacker"] == PLAYER || self.fields["owner"] == PLAYER)
    }

    /// Its fields, a line each.
    pub(crate) fn details(&self) -> String {
        let fields =
            self.fields.as_object().into_iter().flatten().map(|(name, value)| (name, in_words(value)));
        let told =
            fields.filter(|(name, value)| !value.is_empty() && !["tick", "event"].contains(&name.as_str()));
        Vec::from_iter(told.map(|(name, value)| format!("{}: {value}", name.replace('_', " ")))).join("\n")
    }

    pub(super) fn of(record: &Record<'_>) -> Self {
        let fields = to_json(record);
        let vector = |name| {
            serde_json::from_value::<Vec<f32>>(fields.get(name)?.clone()).ok().map(|parts| point(&parts))
        };
        let (point, knockback) = (vector("point"), vector("knockback").unwrap_or_default());
        Self {
            tick: record.tick,
            kind: record.kind(),
            text: describe(&record.event, &fields),
            point,
            knockback,
            fields,
        }
    }
}

pub(super) fn vector_text(parts: &[Number]) -> String {
    format!("({})", parts.iter().map(Number::to_string).collect::<Vec<_>>().join(", "))
}

fn in_words(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Bool(is_so) => if *is_so { "yes" } else { "no" }.to_owned(),
        Json::Array(items) => Vec::from_iter(items.iter().map(in_words)).join(", "),
        Json::Object(fields) => {
            Vec::from_iter(fields.iter().map(|(name, value)| format!("{name} {}", in_words(value))))
                .join(", ")
        }
        other => other.to_string(),
    }
}

fn describe(event: &Happening<'_>, fields: &Json) -> String {
    let part =
        |actor: &str, name: Option<&str>| name.map_or(actor.to_owned(), |name| format!("{actor}'s {name}"));
    let sides = |blow: &Blow<'_>| (part(blow.attacker, blow.hitbox), part(blow.victim, blow.struck));
    match event {
        Happening::Hit(blow) => format!("{} hits {} for {}", sides(blow).0, sides(blow).1, blow.damage),
        Happening::Block(blow) => format!("{} blocks {} for {}", sides(blow).1, sides(blow).0, blow.damage),
        Happening::Absorbed { blow, reason, .. } => {
            format!("{} is absorbed by {}: {reason}", sides(blow).0, blow.victim)
        }
        Happening::Clash { attacker, other, hitbox, ended, .. } => {
            format!(
                "{} clashes with {other}, and {}",
                part(attacker, *hitbox),
                if *ended { "ends" } else { "goes on" }
            )
        }
        Happening::Wall { attacker, hitbox, .. } => format!("{} meets a wall", part(attacker, *hitbox)),
        Happening::Died { victim, .. } => format!("{victim} dies"),
        Happening::Enter { actor, sensor, life, .. } => format!("{life} enters {}", part(actor, *sensor)),
        Happening::Exit { actor, sensor, life, .. } => format!("{life} leaves {}", part(actor, *sensor)),
        Happening::Miss { attacker, victim, hitbox, struck, reason, .. } => {
            format!("{} passes through {}: {reason}", part(attacker, *hitbox), part(victim, *struck))
        }
        Happening::Emptied { life, meter, .. } => format!("{} is emptied", part(life, *meter)),
        Happening::Grabbed { actor, victim, .. } => format!("{actor} grabs {victim}"),
        Happening::Released { actor, victim, .. } => format!("{actor} lets go of {victim}"),
        Happening::Recovered { life, .. } => format!("{life} recovers"),
        Happening::Cue { actor, name, move_name, .. } => {
            format!(
                "{} fires {}",
                part(actor, *move_name),
                name.map_or("a cue".to_owned(), |name| format!("cue {name}"))
            )
        }
        Happening::Spawned { actor, owner, .. } => format!("{owner} spawns {actor}"),
        Happening::Removed { actor, .. } => format!("{actor} is removed"),
        Happening::Refused { actor, move_name, reason, .. } => {
            format!("{actor} cannot play {}: {reason}", move_name.unwrap_or("a move"))
        }
        Happening::Finished { actor, move_name, .. } => format!("{} finishes", part(actor, *move_name)),
        Happening::Dodged { actor, attacker, .. } => format!("{actor} dodges {attacker}"),
        Happening::Bumped { actor, .. } => format!("{actor} bumps into a wall or a ceiling"),
        Happening::Landed { actor, .. } => format!("{actor} lands"),
        Happening::Crushed { actor, .. } => format!("{actor} is crushed"),
        Happening::Overflow { limit, .. } => format!("the tick is cut off at {limit} contacts"),
        _ => hitstop_tools::wording::whiff(event).unwrap_or_else(|| in_words(&fields["event"])),
    }
}
