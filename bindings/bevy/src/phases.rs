//! Vetoing and amending, with entities in place of actors' ids.

use std::ops::{Deref, DerefMut};

use bevy::prelude::*;

use crate::{BevyDimension, Blow, Combat};

/// A hitbox that touches a box that it can strike. It dereferences to the library's report, for the rest.
#[derive(Clone, Copy, Debug, Deref)]
#[non_exhaustive]
pub struct Contact<D: BevyDimension> {
    /// The entity that carries the hitbox.
    pub attacker: Entity,
    /// The entity that carries the box.
    pub victim: Entity,
    /// Where the blow comes from.
    pub source: D::Vector,
    /// Where it reaches the box. Cast from `source` to here to learn whether a mesh is in the way.
    pub target: D::Vector,
    /// The library's report.
    #[deref]
    pub report: hitstop::Contact<D>,
}

/// A hit or block that has not yet taken effect. It dereferences to the library's, which has the setters.
#[derive(Debug)]
pub struct Outcome<'a, D: BevyDimension> {
    links: &'a crate::links::Links<D>,
    outcome: &'a mut hitstop::Outcome<D>,
}

impl<D: BevyDimension> Outcome<'_, D> {
    /// Who struck whom and how, as amended so far.
    pub fn blow(&self) -> Blow<D> {
        Blow::new(self.outcome.hit(), self.links)
    }
}

impl<D: BevyDimension> Deref for Outcome<'_, D> {
    type Target = hitstop::Outcome<D>;

    fn deref(&self) -> &Self::Target {
        self.outcome
    }
}

impl<D: BevyDimension> DerefMut for Outcome<'_, D> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.outcome
    }
}

impl<D: BevyDimension> Combat<D> {
    /// Drops the contacts for which `is_vetoed` is true. They are not logged, so they may land on a later
    /// tick. There are contacts only in [`HitstopSystems::Veto`](crate::HitstopSystems::Veto).
    pub fn veto(&mut self, mut is_vetoed: impl FnMut(&Contact<D>) -> bool) {
        self.world.retain_contacts(|_, &report| {
            !is_vetoed(&Contact {
                attacker: self.links.named(report.attacker),
                victim: self.links.named(report.victim),
                source: report.source.into(),
                target: report.target.into(),
                report,
            })
        });
    }

    /// The outcomes, to change: for armour, counter-hits or combo scaling. There are some only in
    /// [`HitstopSystems::Amend`](crate::HitstopSystems::Amend).
    pub fn amend(&mut self) -> impl ExactSizeIterator<Item = Outcome<'_, D>> {
        self.world.outcomes_mut().iter_mut().map(|outcome| Outcome { links: &self.links, outcome })
    }
}
