//! Events with names in place of ids. A record serialises as a line of `hitstop run --json`.

use std::any::Any;

use hitstop::{Event, EveryEvent as Every, Hit, MoveFrame, Sensed, World2};
use serde::Serialize;

use super::Scenario;
use crate::document::EventKind;
use crate::{FileDimension, Number};

/// Something that happened on a tick.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The tick, counted from 1.
    pub tick: u32,
    /// What happened.
    #[serde(flatten)]
    pub event: Happening<'a>,
}

/// An event by name. Fields mean what they do in [`hitstop::Event`], and a box with no name has `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants and fields are those of the library's events")]
pub enum Happening<'a> {
    Hit(Blow<'a>),
    Block(Blow<'a>),
    #[non_exhaustive]
    Absorbed {
        #[serde(flatten)]
        blow: Blow<'a>,
        reason: String,
    },
    #[non_exhaustive]
    Clash {
        attacker: &'a str,
        other: &'a str,
        hitbox: Option<&'a str>,
        ended: bool,
        point: Vec<Number>,
        normal: Vec<Number>,
    },
    #[non_exhaustive]
    Wall {
        attacker: &'a str,
        hitbox: Option<&'a str>,
        ended: bool,
        point: Vec<Number>,
        normal: Vec<Number>,
    },
    #[non_exhaustive]
    Died {
        victim: &'a str,
    },
    #[non_exhaustive]
    Enter {
        actor: &'a str,
        sensor: Option<&'a str>,
        life: &'a str,
    },
    #[non_exhaustive]
    Exit {
        actor: &'a str,
        sensor: Option<&'a str>,
        life: &'a str,
    },
    #[non_exhaustive]
    Miss {
        attacker: &'a str,
        victim: &'a str,
        hitbox: Option<&'a str>,
        #[serde(rename = "box")]
        struck: Option<&'a str>,
        reason: String,
    },
    #[non_exhaustive]
    Overflow {
        limit: u32,
    },
    #[non_exhaustive]
    Landed {
        actor: &'a str,
        speed: Number,
        normal: Vec<Number>,
    },
    #[non_exhaustive]
    Crushed {
        actor: &'a str,
    },
    /// An actor as it is after the tick, with the move and frame that the tick played.
    #[non_exhaustive]
    State {
        actor: &'a str,
        at: Vec<Number>,
        velocity: Vec<Number>,
        grounded: bool,
        health: Option<Number>,
        #[serde(rename = "move")]
        move_name: Option<&'a str>,
        frame: Option<u32>,
    },
}

/// A hit, a block or an absorbed hit by name. Fields mean what they do in [`hitstop::Hit`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of the library's hit")]
pub struct Blow<'a> {
    pub attacker: &'a str,
    pub victim: &'a str,
    pub owner: &'a str,
    pub life: &'a str,
    pub hitbox: Option<&'a str>,
    #[serde(rename = "box")]
    pub struck: Option<&'a str>,
    pub damage: Number,
    pub knockback: Vec<Number>,
    pub point: Vec<Number>,
    pub normal: Vec<Number>,
    pub hitstop: [u32; 2],
    pub hitstun: u32,
    pub blockstun: u32,
    pub tags: Vec<&'a str>,
    pub attacker_move: Option<&'a str>,
    pub attacker_frame: Option<u32>,
    pub victim_move: Option<&'a str>,
    pub victim_frame: Option<u32>,
}

impl Record<'_> {
    /// The kind of event.
    pub fn kind(&self) -> EventKind {
        match self.event {
            Happening::Hit(_) => EventKind::Hit,
            Happening::Block(_) => EventKind::Block,
            Happening::Absorbed { .. } => EventKind::Absorbed,
            Happening::Clash { .. } => EventKind::Clash,
            Happening::Wall { .. } => EventKind::Wall,
            Happening::Died { .. } => EventKind::Died,
            Happening::Enter { .. } => EventKind::Enter,
            Happening::Exit { .. } => EventKind::Exit,
            Happening::Miss { .. } => EventKind::Miss,
            Happening::Overflow { .. } => EventKind::Overflow,
            Happening::Landed { .. } => EventKind::Landed,
            Happening::Crushed { .. } => EventKind::Crushed,
            Happening::State { .. } => EventKind::State,
        }
    }
}

impl<D: FileDimension> Scenario<D> {
    /// The events of the last tick, by name. An actor that the file does not have is named `?`.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.events().iter().map(|event| Record { tick: self.tick(), event: self.happening(event) })
    }

    /// A [`Happening::State`] for each actor in the world, in the order of the file.
    pub fn states(&self) -> impl Iterator<Item = Record<'_>> {
        let flat = (&self.world as &dyn Any).downcast_ref::<World2>();
        self.actors().map(move |(entry, id)| {
            let (move_name, frame) = self.move_and_frame(self.world.shown(id));
            let event = Happening::State {
                actor: &entry.name,
                at: numbers(self.world.world_position(id).unwrap_or_default()),
                velocity: numbers(self.world.velocity(id).unwrap_or_default()),
                grounded: flat.is_some_and(|world| world.is_grounded(id)),
                health: self.world.health(id).map(Number::from),
                move_name,
                frame,
            };
            Record { tick: self.tick(), event }
        })
    }

    fn happening(&self, event: &Event<D>) -> Happening<'_> {
        let box_name = |data| self.catalog.box_name(data);
        let sensed = |sensed: &Sensed| {
            (self.name(sensed.actor_data), box_name(sensed.sensor_data), self.name(sensed.life_data))
        };
        match event.exhaustive() {
            Every::Hit(hit) => Happening::Hit(self.blow(hit)),
            Every::Block(hit) => Happening::Block(self.blow(hit)),
            Every::Absorbed(hit, reason) => {
                Happening::Absorbed { blow: self.blow(hit), reason: reason.to_string() }
            }
            Every::Clash(clash) => Happening::Clash {
                attacker: self.name(clash.attacker_data),
                other: self.name(clash.other_data),
                hitbox: box_name(clash.hitbox_data),
                ended: clash.ended,
                point: numbers(clash.point),
                normal: numbers(clash.normal),
            },
            Every::Wall(wall) => Happening::Wall {
                attacker: self.name(wall.attacker_data),
                hitbox: box_name(wall.hitbox_data),
                ended: wall.ended,
                point: numbers(wall.point),
                normal: numbers(wall.normal),
            },
            Every::Died(death) => Happening::Died { victim: self.name(death.victim_data) },
            Every::Enter(event) => {
                let (actor, sensor, life) = sensed(event);
                Happening::Enter { actor, sensor, life }
            }
            Every::Exit(event) => {
                let (actor, sensor, life) = sensed(event);
                Happening::Exit { actor, sensor, life }
            }
            Every::Miss(miss) => Happening::Miss {
                attacker: self.name(miss.attacker_data),
                victim: self.name(miss.victim_data),
                hitbox: box_name(miss.hitbox_data),
                struck: box_name(miss.box_data),
                reason: miss.reason.to_string(),
            },
            Every::Overflow(overflow) => Happening::Overflow { limit: overflow.limit },
            Every::Landed(landing) => Happening::Landed {
                actor: self.name(landing.actor_data),
                speed: landing.speed.into(),
                normal: numbers(landing.ground.normal),
            },
            Every::Crushed(crush) => Happening::Crushed { actor: self.name(crush.actor_data) },
        }
    }

    fn blow(&self, hit: &Hit<D>) -> Blow<'_> {
        let (attacker_move, attacker_frame) = self.move_and_frame(hit.attacker_move);
        let (victim_move, victim_frame) = self.move_and_frame(hit.victim_move);
        Blow {
            attacker: self.name(hit.attacker_data),
            victim: self.name(hit.victim_data),
            owner: self.name(hit.owner_data),
            life: self.name(hit.life_data),
            hitbox: self.catalog.box_name(hit.hitbox_data),
            struck: self.catalog.box_name(hit.box_data),
            damage: hit.damage.into(),
            knockback: numbers(hit.knockback),
            point: numbers(hit.point),
            normal: numbers(hit.normal),
            hitstop: hit.hitstop,
            hitstun: hit.hitstun,
            blockstun: hit.blockstun,
            tags: self.catalog.tag_names(hit.tags).collect(),
            attacker_move,
            attacker_frame,
            victim_move,
            victim_frame,
        }
    }

    fn name(&self, data: u64) -> &str {
        self.actor_name(data).unwrap_or("?")
    }

    fn move_and_frame(&self, playing: Option<MoveFrame>) -> (Option<&str>, Option<u32>) {
        (playing.and_then(|playing| self.catalog.move_name(playing.id)), playing.map(|playing| playing.frame))
    }
}

fn numbers(point: impl AsRef<[f32]>) -> Vec<Number> {
    point.as_ref().iter().copied().map(Number::from).collect()
}
