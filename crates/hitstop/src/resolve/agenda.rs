//! Judges, in order of time, the events by which one attack affects another: clashes, rebounds and stops at walls.
//!
//! Between those events attacks are independent, so each attack's hit log is advanced only as far as the next event
//! needs.

use alloc::vec::Vec;

use super::clash::Standings;
use super::log::Log;
use crate::contact::{Clashing, Timing, WallEntry};
use crate::events::MissReason;
use crate::sort::CompactSort;

/// An event to judge: an index into the clashes, the meetings or the wall entries.
#[derive(Clone, Copy, Debug)]
enum Item {
    Clash(usize),
    Rebound(usize),
    Stop(usize),
}

/// The step's clashes, rebounds and stops, as a queue in order of time.
#[derive(Clone, Debug, Default)]
pub(super) struct Agenda {
    /// Each with its sort key: the bits of its times, which sort correctly since they are never negative, and a
    /// geometry index to break ties.
    items: Vec<([u32; 2], u32, Item)>,
    pub(super) standings: Standings,
}

impl Agenda {
    /// Judges every event. Adds the geometry indexes of the wall entries that stopped their attackers to `stops`.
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
            // Clashes at the same time are ordered by how far along a ray they are.
            ([when.time, a.timing.time.min(b.timing.time)].map(f32::to_bits), a.geometry, Item::Clash(at))
        }));
        if !log.halts.is_empty() {
            // A halt is sorted a little late, so that any clash that ties with it is judged first.
            let late = |when: Timing, kind| [(when.time + Timing::MAX_TIE).to_bits(), u32::MAX - kind];
            let rebounds = log.meetings.iter().enumerate().filter(|(_, meeting)| meeting.turns_back);
            items.extend(
                rebounds.map(|(at, meeting)| (late(meeting.timing, 1), meeting.geometry, Item::Rebound(at))),
            );
            let stopping = walls.iter().enumerate().filter(|(_, entry)| entry.stops);
            items.extend(stopping.map(|(at, entry)| (late(entry.when, 0), entry.geometry, Item::Stop(at))));
        }
        items.compact_sort_by_key(|&(times, geometry, _)| (times, geometry));

        for &(.., item) in &*items {
            match item {
                Item::Clash(at) => standings.judge(&clashes[at], clash_margin, log),
                Item::Rebound(at) => {
                    let (attack, until) = (log.meetings[at].key.group.attack, log.meetings[at].timing);
                    log.advance(attack, |timing| !timing.is_after(until, tolerance));
                }
                Item::Stop(at) => {
                    let WallEntry { group, timing: until, when, geometry, .. } = walls[at];
                    log.advance(group.attack, |timing| !timing.is_after(until, tolerance));
                    if !log.ledger.has_ended(group)
                        && log.halts.halted_before(group.attack.slot, when, tolerance).is_none()
                    {
                        log.halts.halt(group.attack.slot, when, MissReason::Ended);
                        stops.push(geometry);
                    }
                }
            }
        }
    }
}
