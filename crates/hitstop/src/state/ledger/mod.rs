//! The hit log, which keeps an attack from hitting the same victim on every tick. It also holds the state of each
//! hitbox group, and which attacks are disarmed.
//!
//! Keys are never reused, so an entry whose attack or victim is gone matches nothing. Such garbage is collected in
//! batches, at an amortised constant cost.

mod by_attack;
mod entry;
mod expiring;
mod keys;

use alloc::vec::Vec;

pub(crate) use entry::{Expiry, Watch};
pub(crate) use keys::{GroupKey, LifeKey, LogKey};

use self::by_attack::ByAttack;
use self::entry::ExpiringEntry;
use self::expiring::Expiring;
use super::Timer;
use crate::define::Rate;
use crate::events::MissReason;
use crate::ids::AttackId;
use crate::saved::stored;
use crate::storage::{Rollback, Table, warm_cache};

/// A table with no more groups than this fits in the cache, and is not prefetched.
const CACHED_GROUPS: usize = 4096;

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

/// The hit logs of all attacks, and the state of their groups.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    lasting: Table<LogKey, ()>,
    expiring: Expiring,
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
    /// Derived: false if no entry is for contact damage.
    any_contact_damage: bool,
    by_attack: ByAttack,
    /// The slots of the attackers whose groups have ended in the step under way.
    pub(crate) just_ended: Vec<u32>,
}

stored!(Ledger { lasting, expiring, groups, disarmed, awaits_exits, garbage } since 2 {
    stalled = Table::default(), clashed = Table::default(), dodged = Table::default(),
} derived { any_ended, any_contact_damage, by_attack, just_ended });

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
        let key = LogKey { group, life, box_group: 0 };
        self.dodged.insert(key, ());
        self.by_attack.add(key);
    }

    /// The number of log entries that a group has ever made.
    pub(crate) fn logged(&self, group: GroupKey) -> u32 {
        self.groups.get(group).map_or(0, |group| group.logged)
    }

    /// Looks up a log entry. If there is one, returns which touches keep it from expiring.
    #[inline]
    pub(crate) fn entry(&self, key: LogKey) -> Option<Watch> {
        self.expiring.watch(key).or_else(|| self.lasting.get(key).map(|()| Watch::Nothing))
    }

    #[inline]
    pub(crate) fn awaits_exits(&self) -> bool {
        self.awaits_exits
    }

    /// It may be true although there is no longer any such entry.
    #[inline]
    pub(crate) fn may_hold_contact_damage(&self) -> bool {
        self.any_contact_damage
    }

    #[inline]
    pub(crate) fn note_touches(&mut self, keys: &[LogKey]) {
        keys.iter().for_each(|&key| self.expiring.note_touch(key));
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
        match ExpiringEntry::new(expiry) {
            Some(entry) => self.expiring.insert(key, entry),
            None => self.lasting.insert(key, ()),
        }
        self.awaits_exits |= expiry.reentry;
        self.any_contact_damage |= expiry.hurts_again;
        self.by_attack.add(key);
        if self.garbage > 0 {
            self.garbage = self.garbage.saturating_add(1);
        }
    }

    /// Disarms an attack for the rest of this tick and the next `ticks`.
    pub(crate) fn disarm(&mut self, attack: AttackId, ticks: u32) {
        self.disarmed.insert(attack, Timer::after_this_tick(ticks));
    }

    pub(crate) fn clear_log(&mut self, attack: AttackId) {
        let Self { lasting, expiring, dodged, by_attack, .. } = self;
        by_attack.build(lasting.keys().chain(expiring.keys()).chain(dodged.keys()));
        for key in by_attack.take(attack) {
            lasting.remove(key);
            expiring.remove(key);
            dodged.remove(key);
        }
    }

    /// Ends a tick: counts timers down, and drops the entries that expire. An attack's timers run at the `rate`
    /// of its actor's slot, and pause if that `waits` in a freeze.
    ///
    /// `all_contacts` is false if the step overflowed. A touch may then have been missed, so no entry expires for
    /// lack of one.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        (rate, waits): (impl Fn(u32) -> Rate, impl Fn(u32) -> bool),
        in_mercy: impl Fn(u32) -> bool,
        all_contacts: bool,
    ) {
        self.disarmed.retain(|attack, timer| waits(attack.slot) || timer.count_down(rate(attack.slot)));
        self.any_contact_damage = self.expiring.advance((rate, waits), in_mercy, all_contacts);
        if self.awaits_exits {
            self.expiring.drop_exits(all_contacts);
            self.awaits_exits = self.expiring.any_watches(Watch::TouchAtEnd);
        }
        self.by_attack.discard_if_stale(|| self.lasting.len() + self.expiring.len() + self.dodged.len());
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
        self.expiring.retain(stays);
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
            any_contact_damage: _,
            by_attack: _,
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
        self.any_contact_damage = self.expiring.any_watches(Watch::AnyTouch);
        self.by_attack.discard();
    }

    /// The actor's entries are left for the next garbage collection.
    fn forget(&mut self, _slot: u32) {
        self.note_ending();
    }
}
