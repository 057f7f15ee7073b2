//! Who hit whom: contacts in, outcomes out.
//!
//! Nothing here sees a coordinate, so 2D and 3D cannot come to differ. Each stage judges all its
//! contacts together, and each sort has a total key, so the order in which contacts were found decides
//! nothing.

mod choice;
mod clash;
mod contact;
mod contests;
mod ledger;
mod log;
mod order;
mod screen;
mod walls;

use alloc::vec::Vec;

pub(crate) use clash::ClashResult;
pub(crate) use contact::{Clashing, Contact, Findings, Terms, Timing, WallEntry};
pub(crate) use ledger::{GroupKey, Ledger, LifeKey, LogKey};
pub(crate) use screen::{Allegiance, Exposure, screen};

use crate::define::Settings;
use crate::events::MissReason;

/// What a step decided.
#[derive(Clone, Debug, Default)]
pub(crate) struct Decisions {
    pub(crate) clashes: Vec<ClashResult>,
    /// The contacts that landed, by attack and then in the order logged.
    pub(crate) landed: Vec<Contact>,
    /// The entries that give a wall event.
    pub(crate) walls: Vec<WallEntry>,
    /// The sites of contacts that came too late.
    pub(crate) dropped: Vec<(u32, MissReason)>,
    /// Copies from `landed`, for the contests to sort.
    entrants: Vec<Contact>,
}

#[inline]
pub(crate) fn resolve(
    findings: &mut Findings,
    ledger: &mut Ledger,
    decisions: &mut Decisions,
    settings: &Settings,
    tick: u64,
) {
    decisions.clashes.clear();
    decisions.landed.clear();
    decisions.walls.clear();
    decisions.dropped.clear();
    ledger.note_touches(&findings.lingering);
    if findings.contacts.is_empty() && findings.clashes.is_empty() && findings.walls.is_empty() {
        return;
    }

    let tolerance = settings.tolerance;
    walls::cut_short(findings, tolerance, &mut decisions.dropped);
    clash::judge(&mut findings.clashes, settings.clash_margin, ledger, &mut decisions.clashes);
    choice::choose(&mut findings.contacts, tolerance);
    log::enter(&mut findings.contacts, tolerance, ledger, decisions);
    walls::spare(&mut findings.walls, &decisions.landed, tolerance);
    walls::report(&findings.walls, tick, ledger, &mut decisions.walls);
    contests::trades(&mut decisions.landed, &mut decisions.entrants);
    contests::one_hit(&mut decisions.landed, &mut decisions.entrants, tolerance);
}
