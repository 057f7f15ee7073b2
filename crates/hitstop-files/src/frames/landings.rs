//! How often each hit group lands in one pass of its move, on a victim that all its hitboxes touch.
//!
//! A sweep over the ticks on which hitboxes start and end gives stretches with one winning hitbox, and the
//! hits in each are counted by division. So the work does not grow with the length of the move.
//!
//! Hitstop holds the frame and the `rehit` timer alike. It matters only where it holds a fast move on a frame between
//! two hitboxes of a group. The group is then clear of its victim, which `reentry` waits for.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::document::BoxEntry;

/// A hitbox, with the first and last ticks on which it is live.
pub(super) struct Live<'a> {
    pub(super) hitbox: &'a BoxEntry,
    pub(super) ticks: [u32; 2],
    /// The last of those ticks stops on a frame past the hitbox's own.
    pub(super) is_passed: bool,
}

/// Hits by one hitbox, evenly spaced.
pub(super) struct Landing<'a> {
    pub(super) hitbox: &'a BoxEntry,
    pub(super) count: u32,
    pub(super) last_tick: u32,
}

/// A range of ticks on which one of a group's hitboxes wins: by `priority`, and then the earliest listed.
struct Stretch<'a> {
    hitbox: &'a BoxEntry,
    ticks: [u32; 2],
    /// The last tick stops on a frame that has no hitbox of the group.
    ends_clear: bool,
}

/// What one group has done so far.
struct Log<'a> {
    landings: Vec<Landing<'a>>,
    /// The first tick on which it can land again, if any.
    ready: Option<u32>,
    /// The last tick of its latest stretch, and whether that ended clear.
    touched: (u32, bool),
    hits: u32,
    has_ended: bool,
}

/// The hits of each group, in order of time.
pub(super) fn landings<'a>(groups: &[Vec<Live<'a>>]) -> Vec<Vec<Landing<'a>>> {
    let of_group = |(index, group): (_, &Vec<_>)| stretches(group).into_iter().map(move |it| (index, it));
    let mut all = Vec::from_iter(groups.iter().enumerate().flat_map(of_group));
    all.sort_by_key(|(_, stretch)| stretch.ticks[0]);
    // Of the ticks on which a stretch ends clear, those after which no hit so far freezes the attacker.
    let mut unfrozen =
        BTreeSet::from_iter(all.iter().filter(|(_, it)| it.ends_clear).map(|(_, it)| it.ticks[1]));

    let new_log =
        |_| Log { landings: Vec::new(), ready: Some(1), touched: (0, false), hits: 0, has_ended: false };
    let mut logs = Vec::from_iter(groups.iter().map(new_log));
    for (index, stretch) in &all {
        let log = &mut logs[*index];
        let (tick, was_clear) = std::mem::replace(&mut log.touched, (stretch.ticks[1], stretch.ends_clear));
        let was_apart = stretch.ticks[0] > tick + 1 || (was_clear && !unfrozen.contains(&tick));
        if let Some([first, last]) = log.land(stretch, was_apart)
            && stretch.hitbox.hitstop.is_some_and(|[attacker, _]| attacker > 0)
        {
            let spacing = stretch.hitbox.rehit.unwrap_or(1).max(1);
            unfrozen.extract_if(first..=last, |tick| (tick - first) % spacing == 0).for_each(drop);
        }
    }
    logs.into_iter().map(|log| log.landings).collect()
}

impl<'a> Log<'a> {
    /// Adds the hits of a stretch, and gives the ticks of the first and the last.
    fn land(&mut self, stretch: &Stretch<'a>, was_apart: bool) -> Option<[u32; 2]> {
        let Stretch { hitbox, ticks: [first, last], .. } = *stretch;
        if was_apart && self.landings.last().is_some_and(|landing| landing.hitbox.reentry == Some(true)) {
            self.ready = Some(first);
        }
        let start =
            self.ready.map(|ready| first.max(ready)).filter(|&start| start <= last && !self.has_ended)?;
        let spacing = hitbox.rehit.filter(|&ticks| ticks > 0);
        let room = hitbox.max_hits.map_or(u32::MAX, |most| most.saturating_sub(self.hits).max(1));
        let count = spacing.map_or(1, |spacing| (last - start) / spacing + 1).min(room);
        let last_tick = start + (count - 1) * spacing.unwrap_or(0);
        self.landings.push(Landing { hitbox, count, last_tick });
        self.hits += count;
        self.has_ended = count == room;
        self.ready = spacing.map(|spacing| last_tick.saturating_add(spacing));
        Some([start, last_tick])
    }
}

/// In order of time.
fn stretches<'a>(group: &[Live<'a>]) -> Vec<Stretch<'a>> {
    let mut changes = Vec::new();
    for (index, &Live { ticks: [first, last], .. }) in group.iter().enumerate() {
        changes.extend([(first, index), (last + 1, index)]);
    }
    changes.sort_unstable();
    let (mut live, mut stretches) = (BTreeSet::new(), Vec::new());
    // The last tick that stops on a frame of a hitbox that has begun.
    let mut covered = 0;
    for (&(tick, index), &(next_tick, _)) in changes.iter().zip(changes.iter().skip(1)) {
        let Live { hitbox, ticks: [_, last], is_passed } = group[index];
        covered = covered.max(last - u32::from(is_passed));
        let rank = (Reverse(hitbox.priority.unwrap_or(0)), index);
        if !live.insert(rank) {
            live.remove(&rank);
        }
        if let Some(&(_, winner)) = live.first().filter(|_| tick < next_tick) {
            let (hitbox, last) = (group[winner].hitbox, next_tick - 1);
            stretches.push(Stretch { hitbox, ticks: [tick, last], ends_clear: covered < last });
        }
    }
    stretches
}
