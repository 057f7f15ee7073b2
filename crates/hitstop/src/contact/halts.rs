//! Halts: an actor *halts* when a rebound or a wall ends its travel partway through a tick.
//!
//! Detection lists the halts that it expects, and the resolver records those that happen. Contacts that come after
//! a halt are then dropped.

use alloc::vec::Vec;

use super::Timing;
use crate::events::MissReason;
use crate::sort::CompactSort;

/// One actor's expected halt, and what came of it.
#[derive(Clone, Copy, Debug)]
struct Halt {
    slot: u32,
    /// The earliest halt that detection found. It may not happen, if the game vetoes it or its group ends first.
    expected: Timing,
    /// When it did halt, and the reason to give for its hitboxes' later misses.
    happened: Option<(Timing, MissReason)>,
}

/// The halts of one step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Halts {
    /// In order of slot.
    halts: Vec<Halt>,
    /// Sorted pairs: the slot of an actor that a halt stops, and that halt's index. A halt stops its own actor and
    /// all that are pinned to it.
    riders: Vec<(u32, u32)>,
}

impl Halts {
    /// Sets the expected `halts`, which are in order of slot. `pinned` pairs each pinned actor with each of its
    /// ancestors.
    pub(crate) fn expect(
        &mut self,
        halts: impl Iterator<Item = (u32, Timing)>,
        pinned: impl Iterator<Item = (u32, u32)>,
    ) {
        self.halts.extend(halts.map(|(slot, expected)| Halt { slot, expected, happened: None }));
        let place = |slot| self.halts.binary_search_by_key(&slot, |halt| halt.slot).ok();
        let carried = self.halts.iter().map(|halt| (halt.slot, halt.slot)).chain(pinned);
        self.riders.extend(carried.filter_map(|(slot, above)| Some((slot, place(above)? as u32))));
        self.riders.compact_sort();
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.halts.clear();
        self.riders.clear();
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.halts.is_empty()
    }

    /// The slots of the actors that a halt would stop, once each.
    pub(crate) fn riders(&self) -> impl Iterator<Item = u32> {
        self.riders.chunk_by(|a, b| a.0 == b.0).map(|same| same[0].0)
    }

    /// Whether an actor is expected to have halted before a time.
    pub(crate) fn is_beyond_expected(&self, slot: u32, when: Timing, tolerance: f32) -> bool {
        self.of(slot).any(|halt| when.is_after(halt.expected, tolerance))
    }

    /// Whether an actor halted at the time that was expected.
    pub(crate) fn rests_as_expected(&self, slot: u32, tolerance: f32) -> bool {
        self.of(slot).any(|halt| halt.happened.is_some_and(|(at, _)| at.is_tied(halt.expected, tolerance)))
    }

    /// If an actor halted before `when`, the reason why its hitboxes miss at that time.
    #[inline]
    pub(crate) fn halted_before(&self, slot: u32, when: Timing, tolerance: f32) -> Option<MissReason> {
        let mut happened = self.of(slot).filter_map(|halt| halt.happened);
        happened.find(|&(at, _)| when.is_after(at, tolerance)).map(|(_, reason)| reason)
    }

    /// When an actor halted, if it did.
    pub(crate) fn time_of(&self, slot: u32) -> Option<f32> {
        self.of(slot).filter_map(|halt| Some(halt.happened?.0.time)).reduce(f32::min)
    }

    pub(crate) fn halt(&mut self, slot: u32, when: Timing, reason: MissReason) {
        if let Ok(at) = self.halts.binary_search_by_key(&slot, |halt| halt.slot) {
            let happened = &mut self.halts[at].happened;
            *happened = happened.filter(|(before, _)| before.time <= when.time).or(Some((when, reason)));
        }
    }

    #[inline]
    fn of(&self, slot: u32) -> impl Iterator<Item = &Halt> {
        let own = self.riders[self.riders.partition_point(|&(rider, _)| rider < slot)..].iter();
        own.take_while(move |&&(rider, _)| rider == slot).map(|&(_, place)| &self.halts[place as usize])
    }
}
