//! Crates: movers that have solid boxes, and so block, push and carry each other.
//!
//! They all move at once, by Jacobi iteration. In each round, a crate's tick is simulated against the routes that
//! the others had after the last round, starting from routes that stand still. A crate is simulated again whenever
//! a route near it changes. So the earliest collision converges first, and a push spreads by one crate in each
//! round.
//!
//! No crate sees another's new route within a round, so neither the order of spawning nor the place in the world
//! decides anything. This file has the routes and their broad phase, and [`crate_rounds`](super::crate_rounds) runs
//! the rounds.

use alloc::vec::Vec;
use core::ops::Range;

use super::math::upright;
use super::outcome::Outcome;
use super::route::{INSTANT, Jam, Leg, Route};
use crate::broad::{KeptGrid, Probe};
use crate::define::YAxis;
use crate::geometry::{Aabb, Dimension, Vector};
use crate::state::State;

/// The most times that one crate's tick is simulated. It then keeps its last result.
const MOST_TRIES: u8 = 32;

/// One crate, and its latest route. Positions have y up, but bounds are in world space.
#[derive(Clone, Debug)]
pub(super) struct Crate<D: Dimension> {
    pub(super) slot: u32,
    /// Its actors that have solids, as a range of [`Crates::bearers`].
    pub(super) bearers: Range<usize>,
    pub(super) start: D::Vec,
    /// The middle of its body at the start, and the direction along x that is behind it (1 or -1).
    pub(super) middle: D::Vec,
    pub(super) back: f32,
    pub(super) launch: D::Vec,
    pub(super) end: D::Vec,
    pub(super) legs: Range<usize>,
    pub(super) jam: Option<Jam<D::Vec>>,
    /// Bounds of its solids and all that it can touch: `home` at its start, `bounds` over every route so far, and
    /// `indexed` as stored in the grid.
    pub(super) home: Aabb<D>,
    pub(super) bounds: Aabb<D>,
    pub(super) indexed: Aabb<D>,
    pub(super) is_awake: bool,
    pub(super) tries: u8,
    pub(super) outcome: Option<Outcome<D>>,
}

impl<D: Dimension> Crate<D> {
    /// Chooses its bounds in the grid. They are padded by its starting velocity and a little more, so that few crates
    /// leave them.
    fn pad(&mut self) -> Aabb<D> {
        let room = self.launch.size() + (self.home.max - self.home.min).max_element() * 0.125;
        self.indexed = self.bounds.grown(room);
        self.indexed
    }
}

/// All the crates of a step. Its buffers carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Crates<D: Dimension> {
    /// Pairs of slots: a crate, and an actor with solids that is the crate or is pinned to it.
    pub(super) bearers: Vec<(u32, u32)>,
    /// In order of slot.
    pub(super) list: Vec<Crate<D>>,
    /// The legs of every route so far.
    pub(super) legs: Vec<Leg<D::Vec>>,
    pub(super) grid: KeptGrid<D>,
    /// The crates to simulate in the next round, and those whose routes have changed in this one.
    pub(super) awake: Vec<u32>,
    pub(super) changed: Vec<u32>,
    /// This round's results: a crate's index, its outcome, its legs, and the rounding error to allow.
    pub(super) results: Vec<(u32, Outcome<D>, Range<usize>, f32)>,
}

impl<D: Dimension> Crates<D> {
    pub(super) fn clear(&mut self) {
        self.bearers.clear();
        self.list.clear();
    }

    pub(super) fn has(&self, slot: u32) -> bool {
        self.list.binary_search_by_key(&slot, |item| item.slot).is_ok()
    }

    pub(super) fn route(&self, place: u32) -> Route<'_, D::Vec> {
        let Crate { start, end, launch, ref legs, jam, .. } = self.list[place as usize];
        Route { start, end, launch, legs: &self.legs[legs.clone()], jam }
    }

    /// Whether `own` stays put and `other` is pushed out, if the two overlap. The lower one stays, then the one in
    /// front if they face the same way, and then the one with the lower id.
    pub(super) fn outranks(&self, own: u32, other: u32) -> bool {
        let (a, b) = (&self.list[own as usize], &self.list[other as usize]);
        let behind = if a.back == b.back { (b.middle.x() - a.middle.x()) * a.back } else { 0.0 };
        (b.middle.y(), behind, other) > (a.middle.y(), 0.0, own)
    }

    /// Visits the slot of each actor with solids on the crates near a probe, with its crate's index.
    pub(super) fn search(&self, probe: &Probe<D>, mut visit: impl FnMut(u32, u32)) {
        self.each_near(probe, |place| {
            let bearers = &self.bearers[self.list[place as usize].bearers.clone()];
            bearers.iter().for_each(|&(_, slot)| visit(slot, place));
        });
    }

    /// Each crate's outcome, and the legs of its route.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (&Outcome<D>, &[Leg<D::Vec>])> {
        self.list.iter().filter_map(|item| Some((item.outcome.as_ref()?, &self.legs[item.legs.clone()])))
    }

    /// Adopts the new routes, and wakes the crates near those that have changed.
    pub(super) fn end_round(&mut self, y: YAxis, state: &mut State<D>) {
        for (place, outcome, legs, skin) in self.results.drain(..) {
            let item = &mut self.list[place as usize];
            let (end, new) = (upright(y, outcome.placement.position), &self.legs[legs.clone()]);
            // A jam is kept even if the push is gone in a later round, since the jam is what stopped the push.
            let jam = outcome.jam.filter(|new| item.jam.is_none_or(|old| new.left > old.left + INSTANT));
            if jam.is_some()
                || (end - item.end).size() > skin
                || !are_alike(new, &self.legs[item.legs.clone()], skin)
            {
                self.changed.push(place);
            }
            let corners = new.iter().map(|leg| leg.from).chain([end]);
            let at = |corner: D::Vec| item.home.shifted(upright(y, corner - item.start));
            item.bounds = corners.fold(item.bounds, |all, corner| all.union(&at(corner)));
            if item.bounds.union(&item.indexed) != item.indexed {
                self.grid.set(place, Some(item.pad()));
            }
            (item.end, item.legs, item.jam, item.outcome) = (end, legs, jam.or(item.jam), Some(outcome));
            (item.is_awake, item.tries) = (false, item.tries + 1);
            state.actors.set_position(item.slot, outcome.placement.position);
        }
        self.grid.tidy();

        let mut awake = core::mem::take(&mut self.awake);
        while let Some(place) = self.changed.pop() {
            let mut woken = awake.len();
            let probe = Probe::over(self.list[place as usize].bounds);
            self.each_near(&probe, |other| {
                let Crate { is_awake, tries, .. } = self.list[other as usize];
                awake.extend((other != place && !is_awake && tries < MOST_TRIES).then_some(other));
            });
            while let Some(&other) = awake.get(woken) {
                (self.list[other as usize].is_awake, woken) = (true, woken + 1);
            }
        }
        self.awake = awake;
    }

    /// Rebuilds the grid.
    pub(super) fn index(&mut self) {
        self.grid.clear();
        (0..).zip(&mut self.list).for_each(|(place, item)| self.grid.set(place, Some(item.pad())));
        self.grid.tidy();
    }

    /// Visits each crate whose bounds the probe meets, exactly once, and no others.
    fn each_near(&self, probe: &Probe<D>, mut visit: impl FnMut(u32)) {
        if self.list.is_empty() {
            return;
        }
        self.grid.search(probe, |place| {
            if probe.meets(&self.list[place as usize].bounds) {
                visit(place);
            }
        });
    }
}

/// Whether two routes differ by no more than rounding.
fn are_alike<V: Vector>(new: &[Leg<V>], old: &[Leg<V>], skin: f32) -> bool {
    let is_alike = |(a, b): (&Leg<V>, &Leg<V>)| {
        let pairs = [(a.from, b.from), (a.pace, b.pace), (a.carried, b.carried), (a.pushed, b.pushed)];
        (a.left - b.left).abs() <= INSTANT && pairs.iter().all(|&(a, b)| (a - b).size() <= skin * 0.25)
    };
    new.len() == old.len() && new.iter().zip(old).all(is_alike)
}
