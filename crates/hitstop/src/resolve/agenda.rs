//! The moments at which one attack affects another, judged in order of time: clashes, rebounds and stops.
//!
//! Between them attacks do not depend on each other, so each is taken only as far as the next needs.

use alloc::vec::Vec;

use super::clash::Standings;
use super::log::Log;
use crate::contact::{Clashing, Timing, WallEntry};
use crate::events::MissReason;

/// A place among the clashes, the meetings or the wall entries.
#[derive(Clone, Copy, Debug)]
enum Item {
    Clash(usize),
    Rebound(usize),
    Stop(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Agenda {
    /// With the bits of their times, which are never negative and so are in order, and a site to break ties.
    items: Vec<([u32; 2], u32, Item)>,
    pub(super) standings: Standings,
}

impl Agenda {
    /// Judges them all, and adds the sites of the walls that stopped their attackers to `stops`.
    pub(super) fn run(
        &mut self,
        (clashes, walls): (&mut [Clashing], &[WallEntry]),
        clash_margin: u32,
        log: &mut Log<'_>,
        stops: &mut Vec<u32>,
    ) {
        let (Self { items, standings }, tolerance) = (self, log.tolerance);
        standings.begin(clashes, tolerance);
        items.clear();
        items.extend(clashes.iter().enumerate().map(|(at, Clashing { sides: [a, b], when })| {
            // Clashes at one time are in the order in which a ray comes to them.
            ([when.time, a.timing.time.min(b.timing.time)].map(f32::to_bits), a.site, Item::Clash(at))
        }));
        if !log.halts.is_empty() {
            // A halt waits for the clashes that may be tied with it.
            let late = |when: Timing, kind| [(when.time + Timing::WINDOW).to_bits(), u32::MAX - kind];
            let rebounds = log.meetings.iter().enumerate().filter(|(_, meeting)| meeting.turns_back);
            items.extend(
                rebounds.map(|(at, meeting)| (late(meeting.timing, 1), meeting.site, Item::Rebound(at))),
            );
            let stopping = walls.iter().enumerate().filter(|(_, entry)| entry.stops);
            items.extend(stopping.map(|(at, entry)| (late(entry.when, 0), entry.site, Item::Stop(at))));
        }
        items.sort_unstable_by_key(|&(times, site, _)| (times, site));

        for &(.., item) in &*items {
            match item {
                Item::Clash(at) => standings.judge(&clashes[at], clash_margin, log),
                Item::Rebound(at) => {
                    let (attack, until) = (log.meetings[at].key.group.attack, log.meetings[at].timing);
                    log.advance(attack, |timing| !timing.is_after(until, tolerance));
                }
                Item::Stop(at) => {
                    let WallEntry { group, timing: until, when, site, .. } = walls[at];
                    log.advance(group.attack, |timing| !timing.is_after(until, tolerance));
                    if !log.ledger.has_ended(group)
                        && log.halts.halted_before(group.attack.slot, when, tolerance).is_none()
                    {
                        log.halts.halt(group.attack.slot, when, MissReason::Ended);
                        stops.push(site);
                    }
                }
            }
        }
    }
}
