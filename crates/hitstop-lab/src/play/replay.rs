//! A scenario that has been played through once, and can be put at any of its ticks.

use std::sync::Arc;

use glam::Vec3;
use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Checkpoint, Error, Mismatch, Scenario};

use super::{Entry, Moment};
use crate::space::{Space, union};

/// A replay stops early at ten minutes of 60 ticks a second, or at this many events.
const MOST_TICKS: u32 = 36_000;
const MOST_EVENTS: usize = 50_000;
/// Checkpoints over the whole run, at most.
const CHECKPOINTS: u32 = 64;

pub(crate) struct Replay {
    reel: Box<dyn Reel>,
    shown: (u32, Moment),
    /// In order of tick.
    pub(crate) events: Vec<Entry>,
    /// The ticks that were played.
    pub(crate) ticks: u32,
    /// Why those are fewer than the file's.
    pub(crate) cut_short: Option<String>,
    /// The first tick of a recording that is not as it was in the game.
    pub(crate) strays_from: Option<u32>,
    /// How the run differs from `expect`, if the file has that.
    pub(crate) mismatches: Option<Vec<Mismatch>>,
    /// Around the actors at the start, and every event.
    pub(crate) bounds: Option<[Vec3; 2]>,
}

impl Replay {
    /// A file that is no scenario is played for one tick, to place its actors. `explain` lists misses too.
    pub(crate) fn new(asset: &Arc<Asset>, explain: bool) -> Result<Self, Error> {
        let mut asset = Arc::clone(asset);
        if asset.document().ticks.is_none() {
            let mut document = asset.document().clone();
            document.ticks = Some(1);
            asset = Arc::new(Asset::from_document(document, asset.path())?);
        }
        if asset.document().dimensions() == 2 {
            Self::record::<Dim2>(asset, explain)
        } else {
            Self::record::<Dim3>(asset, explain)
        }
    }

    fn record<D: Space>(asset: Arc<Asset>, explain: bool) -> Result<Self, Error> {
        let mut scenario = Scenario::<D>::new(Arc::clone(&asset))?;
        scenario.world_mut().set_explain(explain);
        scenario.report_whiffs(true);
        let mut strays_from = None;
        let spacing = scenario.ticks().min(MOST_TICKS).div_ceil(CHECKPOINTS).max(1);
        let (mut checkpoints, mut events, mut cut_short, mut bounds) =
            (Vec::new(), Vec::new(), None, Vec::new());
        while !scenario.is_finished() && cut_short.is_none() {
            let mut checkpoint = Checkpoint::default();
            if scenario.tick() % spacing == 0 && scenario.save(&mut checkpoint).is_ok() {
                checkpoints.push(checkpoint);
            }
            if let Err(error) = scenario.step() {
                cut_short = Some(error.to_string());
                break;
            }
            events.extend(scenario.records().map(|record| Entry::of(&record)));
            strays_from = strays_from.or_else(|| scenario.strays().then(|| scenario.tick()));
            if scenario.tick() == 1 {
                bounds.extend(Moment::of(&scenario).bounds());
            }
            if !scenario.is_finished() && (scenario.tick() >= MOST_TICKS || events.len() >= MOST_EVENTS) {
                cut_short = Some(format!("the lab plays at most {MOST_TICKS} ticks or {MOST_EVENTS} events"));
            }
        }
        let is_checked = asset.document().expect.is_some() && cut_short.is_none();
        Ok(Self {
            mismatches: is_checked.then(|| Scenario::<D>::new(asset)?.verify()).transpose()?,
            bounds: bounds
                .into_iter()
                .chain(events.iter().filter_map(|event| event.point).map(|at| [at; 2]))
                .reduce(union),
            ticks: scenario.tick(),
            reel: Box::new(Tape { scenario, checkpoints, spacing }),
            shown: (0, Moment::default()),
            events,
            cut_short,
            strays_from,
        })
    }

    /// Goes to the end of a tick, which counts from 1.
    pub(crate) fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.ticks);
        if tick != self.shown.0 {
            self.shown = (tick, self.reel.at(tick).unwrap_or_default());
        }
    }

    pub(crate) fn moment(&self) -> &Moment {
        &self.shown.1
    }

    /// The events of ticks `first` to `last`.
    pub(crate) fn events_in(&self, first: u32, last: u32) -> &[Entry] {
        let start = self.events.partition_point(|event| event.tick < first);
        &self.events[start..self.events.partition_point(|event| event.tick <= last)]
    }
}

/// Hides the dimension.
trait Reel {
    fn at(&mut self, tick: u32) -> Option<Moment>;
}

struct Tape<D: Space> {
    scenario: Scenario<D>,
    /// One from before the first tick, and one after each `spacing` more.
    checkpoints: Vec<Checkpoint<D>>,
    spacing: u32,
}

impl<D: Space> Reel for Tape<D> {
    fn at(&mut self, tick: u32) -> Option<Moment> {
        if self.scenario.tick() + 1 != tick {
            self.scenario
                .restore(self.checkpoints.get((tick.checked_sub(1)? / self.spacing) as usize)?)
                .ok()?;
        }
        while self.scenario.tick() < tick {
            self.scenario.step().ok()?;
        }
        Some(Moment::of(&self.scenario))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_can_be_visited_in_any_order() {
        let text = "format = 1\nticks = 200\nactors = [{ name = 'shot', velocity = [1, 0] }]";
        let mut replay = Replay::new(&Arc::new(Asset::parse(text, "shot.toml").unwrap()), false).unwrap();
        for tick in [200, 1, 2, 101, 100, 4, 5, 199] {
            replay.seek(tick);
            assert_eq!(replay.moment().actors[0].at.x, tick as f32);
        }
    }
}
