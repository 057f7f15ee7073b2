//! The search for the most damaging combos, and for infinites.

mod fight;
mod replay;
mod routes;
mod search;
mod situation;
mod stage;

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::sync::Arc;

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Error, FileDimension, Number, Scenario};

use self::fight::{Fight, Rules};
use self::replay::Replayer;
pub use self::replay::{Combo, Kind};
use self::routes::Routes;
use self::search::{Depth, Explorer};
use self::situation::Horizons;
use self::stage::Stage;
use crate::repertoire;

/// Where the two stand, and how long to search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// How far in front the victim is. Without it, the victim stands where the file puts it.
    pub distance: Option<f32>,
    /// There is a wall at the victim's back.
    pub corner: bool,
    /// The most ticks to play.
    pub budget: u64,
}

/// A search under way. The file's first actor attacks its second, or a copy of itself if it is alone.
pub struct Search(Box<dyn Work>);

/// What a search found.
#[derive(Debug)]
pub struct Findings {
    /// The best from each first move, and then the infinites.
    pub combos: Vec<Combo>,
    /// In a sentence or two: the number of infinites, and whether the search was complete.
    pub verdict: String,
}

impl Search {
    /// A search that has not begun.
    ///
    /// # Errors
    /// If the file has no actor.
    pub fn new(asset: &Asset, setup: Setup) -> Result<Self, Error> {
        let stage = Stage::new(asset, setup.distance, setup.corner)?;
        Ok(Self(match asset.document().dimensions() {
            2 => Box::new(Searching::<Dim2>::new(stage, setup.budget)?),
            _ => Box::new(Searching::<Dim3>::new(stage, setup.budget)?),
        }))
    }

    /// Does a slice of the work on every core, and gives the ticks played so far. With `None` it is over.
    ///
    /// # Errors
    /// If the world refuses a call.
    pub fn advance(&mut self) -> Result<Option<u64>, Error> {
        self.0.advance()
    }

    /// Plays the best routes so far as scenarios.
    ///
    /// # Errors
    /// If one cannot be played.
    pub fn findings(&self) -> Result<Findings, Error> {
        self.0.findings()
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").finish_non_exhaustive()
    }
}

/// Hides the dimension.
trait Work {
    fn advance(&mut self) -> Result<Option<u64>, Error>;
    fn findings(&self) -> Result<Findings, Error>;
}

struct Searching<D: FileDimension> {
    stage: Stage,
    explorer: Explorer<D>,
}

impl<D: FileDimension> Searching<D> {
    fn new(stage: Stage, budget: u64) -> Result<Self, Error> {
        let mut scenario = Scenario::<D>::new(Asset::from_document(stage.deathless(), &stage.path)?)?;
        scenario.spawn_due()?;
        let actor =
            |index| scenario.actor(stage.name(index)).ok_or_else(|| stage.error("an actor was not placed"));
        let with_frames =
            |name| Some((scenario.catalog().move_id(name).ok()?, stage.document.moves[name].frames));
        let rules = Rules {
            attacker: actor(stage.attacker)?,
            victim: actor(stage.victim)?,
            moves: repertoire(&stage.document).into_iter().filter_map(with_frames).collect(),
            horizons: Horizons::of(&stage.document),
        };
        let explorer = Explorer::new(Fight::new(Arc::new(rules), scenario.world().clone()), budget);
        Ok(Self { explorer: explorer.map_err(|cause| stage.error(cause))?, stage })
    }
}

impl<D: FileDimension> Work for Searching<D> {
    fn advance(&mut self) -> Result<Option<u64>, Error> {
        self.explorer.advance().map_err(|cause| self.stage.error(cause))
    }

    fn findings(&self) -> Result<Findings, Error> {
        let Self { stage, explorer } = self;
        let routes = Routes::new(&explorer.graph, explorer.start);
        let replayer = Replayer { stage, moves: &repertoire(&stage.document) };
        let mut combos =
            routes.best().map(|route| replayer.combo::<D>(&route)).collect::<Result<Vec<_>, _>>()?;
        // Laps with the same moves are one infinite, in other places or with other timing.
        let mut reported = HashSet::new();
        for route in routes.infinites() {
            let moves = BTreeSet::from_iter(route.lap.iter().filter_map(|turn| turn.tried));
            if !reported.contains(&moves)
                && let Some(infinite) = replayer.infinite::<D>(&route)?
            {
                reported.insert(moves);
                combos.push(infinite);
            }
        }
        Ok(Findings { verdict: verdict(stage, &combos, explorer.cut_at()), combos })
    }
}

fn verdict(stage: &Stage, found: &[Combo], cut_at: Option<Depth>) -> String {
    let count = |number: usize, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
    let infinites = count(found.iter().filter(|combo| combo.kind == Kind::Infinite).count(), "infinite");
    let start =
        format!("At a distance of {}: {infinites}.", Number::from((stage.distance() * 100.).round() / 100.));
    let victim = stage.name(stage.victim);
    match cut_at {
        Some(Depth { whiffs, tries, .. }) => {
            let tries = count(tries as usize, "move");
            let whiffs = if whiffs == 0 { String::new() } else { format!(", of which {whiffs} did not hit") };
            format!("{start} The budget cut the search off while it extended combos of {tries}{whiffs}.")
        }
        None if found.is_empty() => format!("{start} The search was complete: no move hits `{victim}`."),
        None if stage.document.actors[stage.victim].reactions.is_empty() => {
            format!(
                "{start} The search was complete, but `{victim}` has no `reactions`, so hits do not stun it."
            )
        }
        None => format!("{start} The search was complete."),
    }
}
