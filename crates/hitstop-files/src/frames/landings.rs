//! How often a hit group lands in one pass of its move, on a victim that all its hitboxes touch.
//!
//! A sweep over the ticks on which hitboxes start and end gives stretches with one winning hitbox, and the
//! hits in each are counted by division. So the work does not grow with the length of the move. Hitstop holds
//! the frame and the `rehit` timer alike, and changes nothing here.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::document::BoxEntry;

/// A hitbox, with the first and last ticks on which it is live.
pub(super) struct Live<'a> {
    pub(super) hitbox: &'a BoxEntry,
    pub(super) ticks: [u32; 2],
}

/// Hits by one hitbox, evenly spaced.
pub(super) struct Landing<'a> {
    pub(super) hitbox: &'a BoxEntry,
    pub(super) count: u32,
    pub(super) last_tick: u32,
}

/// The hits of one group, in order of time.
pub(super) fn landings<'a>(group: &[Live<'a>]) -> Vec<Landing<'a>> {
    let mut landings: Vec<Landing<'_>> = Vec::new();
    // The first tick on which the log lets it land again, if any, and the tick after the last stretch.
    let (mut ready, mut touched_until, mut logged) = (Some(1), 1, 0);
    for (hitbox, [first, last]) in stretches(group) {
        if first > touched_until
            && landings.last().is_some_and(|landing| landing.hitbox.reentry == Some(true))
        {
            ready = Some(first);
        }
        touched_until = last + 1;
        let Some(start) = ready.map(|ready| first.max(ready)).filter(|&start| start <= last) else {
            continue;
        };
        let spacing = hitbox.rehit.filter(|&ticks| ticks > 0);
        let room = hitbox.max_hits.map_or(u32::MAX, |most| most.saturating_sub(logged).max(1));
        let count = spacing.map_or(1, |spacing| (last - start) / spacing + 1).min(room);
        let last_tick = start + (count - 1) * spacing.unwrap_or(0);
        landings.push(Landing { hitbox, count, last_tick });
        if count == room {
            break;
        }
        logged += count;
        ready = spacing.map(|spacing| last_tick.saturating_add(spacing));
    }
    landings
}

/// Ranges of ticks in order, each with the live hitbox that wins there: by `priority`, and then the earliest listed.
fn stretches<'a>(group: &[Live<'a>]) -> Vec<(&'a BoxEntry, [u32; 2])> {
    let mut changes = Vec::new();
    for (index, &Live { ticks: [first, last], .. }) in group.iter().enumerate() {
        changes.extend([(first, index), (last + 1, index)]);
    }
    changes.sort_unstable();
    let (mut live, mut stretches) = (BTreeSet::new(), Vec::new());
    for (&(tick, index), &(next_tick, _)) in changes.iter().zip(changes.iter().skip(1)) {
        let rank = (Reverse(group[index].hitbox.priority.unwrap_or(0)), index);
        if !live.insert(rank) {
            live.remove(&rank);
        }
        if let Some(&(_, winner)) = live.first().filter(|_| tick < next_tick) {
            stretches.push((group[winner].hitbox, [tick, next_tick - 1]));
        }
    }
    stretches
}
