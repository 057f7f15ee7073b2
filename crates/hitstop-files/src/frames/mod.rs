//! The frame data that fighting-game players know, read from moves without playing them.

mod landings;

use std::collections::BTreeMap;

use hitstop::{Dim2, Dim3, Shape};
use serde::Serialize;

use self::landings::{Landing, landings};
use crate::document::{BoxEntry, MoveEntry};
use crate::outline::{Animated, at_rest};
use crate::{Asset, Document, FileDimension, Number};

/// One move's row of the table.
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
    /// The frames after the last hitbox, for an attack that ends.
    pub recovery: Option<u32>,
    /// The damage of one pass, if any is given. Each hit group counts all the times that it lands on a victim
    /// that all its hitboxes touch, or its strongest hitbox once if that is more.
    pub damage: Option<Number>,
    /// How far its hitboxes go: along +x in 2D, and along x or z either way in 3D.
    pub reach: Option<Number>,
    /// How many ticks sooner than the victim the attacker is free, after the last of those hits.
    /// It takes a `hitstun` and a move that ends.
    pub on_hit: Option<i64>,
    /// The same for a block, by `blockstun`.
    pub on_block: Option<i64>,
}

impl Asset {
    /// The frame data of every move, in the order of the file.
    pub fn frame_data(&self) -> Vec<FrameData> {
        self.document().moves.iter().map(|(name, entry)| row(self.document(), name, entry)).collect()
    }
}

impl MoveEntry {
    /// How many ticks sooner than the victim the attacker is free, after a blow on this frame with this `hitstop`
    /// and this hitstun or blockstun. A move that holds or loops has no such number.
    pub fn frame_advantage(&self, frame: u32, hitstop: [u32; 2], stun: u32) -> Option<i64> {
        let [attacker, victim] = hitstop.map(i64::from);
        let recovery = i64::from(self.frames) - i64::from(frame);
        self.frame_after_last().is_none().then_some(victim + i64::from(stun) - attacker - recovery)
    }
}

fn row(document: &Document, name: &str, entry: &MoveEntry) -> FrameData {
    let runs = entry.runs(&entry.boxes.hit);
    let ends = entry.frame_after_last().is_none();
    let holds = entry.hold || (entry.frames > 1 && entry.loop_to == Some(entry.frames));

    let mut groups: BTreeMap<u32, Vec<&BoxEntry>> = BTreeMap::new();
    for hitbox in &entry.boxes.hit {
        groups.entry(hitbox.group.unwrap_or(0)).or_default().push(hitbox);
    }
    let landed = Vec::from_iter(groups.values().map(|group| landings(group, entry.frames)));
    let damages = groups.values().zip(&landed).filter_map(|(group, landed)| {
        let strongest = group.iter().filter_map(|hitbox| hitbox.damage).reduce(f32::max)?;
        let total = |landing: &Landing<'_>| landing.hitbox.damage.unwrap_or(0.) * landing.count as f32;
        Some(strongest.max(landed.iter().map(total).sum()))
    });
    let advantage = |stun: fn(&BoxEntry) -> Option<u32>| {
        let frame = landed.iter().flatten().map(|landing| landing.last_frame).max()?;
        // Of groups that land together, the longest freezes and stun count.
        let last = || landed.iter().flatten().filter(|it| it.last_frame == frame).map(|it| it.hitbox);
        let freeze = |side: usize| last().filter_map(|hitbox| Some(hitbox.hitstop?[side])).max().unwrap_or(0);
        entry.frame_advantage(frame, [0, 1].map(freeze), last().filter_map(stun).max()?)
    };
    let reach = if document.dimensions() == 2 { reach::<Dim2> } else { reach::<Dim3> };

    FrameData {
        name: name.to_owned(),
        frames: entry.frames,
        first_active: runs.first().map_or(0, |[first, _]| *first),
        active: runs.iter().map(|[first, last]| last - first + 1).sum(),
        holds,
        loops: !ends && !holds,
        recovery: runs.last().filter(|_| ends).map(|[_, last]| entry.frames - last),
        runs,
        damage: damages.reduce(|sum, damage| sum + damage).map(Number::from),
        reach: reach(document, entry).map(Number::from),
        on_hit: advantage(|hitbox| hitbox.hitstun),
        on_block: advantage(|hitbox| hitbox.blockstun),
    }
}

fn reach<D: FileDimension>(document: &Document, entry: &MoveEntry) -> Option<f32> {
    let of_shape = |shape: Shape<D>| {
        let (low, high) = shape.bounds();
        match (low.as_ref(), high.as_ref()) {
            (&[left, _, back], &[right, _, front]) => right.max(front).max(-left).max(-back),
            (_, high) => high[0],
        }
    };
    let of_box = |hitbox| match Animated::<D>::new(entry, hitbox) {
        Some(animated) => animated
            .frames()
            .map(|frame| of_shape(animated.shape.posed(animated.pose(frame))))
            .reduce(f32::max),
        None => at_rest(document, hitbox).map(of_shape),
    };
    entry.boxes.hit.iter().filter_map(of_box).reduce(f32::max)
}
