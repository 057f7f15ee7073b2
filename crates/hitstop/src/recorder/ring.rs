//! A ring buffer of ticks. The oldest always has a keyframe, so ticks are dropped from one keyframe up to the next.
//!
//! It holds one timeline: a restore takes back the ticks that it undoes. So under rollback the ring has what finally
//! happened, and needs no snapshot for each rollback.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec::Vec;

use super::{Call, Keyframe, Tick};
use crate::define::{Shared, Triangles};
use crate::geometry::Dimension;
use crate::saved::append;

/// A keyframe follows each such share of the ring that calls have filled.
const KEYFRAMES: usize = 4;
/// What a tick counts for, beside its bytes. It is a constant so that every platform keeps the same ticks.
const TICK_OVERHEAD: usize = 192;

#[derive(Clone, Debug)]
pub(crate) struct Recorder<D: Dimension> {
    /// In bytes.
    pub(crate) limit: usize,
    /// The world's tick before the oldest of `played`.
    start: u64,
    played: VecDeque<Entry<D>>,
    /// The tick that has not ended yet.
    coming: Entry<D>,
    /// The sizes of `played` added up, and how many of them have a keyframe.
    size: usize,
    keyframes: usize,
}

#[derive(Clone, Debug, Default)]
struct Entry<D: Dimension> {
    tick: Tick,
    /// Those of its keyframe, and those that its calls add.
    meshes: Vec<Shared<Triangles<D>>>,
    /// Its calls alone do not lead to it from the tick before. They are not kept until it has its keyframe.
    is_jump: bool,
    /// It changes definitions, which no restore takes back.
    defines: bool,
    /// The size of the calls from the last keyframe up to this tick.
    since_keyframe: usize,
}

/// Where in its tick's calls a snapshot was saved. The hash covers those calls and the state that they were made in, so
/// a bookmark from another timeline or another world does not fit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bookmark {
    length: usize,
    hash: u32,
}

impl<D: Dimension> Entry<D> {
    fn jump() -> Self {
        Self { is_jump: true, ..Self::default() }
    }

    fn size_of_calls(&self) -> usize {
        TICK_OVERHEAD + self.tick.before.len() + self.tick.during.len()
    }

    fn size(&self) -> usize {
        self.size_of_calls()
            + self.tick.keyframe.as_ref().map_or(0, |it| it.definitions.len() + it.snapshot.len())
    }
}

impl<D: Dimension> Recorder<D> {
    pub(crate) fn new(limit: usize) -> Self {
        Self { limit, start: 0, played: VecDeque::new(), coming: Entry::jump(), size: 0, keyframes: 0 }
    }

    /// Whether nothing more can be recorded until there is a keyframe.
    pub(crate) fn is_lost(&self) -> bool {
        self.coming.is_jump && self.coming.tick.keyframe.is_none()
    }

    /// Whether the tick that has just ended should be followed by a keyframe.
    pub(crate) fn is_keyframe_due(&self) -> bool {
        self.coming.since_keyframe >= self.limit / KEYFRAMES
    }

    /// Takes the world as it is before the coming tick's calls.
    pub(crate) fn add_keyframe(&mut self, keyframe: Keyframe, meshes: Vec<Shared<Triangles<D>>>) {
        (self.coming.tick.keyframe, self.coming.meshes, self.coming.since_keyframe) =
            (Some(keyframe), meshes, 0);
    }

    pub(crate) fn add_call(&mut self, call: &Call<D>, is_mid_step: bool) {
        if self.is_lost() {
            return;
        }
        let Entry { tick, defines, .. } = &mut self.coming;
        *defines |= matches!(call, Call::DefineAll(_));
        append(call, if is_mid_step { &mut tick.during } else { &mut tick.before });
        // A paused game may make calls for ever.
        if !is_mid_step && tick.before.len() > self.limit {
            self.coming = Entry::jump();
        }
    }

    pub(crate) fn add_mesh(&mut self, triangles: &Shared<Triangles<D>>) {
        if !self.is_lost() {
            self.coming.meshes.push(Shared::clone(triangles));
        }
    }

    /// Takes the world's tick and checksum as a step ends.
    pub(crate) fn end_tick(&mut self, tick: u64, checksum: u64) {
        if self.is_lost() {
            return;
        }
        if self.played.is_empty() {
            self.start = tick.wrapping_sub(1);
        }
        let since_keyframe = self.coming.since_keyframe + self.coming.size_of_calls();
        let mut ended = core::mem::replace(&mut self.coming, Entry { since_keyframe, ..Entry::default() });
        ended.tick.checksum = checksum;
        ended.tick.before.shrink_to_fit();
        self.size += ended.size();
        self.keyframes += usize::from(ended.tick.keyframe.is_some());
        self.played.push_back(ended);

        // The second keyframe ensures that there is something to see just after one has been taken.
        let is_cut = |ring: &Self| ring.played.front().is_some_and(|it| it.tick.keyframe.is_none());
        while (self.size > self.limit && self.keyframes > 2) || is_cut(self) {
            self.start = self.start.wrapping_add(1);
            self.take(VecDeque::pop_front);
        }
    }

    /// For a snapshot that is being saved.
    pub(crate) fn bookmark(&self) -> Option<Bookmark> {
        self.bookmark_at(self.coming.tick.before.len())
    }

    /// Takes back all that came after a snapshot of this tick.
    pub(crate) fn rewind(&mut self, tick: u64, bookmark: Option<Bookmark>) {
        let kept =
            usize::try_from(tick.wrapping_sub(self.start)).ok().filter(|&kept| kept <= self.played.len());
        let mut fits = kept.is_some();
        while self.played.len() > kept.unwrap_or(0) {
            fits &= !self.coming.is_jump && !self.coming.defines;
            self.coming = self.take(VecDeque::pop_back).unwrap_or_default();
        }
        match bookmark.filter(|&it| fits && !self.coming.defines && self.bookmark_at(it.length) == Some(it)) {
            Some(Bookmark { length, .. }) => {
                self.coming.tick.before.truncate(length);
                self.coming.tick.during.clear();
            }
            None => self.coming = Entry::jump(),
        }
    }

    /// The tick before the oldest, the ticks with only the keyframes that it takes to play them in order, and their
    /// meshes.
    pub(crate) fn contents(&self) -> (u64, Vec<Tick>, Vec<Shared<Triangles<D>>>) {
        let ticks = self.played.iter().enumerate().map(|(index, Entry { tick, is_jump, .. })| Tick {
            keyframe: tick.keyframe.as_ref().filter(|_| index == 0 || *is_jump).cloned(),
            before: tick.before.clone(),
            during: tick.during.clone(),
            checksum: tick.checksum,
        });
        let meshes =
            self.played.iter().flat_map(|entry| &entry.meshes).map(|it| (it.digest, Shared::clone(it)));
        (self.start, ticks.collect(), BTreeMap::from_iter(meshes).into_values().collect())
    }

    fn bookmark_at(&self, length: usize) -> Option<Bookmark> {
        let last = self.played.back().filter(|_| !self.coming.is_jump)?;
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&last.tick.checksum.to_le_bytes());
        hasher.update(self.coming.tick.before.get(..length)?);
        Some(Bookmark { length, hash: hasher.finalize() })
    }

    fn take(&mut self, pop: fn(&mut VecDeque<Entry<D>>) -> Option<Entry<D>>) -> Option<Entry<D>> {
        pop(&mut self.played).inspect(|entry| {
            self.size -= entry.size();
            self.keyframes -= usize::from(entry.tick.keyframe.is_some());
        })
    }
}
