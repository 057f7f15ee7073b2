//! Where actors were, for rewinding.

use alloc::vec::Vec;

use super::skeletons::Span;
use super::{Cue, State};
use crate::define::{Definitions, Roles};
use crate::error::Fault;
use crate::geometry::{Dimension, Pose, Transform, Vector, sqrt};
use crate::ids::{ActorDefId, ActorId};
use crate::saved::{Reader, Sink, Stored, Value, stored};

/// All that places one actor's boxes on one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Record<D: Dimension> {
    pub(crate) actor: ActorId,
    pub(crate) born: u32,
    pub(crate) definition: ActorDefId,
    pub(crate) cue: Option<Cue>,
    pub(crate) off: u64,
    /// It came here by a teleport or a change of facing.
    pub(crate) jumped: bool,
    pub(crate) transform: Transform<D>,
    bones: Span,
    /// Derived: how far from its position the farthest of those bones is.
    pub(crate) bone_reach: f32,
}

stored!(Record<D> { actor, born, definition, cue, off, jumped, transform } derived { bones, bone_reach });

fn reach<D: Dimension>(bones: &[Pose<D>]) -> f32 {
    sqrt(bones.iter().map(|bone| bone.position.length_squared()).fold(0.0, f32::max))
}

/// The actors that could be struck on one tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Past<D: Dimension> {
    /// In order of slot.
    pub(crate) records: Vec<Record<D>>,
    bones: Vec<Pose<D>>,
}

impl<D: Dimension> Past<D> {
    pub(crate) fn find(&self, slot: u32) -> Option<&Record<D>> {
        // Slots are often all recorded, and then each is at its own number.
        if let Some(record) = self.records.get(slot as usize).filter(|record| record.actor.slot == slot) {
            return Some(record);
        }
        let at = self.records.binary_search_by_key(&slot, |record| record.actor.slot).ok()?;
        Some(&self.records[at])
    }

    pub(crate) fn bones(&self, record: &Record<D>) -> &[Pose<D>] {
        &self.bones[record.bones.range()]
    }
}

/// In a snapshot, each record is followed by its bones.
impl<D: Dimension> Value for Past<D> {
    fn show(&self, sink: &mut impl Sink) {
        let Self { records, bones } = self;
        sink.list(records.iter().map(|record| (record, &bones[record.bones.range()])));
    }
}

impl<D: Dimension> Stored for Past<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let (mut records, mut bones) = (Vec::new(), Vec::new());
        for _ in 0..reader.count()? {
            let record: Record<D> = reader.read()?;
            let span = Span::read(reader, &mut bones)?;
            records.push(Record { bones: span, bone_reach: reach(&bones[span.range()]), ..record });
        }
        reader.require(records.is_sorted_by(|a, b| a.actor.slot < b.actor.slot), "in order of slot")?;
        Ok(Self { records, bones })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History<D: Dimension> {
    /// Tick t is at t modulo the length: the latest step, and those that are kept before it.
    ring: Vec<Past<D>>,
}

stored!(History<D> { ring });

impl<D: Dimension> History<D> {
    pub(super) fn new(ticks: u32) -> Self {
        Self { ring: alloc::vec![Past::default(); Self::len_for(ticks)] }
    }

    pub(super) fn keeps(&self, ticks: u32) -> bool {
        self.ring.len() == Self::len_for(ticks)
    }

    pub(super) fn cues(&self) -> impl Iterator<Item = Cue> {
        self.ring.iter().flat_map(|past| &past.records).filter_map(|record| record.cue)
    }

    fn len_for(ticks: u32) -> usize {
        if ticks == 0 { 0 } else { ticks as usize + 1 }
    }

    fn place(&self, tick: u64) -> usize {
        (tick % self.ring.len() as u64) as usize
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        let Self { ring } = other;
        self.ring.resize_with(ring.len(), Past::default);
        for (past, Past { records, bones }) in self.ring.iter_mut().zip(ring) {
            past.records.clone_from(records);
            past.bones.clone_from(bones);
        }
    }
}

impl<D: Dimension> State<D> {
    /// How many ticks before the latest step are kept.
    pub(crate) fn ticks_kept(&self) -> u32 {
        self.tick.min(self.history.ring.len() as u64).saturating_sub(1) as u32
    }

    /// The latest step, or one up to [`ticks_kept`](Self::ticks_kept) before it, if any are.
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
        for slot in self.actors.iter() {
            let id = self.actors.definition[slot as usize];
            let definition = &definitions[id];
            let cue = self.playing.get(slot).and_then(|playing| playing.now);
            let struck = definition.boxes.roles.meets(Roles::STRUCK)
                || cue.is_some_and(|cue| definitions[cue.action].boxes.roles.meets(Roles::STRUCK));
            if struck && definition.recorded {
                let bones = self.skeletons.now(slot);
                past.records.push(Record {
                    actor: self.actors.id(slot),
                    born: self.actors.details[slot as usize].born,
                    definition: id,
                    cue,
                    off: self.stance(slot, definition).off,
                    jumped: self.has_jumped(slot),
                    transform: self.transform(slot),
                    bones: Span { start: past.bones.len() as u32, len: bones.len() as u32 },
                    bone_reach: reach(bones),
                });
                past.bones.extend_from_slice(bones);
            }
        }
        self.history.ring[place] = past;
    }
}
