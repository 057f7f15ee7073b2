//! The entries of the hit log that can expire before their attacks end.
//!
//! Most are visited on every tick. One with a long `rehit` is *parked* instead, for as many steps as it would last at
//! the fastest pace, and then catches up with the time that has really passed. So an entry is visited a few hundred
//! times at most, however long it waits. Which entries are parked is not state.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use super::entry::{ExpiringEntry, Watch};
use super::keys::LogKey;
use crate::define::{Elapsed, Rate};
use crate::fault::Fault;
use crate::limits::MAX_RATE;
use crate::saved::{Reader, Sink, Stored, Value, counted};
use crate::storage::{Pool, Rollback, Table};

/// An entry with fewer ticks left is not worth parking.
const LEAST_PARKED: u32 = 4 * MAX_RATE as u32;

#[inline]
fn is_worth_parking(entry: &ExpiringEntry) -> bool {
    entry.ticks.is_some_and(|ticks| ticks.get() >= LEAST_PARKED)
        && !entry.touched
        && entry.watch() == Watch::Nothing
}

/// An entry as it was when it was parked, and its attacker's clock then.
#[derive(Clone, Copy, Debug)]
struct Parked {
    entry: ExpiringEntry,
    since: Elapsed,
    /// The step in which to look at it again.
    alarm: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Expiring {
    awake: Table<LogKey, ExpiringEntry>,
    parked: Table<LogKey, Parked>,
    /// Some entry has come to `awake` that may be worth parking.
    may_park: bool,
    /// By the slot of each attacker that has had a parked entry.
    clocks: Pool<Elapsed>,
    /// Counts the steps, for the alarms.
    step: u64,
    /// Derived: a priority queue of the alarms. Some may be of entries that are gone.
    alarms: BinaryHeap<Reverse<(u64, LogKey)>>,
}

impl Expiring {
    pub(super) fn len(&self) -> usize {
        self.awake.len() + self.parked.len()
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &LogKey> {
        self.awake.keys().chain(self.parked.keys())
    }

    /// If there is such an entry, which touches keep it from expiring.
    #[inline]
    pub(super) fn watch(&self, key: LogKey) -> Option<Watch> {
        self.awake.get(key).map(ExpiringEntry::watch).or_else(|| self.parked.get(key).map(|_| Watch::Nothing))
    }

    pub(super) fn any_watches(&self, watch: Watch) -> bool {
        self.awake.values().any(|entry| entry.watch() == watch)
    }

    #[inline]
    pub(super) fn insert(&mut self, key: LogKey, entry: ExpiringEntry) {
        self.may_park |= is_worth_parking(&entry);
        self.awake.insert(key, entry);
    }

    pub(super) fn remove(&mut self, key: LogKey) {
        self.awake.remove(key);
        self.parked.remove(key);
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&LogKey) -> bool) {
        self.awake.retain(|key, _| keep(key));
        self.parked.retain(|key, _| keep(key));
    }

    pub(super) fn note_touch(&mut self, key: LogKey) {
        if let Some(entry) = self.awake.get_mut(key).filter(|entry| entry.watch() != Watch::Nothing) {
            entry.touched = true;
        }
    }

    /// Ends a tick, as [`Ledger::advance`](super::Ledger::advance) does. Returns whether there was any entry for contact
    /// damage.
    #[inline]
    pub(super) fn advance(
        &mut self,
        (rate, waits): (impl Fn(u32) -> Rate, impl Fn(u32) -> bool),
        in_mercy: impl Fn(u32) -> bool,
        all_contacts: bool,
    ) -> bool {
        if !self.clocks.is_empty() {
            self.wake();
            self.clocks
                .iter_mut()
                .filter(|(slot, _)| !waits(*slot))
                .for_each(|(slot, clock)| clock.add(rate(slot)));
        }
        let mut any_contact_damage = false;
        self.awake.retain(|key, entry| {
            let attacker = key.group.attack.slot;
            if entry.ticks.is_none() {
                any_contact_damage |= !entry.reentry;
                let rate = || if all_contacts { rate(attacker) } else { Rate::ZERO };
                return entry.outlasts_step(|| in_mercy(key.life.slot), rate);
            }
            if !waits(attacker) {
                entry.count_down(|spent| rate(attacker).carry(spent));
            }
            entry.ticks.is_some()
        });
        if core::mem::take(&mut self.may_park) {
            self.park();
        }
        any_contact_damage
    }

    /// Drops the `reentry` entries whose boxes have stopped touching, if `all_contacts` are known.
    pub(super) fn drop_exits(&mut self, all_contacts: bool) {
        self.awake.retain(|_, entry| core::mem::take(&mut entry.touched) || !entry.reentry || !all_contacts);
    }

    fn park(&mut self) {
        let Self { awake, parked, clocks, step, alarms, .. } = self;
        awake.retain(|&key, &mut entry| {
            let (stays, left) = (!is_worth_parking(&entry), entry.ticks.map_or(0, u32::from));
            if !stays {
                let since = *clocks.entry(key.group.attack.slot, Elapsed::default());
                let alarm = *step + u64::from(left / MAX_RATE as u32);
                parked.insert(key, Parked { entry, since, alarm });
                alarms.push(Reverse((alarm, key)));
            }
            stays
        });
    }

    /// Starts a step, with the entries that might expire in it awake.
    fn wake(&mut self) {
        self.step += 1;
        if self.alarms.len() > 2 * self.parked.len() {
            self.set_alarms();
        }
        while let Some(&Reverse((_, key))) =
            self.alarms.peek().filter(|Reverse((alarm, _))| *alarm <= self.step)
        {
            self.alarms.pop();
            if let Some(entry) = self.parked.get(key).map(|parked| self.caught_up(&key, parked)) {
                self.parked.remove(key);
                self.insert(key, entry);
            }
        }
        if self.parked.is_empty() {
            self.clocks.clear();
        }
    }

    fn caught_up(&self, key: &LogKey, &Parked { mut entry, since, .. }: &Parked) -> ExpiringEntry {
        let now = self.clocks.get(key.group.attack.slot).unwrap_or(&since);
        entry.count_down(|spent| now.carry_since(since, spent));
        entry
    }

    fn set_alarms(&mut self) {
        self.alarms.clear();
        self.alarms.extend(self.parked.iter().map(|(&key, parked)| Reverse((parked.alarm, key))));
    }
}

impl Rollback for Expiring {
    #[inline]
    fn copy_from(&mut self, other: &Self) {
        let Self { awake, parked, may_park, clocks, step, alarms: _ } = other;
        self.awake.copy_from(awake);
        self.parked.copy_from(parked);
        self.clocks.copy_from(clocks);
        // A snapshot's bytes and checksum look the clocks up.
        self.clocks.reindex();
        (self.may_park, self.step) = (*may_park, *step);
    }

    fn reindex(&mut self) {
        self.awake.reindex();
        self.parked.reindex();
        self.set_alarms();
    }
}

/// In a snapshot's bytes and checksum, every entry is awake.
impl Value for Expiring {
    fn visit(&self, sink: &mut impl Sink) {
        let parked = self.parked.iter().map(|(key, parked)| (key, self.caught_up(key, parked)));
        sink.set(counted(self.awake.iter().map(|(key, &entry)| (key, entry)).chain(parked)));
    }
}

impl Stored for Expiring {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        Ok(Self { awake: reader.read()?, may_park: true, ..Self::default() })
    }
}
