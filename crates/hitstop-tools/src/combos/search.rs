//! A best-first search that maps the situations of a fight, and the turns between them, as a graph.
//!
//! Combos in which every try hits come first, and then those with one that does not, such as a step or a jump. So a
//! budget cuts off the least likely. Threads share each batch, and their results are taken in order, so their number
//! changes nothing.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZero;
use std::sync::Arc;

use hitstop::{Dimension, Error};
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};

use super::fight::{Branches, Fight, Saved, Turn};

/// The situations that are played between two looks at the budget.
const BATCH: usize = 128;

/// Each node has the edge by which it was first reached.
pub(super) type Graph = DiGraph<Option<EdgeIndex>, Turn>;

pub(super) struct Explorer<D: Dimension> {
    pub(super) graph: Graph,
    /// The situation before the first tick, and the one for every end of a combo.
    pub(super) start: NodeIndex,
    end: NodeIndex,
    /// One for each thread.
    fights: Vec<Fight<D>>,
    known: HashMap<u64, NodeIndex>,
    waiting: BTreeMap<(Depth, NodeIndex), Way>,
    /// In ticks played.
    spent: u64,
    budget: u64,
}

/// How far into the search a situation is. The least go first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Depth {
    /// The tries that have not hit.
    pub(super) whiffs: u32,
    pub(super) tries: u32,
    /// The last try is one of the whiffs, but may yet hit.
    is_pending: bool,
}

impl Depth {
    fn after(self, turn: &Turn) -> Self {
        let tried = u32::from(turn.tried.is_some());
        let (is_open, has_hit) = (self.is_pending || tried > 0, turn.hits > 0);
        let whiffs = self.whiffs + tried - u32::from(is_open && has_hit);
        Self { whiffs, tries: self.tries + tried, is_pending: is_open && !has_hit }
    }
}

/// A situation that is yet to be played: the one before it, and the choice that was made there.
type Way = (Arc<Saved>, Option<u32>);

impl<D: Dimension> Explorer<D> {
    pub(super) fn new(mut fight: Fight<D>, budget: u64) -> Result<Self, Error> {
        let (fights, mut graph) =
            (vec![fight.clone(); std::thread::available_parallelism().map_or(1, NonZero::get)], Graph::new());
        let [start, end] = [(); 2].map(|()| graph.add_node(None));
        let mut explorer = Self {
            graph,
            start,
            end,
            fights,
            known: HashMap::new(),
            waiting: BTreeMap::new(),
            spent: 0,
            budget,
        };
        explorer.add((Depth::default(), start), fight.branch()?);
        Ok(explorer)
    }

    /// Plays a batch, and gives the ticks spent so far, unless the search is over.
    pub(super) fn advance(&mut self) -> Result<Option<u64>, Error> {
        if self.waiting.is_empty() || self.spent >= self.budget {
            return Ok(None);
        }
        let (places, ways): (Vec<_>, Vec<_>) =
            std::iter::from_fn(|| self.waiting.pop_first()).take(BATCH).unzip();
        for (place, branches) in places.into_iter().zip(play(&mut self.fights, &ways)?) {
            self.add(place, branches);
        }
        Ok(Some(self.spent))
    }

    /// The first situation that is left unplayed.
    pub(super) fn cut_at(&self) -> Option<Depth> {
        self.waiting.first_key_value().map(|((depth, _), _)| *depth)
    }

    fn add(&mut self, (depth, from): (Depth, NodeIndex), (saved, turns): Branches) {
        let Self { graph, start, end, known, waiting, spent, .. } = self;
        let saved = Arc::new(saved);
        for (turn, situation) in turns {
            *spent += u64::from(turn.ticks);
            if turn.hits == 0 && (situation.is_none() || from == *start) {
                continue;
            }
            let to = situation.map_or(*end, |it| *known.entry(it).or_insert_with(|| graph.add_node(None)));
            let edge = graph.add_edge(from, to, turn);
            if to != *end && graph[to].is_none() {
                graph[to] = Some(edge);
                waiting.insert((depth.after(&turn), to), (Arc::clone(&saved), turn.tried));
            }
        }
    }
}

fn play<D: Dimension>(fights: &mut [Fight<D>], ways: &[Way]) -> Result<Vec<Branches>, Error> {
    let branch = |fight: &mut Fight<D>, (before, tried): &Way| {
        fight.restore(before)?;
        fight.play(*tried)?;
        fight.branch()
    };
    // The web has no threads.
    if let [only] = fights {
        return ways.iter().map(|way| branch(only, way)).collect();
    }
    std::thread::scope(|scope| {
        let shares = ways.chunks(ways.len().div_ceil(fights.len())).zip(fights);
        let threads = Vec::from_iter(shares.map(|(ways, fight)| {
            scope.spawn(move || Vec::from_iter(ways.iter().map(|way| branch(fight, way))))
        }));
        let results = threads.into_iter().map(|thread| thread.join());
        results.flat_map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}
