//! Sorts contacts by time and then by distance, with a tolerance for ties so that rounding never picks the winner.

use core::cmp::Ordering;

use crate::contact::{Contact, Timing};
use crate::sort::CompactSort;

/// Sorts contacts by time. Among those that tie, any that `goes_first` come first, then the nearest, and ids decide
/// the rest.
pub(super) fn by_time_and_distance(
    contacts: &mut [Contact],
    tolerance: f32,
    goes_first: fn(&Contact) -> bool,
) {
    if contacts.len() < 2 {
        return;
    }
    contacts.sort_unstable_by(by_time);
    let mut rest = contacts;
    while let Some(first) = rest.first().map(|contact| contact.timing) {
        // Whether two times tie depends on their speeds, so the tied contacts need not be adjacent.
        let (mut tied, mut disturbed) = (1, 1);
        for at in 1..rest.len() {
            if rest[at].timing.time - first.time > Timing::MAX_TIE {
                break;
            }
            if rest[at].timing.is_tied(first, tolerance) {
                rest.swap(tied, at);
                (tied, disturbed) = (tied + 1, at + 1);
            }
        }
        rest[tied..disturbed].compact_sort_by(by_time);
        let (together, later) = rest.split_at_mut(tied);
        by_distance(together, tolerance, goes_first);
        rest = later;
    }
}

/// The best contact: the highest `rank`, then the earliest, then one that `goes_first`, then the nearest. It
/// reorders `contacts`.
pub(super) fn best<R: Ord>(
    contacts: &mut [Contact],
    tolerance: f32,
    rank: impl Fn(&Contact) -> R,
    goes_first: fn(&Contact) -> bool,
) -> Contact {
    contacts.compact_sort_by_key(|contact| core::cmp::Reverse(rank(contact)));
    let highest = rank(&contacts[0]);
    let equals = contacts.partition_point(|contact| rank(contact) == highest);
    by_time_and_distance(&mut contacts[..equals], tolerance, goes_first);
    contacts[0]
}

/// Sorts contacts by distance alone. Returns how many tie for the nearest.
pub(super) fn by_nearness(contacts: &mut [Contact], tolerance: f32) -> usize {
    by_distance(contacts, tolerance, |_| false);
    let least = contacts.iter().map(|contact| contact.distance).fold(f32::MAX, f32::min);
    contacts.iter().filter(|contact| contact.distance - least <= tolerance).count()
}

fn by_time(a: &Contact, b: &Contact) -> Ordering {
    a.timing.time.total_cmp(&b.timing.time).then(b.timing.speed.total_cmp(&a.timing.speed))
}

fn by_distance(contacts: &mut [Contact], tolerance: f32, goes_first: fn(&Contact) -> bool) {
    contacts
        .compact_sort_by(|a, b| goes_first(b).cmp(&goes_first(a)).then(a.distance.total_cmp(&b.distance)));
    let mut rest = contacts;
    while let Some(first) = rest.first() {
        let is_tied = |other: &Contact| {
            goes_first(other) == goes_first(first) && other.distance - first.distance <= tolerance
        };
        let tied = 1 + rest[1..].partition_point(is_tied);
        let (together, farther) = rest.split_at_mut(tied);
        together.compact_sort_by_key(Contact::tie_break);
        rest = farther;
    }
}
