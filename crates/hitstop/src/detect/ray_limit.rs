//! The contact limit for a ray with `max_hits`. It must find all its victims to know which are nearest, so its
//! contacts are counted after its search, and only those that can land.

use super::detected::Detected;
use crate::define::Settings;
use crate::geometry::Dimension;

impl<D: Dimension> Detected<D> {
    /// Suspends the counting of contacts, and returns how many there are. Each contact's `geometry` equals its
    /// index.
    pub(super) fn begin_ray(&mut self) -> usize {
        self.contact_quota.is_free = true;
        self.lists.contacts.len()
    }

    /// Ends a ray's search. Its contacts are those from index `before` on. Keeps and counts the nearest `hits`
    /// meetings, with any that tie with the last, and drops the rest.
    pub(super) fn end_ray(&mut self, before: usize, hits: u32, settings: &Settings) {
        let Self { lists, geometries, contact_quota, .. } = self;
        let own = &mut lists.contacts[before..];
        // For now each contact takes its meeting's earliest time, since a meeting is kept or dropped as a whole.
        own.sort_unstable_by_key(|contact| (contact.key, contact.timing.time.to_bits(), contact.geometry));
        for meeting in own.chunk_by_mut(|a, b| a.key == b.key) {
            let first = meeting[0].timing;
            meeting.iter_mut().for_each(|contact| contact.timing = first);
        }
        own.sort_unstable_by_key(|contact| (contact.timing.time.to_bits(), contact.key, contact.geometry));
        let last =
            own.chunk_by(|a, b| a.key == b.key).nth(hits.saturating_sub(1) as usize).map(|it| it[0].timing);
        let in_reach =
            own.partition_point(|it| last.is_none_or(|last| !it.timing.is_after(last, settings.tolerance)));

        contact_quota.is_free = false;
        let mut kept = 0;
        for meeting in own[..in_reach].chunk_by(|a, b| a.key == b.key) {
            if !contact_quota.is_spent() {
                kept += meeting.iter().filter(|_| contact_quota.take(settings.contact_limit)).count();
            }
        }
        own[..kept].sort_unstable_by_key(|contact| contact.geometry);
        for (at, contact) in (before..).zip(&mut own[..kept]) {
            geometries[at] = geometries[contact.geometry as usize];
            (contact.geometry, contact.timing.time) = (at as u32, geometries[at].time);
        }
        lists.contacts.truncate(before + kept);
        geometries.truncate(before + kept);
    }
}
