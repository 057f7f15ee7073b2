//! The pairs of a sensor and a life that are touching. Enter and exit events come from changes to this list.

use alloc::vec::Vec;

use crate::fault::Fault;
use crate::ids::ActorId;
use crate::saved::{Reader, Sink, Stored, Value, stored};
use crate::storage::Rollback;

/// A sensor and a life that it touches. It has all that their exit event needs, since either may be removed first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Touching {
    pub(crate) actor: ActorId,
    pub(crate) life: ActorId,
    /// The tick of the enter event.
    pub(crate) since: u64,
    pub(crate) actor_data: u64,
    pub(crate) life_data: u64,
    /// An actor's sensor boxes that share this are one sensor.
    pub(crate) sensor_data: u64,
    pub(crate) sensor_props: u32,
}

stored!(Touching { actor, life, since, actor_data, life_data, sensor_data } since 2 { sensor_props = 0 });

impl Touching {
    pub(crate) fn key(&self) -> (ActorId, ActorId, u64) {
        (self.actor, self.life, self.sensor_data)
    }
}

/// The pairs that were touching as the last step ended, in order of [`Touching::key`].
#[derive(Clone, Debug, Default)]
pub(crate) struct SensedPairs(pub(crate) Vec<Touching>);

impl SensedPairs {
    pub(crate) fn find(&self, key: (ActorId, ActorId, u64)) -> Option<&Touching> {
        self.0.binary_search_by_key(&key, Touching::key).ok().map(|at| &self.0[at])
    }

    /// The pairs of one actor's sensors.
    pub(crate) fn of(&self, actor: ActorId) -> impl Iterator<Item = &Touching> {
        let first = self.0.partition_point(|pair| pair.actor < actor);
        self.0[first..].iter().take_while(move |pair| pair.actor == actor)
    }
}

impl Rollback for SensedPairs {
    fn copy_from(&mut self, Self(pairs): &Self) {
        self.0.clone_from(pairs);
    }
}

impl Value for SensedPairs {
    fn visit(&self, sink: &mut impl Sink) {
        self.0.visit(sink);
    }
}

impl Stored for SensedPairs {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let pairs: Vec<Touching> = if reader.format == 1 { read_format_1(reader)? } else { reader.read()? };
        reader.require(pairs.is_sorted_by(|a, b| a.key() < b.key()), "in order").map(|()| Self(pairs))
    }
}

/// Format 1 had a pair for each sensor box, keyed by its move and index. The pairs of one sensor are merged, and
/// the oldest is kept.
fn read_format_1(reader: &mut Reader<'_>) -> Result<Vec<Touching>, Fault> {
    type Key = ((ActorId, ActorId), [u32; 2]);
    let boxes: Vec<(Key, [u64; 4])> = reader.read()?;
    let pairs = boxes.into_iter().map(|(((actor, life), _), [since, actor_data, life_data, sensor_data])| {
        Touching { actor, life, since, actor_data, life_data, sensor_data, sensor_props: 0 }
    });
    let mut pairs: Vec<_> = pairs.collect();
    pairs.sort_by_key(|pair| (pair.key(), pair.since));
    pairs.dedup_by_key(|pair| pair.key());
    Ok(pairs)
}
