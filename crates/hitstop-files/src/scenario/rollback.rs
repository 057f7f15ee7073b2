//! Playing each tick again from a snapshot, to show that rollback changes nothing.

use std::collections::VecDeque;
use std::fmt;

use hitstop::Difference;

use super::{Checkpoint, Scenario};
use crate::{Error, FileDimension, Place};

/// Steps a [`Scenario`] as a game with bad lag would: after each tick it goes back, and plays on again.
#[derive(Debug)]
pub struct Rollback<D: FileDimension> {
    ticks: usize,
    /// The latest ticks as they were first played, oldest first.
    played: VecDeque<Checkpoint<D>>,
    replayed: Checkpoint<D>,
}

/// A tick that came out differently when it was played again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Desync {
    /// The tick.
    pub tick: u32,
    /// The first difference in state, or `None` if only the events differ.
    pub difference: Option<Difference>,
    /// The name of the actor that it concerns.
    pub actor: Option<String>,
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tick {} differs after a rollback: ", self.tick)?;
        let Some(Difference { field, values: [first, second], .. }) = &self.difference else {
            return f.write_str("it has other events");
        };
        let of = self.actor.as_ref().map(|name| format!(" of `{name}`")).unwrap_or_default();
        write!(f, "`{field}`{of} was {first}, and is now {second}")
    }
}

impl<D: FileDimension> Rollback<D> {
    /// One that goes back this many ticks, and so keeps that many snapshots.
    pub fn new(ticks: u32) -> Self {
        Self { ticks: ticks as usize, played: VecDeque::new(), replayed: Checkpoint::default() }
    }

    /// Steps the scenario, restores it, and plays up to the same tick again, comparing state and events.
    /// After a desync, the scenario is at the tick that differed.
    ///
    /// # Errors
    /// As [`Scenario::step`], or if the scenario is not the one that was last given.
    pub fn step(&mut self, scenario: &mut Scenario<D>) -> Result<Option<Desync>, Error> {
        let place = Place::file(scenario.asset().path());
        let refused = |cause: hitstop::Error| Error::new(place.clone(), cause);
        if self.played.is_empty() {
            self.keep(scenario).map_err(refused)?;
        }
        scenario.step()?;
        self.keep(scenario).map_err(refused)?;

        scenario.restore(&self.played[0]).map_err(refused)?;
        for first in self.played.iter().skip(1) {
            scenario.step()?;
            if scenario.world.checksum() != first.world.checksum() || scenario.events != first.events {
                scenario.save(&mut self.replayed).map_err(refused)?;
                let difference = first.world.diff(&self.replayed.world);
                let actor = difference.as_ref().and_then(|found| scenario.actor_name(found.actor_data?));
                return Ok(Some(Desync {
                    tick: scenario.tick(),
                    actor: actor.map(str::to_owned),
                    difference,
                }));
            }
        }
        Ok(None)
    }

    fn keep(&mut self, scenario: &Scenario<D>) -> Result<(), hitstop::Error> {
        let oldest = if self.played.len() > self.ticks { self.played.pop_front() } else { None };
        let mut checkpoint = oldest.unwrap_or_default();
        scenario.save(&mut checkpoint)?;
        self.played.push_back(checkpoint);
        Ok(())
    }
}
