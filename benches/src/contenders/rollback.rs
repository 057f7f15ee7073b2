//! A tick of a rollback game at its worst: one restore, then eight steps with a save after each.

use std::collections::VecDeque;

use anyhow::Result;

use super::{Contender, Memory, Purpose, Saves, Touch};
use crate::stages::Stage;

const DEPTH: usize = 8;

/// The last ticks of a stage, oldest first.
#[derive(Clone)]
pub struct Recent<S>(VecDeque<S>);

impl<S: Stage> From<S> for Recent<S> {
    fn from(stage: S) -> Self {
        Self(vec![stage; DEPTH].into())
    }
}

impl<S: Stage> Stage for Recent<S> {
    fn advance(&mut self) {
        let mut next = self.0[DEPTH - 1].clone();
        next.advance();
        self.0.pop_front();
        self.0.push_back(next);
    }
}

pub struct Rollback<C: Saves> {
    inner: C,
    /// The state after each of the ticks that were last played.
    saved: [C::Saved; DEPTH],
}

impl<C: Saves> Contender for Rollback<C> {
    type Stage = Recent<C::Stage>;

    fn new(recent: &Self::Stage, purpose: Purpose) -> Result<Self> {
        let mut new = Self { inner: C::new(&recent.0[0], purpose)?, saved: Default::default() };
        new.inner.save(&mut new.saved[0])?;
        Ok(new)
    }

    fn play(&mut self, recent: &Self::Stage, found: &mut Vec<Touch>) -> Result<()> {
        self.inner.restore(&self.saved[0])?;
        for (stage, saved) in recent.0.iter().zip(&mut self.saved) {
            self.inner.play(stage, found)?;
            self.inner.save(saved)?;
        }
        Ok(())
    }

    fn memory(&self) -> Result<Option<Memory>> {
        self.inner.memory()
    }
}
