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

use super::nearby::{Nearby, Stage, Store, upright};
use super::route::{INSTANT, Jam, Leg, Route};
use super::solids::Solids;
use super::tick::Outcome;
use crate::broad::{Grid, Probe};
use crate::define::YAxis;
use crate::geometry::{Aabb, Dimension, Vec2, Vector};
use crate::scene::{Rules, Scene};
use crate::state::State;

/// The most times that one crate's tick is simulated. It then keeps its last result.
const MOST_TRIES: u8 = 32;

/// One crate, and its latest route. Positions have y up, but bounds are in world space.
#[derive(Clone, Debug)]
struct Crate<D: Dimension> {
    slot: u32,
    /// Its actors that have solids, as a range of [`Crates::bearers`].
    bearers: Range<usize>,
    start: Vec2,
    /// The middle of its rectangle at the start, and the direction along x that is behind it (1 or -1).
    middle: Vec2,
    back: f32,
    launch: Vec2,
    end: Vec2,
    legs: Range<usize>,
    jam: Option<Jam>,
    /// Bounds of its solids and all that it can touch: `home` at its start, `bounds` over every route so far, and
    /// `indexed` as stored in the grid.
    home: Aabb<D>,
    bounds: Aabb<D>,
    indexed: Aabb<D>,
    is_stray: bool,
    is_awake: bool,
    tries: u8,
    outcome: Option<Outcome>,
}

/// All the crates of a step. Its buffers carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Crates<D: Dimension> {
    /// Pairs of slots: a crate, and an actor with solids that is the crate or is pinned to it.
    pub(super) bearers: Vec<(u32, u32)>,
    /// In order of slot.
    list: Vec<Crate<D>>,
    /// The legs of every route so far.
    legs: Vec<Leg>,
    grid: Grid<D>,
    /// The crates that have left their bounds in the grid, and so are tested one by one.
    strays: Vec<u32>,
    /// The crates to simulate in the next round, and those whose routes have changed in this one.
    awake: Vec<u32>,
    changed: Vec<u32>,
    /// This round's results: a crate's index, its outcome, its legs, and the rounding error to allow.
    results: Vec<(u32, Outcome, Range<usize>, f32)>,
}

impl<D: Dimension> Crates<D> {
    pub(super) fn clear(&mut self) {
        self.bearers.clear();
        self.list.clear();
    }

    pub(super) fn has(&self, slot: u32) -> bool {
        self.list.binary_search_by_key(&slot, |item| item.slot).is_ok()
    }

    pub(super) fn route(&self, place: u32) -> Route<'_> {
        let Crate { start, end, launch, ref legs, jam, .. } = self.list[place as usize];
        Route { start, end, launch, legs: &self.legs[legs.clone()], jam }
    }

    /// Whether `own` stays put and `other` is pushed out, if the two overlap. The lower one stays, then the one in
    /// front if they face the same way, and then the one with the lower id.
    pub(super) fn outranks(&self, own: u32, other: u32) -> bool {
        let (a, b) = (&self.list[own as usize], &self.list[other as usize]);
        let behind = if a.back == b.back { (b.middle.x - a.middle.x) * a.back } else { 0.0 };
        (b.middle.y, behind, other) > (a.middle.y, 0.0, own)
    }

    /// Visits the slot of each actor with solids on the crates near a probe, with its crate's index.
    pub(super) fn search(&self, probe: &Probe<D>, mut visit: impl FnMut(u32, u32)) {
        self.each_near(probe, |place| {
            let bearers = &self.bearers[self.list[place as usize].bearers.clone()];
            bearers.iter().for_each(|&(_, slot)| visit(slot, place));
        });
    }

    /// Each crate's outcome, and the legs of its route.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (&Outcome, &[Leg])> {
        self.list.iter().filter_map(|item| Some((item.outcome.as_ref()?, &self.legs[item.legs.clone()])))
    }

    /// Simulates every crate's tick. Only their positions are written to the state, and the caller commits the
    /// rest.
    pub(super) fn advance(
        (definitions, settings): Rules<'_, D>,
        state: &mut State<D>,
        solids: &mut Solids<D>,
        store: &mut Store,
    ) {
        solids.crates.enrol(&Scene { definitions, settings, state }, store);
        while !solids.crates.awake.is_empty() {
            let scene = Scene { definitions, settings, state };
            while let Some(place) = solids.crates.awake.pop() {
                let Crate { slot, start, .. } = solids.crates.list[place as usize];
                let Some(body) = state.bodies.get(slot) else { continue };
                let mover = (slot, body, upright(settings.y, start));
                let mut nearby = Nearby::new(&scene, (Some(solids), Stage::Moving), mover, store);
                nearby.own_crate = Some(place);
                let (outcome, skin) = (nearby.tick(), nearby.skin);
                let Self { legs, results, .. } = &mut solids.crates;
                results.push((place, outcome, legs.len()..legs.len() + store.legs.len(), skin));
                legs.extend_from_slice(&store.legs);
            }
            solids.crates.end_round(settings.y, state);
        }
    }

    fn enrol(&mut self, scene: &Scene<'_, D>, store: &mut Store) {
        self.bearers.sort_unstable();
        self.legs.clear();
        let mut first = 0;
        for bearers in self.bearers.chunk_by(|a, b| a.0 == b.0) {
            let (slot, places) = (bearers[0].0, first..first + bearers.len());
            first = places.end;
            let Some(body) = scene.state.bodies.get(slot) else { continue };
            let position = scene.state.actors.position[slot as usize].resized();
            let nearby = Nearby::new(scene, (None, Stage::Moving), (slot, body, position), store);
            let start = nearby.first;
            let [low, high] = [nearby.min, nearby.max].map(|corner| nearby.upright(start + corner).resized());
            let rect = Aabb::between(low, high).grown(nearby.step.max(nearby.nudge) + 8.0 * nearby.skin);
            let home = bearers.iter().fold(rect, |all, &(_, slot)| all.union(&Solids::bounds(scene, slot)));
            self.awake.push(self.list.len() as u32);
            self.list.push(Crate {
                slot,
                bearers: places,
                start,
                middle: start + (nearby.min + nearby.max) * 0.5,
                back: nearby.back,
                launch: nearby.launch().unwrap_or_default().0,
                end: start,
                legs: self.legs.len()..self.legs.len() + 1,
                jam: None,
                home,
                bounds: home,
                indexed: home,
                is_stray: false,
                is_awake: true,
                tries: 0,
                outcome: None,
            });
            self.legs.push(Leg { left: 1.0, from: start, ..Leg::default() });
        }
        self.index();
    }

    /// Adopts the new routes, and wakes the crates near those that have changed.
    fn end_round(&mut self, y: YAxis, state: &mut State<D>) {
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
            let at = |corner: Vec2| item.home.shifted(upright(y, corner - item.start).resized());
            item.bounds = corners.fold(item.bounds, |all, corner| all.union(&at(corner)));
            if item.bounds.union(&item.indexed) != item.indexed
                && !core::mem::replace(&mut item.is_stray, true)
            {
                self.strays.push(place);
            }
            (item.end, item.legs, item.jam, item.outcome) = (end, legs, jam.or(item.jam), Some(outcome));
            (item.is_awake, item.tries) = (false, item.tries + 1);
            state.actors.position[item.slot as usize] = outcome.placement.position();
        }
        // This balances searching the strays one by one against building the grid again.
        if self.strays.len().pow(2) > 64 * self.list.len() {
            self.index();
        }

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

    /// Rebuilds the grid. Each crate's bounds are padded by its starting velocity and a little more, so that few
    /// stray.
    fn index(&mut self) {
        self.grid.clear();
        self.strays.clear();
        for (place, item) in (0..).zip(&mut self.list) {
            let room = item.launch.size() + (item.home.max - item.home.min).max_element() * 0.125;
            (item.indexed, item.is_stray) = (item.bounds.grown(room), false);
            self.grid.insert(place, item.indexed, None);
        }
        self.grid.build(None);
    }

    /// Visits each crate whose bounds the probe meets, exactly once, and no others.
    fn each_near(&self, probe: &Probe<D>, mut visit: impl FnMut(u32)) {
        if self.list.is_empty() {
            return;
        }
        let mut visit_if = |place: u32, is_stray: bool| {
            let item = &self.list[place as usize];
            if item.is_stray == is_stray && probe.meets(&item.bounds) {
                visit(place);
            }
        };
        self.grid.search(probe, None, |place| visit_if(place, false));
        self.strays.iter().for_each(|&place| visit_if(place, true));
    }
}

/// Whether two routes differ by no more than rounding.
fn are_alike(new: &[Leg], old: &[Leg], skin: f32) -> bool {
    let is_alike = |(a, b): (&Leg, &Leg)| {
        let pairs = [(a.from, b.from), (a.pace, b.pace), (a.carried, b.carried), (a.pushed, b.pushed)];
        (a.left - b.left).abs() <= INSTANT && pairs.iter().all(|&(a, b)| (a - b).size() <= skin * 0.25)
    };
    new.len() == old.len() && new.iter().zip(old).all(is_alike)
}
