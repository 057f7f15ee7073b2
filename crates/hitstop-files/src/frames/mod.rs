//! The frame data that fighting-game players know, read from moves without playing them.
//!
//! A move and those that follow it are laid out in ticks at their actor's speed ([`chain`]), and every figure is read
//! from that line.

mod chain;
mod clock;
mod landings;
mod players;
mod reach;

use std::collections::BTreeMap;

use hitstop::{Dim2, Dim3};
use serde::Serialize;

use self::chain::{Chain, Contact, End};
use self::clock::{Clock, SPEEDS};
use self::landings::{Landing, Live, landings};
use self::players::Players;
use self::reach::reach;
use crate::document::{ActorEntry, BoxEntry, MoveEntry, OpensOn, WindowEntry, joined};
use crate::{Asset, Document, Error, Number, Place, UnknownName};

/// One move's row of the table. It covers the moves that follow by `next` too, up to one that is `neutral` or the
/// actor's `idle`. Times are ticks at the row's `speed`, from 1, and so at a speed of 1 they are frames.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FrameData {
    /// The move's name.
    #[serde(rename = "move")]
    pub name: String,
    /// Its length. A frame that is held counts once.
    pub frames: u32,
    /// The first frame with a hitbox, or 0 if there is none.
    pub first_active: u32,
    /// How many frames have a hitbox.
    pub active: u32,
    /// It stays on its last frame.
    pub holds: bool,
    /// It returns to an earlier frame, or repeats its only one.
    pub loops: bool,
    /// The first and last frame of each unbroken run that has a hitbox.
    pub runs: Vec<[u32; 2]>,
    /// For an attack that misses, the frames from its last hitbox until its actor can act, if it ever can.
    pub recovery: Option<u32>,
    /// The damage of one pass, if any is given. Each hit group counts all the times that it lands on a victim
    /// that all its hitboxes touch, or its strongest hitbox once if that is more.
    pub damage: Option<Number>,
    /// How far its hitboxes go, with its root motion: along +x in 2D, and along x or z either way in 3D.
    pub reach: Option<Number>,
    /// How many ticks sooner than the victim the attacker can act, after the last of those hits. It takes a `hitstun`,
    /// and a move that ends or has a window that cancels into "any".
    pub on_hit: Option<i64>,
    /// The same for a block, by `blockstun`.
    pub on_block: Option<i64>,
    /// The frames that pass in one tick.
    pub speed: Number,
    /// The later moves that the row covers, in order.
    pub next: Vec<String>,
    /// The windows that can open at this speed.
    pub windows: Vec<WindowData>,
}

/// A window in a row of [`FrameData`]. Its other fields are those of [`WindowEntry`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of the window")]
pub struct WindowData {
    pub name: Option<String>,
    /// The first and last on which it is open, counted as the row's are.
    pub frames: [u32; 2],
    pub on: OpensOn,
    pub cancel: Vec<String>,
    pub invulnerable: bool,
    pub guards: Vec<String>,
    pub ignores: Vec<String>,
}

impl Asset {
    /// The frame data of every move, in the order of the file, each at the `speed` of [its actor](Self::player_of).
    pub fn frame_data(&self) -> Vec<FrameData> {
        self.rows(None, None)
    }

    /// As [`frame_data`](Self::frame_data), with every move played by one actor, or at one speed, or both.
    ///
    /// # Errors
    /// If there is no such actor, or the speed is not from 1/64 to 64.
    pub fn frame_data_for(&self, actor: Option<&str>, speed: Option<f32>) -> Result<Vec<FrameData>, Error> {
        let (actors, file) = (&self.document().actors, || Place::file(self.path()));
        let find = |name| {
            let unknown = || UnknownName::new("actor", name, actors.iter().map(|actor| &actor.name));
            actors.iter().find(|actor| actor.name == name).ok_or_else(|| Error::new(file(), unknown()))
        };
        if let Some(speed) = speed.filter(|speed| !SPEEDS.contains(speed)) {
            return Err(Error::new(file(), format!("frame data needs a speed from 1/64 to 64, not {speed}")));
        }
        Ok(self.rows(actor.map(find).transpose()?, speed))
    }

    /// The actor that a move is taken to be for: the first to play or try it in the script, or to have it as its `idle`,
    /// or to be spawned with it. For any other move it is the first actor that no cue spawns.
    pub fn player_of(&self, move_name: &str) -> Option<&ActorEntry> {
        Players::new(self.document()).of(move_name)
    }

    fn rows(&self, actor: Option<&ActorEntry>, speed: Option<f32>) -> Vec<FrameData> {
        let (document, players) = (self.document(), Players::new(self.document()));
        let row_of = |name: &String| {
            let actor = actor.or_else(|| players.of(name));
            // An actor that starts at a standstill gets its speed from the game.
            let speed =
                speed.or(actor.and_then(|actor| actor.speed)).filter(|it| SPEEDS.contains(it)).unwrap_or(1.);
            let idle = actor.and_then(|actor| actor.idle.as_deref());
            row(document, &Chain::new(document, name, Clock::new(speed), idle), speed)
        };
        document.moves.keys().map(row_of).collect()
    }
}

impl MoveEntry {
    /// How many ticks sooner than the victim the attacker can act, at a speed of 1, after a blow on this frame with this
    /// `hitstop` and this hitstun or blockstun. Windows count if they cancel into "any" after a hit and a block alike.
    /// Without one, a move that holds, loops or has a `next` has no such number.
    pub fn frame_advantage(&self, frame: u32, hitstop: [u32; 2], stun: u32) -> Option<i64> {
        let contact = Contact { kind: OpensOn::Contact, tick: frame };
        Chain::of_one("", self, Clock::new(1.)).advantage(contact, hitstop, stun)
    }
}

/// An actor as it lands a blow.
pub(crate) struct Player<'a> {
    pub(crate) move_name: &'a str,
    /// The frame of that move, with its fraction.
    pub(crate) time: f32,
    pub(crate) speed: f32,
    pub(crate) idle: Option<&'a str>,
}

impl Player<'_> {
    /// As a row's `on_hit` or `on_block`, for this blow.
    pub(crate) fn advantage(
        &self,
        document: &Document,
        kind: OpensOn,
        hitstop: [u32; 2],
        stun: u32,
    ) -> Option<i64> {
        let (name, _) =
            document.moves.get_key_value(self.move_name).filter(|_| SPEEDS.contains(&self.speed))?;
        let clock = Clock::new(self.speed);
        Chain::new(document, name, clock, self.idle).advantage(
            Contact { kind, tick: clock.tick_at(self.time) },
            hitstop,
            stun,
        )
    }
}

fn row(document: &Document, chain: &Chain<'_>, speed: f32) -> FrameData {
    // Each move is an attack of its own, and so has its own groups.
    let mut groups: BTreeMap<(usize, u32), Vec<Live<'_>>> = BTreeMap::new();
    for (index, link) in chain.links.iter().enumerate() {
        for hitbox in &link.entry.boxes.hit {
            let is_passed =
                hitbox.frames.is_some_and(|[_, last]| chain.clock.passes(last, link.entry.frames));
            let live = Live { hitbox, ticks: chain.live(link, hitbox.frames), is_passed };
            groups.entry((index, hitbox.group.unwrap_or(0))).or_default().push(live);
        }
    }
    let groups = Vec::from_iter(groups.into_values());
    let runs = joined(groups.iter().flatten().map(|live| live.ticks).collect());
    let landed = landings(&groups);
    let damages = groups.iter().zip(&landed).filter_map(|(group, landed)| {
        let strongest = group.iter().filter_map(|live| live.hitbox.damage).reduce(f32::max)?;
        let total = |landing: &Landing<'_>| landing.hitbox.damage.unwrap_or(0.) * landing.count as f32;
        Some(strongest.max(landed.iter().map(total).sum()))
    });
    let advantage = |kind: OpensOn, stun: fn(&BoxEntry) -> Option<u32>| {
        let tick = landed.iter().flatten().map(|landing| landing.last_tick).max()?;
        // Of groups that land together, the longest freezes and stun count.
        let last = || landed.iter().flatten().filter(|it| it.last_tick == tick).map(|it| it.hitbox);
        let freeze = |side: usize| last().filter_map(|hitbox| Some(hitbox.hitstop?[side])).max().unwrap_or(0);
        chain.advantage(Contact { kind, tick }, [0, 1].map(freeze), last().filter_map(stun).max()?)
    };
    let reach = if document.dimensions() == 2 { reach::<Dim2> } else { reach::<Dim3> };

    FrameData {
        name: chain.links[0].name.to_owned(),
        frames: chain.ticks(),
        first_active: runs.first().map_or(0, |[first, _]| *first),
        active: runs.iter().map(|[first, last]| last - first + 1).sum(),
        holds: chain.end == End::Holds,
        loops: chain.end == End::Loops,
        recovery: runs.last().and_then(|&[_, last]| chain.busy_after(last, None)),
        runs,
        damage: damages.reduce(|sum, damage| sum + damage).map(Number::from),
        reach: reach(document, chain).map(Number::from),
        on_hit: advantage(OpensOn::Hit, |hitbox| hitbox.hitstun),
        on_block: advantage(OpensOn::Block, |hitbox| hitbox.blockstun),
        speed: speed.into(),
        next: chain.links[1..].iter().map(|link| link.name.to_owned()).collect(),
        windows: chain.windows().map(|(_, window, ticks)| WindowData::new(window, ticks)).collect(),
    }
}

impl WindowData {
    fn new(window: &WindowEntry, frames: [u32; 2]) -> Self {
        Self {
            name: window.name.clone(),
            frames,
            on: window.on.unwrap_or(OpensOn::Always),
            cancel: window.cancel.clone(),
            invulnerable: window.invulnerable,
            guards: window.guards.clone(),
            ignores: window.ignores.clone(),
        }
    }
}
