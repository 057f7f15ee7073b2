//! Each attack takes its meetings one at a time, until it is disarmed, its groups end or it rebounds.

use super::{Contact, Decisions, Ledger, order};
use crate::events::MissReason;

/// `meetings` are in order of key.
pub(super) fn enter(
    meetings: &mut [Contact],
    tolerance: f32,
    ledger: &mut Ledger,
    decisions: &mut Decisions,
) {
    ledger.prefetch(meetings.iter().map(|meeting| meeting.key));
    for attack in meetings.chunk_by_mut(|a, b| a.key.group.attack == b.key.group.attack) {
        order::by_time_and_distance(attack, tolerance, |meeting| meeting.disarm.is_some());
        let mut turned = None;
        for meeting in attack {
            let is_beyond = turned.is_some_and(|turned| meeting.timing.is_after(turned, tolerance));
            if let Some(reason) =
                ledger.hindrance(meeting.key.group).or(is_beyond.then_some(MissReason::Rebounded))
            {
                decisions.dropped.push((meeting.site, reason));
                continue;
            }
            ledger.log(meeting.key, &meeting.terms);
            if let Some(ticks) = meeting.disarm {
                ledger.disarm(meeting.key.group.attack, ticks);
            }
            ledger.update(meeting.key.group, |group| {
                group.logged = group.logged.saturating_add(1);
                group.ended = meeting.terms.max_hits.is_some_and(|most| group.logged >= most);
            });
            turned = turned.or(meeting.turns_back.then_some(meeting.timing));
            decisions.landed.push(*meeting);
        }
    }
}
