//! A ray with `max_hits`, of whose contacts only the nearest can land.
//!
//! Its contacts are counted toward the contact limit after its search, and only those that can land. Where there are
//! many targets, the search goes along the ray and stops at the last of those.

use super::detected::Detected;
use crate::broad::{Order, Probe, Tree, Wanted};
use crate::contact::Timing;
use crate::define::Settings;
use crate::geometry::Dimension;
use crate::scene::{HitboxRef, LiveHitbox, Scene};
use crate::sort::CompactSort;

/// An actor with more hitboxes than this is not searched for a ray's fellows.
const MOST_FELLOWS: usize = 64;

/// Whether a hitbox is known to be the only live one of its group. If there is another, a far contact of this one may
/// be chosen over a near contact of that one, with the same victim.
pub(super) fn is_alone_in_group<'a, D: Dimension>(scene: &Scene<'a, D>, hitbox: &LiveHitbox<'a, D>) -> bool {
    let (attacker, group) = (hitbox.attacker, hitbox.group());
    let is_fellow = |other: HitboxRef| {
        other != hitbox.name
            && other.attack == group.attack
            && scene.hitbox_definition(attacker, other).rules.group == group.number
    };
    let mut coded = scene.state.attacks.boxes.of_actor(attacker.slot).enumerate();
    attacker.definition.hazard.is_none()
        && coded.all(|(at, (_, it))| at < MOST_FELLOWS && (it.victim.is_none() || it.attack != group.attack))
        && (scene.hitboxes_of(attacker).chain(scene.coded_hitboxes_of(attacker.slot)).enumerate())
            .all(|(at, other)| at < MOST_FELLOWS && !is_fellow(other))
}

impl<D: Dimension> Detected<D> {
    /// Suspends the counting of contacts, and returns how many there are. Each contact's `geometry` equals its
    /// index.
    pub(super) fn begin_ray(&mut self) -> usize {
        self.contact_quota.is_free = true;
        self.lists.contacts.len()
    }

    /// Calls `meet` for the targets along a ray, until it has passed `hits` victims and all that may tie with them.
    pub(super) fn search_along_ray(
        &mut self,
        (tree, probe, wanted): (&Tree<D>, &Probe<D>, Wanted),
        hits: u32,
        mut meet: impl FnMut(u32, &mut Self),
    ) {
        let (mut limit, mut victims, mut farthest) = (f32::MAX, 0, 0.0_f32);
        self.rays.were_trimmed = true;
        let tests = tree.search(probe, (Order::Along, wanted), &mut |slot, traits| {
            let before = self.lists.contacts.len();
            meet(slot, self);
            let first = self.lists.contacts[before..].iter().map(|it| it.timing.time).reduce(f32::min);
            // The parts of one life are one victim, so they do not count.
            if let Some(time) = first.filter(|_| !traits.is_never_cut_off) {
                (victims, farthest) = (victims + 1, farthest.max(time));
                if victims >= hits {
                    (limit, victims, farthest) = (limit.min(farthest + 2.0 * Timing::MAX_TIE), 0, 0.0);
                }
            }
            limit
        });
        self.work.candidates += tests;
    }

    /// Whether the contacts from index `before` on are of more than one meeting.
    #[inline]
    pub(super) fn has_several_meetings(&self, before: usize) -> bool {
        self.lists.contacts[before..].windows(2).any(|pair| pair[0].key != pair[1].key)
    }

    /// Ends a ray's search, and counts all its contacts.
    #[inline]
    pub(super) fn count_ray(&mut self, before: usize, settings: &Settings) {
        self.contact_quota.is_free = false;
        // Past the limit, the whole pass is done again with a ration.
        (before..self.lists.contacts.len()).for_each(|_| _ = self.contact_quota.take(settings.contact_limit));
    }

    /// Ends a ray's search. Its contacts are those from index `before` on. Keeps and counts the nearest `hits`
    /// meetings, with any that tie with the last, and drops the rest, unless the game wants those and there is room.
    pub(super) fn trim_ray(&mut self, before: usize, hits: u32, settings: &Settings) {
        let Self { lists, geometries, contact_quota, rays, .. } = self;
        let has_room =
            !contact_quota.is_rationed() && lists.contacts.len() <= settings.contact_limit as usize;
        rays.were_trimmed = true;
        let own = &mut lists.contacts[before..];
        // For now each contact takes its meeting's earliest time, since a meeting is kept or dropped as a whole.
        own.compact_sort_by_key(|contact| (contact.key, contact.timing.time.to_bits(), contact.geometry));
        for meeting in own.chunk_by_mut(|a, b| a.key == b.key) {
            let first = meeting[0].timing;
            meeting.iter_mut().for_each(|contact| contact.timing = first);
        }
        own.compact_sort_by_key(|contact| (contact.timing.time.to_bits(), contact.key, contact.geometry));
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
        let kept = if rays.keeps_all && has_room { own.len() } else { kept };
        own[..kept].compact_sort_by_key(|contact| contact.geometry);
        for (at, contact) in (before..).zip(&mut own[..kept]) {
            geometries[at] = geometries[contact.geometry as usize];
            (contact.geometry, contact.timing.time) = (at as u32, geometries[at].time);
        }
        lists.contacts.truncate(before + kept);
        geometries.truncate(before + kept);
    }
}
