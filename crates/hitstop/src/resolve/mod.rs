//! Hit resolution: decides which contacts land.
//!
//! A *meeting* is all the contacts between one group of hitboxes and one group of a life's boxes. At most one of
//! them lands. The stages are:
//!
//! 1. [`walls`] drops what comes after a group has ended at a wall.
//! 2. [`choice`] picks one contact for each meeting.
//! 3. [`agenda`] judges clashes and halts in order of time, while [`log`] enters each attack's meetings in the hit
//!    log.
//! 4. [`contests`] absorbs the hits that lose a trade, the grabs that fail, and the hits that exceed one hit on a life.
//!
//! Nothing here sees a coordinate, so 2D and 3D cannot come to differ. Each stage judges all its contacts together,
//! and each sort has a total key, so the order in which contacts were found decides nothing.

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

/// The output of the resolver, with the buffers that it reuses.
#[derive(Clone, Debug, Default)]
pub(crate) struct Decisions {
    pub(crate) clashes: Vec<ClashResult>,
    /// The contacts that landed, by attack and then in the order logged.
    pub(crate) landed: Vec<Contact>,
    /// The entries that give a wall event.
    pub(crate) walls: Vec<WallEntry>,
    /// The geometry indexes of the wall entries that stopped their attackers.
    pub(crate) stops: Vec<u32>,
    /// The geometry indexes of the contacts that came too late, each with the reason.
    pub(crate) dropped: Vec<(u32, MissReason)>,
    /// Copies from `landed`, for the contests to sort.
    scratch: Vec<Contact>,
    agenda: Agenda,
}

#[inline]
pub(crate) fn resolve(
    lists: &mut ContactLists,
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
    if lists.contacts.is_empty() && lists.clashes.is_empty() && lists.walls.is_empty() {
        return;
    }

    let tolerance = settings.tolerance;
    walls::cut_short(lists, tolerance, &mut decisions.dropped);
    let ContactLists { contacts, clashes, walls, halts, .. } = lists;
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
    contests::trades(&mut decisions.landed, &mut decisions.scratch);
    contests::grabs(&mut decisions.landed, &mut decisions.scratch, tolerance);
    contests::one_hit(&mut decisions.landed, &mut decisions.scratch, tolerance);
}
