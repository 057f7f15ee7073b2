//! Of a group's contacts with one group of a life's boxes, the one that lands.

use alloc::vec::Vec;

use super::{Contact, Timing, order};

/// Leaves one contact for each meeting, with the meeting's time, in order of key.
pub(super) fn choose(contacts: &mut Vec<Contact>, tolerance: f32) {
    contacts.sort_unstable_by_key(|contact| contact.key);
    let (mut chosen, mut start) = (0, 0);
    while let Some(first) = contacts.get(start) {
        let len = contacts[start..].iter().take_while(|contact| contact.key == first.key).count();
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
        |contact: &Contact| (contact.is_shield == blocked, contact.terms.priority, contact.struck_priority);
    Contact { timing, ..order::best(meeting, tolerance, rank) }
}
