//! A broad-phase index that is kept while its items come, go and move, by the logarithmic method.
//!
//! A [`Grid`] can only be built whole. So the items are divided among a few grids, the *tiers*, each of which may hold
//! four times as many as the last. A changed item waits in a short list. When that is full it is merged, with the
//! smaller tiers, into the first tier that has room. An item is thus sorted only a logarithmic number of times.

use alloc::vec::Vec;

use super::{Demand, Grid, Probe};
use crate::geometry::{Aabb, Dimension, Vector};

/// Up to this many changed items are tested one by one.
const MOST_LOOSE: usize = 8;

/// Where an item's present bounds are found. A tier may still hold its old ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Home {
    Nowhere,
    Loose,
    Tier(u8),
}

#[derive(Clone, Copy, Debug)]
struct Entry<D: Dimension> {
    /// Empty if the key has no item.
    bounds: Aabb<D>,
    home: Home,
}

#[derive(Clone, Debug, Default)]
struct Tier<D: Dimension> {
    keys: Vec<u32>,
    grid: Grid<D>,
    /// The usual width of its items. Its cells suit probes of that width.
    width: f32,
}

/// An index of AABBs by small keys, such as slots. [`set`](Self::set) some, [`tidy`](Self::tidy) it, and search it.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeptGrid<D: Dimension> {
    /// By key.
    entries: Vec<Entry<D>>,
    loose: Vec<u32>,
    tiers: Vec<Tier<D>>,
    /// The number of changes since all the items were last in one tier.
    changes: usize,
}

impl<D: Dimension> KeptGrid<D> {
    pub(crate) fn clear(&mut self) {
        self.entries.clear();
        self.loose.clear();
        self.tiers.iter_mut().for_each(|tier| tier.keys.clear());
        self.changes = 0;
    }

    /// Adds or moves the item with a key, or with `None` removes it.
    pub(crate) fn set(&mut self, key: u32, bounds: Option<Aabb<D>>) {
        if key as usize >= self.entries.len() {
            if bounds.is_none() {
                return;
            }
            self.entries.resize(key as usize + 1, Entry { bounds: Aabb::empty(), home: Home::Nowhere });
        }
        let (entry, bounds) = (&mut self.entries[key as usize], bounds.unwrap_or_else(Aabb::empty));
        if entry.bounds != bounds {
            self.loose.extend((entry.home != Home::Loose).then_some(key));
            *entry = Entry { bounds, home: Home::Loose };
            self.changes += 1;
        }
    }

    /// Keeps searches quick after some changes. They are right without it.
    #[inline]
    pub(crate) fn tidy(&mut self) {
        if self.loose.len() > MOST_LOOSE {
            self.merge(0);
        }
    }

    /// Before many searches: puts all the items in one tier, if there have been enough changes to pay for that.
    #[inline]
    pub(crate) fn compact(&mut self) {
        if self.changes > MOST_LOOSE + self.entries.len() / 8 {
            self.merge(self.tiers.len().saturating_sub(1));
            self.changes = 0;
        }
    }

    /// Visits the key of each item that the probe meets, once. The order depends on past changes.
    #[inline]
    pub(crate) fn search(&self, probe: &Probe<D>, mut visit: impl FnMut(u32)) {
        for &key in &self.loose {
            if probe.meets(&self.entries[key as usize].bounds) {
                visit(key);
            }
        }
        for (number, tier) in (0..).zip(&self.tiers).filter(|(_, tier)| !tier.keys.is_empty()) {
            // Following a segment from cell to cell does not pay if it crosses only a few.
            let is_boxed =
                probe.is_long() && (probe.bounds.max - probe.bounds.min).max_element() < tier.width;
            let rough = if is_boxed { &Probe::exactly(probe.bounds) } else { probe };
            tier.grid.search(rough, None, |key| {
                let Entry { bounds, home } = &self.entries[key as usize];
                if *home == Home::Tier(number) && (!is_boxed || probe.meets(bounds)) {
                    visit(key);
                }
            });
        }
    }

    /// Moves the loose items, and those of all smaller tiers, to the first tier from `least` on that has room.
    fn merge(&mut self, least: usize) {
        let Self { entries, loose, tiers, .. } = self;
        for number in 0.. {
            if number == tiers.len() {
                tiers.push(Tier::default());
            }
            let (Tier { keys, grid, width }, home) = (&mut tiers[number], Home::Tier(number as u8));
            loose.extend(keys.drain(..).filter(|&key| entries[key as usize].home == home));
            grid.clear();
            if number >= least && loose.len() <= (8 * MOST_LOOSE) << (2 * number) {
                let mut demand = Demand::default();
                for key in loose.drain(..) {
                    let entry = &mut entries[key as usize];
                    entry.home = if entry.bounds == Aabb::empty() { Home::Nowhere } else { home };
                    if entry.home == home {
                        keys.push(key);
                        grid.insert(key, entry.bounds, None);
                        demand.add(1, (entry.bounds.max - entry.bounds.min).max_element());
                    }
                }
                *width = demand.usual_width();
                return grid.build(Some(demand));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Dim2, Vec2};

    #[test]
    fn a_search_finds_what_a_scan_does_through_any_changes() {
        let (mut rng, mut grid) = (fastrand::Rng::with_seed(19), KeptGrid::<Dim2>::default());
        let (mut items, mut met) = ([None; 700], 0);
        for round in 0..600 {
            let point = |rng: &mut fastrand::Rng| Vec2::new(rng.f32(), rng.f32()) * 500.0;
            for _ in 0..if round % 97 == 50 { 400 } else { rng.u8(..6).into() } {
                let bounds = Aabb::around(point(&mut rng), rng.f32() * rng.f32() * 40.0);
                let (key, item) = (rng.usize(..items.len()), (rng.u8(..4) > 0).then_some(bounds));
                items[key] = item;
                grid.set(key as u32, item);
            }
            match rng.u8(..200) {
                0 => {
                    grid.clear();
                    items.fill(None);
                }
                1..10 => grid.compact(),
                10..40 => {}
                _ => grid.tidy(),
            }
            let (from, share) = (point(&mut rng), if rng.bool() { 1.0 } else { 0.03 });
            let (probe, mut found) =
                (Probe::along(from, from.lerp(point(&mut rng), share), 20.0 * share), Vec::new());
            grid.search(&probe, |key| found.push(key as usize));
            found.sort_unstable();
            let scanned = (0..items.len()).filter(|&key| items[key].is_some_and(|item| probe.meets(&item)));
            assert_eq!(found, scanned.collect::<Vec<_>>(), "round {round}");
            met += found.len();
        }
        assert!(met > 2500 && grid.tiers.len() >= 3);
    }
}
