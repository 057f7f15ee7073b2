//! Events with names in place of ids. A record serialises as a line of `hitstop run --json`.

use indexmap::IndexMap;
use serde::Serialize;

use crate::Number;
use crate::document::{EventKind, Props};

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
    /// An attack that has struck nothing, and the victim that it came nearest to, on the tick `nearest`. The `reason` is
    /// `short`, with a `gap`, or that of a miss.
    #[non_exhaustive]
    Whiff {
        attacker: &'a str,
        victim: &'a str,
        #[serde(rename = "move")]
        move_name: Option<&'a str>,
        reason: String,
        gap: Option<Number>,
        nearest: u32,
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
    #[non_exhaustive]
    Refused {
        actor: &'a str,
        #[serde(rename = "move")]
        move_name: Option<&'a str>,
        reason: String,
    },
    #[non_exhaustive]
    Cue {
        actor: &'a str,
        name: Option<&'a str>,
        #[serde(rename = "move")]
        move_name: Option<&'a str>,
        frame: u32,
        props: Props,
    },
    #[non_exhaustive]
    Spawned {
        actor: &'a str,
        owner: &'a str,
    },
    #[non_exhaustive]
    Dodged {
        actor: &'a str,
        attacker: &'a str,
    },
    #[non_exhaustive]
    Bumped {
        actor: &'a str,
        normal: Vec<Number>,
    },
    #[non_exhaustive]
    Finished {
        actor: &'a str,
        #[serde(rename = "move")]
        move_name: Option<&'a str>,
    },
    #[non_exhaustive]
    Removed {
        actor: &'a str,
    },
    #[non_exhaustive]
    Emptied {
        life: &'a str,
        meter: Option<&'a str>,
    },
    #[non_exhaustive]
    Grabbed {
        actor: &'a str,
        victim: &'a str,
    },
    #[non_exhaustive]
    Released {
        actor: &'a str,
        victim: &'a str,
    },
    #[non_exhaustive]
    Recovered {
        life: &'a str,
    },
    /// An actor as it is after the tick, with the move and frame that the tick played, and whether it was stunned as
    /// the tick's contacts were found.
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
        meters: IndexMap<&'a str, Number>,
        stunned: bool,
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
    pub props: Props,
    pub box_props: Props,
    pub combo: Option<u32>,
    /// How many ticks sooner than the victim the attacker can act, counted as [`FrameData`](crate::FrameData) does.
    pub advantage: Option<i64>,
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
            Happening::Whiff { .. } => EventKind::Whiff,
            Happening::Overflow { .. } => EventKind::Overflow,
            Happening::Landed { .. } => EventKind::Landed,
            Happening::Crushed { .. } => EventKind::Crushed,
            Happening::Refused { .. } => EventKind::Refused,
            Happening::Cue { .. } => EventKind::Cue,
            Happening::Spawned { .. } => EventKind::Spawned,
            Happening::Dodged { .. } => EventKind::Dodged,
            Happening::Bumped { .. } => EventKind::Bumped,
            Happening::Finished { .. } => EventKind::Finished,
            Happening::Removed { .. } => EventKind::Removed,
            Happening::Emptied { .. } => EventKind::Emptied,
            Happening::Grabbed { .. } => EventKind::Grabbed,
            Happening::Released { .. } => EventKind::Released,
            Happening::Recovered { .. } => EventKind::Recovered,
            Happening::State { .. } => EventKind::State,
        }
    }
}
