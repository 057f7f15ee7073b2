//! The contact limit: how a step bounds its work, and whom it leaves out.
//!
//! A step first searches freely, and gives up at the limit. It then searches again with the pairs rationed: past the
//! limit each hitbox or sensor still gets a few. Of all that were found, those in the thickest crowds are dropped. So
//! a pile in one place does not silence the rest of the world. In equal crowds, the attacks that have hit least go
//! first, so that none waits for ever, and then the lowest attacker id.

use alloc::vec::Vec;

use super::found::Detected;
use crate::define::Settings;
use crate::geometry::Dimension;
use crate::scene::Scene;

/// The least that each search may take past the limit.
const LEAST_RATION: u32 = 8;

/// A count of new pairs of one kind.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quota {
    used: u32,
    /// What each search may take past the limit, and what the present one has left of that.
    ration: u32,
    left: u32,
    /// The present search is not being counted.
    is_free: bool,
    /// There are more pairs than the limit.
    pub(crate) exceeded: bool,
}

impl Quota {
    /// For a step that is known to be near the limit or past it.
    pub(super) fn rationed<D: Dimension>(scene: &Scene<'_, D>) -> Self {
        let searches = scene.state.actors.len() + scene.state.attacks.boxes.len();
        let share = scene.settings.contact_limit / searches.clamp(1, u32::MAX as usize) as u32;
        Self { ration: share.max(LEAST_RATION), ..Self::default() }
    }

    #[inline]
    pub(super) fn is_rationed(&self) -> bool {
        self.ration > 0
    }

    #[inline]
    pub(super) fn begin_search(&mut self) {
        self.left = self.ration;
    }

    /// Whether the present search is to stop. It may finish the actor that it is at.
    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.exceeded && self.left == 0 && !self.is_free
    }

    /// Counts a pair, and gives whether to keep it.
    #[inline]
    pub(super) fn take(&mut self, limit: u32) -> bool {
        if self.is_free {
            return true;
        } else if self.used < limit {
            self.used += 1;
            return true;
        }
        self.exceeded = true;
        self.left = self.left.saturating_sub(1);
        self.is_rationed()
    }
}

impl<D: Dimension> Detected<D> {
    /// Stops counting contacts, and gives the number so far. Each has the site with its own number.
    pub(super) fn begin_ray(&mut self) -> usize {
        self.contact_quota.is_free = true;
        self.findings.contacts.len()
    }

    /// Keeps and counts those of a ray's contacts, which come after the `before` others, that are not behind the
    /// last of the `hits` that it has left.
    pub(super) fn end_ray(&mut self, before: usize, hits: u32, settings: &Settings) {
        let Self { findings, sites, contact_quota, .. } = self;
        let own = &mut findings.contacts[before..];
        // Each contact takes its meeting's time for now, since those of one meeting stay or go together.
        own.sort_unstable_by_key(|contact| (contact.key, contact.timing.time.to_bits(), contact.site));
        for meeting in own.chunk_by_mut(|a, b| a.key == b.key) {
            let first = meeting[0].timing;
            meeting.iter_mut().for_each(|contact| contact.timing = first);
        }
        own.sort_unstable_by_key(|contact| (contact.timing.time.to_bits(), contact.key, contact.site));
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
        own[..kept].sort_unstable_by_key(|contact| contact.site);
        for (at, contact) in (before..).zip(&mut own[..kept]) {
            sites[at] = sites[contact.site as usize];
            (contact.site, contact.timing.time) = (at as u32, sites[at].time);
        }
        findings.contacts.truncate(before + kept);
        sites.truncate(before + kept);
    }
}

/// By slot, how many of some pairs each actor is in.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowding(Vec<u32>);

impl Crowding {
    /// Drops the pairs past the limit, starting with those whose actors are in the most. `slots` gives a pair's
    /// actors, or `None` for one that does not count. `order` decides
    /// between equal crowds, and must differ for any two.
    pub(super) fn thin<D: Dimension, T, N: Ord>(
        &mut self,
        scene: &Scene<'_, D>,
        pairs: &mut Vec<T>,
        slots: impl Fn(&T) -> Option<[u32; 2]>,
        order: impl Fn(&T) -> N,
    ) {
        let counts = &mut self.0;
        counts.clear();
        counts.resize(scene.state.actors.slots() as usize, 0);
        pairs.iter().filter_map(&slots).flatten().for_each(|slot| counts[slot as usize] += 1);
        let crowding = |[a, b]: [u32; 2]| u64::from(counts[a as usize]) + u64::from(counts[b as usize]);
        pairs.sort_unstable_by_key(|pair| (slots(pair).map(crowding), order(pair)));
        let free = pairs.partition_point(|pair| slots(pair).is_none());
        pairs.truncate(free.saturating_add(scene.settings.contact_limit as usize));
    }
}
