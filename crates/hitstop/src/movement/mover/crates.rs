//! Crates: movers that have solids, and so are in each other's way. All move at the same time.
//!
//! Each works out its tick against the routes that the others had after the last round, starting from routes
//! that stand still (Jacobi iteration). A crate goes again whenever the route of one near it has changed. The
//! earliest meeting is right first, and a push travels one crate in each round. Within a round none sees
//! another's new route, so neither the order of spawning nor the place in the world decides anything.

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

/// The times that one crate's tick is worked out, after which it keeps what it has.
const MOST_TRIES: u8 = 32;

/// Places here have y up, but for bounds, which are the world's.
#[derive(Clone, Debug)]
struct Crate<D: Dimension> {
    slot: u32,
    /// Its actors that have solids, as places in `bearers`.
    bearers: Range<usize>,
    start: Vec2,
    /// The middle of its rect then, and the way along x that it has its back to.
    middle: Vec2,
    back: f32,
    launch: Vec2,
    end: Vec2,
    legs: Range<usize>,
    jam: Option<Jam>,
    /// Holds its solids and all that it can touch: at its start, on every route that it has had, and as the
    /// grid has it.
    home: Aabb<D>,
    bounds: Aabb<D>,
    indexed: Aabb<D>,
    is_stray: bool,
    is_awake: bool,
    tries: u8,
    outcome: Option<Outcome>,
}

/// Buffers, which carry nothing from one step to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Crates<D: Dimension> {
    /// The slot of a crate, and of one of its actors that has solids.
    pub(super) bearers: Vec<(u32, u32)>,
    /// In order of slot.
    list: Vec<Crate<D>>,
    /// Those of every route so far.
    legs: Vec<Leg>,
    grid: Grid<D>,
    /// The crates that have left the bounds that the grid has for them.
    strays: Vec<u32>,
    /// The crates that go in the next round, and those whose routes have changed in this one.
    awake: Vec<u32>,
    changed: Vec<u32>,
    /// What this round has worked out: a crate, its outcome, its legs, and how far rounding may put it out.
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

    /// Of two that overlap, whether the first stays while the second is put out. The lower stays, then the
    /// one in front if they face alike, and then the one with the lower id.
    pub(super) fn outranks(&self, own: u32, other: u32) -> bool {
        let (a, b) = (&self.list[own as usize], &self.list[other as usize]);
        let behind = if a.back == b.back { (b.middle.x - a.middle.x) * a.back } else { 0.0 };
        (b.middle.y, behind, other) > (a.middle.y, 0.0, own)
    }

    /// Visits each actor with solids of the crates near a probe, with its crate's place.
    pub(super) fn search(&self, probe: &Probe<D>, mut visit: impl FnMut(u32, u32)) {
        self.each_near(probe, |place| {
            let bearers = &self.bearers[self.list[place as usize].bearers.clone()];
            bearers.iter().for_each(|&(_, slot)| visit(slot, place));
        });
    }

    /// What came of each one's tick, and its way.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = (&Outcome, &[Leg])> {
        self.list.iter().filter_map(|item| Some((item.outcome.as_ref()?, &self.legs[item.legs.clone()])))
    }

    /// Works out every crate's tick. Of the outcomes, only their positions are put in the state.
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

    /// Takes up the new routes, and wakes the crates near those that have changed.
    fn end_round(&mut self, y: YAxis, state: &mut State<D>) {
        for (place, outcome, legs, skin) in self.results.drain(..) {
            let item = &mut self.list[place as usize];
            let (end, new) = (upright(y, outcome.placement.position), &self.legs[legs.clone()]);
            // A jam stands although the push then ends, since that is why it ends.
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

    /// Builds the grid, with room for each crate to go on as it has set out, and then some.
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

    /// Visits, once each, exactly those whose bounds the probe meets.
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

/// Whether two ways differ by no more than rounding.
fn are_alike(new: &[Leg], old: &[Leg], skin: f32) -> bool {
    let is_alike = |(a, b): (&Leg, &Leg)| {
        let pairs = [(a.from, b.from), (a.pace, b.pace), (a.carried, b.carried), (a.pushed, b.pushed)];
        (a.left - b.left).abs() <= INSTANT && pairs.iter().all(|&(a, b)| (a - b).size() <= skin * 0.25)
    };
    new.len() == old.len() && new.iter().zip(old).all(is_alike)
}
