//! Applies what landed: damage, hitstop, mercy, deaths and meters, and the events that report them.
//!
//! Contact points and normals are computed here, and only for the contacts that landed.

mod amendment;
mod best;
mod combos;
mod dodges;
mod effects;
mod meters;
mod outcome;
mod report;
mod sensors;

use alloc::vec::Vec;

pub(crate) use amendment::Amendment;
pub(crate) use best::BestBlows;
pub use outcome::{Outcome, Verdict};

use self::combos::Combos;
use self::meters::MeterChanges;
use crate::define::{Definitions, Features, Settings};
use crate::detect::{ContactGeometry, Detected};
use crate::events::Event;
use crate::geometry::Dimension;
use crate::resolve::Decisions;
use crate::scene::Scene;
use crate::sort::CompactSort;
use crate::state::{PREFETCH, State};

/// The results of a step, between resolving and applying them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Results<D: Dimension> {
    pub(crate) decisions: Decisions,
    pub(crate) outcomes: Vec<Outcome<D>>,
    pub(crate) meters: MeterChanges,
    pub(crate) combos: Combos,
    last_hits: BestBlows,
    /// Scratch: a life's slot in the high half and the bits of one amount of damage in the low, so that one sort
    /// orders both.
    damages: Vec<u64>,
}

impl<D: Dimension> Results<D> {
    /// Makes an outcome of each contact that has landed.
    pub(crate) fn report(&mut self, scene: &Scene<'_, D>, geometries: &[ContactGeometry<D>]) {
        for landed in self.decisions.landed.chunks(PREFETCH) {
            scene.state.prefetch_reports(
                landed.iter().map(|contact| [contact.key.group.attack.slot, contact.victim]),
            );
            self.outcomes.extend(
                landed
                    .iter()
                    .map(|contact| report::outcome(scene, contact, &geometries[contact.geometry as usize])),
            );
        }
    }
}

/// Applies the results, and adds their events.
pub(crate) fn apply<D: Dimension>(
    results: &mut Results<D>,
    detected: &mut Detected<D>,
    rules @ (definitions, settings): (&Definitions<D>, &Settings),
    state: &mut State<D>,
    events: &mut Vec<Event<D>>,
) {
    let Results { decisions, outcomes, meters, combos, last_hits, damages } = results;
    if definitions.uses(Features::REACTIONS) {
        combos.count(outcomes, definitions, state);
    }
    let scene = Scene { definitions, settings, state };
    events.extend(decisions.clashes.iter().map(|result| {
        Event::Clash(report::clash(
            &scene,
            &detected.clash_geometries[result.geometry as usize],
            result.ended,
        ))
    }));
    events.extend(outcomes.iter().filter_map(Outcome::event));
    events.extend(decisions.walls.iter().map(|entry| {
        Event::Wall(report::wall(&scene, entry, &detected.wall_geometries[entry.geometry as usize]))
    }));

    if !detected.lists.near_misses.is_empty() {
        dodges::report(&mut detected.lists.near_misses, rules, state, events);
    }

    for clash in &decisions.clashes {
        let [own, _] = detected.clash_geometries[clash.geometry as usize].hitboxes;
        state.lives.freeze(state.pins.life(own.attack.slot), state.clock.hitstop_steps(clash.hitstop));
    }
    effects::apply_to_lives(outcomes, damages, state);
    state.lives.deaths.compact_sort_by_key(|death| death.victim);
    events.extend(state.lives.deaths.drain(..).map(Event::Died));
    effects::note_last_hits(outcomes, last_hits, settings.tolerance, state);
    if definitions.uses(Features::METERS) {
        meters.apply((outcomes, detected), rules, state, events);
    }
}

/// Once nothing else will be judged by the windows of this tick, has moves remember what they have struck.
#[inline]
pub(crate) fn note_moves<D: Dimension>(
    results: &Results<D>,
    definitions: &Definitions<D>,
    state: &mut State<D>,
) {
    if definitions.uses(Features::WINDOWS | Features::STALING) {
        effects::note_moves(&results.outcomes, definitions, state);
    }
}

/// Once every actor is where it ends the tick, updates the hit log's touches and the sensors' pairs, and adds the
/// events of sensors and misses.
pub(crate) fn note_touches<D: Dimension>(
    detected: &mut Detected<D>,
    state: &mut State<D>,
    events: &mut Vec<Event<D>>,
) {
    state.ledger.note_touches(&detected.lists.lingering);
    sensors::update(&mut state.touching.0, &mut detected.sensed, events);
    detected.misses.compact_sort_by_key(|it| (it.attack, it.victim, it.hitbox_data, it.box_data, it.reason));
    events.extend(detected.misses.iter().copied().map(Event::Miss));
}
