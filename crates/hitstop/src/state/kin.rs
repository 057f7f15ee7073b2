//! The hierarchy of actors: parents, owners, roots and teams.
//!
//! An actor's *superior* is its parent, or else its owner. Roots and teams are inherited from superiors, and cached
//! on each actor. Superiors never form a cycle. Nothing here recurses.

use core::iter::successors;

use super::{Flags, State};
use crate::error::Error;
use crate::geometry::{Dimension, LIMIT, Transform, bounded, snapped};

impl<D: Dimension> State<D> {
    /// Its pose in the world.
    #[inline]
    pub(crate) fn transform(&self, slot: u32) -> Transform<D> {
        let mut transform = self.actors.local(slot);
        if self.pins.parent(slot).is_some() {
            transform.assign(&self.pinned_transform(slot));
        }
        transform
    }

    /// The local position that it would have after moving by `shift` in world space.
    pub(crate) fn shifted_position(&self, slot: u32, shift: D::Vec) -> D::Vec {
        let in_parent = |parent| {
            let space = self.transform(parent);
            space.local_direction(shift) / space.divisor()
        };
        self.actors.position[slot as usize] + self.pins.parent(slot).map_or(shift, in_parent)
    }

    /// Sets its velocity from one in world space.
    pub(crate) fn set_world_velocity(&mut self, slot: u32, velocity: D::Vec) {
        let in_parent = self.pins.parent(slot).map(|parent| self.transform(parent).local_direction(velocity));
        self.actors.set_velocity(slot, snapped(bounded(in_parent.unwrap_or(velocity))));
    }

    fn pinned_transform(&self, slot: u32) -> Transform<D> {
        let outermost_first = self.pins.chain(slot).into_iter().rev();
        outermost_first.fold(Transform::IDENTITY, |outer, link| {
            let inner = outer.then(&self.actors.local(link));
            Transform {
                position: bounded(inner.position),
                scale: inner.scale.clamp(1.0 / LIMIT, LIMIT),
                ..inner
            }
        })
    }

    /// Whether it or any of its parents has teleported or changed facing since the last step.
    #[inline]
    pub(crate) fn has_jumped(&self, slot: u32) -> bool {
        self.pins.ancestry(slot).any(|slot| self.actors.has_jumped(slot))
    }

    /// Whether sweeps must treat it as standing at its end position all tick. That is so if it or a parent has
    /// teleported, or if their combined scale is out of range.
    #[inline]
    pub(crate) fn stands_still(&self, slot: u32) -> bool {
        if self.pins.parent(slot).is_none() {
            return self.actors.has(slot, Flags::JUMPED);
        }
        let mut scale = 1.0;
        self.pins.chain(slot).into_iter().rev().any(|slot| {
            let link = self.actors.link(slot);
            scale *= link.from.scale.max(link.to.scale);
            self.actors.has(slot, Flags::JUMPED) || !(1.0 / LIMIT..=LIMIT).contains(&scale)
        })
    }

    /// Checks that putting `slot` under `superior` makes no cycle.
    pub(crate) fn check_cycle(&self, slot: u32, superior: u32) -> Result<(), Error> {
        let cycle = slot == superior
            || self.actors.has(slot, Flags::SUPERIOR)
                && successors(Some(superior), |&above| self.superior(above)).any(|above| above == slot);
        if cycle { Err(Error::Cycle(self.actors.id(slot))) } else { Ok(()) }
    }

    pub(crate) fn owner(&self, slot: u32) -> Option<u32> {
        self.actors.details[slot as usize].owner.and_then(|owner| self.actors.slot(owner).ok())
    }

    pub(super) fn superior(&self, slot: u32) -> Option<u32> {
        self.pins.parent(slot).or_else(|| self.owner(slot))
    }

    /// Gives it a team of its own. With `None` it inherits its superior's.
    pub(crate) fn set_team(&mut self, slot: u32, team: Option<u32>) {
        self.own_teams.remove(slot);
        self.fix_team(slot, team);
    }

    /// Puts it on its owner's team, and sets its own aside for [`restore_team`](Self::restore_team).
    pub(crate) fn lend_team(&mut self, slot: u32, owner: u32) {
        let own = self.actors.team[slot as usize].filter(|_| self.actors.has(slot, Flags::OWN_TEAM));
        // A pinned actor would follow its parent's team, so the owner's is fixed on it.
        let fixed = self.pins.parent(slot).and(self.actors.team[owner as usize]);
        if own.is_some() || fixed.is_some() {
            self.own_teams.entry(slot, own);
        }
        self.fix_team(slot, fixed);
    }

    /// Gives it back the team that it had before [`lend_team`](Self::lend_team).
    pub(crate) fn restore_team(&mut self, slot: u32) {
        if let Some(&own) = self.own_teams.get(slot) {
            self.set_team(slot, own);
        }
    }

    /// Updates a lent team after an actor has lost its parent.
    pub(crate) fn unpin_team(&mut self, slot: u32) {
        match self.owner(slot) {
            Some(owner) if self.own_teams.get(slot).is_some() => self.lend_team(slot, owner),
            // The team of an owner that has been removed stays only if it was fixed.
            None if !self.actors.has(slot, Flags::OWN_TEAM) => self.restore_team(slot),
            _ => {}
        }
    }

    /// Fixes its team, whatever its superior's is. With `None` it inherits that again.
    fn fix_team(&mut self, slot: u32, team: Option<u32>) {
        self.actors.set_flag(slot, Flags::OWN_TEAM, team.is_some());
        let followed = self.superior(slot).and_then(|above| self.actors.team[above as usize]);
        self.actors.set_team(slot, team.or(followed));
    }
}
