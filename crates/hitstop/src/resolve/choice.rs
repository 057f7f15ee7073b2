//! Picks the one contact of each meeting that can land: a shield that was not touched after every hurtbox, then by
//! priority, time and distance.

use alloc::vec::Vec;

use super::order;
use crate::contact::{Contact, Halts, Timing, VictimView};

/// Leaves one contact for each meeting, with the meeting's time, in order of key.
///
/// A meeting that spans an expected halt is split there, since only some of its contacts may happen.
pub(super) fn choose(contacts: &mut Vec<Contact>, halts: &Halts, tolerance: f32) {
    for contact in contacts.iter_mut().take_while(|_| !halts.is_empty()) {
        let is_beyond = |slot| halts.is_beyond_expected(slot, contact.when, tolerance);
        contact.progress.halt_case = [
            is_beyond(contact.key.group.attack.slot),
            contact.view == VictimView::Travelling && is_beyond(contact.victim),
            contact.view == VictimView::Resting,
        ];
    }
    let meeting = |contact: &Contact| (contact.key, contact.progress.halt_case);
    contacts.sort_unstable_by_key(meeting);
    let (mut chosen, mut start) = (0, 0);
    while let Some(first) = contacts.get(start) {
        let len = contacts[start..].iter().take_while(|contact| meeting(contact) == meeting(first)).count();
        if len > 1 {
            contacts[chosen] = winner(&mut contacts[start..start + len], tolerance);
        } else if chosen < start {
            contacts[chosen] = contacts[start];
        }
        chosen += 1;
        start += len;
    }
    contacts.truncate(chosen);
}

fn winner(meeting: &mut [Contact], tolerance: f32) -> Contact {
    let earliest = |is_shield| {
        let of_kind = meeting.iter().filter(|contact| contact.is_shield == is_shield);
        of_kind.map(|contact| contact.timing).reduce(Timing::earlier)
    };
    let (shield, hurt) = (earliest(true), earliest(false));
    let blocked = shield.is_some_and(|shield| hurt.is_none_or(|hurt| !shield.is_after(hurt, tolerance)));
    let timing = shield.into_iter().chain(hurt).fold(meeting[0].timing, Timing::earlier);
    let rank =
        |contact: &Contact| (contact.is_shield == blocked, contact.rules.priority, contact.struck_priority);
    Contact { timing, ..order::best(meeting, tolerance, rank, |contact| contact.in_sight) }
}
