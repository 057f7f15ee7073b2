//! Who hit whom: contacts in, outcomes out.
//!
//! Nothing here sees a coordinate, so 2D and 3D cannot come to differ. Each stage judges all its
//! contacts together, and each sort has a total key, so the order in which contacts were found decides
//! nothing.

mod agenda;
mod choice;
mod clash;
mod contests;
mod log;
mod order;
mod walls;

use alloc::vec::Vec;

pub(crate) use clash::ClashResult;

use self::agenda::Agenda;
use self::log::Log;
use crate::contact::{Contact, ContactLists, WallEntry};
use crate::define::Settings;
use crate::events::MissReason;
use crate::state::Ledger;

/// What a step decided.
#[derive(Clone, Debug, Default)]
pub(crate) struct Decisions {
    pub(crate) clashes: Vec<ClashResult>,
    /// The contacts that landed, by attack and then in the order logged.
    pub(crate) landed: Vec<Contact>,
    /// The entries that give a wall event.
    pub(crate) walls: Vec<WallEntry>,
    /// The sites of the walls that stopped their attackers.
    pub(crate) stops: Vec<u32>,
    /// The sites of contacts that came too late.
    pub(crate) dropped: Vec<(u32, MissReason)>,
    /// Copies from `landed`, for the contests to sort.
    entrants: Vec<Contact>,
    agenda: Agenda,
}

#[inline]
pub(crate) fn resolve(
    findings: &mut ContactLists,
    ledger: &mut Ledger,
    decisions: &mut Decisions,
    settings: &Settings,
    tick: u64,
) {
    decisions.clashes.clear();
    decisions.landed.clear();
    decisions.walls.clear();
    decisions.dropped.clear();
    decisions.stops.clear();
    if findings.contacts.is_empty() && findings.clashes.is_empty() && findings.walls.is_empty() {
        return;
    }

    let tolerance = settings.tolerance;
    walls::cut_short(findings, tolerance, &mut decisions.dropped);
    let ContactLists { contacts, clashes, walls, halts, .. } = findings;
    choice::choose(contacts, halts, tolerance);
    let mut log = Log { meetings: contacts, halts, ledger, dropped: &mut decisions.dropped, tolerance };
    log.sort();
    if !clashes.is_empty() || !log.halts.is_empty() {
        decisions.agenda.run((clashes, walls), settings.clash_margin, &mut log, &mut decisions.stops);
        decisions.clashes.extend(decisions.agenda.standings.results());
    }
    log.finish(&mut decisions.landed);
    walls::spare(walls, halts, tolerance);
    walls::report(walls, tick, ledger, &mut decisions.walls);
    contests::trades(&mut decisions.landed, &mut decisions.entrants);
    contests::one_hit(&mut decisions.landed, &mut decisions.entrants, tolerance);
}
