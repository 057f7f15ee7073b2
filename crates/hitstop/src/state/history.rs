//! The history for lag compensation: a ring buffer of the last few ticks, with each recorded actor's pose and path.

use alloc::vec::Vec;

use super::skeletons::Span;
use super::{Corner, Flags, Follow, Path, PlayedFrame, State};
use crate::define::{Definitions, Settings};
use crate::fault::{Fault, require};
use crate::geometry::{Dimension, Link, Pose, Transform, Vector, bounded, sqrt};
use crate::ids::{ActorDefId, ActorId};
use crate::limits::MAX_HISTORY;
use crate::role::Roles;
use crate::saved::{Reader, Sink, Stored, Value, stored};
use crate::storage::Rollback;

/// Everything that is needed to place one actor's boxes on one past tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Record<D: Dimension> {
    pub(crate) actor: ActorId,
    pub(crate) born: u32,
    pub(crate) definition: ActorDefId,
    pub(crate) played: Option<PlayedFrame>,
    pub(crate) off: u64,
    /// Sweeps treat it as standing still on this tick, as after a teleport.
    pub(crate) jumped: bool,
    pub(crate) transform: Transform<D>,
    /// Its position at the start of the tick, if the game had placed or spawned it.
    pub(crate) placed_at: Option<D::Vec>,
    /// Whether the game's placing, and then its turn, counted as a jump and not as steady.
    snapped: [bool; 2],
    bones: Span,
    corners: Span,
    /// Derived: the distance of its farthest bone from its position.
    pub(crate) bone_reach: f32,
}

stored!(Record<D> {
    actor, born, definition, played, off, jumped, transform,
} since 2 { placed_at = None, snapped = [false; 2] } derived { bones, corners, bone_reach });

fn reach<D: Dimension>(bones: &[Pose<D>]) -> f32 {
    sqrt(bones.iter().map(|bone| bone.position.length_squared()).fold(0.0, f32::max))
}

/// One tick of history: the actors that had hurtboxes, shields or solids.
#[derive(Clone, Debug, Default)]
pub(crate) struct Past<D: Dimension> {
    /// In order of slot.
    pub(crate) records: Vec<Record<D>>,
    bones: Vec<Pose<D>>,
    /// The corners of their paths, in world space.
    corners: Vec<Corner<D>>,
}

impl<D: Dimension> Past<D> {
    pub(crate) fn find(&self, slot: u32) -> Option<&Record<D>> {
        // Often every slot is recorded, and then a record's index is its slot.
        if let Some(record) = self.records.get(slot as usize).filter(|record| record.actor.slot == slot) {
            return Some(record);
        }
        let at = self.records.binary_search_by_key(&slot, |record| record.actor.slot).ok()?;
        Some(&self.records[at])
    }

    pub(crate) fn bones(&self, record: &Record<D>) -> &[Pose<D>] {
        &self.bones[record.bones.range()]
    }

    pub(crate) fn corners(&self, record: &Record<D>) -> &[Corner<D>] {
        &self.corners[record.corners.range()]
    }

    /// An actor's path through this tick. `before` is its record of the tick before, if it has one.
    pub(crate) fn path(&self, record: &Record<D>, before: Option<&Record<D>>, follow: Follow) -> Path<'_, D> {
        let to = record.transform;
        if record.jumped || before.is_none() && record.placed_at.is_none() {
            return Path::still(to);
        }
        let mut from = before.map_or(to, |before| Transform { mirrored: to.mirrored, ..before.transform });
        let [placing, turn] = match follow {
            Follow::Everything => [false; 2],
            Follow::SteadyAndTurns | Follow::Steady => record.snapped,
            Follow::Velocity => [true; 2],
        };
        from.position = record.placed_at.filter(|_| placing || before.is_none()).unwrap_or(from.position);
        from.rotation = if turn { to.rotation } else { from.rotation };
        Path { link: Link { from, to }, corners: self.corners(record) }
    }
}

/// In a snapshot, each record is followed by its bones and, from format 2, by its corners.
impl<D: Dimension> Value for Past<D> {
    fn visit(&self, sink: &mut impl Sink) {
        let Self { records, bones, corners } = self;
        let parts = |record: &Record<D>| (&bones[record.bones.range()], &corners[record.corners.range()]);
        sink.list(records.iter().map(|record| (record, parts(record))));
    }
}

impl<D: Dimension> Stored for Past<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut past = Self::default();
        for _ in 0..reader.count()? {
            let record: Record<D> = reader.read()?;
            let bones = Span::read(reader, &mut past.bones)?;
            let bends: Vec<Corner<D>> = reader.added_field("corners", 2, Vec::new)?;
            let times = [0.0].into_iter().chain(bends.iter().map(|corner| corner.time)).chain([1.0]);
            require(times.is_sorted(), "corners", "in order of time, from 0 to 1")?;
            let corners = Span::extend(&mut past.corners, bends);
            let bone_reach = reach(&past.bones[bones.range()]);
            past.records.push(Record { bones, corners, bone_reach, ..record });
        }
        reader.require(past.records.is_sorted_by(|a, b| a.actor.slot < b.actor.slot), "in order of slot")?;
        Ok(past)
    }
}

/// The ring buffer of past ticks.
#[derive(Clone, Debug, Default)]
pub(crate) struct History<D: Dimension> {
    /// Tick `t` is at index `t % len`. It holds the latest step and those that are kept before it.
    ring: Vec<Past<D>>,
    /// The ring has no tick up to and including this one, because it was shorter at that time.
    lost: u64,
}

stored!(History<D> { ring } since 2 { lost = 0 });

impl<D: Dimension> History<D> {
    pub(super) fn new(ticks: u32) -> Self {
        Self { ring: alloc::vec![Past::default(); Self::len_for(ticks)], lost: 0 }
    }

    /// Whether it keeps at least these ticks, and no more than any world does.
    pub(super) fn keeps(&self, ticks: u32) -> bool {
        (Self::len_for(ticks)..=Self::len_for(MAX_HISTORY + 1)).contains(&self.ring.len())
    }

    /// Grows the ring to keep at least `ticks`. `latest` is the last tick that was played.
    #[inline]
    fn lengthen(&mut self, ticks: u32, latest: u64) {
        let len = Self::len_for(ticks);
        if len <= self.ring.len() {
            return;
        }
        let held = self.held(latest);
        let mut longer = Self { lost: latest - held, ..Self::new(ticks) };
        for tick in (0..held).map(|ago| latest - ago) {
            let (from, to) = (self.place(tick), longer.place(tick));
            core::mem::swap(&mut self.ring[from], &mut longer.ring[to]);
        }
        *self = longer;
    }

    pub(super) fn played_frames(&self) -> impl Iterator<Item = PlayedFrame> {
        self.ring.iter().flat_map(|past| &past.records).filter_map(|record| record.played)
    }

    pub(super) fn records_mut(&mut self) -> impl Iterator<Item = &mut Record<D>> {
        self.ring.iter_mut().flat_map(|past| &mut past.records)
    }

    fn len_for(ticks: u32) -> usize {
        if ticks == 0 { 0 } else { ticks as usize + 1 }
    }

    /// How many ticks it holds, the latest included.
    fn held(&self, latest: u64) -> u64 {
        latest.saturating_sub(self.lost).min(self.ring.len() as u64)
    }

    fn place(&self, tick: u64) -> usize {
        (tick % self.ring.len() as u64) as usize
    }
}

impl<D: Dimension> Rollback for History<D> {
    fn copy_from(&mut self, other: &Self) {
        let Self { ring, lost } = other;
        self.lost = *lost;
        self.ring.resize_with(ring.len(), Past::default);
        for (past, Past { records, bones, corners }) in self.ring.iter_mut().zip(ring) {
            past.records.clone_from(records);
            past.bones.clone_from(bones);
            past.corners.clone_from(corners);
        }
    }
}

impl<D: Dimension> State<D> {
    /// Between ticks, grows the history to what the settings and definitions need. A defined `rewind` needs one
    /// extra tick, so that a sweep can see where its victims came from.
    #[inline]
    pub(crate) fn lengthen_history(&mut self, definitions: &Definitions<D>, settings: &Settings) {
        let defined = definitions.rewind + u32::from(definitions.rewind > 0);
        self.history.lengthen(settings.history.max(defined), self.tick);
    }

    /// How many ticks before the latest step are kept.
    pub(crate) fn ticks_kept(&self) -> u32 {
        self.history.held(self.tick).saturating_sub(1) as u32
    }

    /// The record of a past step: 0 is the latest. `ticks_ago` must be at most [`ticks_kept`](Self::ticks_kept),
    /// and the world must keep a history.
    pub(crate) fn past(&self, ticks_ago: u32) -> &Past<D> {
        &self.history.ring[self.history.place(self.tick - u64::from(ticks_ago))]
    }

    /// Records the present as this tick.
    pub(crate) fn record(&mut self, definitions: &Definitions<D>) {
        if self.history.ring.is_empty() {
            return;
        }
        let place = self.history.place(self.tick);
        let mut past = core::mem::take(&mut self.history.ring[place]);
        past.records.clear();
        past.bones.clear();
        past.corners.clear();
        for slot in self.actors.iter() {
            let id = self.actors.definition[slot as usize];
            let definition = &definitions[id];
            let played = self.playing.get(slot).and_then(|playing| playing.now);
            let matters = definition.boxes.roles.meets(Roles::RECORDED)
                || played
                    .is_some_and(|played| definitions[played.move_id].boxes.roles.meets(Roles::RECORDED));
            if matters && definition.is_recorded() {
                let bones = self.skeletons.now(slot);
                let (placed_at, snapped) = self.placing(slot);
                let record = Record {
                    actor: self.actors.id(slot),
                    born: self.actors.details[slot as usize].born,
                    definition: id,
                    played,
                    off: self.tags_and_switches(slot, definition).off,
                    jumped: self.stands_still(slot),
                    transform: self.transform(slot),
                    placed_at,
                    snapped,
                    bones: Span::extend(&mut past.bones, bones.iter().copied()),
                    corners: Span::extend(&mut past.corners, self.corners_in_world(slot)),
                    bone_reach: reach(bones),
                };
                past.records.push(record);
            }
        }
        self.history.ring[place] = past;
    }

    /// A record's `placed_at` and `snapped`.
    #[inline]
    fn placing(&self, slot: u32) -> (Option<D::Vec>, [bool; 2]) {
        let (actors, mut is_placed, mut snapped) = (&self.actors, false, [false; 2]);
        for slot in self.pins.ancestry(slot) {
            is_placed |=
                actors.has(slot, Flags::NEW) || actors.placed_at(slot) != actors.last_position[slot as usize];
            snapped[0] |= !actors.is_placed_steadily(slot);
            snapped[1] |= !actors.is_turned_steadily(slot);
        }
        let placed_at = || match self.pins.parent(slot) {
            None => actors.placed_at(slot),
            Some(_) => bounded(self.transform_at(slot, Follow::Velocity, 0.0).position),
        };
        (is_placed.then(placed_at), snapped)
    }

    /// An actor's world position at each corner of the path of its outermost parent, or of its own path.
    #[inline]
    fn corners_in_world(&self, slot: u32) -> impl Iterator<Item = Corner<D>> {
        self.paths.corners(self.pins.outermost(slot)).iter().map(move |&Corner { time, .. }| Corner {
            time,
            position: bounded(self.transform_at(slot, Follow::Steady, time).position),
        })
    }
}
