//! Enters each attack's meetings in the hit log in order, until it is disarmed, its groups end or its actor halts.
//!
//! An attack can be advanced only up to some time, so that clashes and halts are judged in their turn.

use alloc::vec::Vec;

use super::order;
use crate::contact::{Contact, Halts, Timing, VictimView};
use crate::events::MissReason;
use crate::ids::AttackId;
use crate::state::Ledger;

/// The step's meetings, as they are entered in the hit log.
pub(super) struct Log<'a> {
    /// One contact for each meeting, sorted by attack and then in the order in which that attack reaches them.
    pub(super) meetings: &'a mut [Contact],
    pub(super) halts: &'a mut Halts,
    pub(super) ledger: &'a mut Ledger,
    /// The geometry indexes of the meetings that came too late, each with the reason.
    pub(super) dropped: &'a mut Vec<(u32, MissReason)>,
    pub(super) tolerance: f32,
}

impl Log<'_> {
    /// Sorts each attack's meetings by time and distance. They must arrive in order of key.
    pub(super) fn sort(&mut self) {
        self.ledger.prefetch(self.meetings.iter().map(|meeting| meeting.key));
        for attack in self.meetings.chunk_by_mut(|a, b| a.key.group.attack == b.key.group.attack) {
            order::by_time_and_distance(attack, self.tolerance, |meeting| meeting.disarm.is_some());
        }
    }

    /// Judges an attack's next meetings, for as long as their times pass `is_due`.
    pub(super) fn advance(&mut self, attack: AttackId, is_due: impl Fn(Timing) -> bool) {
        let is_done = |it: &Contact| (it.key.group.attack, it.progress.landed.is_none()) < (attack, true);
        let mut at = self.meetings.partition_point(is_done);
        while self.meetings.get(at).is_some_and(|it| it.key.group.attack == attack && is_due(it.timing)) {
            self.meetings[at].progress.landed = Some(self.enter(at));
            at += 1;
        }
    }

    /// Judges all the remaining meetings, and lists every one that landed.
    pub(super) fn finish(mut self, landed: &mut Vec<Contact>) {
        for at in 0..self.meetings.len() {
            if self.meetings[at].progress.landed.unwrap_or_else(|| self.enter(at)) {
                landed.push(self.meetings[at]);
            }
        }
    }

    /// Judges one meeting, and logs it if it lands. Returns whether it did.
    #[inline]
    fn enter(&mut self, at: usize) -> bool {
        let Self { halts, ledger, tolerance, .. } = self;
        let meeting = &self.meetings[at];
        let (group, mut reason) = (meeting.key.group, ledger.disabled_reason(meeting.key.group));
        reason = reason.or_else(|| ledger.is_stalled(group).then_some(MissReason::Clashed));
        if !halts.is_empty() {
            let was_there = match meeting.view {
                VictimView::Travelling => {
                    halts.halted_before(meeting.victim, meeting.when, *tolerance).is_none()
                }
                VictimView::Resting => halts.rests_as_expected(meeting.victim, *tolerance),
                VictimView::Past => true,
            };
            // A meeting that was split at a halt may already have been logged by its other part.
            if !was_there || ledger.entry(meeting.key).is_some() {
                return false;
            }
            reason = reason.or_else(|| halts.halted_before(group.attack.slot, meeting.when, *tolerance));
        }
        if let Some(reason) = reason {
            self.dropped.push((meeting.geometry, reason));
            return false;
        }

        let has_ended = ledger.update(group, |group| {
            group.logged = group.logged.saturating_add(1);
            group.ended = meeting.rules.max_hits.is_some_and(|most| group.logged >= most);
            group.ended
        });
        ledger.log(meeting.key, meeting.expiry(has_ended));
        if let Some(ticks) = meeting.disarm {
            ledger.disarm(group.attack, ticks);
        }
        if meeting.turns_back {
            halts.halt(group.attack.slot, meeting.when, MissReason::Rebounded);
        }
        true
    }
}
