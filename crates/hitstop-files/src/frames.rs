//! The frame data that fighting-game players know, read from moves without playing them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hitstop::{Dim2, Dim3, Shape};
use serde::Serialize;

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
    /// The sum of each hit group's highest damage, if any is given.
    pub damage: Option<Number>,
    /// How far its hitboxes go: along +x in 2D, and along x or z either way in 3D.
    pub reach: Option<Number>,
    /// How many ticks sooner than the victim the attacker is free, when its last hit group lands
    /// on the first frame that it can. It takes a `hitstun` and a move that ends.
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

fn row(document: &Document, name: &str, entry: &MoveEntry) -> FrameData {
    let runs = entry.runs(&entry.boxes.hit);
    let ends = entry.frame_after_last().is_none();
    let holds = entry.hold || (entry.frames > 1 && entry.loop_to == Some(entry.frames));

    let mut groups: BTreeMap<u32, Vec<&BoxEntry>> = BTreeMap::new();
    for hitbox in &entry.boxes.hit {
        groups.entry(hitbox.group.unwrap_or(0)).or_default().push(hitbox);
    }
    let highest = |group: &Vec<&BoxEntry>| group.iter().filter_map(|hitbox| hitbox.damage).reduce(f32::max);
    let start = |hitbox: &BoxEntry| hitbox.frames.map_or(1, |[first, _]| first);
    let openers = groups.values().filter_map(|group| {
        group.iter().min_by_key(|hitbox| (start(hitbox), Reverse(hitbox.priority.unwrap_or(0))))
    });
    let finisher = openers.max_by_key(|hitbox| start(hitbox)).filter(|_| ends);
    let advantage = |stun: fn(&BoxEntry) -> Option<u32>| {
        let hitbox = finisher?;
        let [attacker, victim] = hitbox.hitstop.unwrap_or_default().map(i64::from);
        Some(victim + i64::from(stun(hitbox)?) - attacker - i64::from(entry.frames - start(hitbox)))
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
        damage: groups.values().filter_map(highest).reduce(|sum, damage| sum + damage).map(Number::from),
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
