//! Resolves wall entries: ends groups at walls, drops what they would have hit later, and picks the wall events.

use alloc::vec::Vec;

use crate::contact::{ContactLists, Halts, Timing, WallEntry};
use crate::events::MissReason;
use crate::sort::CompactSort;
use crate::state::{GroupKey, Ledger};

/// Drops the contacts, clashes and stops that come after their group has ended at a wall.
pub(super) fn cut_short(lists: &mut ContactLists, tolerance: f32, dropped: &mut Vec<(u32, MissReason)>) {
    let ContactLists { contacts, clashes, walls, .. } = lists;
    if walls.is_empty() {
        return;
    }
    // Times are never negative, so their bits sort in the same order.
    walls.compact_sort_by_key(|entry| {
        (entry.group, entry.timing.time.to_bits(), entry.hitbox, entry.geometry)
    });
    let is_late = |group: GroupKey, timing: Timing| {
        let first = walls.partition_point(|entry| entry.group < group);
        let end = walls[first..].iter().take_while(|entry| entry.group == group).find(|entry| entry.ends);
        end.is_some_and(|end| timing.is_after(end.timing, tolerance))
    };
    contacts.retain(|contact| {
        let late = is_late(contact.key.group, contact.timing);
        if late {
            dropped.push((contact.geometry, MissReason::Ended));
        }
        !late
    });
    clashes.retain(|clash| !clash.sides.iter().any(|side| is_late(side.group, side.timing)));
    for entries in walls.chunk_by_mut(|a, b| a.group == b.group) {
        let end = entries.iter().find(|entry| entry.ends).map(|entry| entry.timing);
        for entry in entries {
            entry.stops &= end.is_some_and(|end| !entry.timing.is_after(end, tolerance));
        }
    }
}

/// Drops the wall entries that come after their actor halted.
pub(super) fn spare(walls: &mut Vec<WallEntry>, halts: &Halts, tolerance: f32) {
    walls.retain(|entry| halts.halted_before(entry.group.attack.slot, entry.when, tolerance).is_none());
}

/// Reports the groups that have just gone into a wall, and ends those that end there. `walls` is in the
/// order that `cut_short` left.
pub(super) fn report(walls: &[WallEntry], tick: u64, ledger: &mut Ledger, events: &mut Vec<WallEntry>) {
    for entries in walls.chunk_by(|a, b| a.group == b.group) {
        ledger.update(entries[0].group, |group| {
            if !group.ended {
                group.ended = entries.iter().any(|entry| entry.ends);
                if group.in_wall.replace(tick) != Some(tick.wrapping_sub(1)) {
                    events.push(WallEntry { ends: group.ended, ..entries[0] });
                }
            }
        });
    }
}
