//! The hit log, which keeps an attack from hitting the same victim on every tick. It also holds the state of each
//! hitbox group, and which attacks are disarmed.
//!
//! Keys are never reused, so an entry whose attack or victim is gone matches nothing. Such garbage is collected in
//! batches, at an amortised constant cost.

use alloc::vec::Vec;
use core::num::NonZeroU32;

use super::Timer;
use crate::define::Rate;
use crate::events::MissReason;
use crate::ids::{AttackId, pack};
use crate::saved::{stored, variants};
use crate::storage::{Key, Rollback, Table, scatter, warm_cache};

/// Contact damage can land again once the two have been apart for this many ticks.
const TICKS_APART: u8 = 30;

/// A table with no more groups than this fits in the cache, and is not prefetched.
const CACHED_GROUPS: usize = 4096;

/// Identifies a group of hitboxes: its attack, and the group's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GroupKey {
    pub(crate) attack: AttackId,
    pub(crate) number: u32,
}

stored!(GroupKey { attack, number });

/// Identifies a life, from one spawn or reset to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LifeKey {
    pub(crate) slot: u32,
    pub(crate) born: u32,
}

stored!(LifeKey { slot, born });

/// The key of a hit log entry: a group of hitboxes, a victim's life, and a group of that life's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LogKey {
    pub(crate) group: GroupKey,
    pub(crate) life: LifeKey,
    pub(crate) box_group: u32,
}

stored!(LogKey { group, life, box_group });

impl Key for GroupKey {
    #[inline]
    fn hash(&self) -> u64 {
        scatter([self.attack.to_bits(), self.number.into()])
    }
}

impl Key for (GroupKey, GroupKey) {
    fn hash(&self) -> u64 {
        scatter([self.0.hash(), self.1.hash()])
    }
}

impl Key for LogKey {
    #[inline]
    fn hash(&self) -> u64 {
        let Self { group, life, box_group } = *self;
        scatter([group.attack.to_bits(), pack(group.number, box_group), pack(life.slot, life.born)])
    }
}

/// The state of one group of hitboxes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Group {
    /// The number of log entries that it has ever made, for `max_hits`.
    pub(crate) logged: u32,
    pub(crate) ended: bool,
    /// The last tick on which it had a box in a wall.
    pub(crate) in_wall: Option<u64>,
    /// The number of ticks on which it has lost a clash, for `durability`.
    pub(crate) losses: u32,
}

stored!(Group { logged, ended, in_wall } since 2 { losses = 0 });

/// The conditions that remove a log entry before its attack ends, so that the attack can hit again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expiry {
    /// It expires after this many ticks.
    pub(crate) rehit: Option<u32>,
    /// It expires once the boxes stop touching.
    pub(crate) reentry: bool,
    /// Contact damage: it expires when the victim's mercy ends, or after [`TICKS_APART`].
    pub(crate) hurts_again: bool,
    /// The hit can start mercy.
    pub(crate) gives_mercy: bool,
    /// The two are known to end this tick touching, as after a rebound.
    pub(crate) ends_touching: bool,
}

/// A log entry that can expire before its attack ends.
#[derive(Clone, Copy, Debug)]
struct ExpiringEntry {
    ticks: Option<NonZeroU32>,
    reentry: bool,
    /// The boxes have touched in this tick, in the sense of its [`Watch`].
    touched: bool,
    /// For contact damage, the ticks since they last touched.
    apart: Option<u8>,
    mercy: Mercy,
    /// How much of a tick has passed since `ticks` or `apart` last changed, as the fraction of a [`Rate`].
    spent: u32,
}

stored!(ExpiringEntry { ticks, reentry, touched } since 2 { apart = None, mercy = Mercy::None, spent = 0 });

/// How an entry depends on its victim's mercy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mercy {
    None,
    /// The entry is new. If this tick starts mercy, the entry lasts until that ends.
    Awaited,
    /// The victim is in mercy, and the entry expires when that ends.
    Running,
}

variants!(Mercy { None = 0, Awaited = 1, Running = 2 });

/// Which touches keep a log entry from expiring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Watch {
    Nothing,
    AnyTouch,
    /// Touching as the tick ends.
    TouchAtEnd,
}

impl ExpiringEntry {
    /// Advances an entry for contact damage by one step, in which time apart passes at `rate`. Returns whether the
    /// entry stays.
    #[inline]
    fn outlasts_step(&mut self, in_mercy: impl FnOnce() -> bool, rate: impl FnOnce() -> Rate) -> bool {
        let Some(apart) = &mut self.apart else { return true };
        if core::mem::take(&mut self.touched) {
            (*apart, self.spent) = (0, 0);
        } else {
            *apart = apart.saturating_add(rate().carry(&mut self.spent) as u8);
        }
        let was_running = self.mercy == Mercy::Running;
        self.mercy = if self.mercy != Mercy::None && in_mercy() { Mercy::Running } else { Mercy::None };
        *apart < TICKS_APART && (self.mercy == Mercy::Running || !was_running)
    }
}

/// The hit logs of all attacks, and the state of their groups.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    lasting: Table<LogKey, ()>,
    /// Kept apart from `lasting`, since only these are visited on every tick.
    expiring: Table<LogKey, ExpiringEntry>,
    groups: Table<GroupKey, Group>,
    /// The ticks for which each attack stays disarmed, the present one included.
    disarmed: Table<AttackId, Timer>,
    /// Whether any entry has `reentry`, and so waits for its boxes to stop touching.
    awaits_exits: bool,
    /// An estimate of the stale entries: the attacks and lives that have ended since the last collection, plus the
    /// entries made since the first of them ended.
    garbage: u32,
    /// The groups that have lost a clash without ending, and strike nothing until a step in which they are not frozen.
    stalled: Table<GroupKey, ()>,
    /// The pairs of groups that have clashed, the lesser first. They cannot again until neither is frozen.
    clashed: Table<(GroupKey, GroupKey), ()>,
    /// The groups that each life has dodged. Their `box_group` is 0.
    dodged: Table<LogKey, ()>,
    /// Derived: false if no group has ended.
    any_ended: bool,
    /// The slots of the attackers whose groups have ended in the step under way.
    pub(crate) just_ended: Vec<u32>,
}

stored!(Ledger { lasting, expiring, groups, disarmed, awaits_exits, garbage } since 2 {
    stalled = Table::default(), clashed = Table::default(), dodged = Table::default(),
} derived { any_ended, just_ended });

impl Ledger {
    /// The number of log entries, stale ones included.
    pub(crate) fn len(&self) -> usize {
        self.lasting.len() + self.expiring.len()
    }

    /// Why a group cannot hit anything: it has ended, or its attack is disarmed. It is `None` if the group can.
    #[inline(always)]
    pub(crate) fn disabled_reason(&self, group: GroupKey) -> Option<MissReason> {
        if self.has_ended(group) {
            Some(MissReason::Ended)
        } else {
            self.disarmed.get(group.attack).map(|_| MissReason::Disarmed)
        }
    }

    #[inline(always)]
    pub(crate) fn has_ended(&self, group: GroupKey) -> bool {
        self.any_ended && self.groups.get(group).is_some_and(|group| group.ended)
    }

    /// Whether a group has lost a clash on this tick, or has been frozen since it did.
    #[inline(always)]
    pub(crate) fn is_stalled(&self, group: GroupKey) -> bool {
        self.stalled.get(group).is_some()
    }

    /// Counts a tick on which a group has lost a clash. Returns whether that ends it.
    pub(crate) fn lose_clash(&mut self, group: GroupKey, durability: u32) -> bool {
        let has_ended = self.update(group, |group| {
            group.losses = group.losses.saturating_add(1);
            group.ended |= group.losses >= durability;
            group.ended
        });
        if !has_ended {
            self.stalled.insert(group, ());
        }
        has_ended
    }

    /// Whether two groups have clashed, and one or the other has been frozen ever since.
    pub(crate) fn have_clashed(&self, a: GroupKey, b: GroupKey) -> bool {
        self.clashed.get((a.min(b), a.max(b))).is_some()
    }

    pub(crate) fn note_clash(&mut self, a: GroupKey, b: GroupKey) {
        if !self.has_ended(a) && !self.has_ended(b) {
            self.clashed.insert((a.min(b), a.max(b)), ());
        }
    }

    /// As a step begins, lets the groups that are not frozen get over their clashes.
    #[inline]
    pub(super) fn thaw(&mut self, is_frozen: impl Fn(u32) -> bool) {
        self.just_ended.clear();
        self.stalled.retain(|group, ()| is_frozen(group.attack.slot));
        self.clashed.retain(|(a, b), ()| is_frozen(a.attack.slot) || is_frozen(b.attack.slot));
    }

    pub(crate) fn is_dodged(&self, group: GroupKey, life: LifeKey) -> bool {
        self.dodged.get(LogKey { group, life, box_group: 0 }).is_some()
    }

    pub(crate) fn note_dodge(&mut self, group: GroupKey, life: LifeKey) {
        self.dodged.insert(LogKey { group, life, box_group: 0 }, ());
    }

    /// The number of log entries that a group has ever made.
    pub(crate) fn logged(&self, group: GroupKey) -> u32 {
        self.groups.get(group).map_or(0, |group| group.logged)
    }

    /// Looks up a log entry. If there is one, returns which touches keep it from expiring.
    #[inline]
    pub(crate) fn entry(&self, key: LogKey) -> Option<Watch> {
        let watch = |entry: &ExpiringEntry| match entry {
            ExpiringEntry { reentry: true, .. } => Watch::TouchAtEnd,
            ExpiringEntry { apart: Some(_), .. } => Watch::AnyTouch,
            _ => Watch::Nothing,
        };
        self.expiring.get(key).map(watch).or_else(|| self.lasting.get(key).map(|()| Watch::Nothing))
    }

    #[inline]
    pub(crate) fn awaits_exits(&self) -> bool {
        self.awaits_exits
    }

    pub(crate) fn note_touches(&mut self, keys: &[LogKey]) {
        for &key in keys {
            if let Some(entry) = self.expiring.get_mut(key) {
                entry.touched = true;
            }
        }
    }

    /// Prefetches the groups of these keys, if the table is too large to be in the cache.
    pub(crate) fn prefetch(&self, keys: impl Iterator<Item = LogKey>) {
        if self.groups.len() > CACHED_GROUPS {
            warm_cache(keys.map(|key| self.groups.get(key.group).map_or(0, |group| group.logged)));
        }
    }

    #[inline]
    pub(crate) fn update<R>(&mut self, key: GroupKey, change: impl FnOnce(&mut Group) -> R) -> R {
        let group = self.groups.entry(key, Group::default());
        let (had_ended, result) = (group.ended, change(group));
        if group.ended && !had_ended {
            self.any_ended = true;
            self.just_ended.push(key.attack.slot);
        }
        result
    }

    /// Logs a hit or block.
    #[inline]
    pub(crate) fn log(&mut self, key: LogKey, expiry: Expiry) {
        let Expiry { rehit, reentry, hurts_again, gives_mercy, ends_touching } = expiry;
        if rehit.is_some() || reentry || hurts_again {
            let entry = ExpiringEntry {
                ticks: rehit.and_then(NonZeroU32::new),
                reentry,
                touched: hurts_again || reentry && ends_touching,
                apart: hurts_again.then_some(0),
                mercy: if hurts_again && gives_mercy { Mercy::Awaited } else { Mercy::None },
                spent: 0,
            };
            self.expiring.insert(key, entry);
            self.awaits_exits |= reentry;
        } else {
            self.lasting.insert(key, ());
        }
        if self.garbage > 0 {
            self.garbage = self.garbage.saturating_add(1);
        }
    }

    /// Disarms an attack for the rest of this tick and the next `ticks`.
    pub(crate) fn disarm(&mut self, attack: AttackId, ticks: u32) {
        self.disarmed.insert(attack, Timer::after_this_tick(ticks));
    }

    pub(crate) fn clear_log(&mut self, attack: AttackId) {
        self.lasting.retain(|key, ()| key.group.attack != attack);
        self.expiring.retain(|key, _| key.group.attack != attack);
        self.dodged.retain(|key, ()| key.group.attack != attack);
    }

    /// Ends a tick: counts timers down, and drops the entries that expire. An attack's timers run at its `rate`,
    /// and pause if it `waits` in a freeze.
    ///
    /// `all_contacts` is false if the step overflowed. A touch may then have been missed, so no entry expires for
    /// lack of one.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        (rate, waits): (impl Fn(&AttackId) -> Rate, impl Fn(&AttackId) -> bool),
        in_mercy: impl Fn(u32) -> bool,
        all_contacts: bool,
    ) {
        self.disarmed.retain(|attack, timer| waits(attack) || timer.count_down(rate(attack)));
        self.expiring.retain(|LogKey { group: GroupKey { attack, .. }, life, .. }, entry| {
            let Some(ticks) = entry.ticks else {
                return entry.outlasts_step(
                    || in_mercy(life.slot),
                    || if all_contacts { rate(attack) } else { Rate::ZERO },
                );
            };
            if !waits(attack) {
                entry.ticks =
                    NonZeroU32::new(ticks.get().saturating_sub(rate(attack).carry(&mut entry.spent)));
            }
            entry.ticks.is_some()
        });
        if self.awaits_exits {
            self.expiring
                .retain(|_, entry| core::mem::take(&mut entry.touched) || !entry.reentry || !all_contacts);
            self.awaits_exits = self.expiring.values().any(|entry| entry.reentry);
        }
    }

    /// Notes that an attack or a life is gone, and may have left stale entries.
    pub(crate) fn note_ending(&mut self) {
        self.garbage = self.garbage.saturating_add(1);
    }

    /// Whether there is enough garbage to be worth a pass over the ledger and the caller's `others` entries.
    #[inline]
    pub(crate) fn needs_collection(&self, others: usize) -> bool {
        self.garbage > 0
            && self.garbage as usize >= (self.len() + self.groups.len() + self.dodged.len() + others) / 8
    }

    pub(crate) fn collect_garbage(
        &mut self,
        runs: impl Fn(AttackId) -> bool,
        lives: impl Fn(LifeKey) -> bool,
    ) {
        let stays = |key: &LogKey| runs(key.group.attack) && lives(key.life);
        self.lasting.retain(|key, ()| stays(key));
        self.expiring.retain(|key, _| stays(key));
        self.dodged.retain(|key, ()| stays(key));
        self.groups.retain(|group, _| runs(group.attack));
        self.disarmed.retain(|&attack, _| runs(attack));
        self.any_ended &= self.groups.values().any(|group| group.ended);
        self.garbage = 0;
    }
}

impl Rollback for Ledger {
    fn copy_from(&mut self, other: &Self) {
        let Self {
            lasting,
            expiring,
            groups,
            disarmed,
            awaits_exits,
            garbage,
            stalled,
            clashed,
            dodged,
            any_ended: _,
            just_ended: _,
        } = other;
        self.lasting.copy_from(lasting);
        self.expiring.copy_from(expiring);
        self.groups.copy_from(groups);
        self.disarmed.copy_from(disarmed);
        self.stalled.copy_from(stalled);
        self.clashed.copy_from(clashed);
        self.dodged.copy_from(dodged);
        self.awaits_exits = *awaits_exits;
        self.garbage = *garbage;
    }

    fn reindex(&mut self) {
        self.lasting.reindex();
        self.expiring.reindex();
        self.groups.reindex();
        self.disarmed.reindex();
        self.stalled.reindex();
        self.clashed.reindex();
        self.dodged.reindex();
        self.any_ended = self.groups.values().any(|group| group.ended);
    }

    /// The actor's entries are left for the next garbage collection.
    fn forget(&mut self, _slot: u32) {
        self.note_ending();
    }
}
