//! The hierarchy of actors: parents, owners, roots and teams.
//!
//! An actor's *superior* is its parent, or else its owner. Roots and teams are inherited from superiors, and cached
//! on each actor. Superiors never form a cycle, and no chain of parents is longer than [`MAX_PIN_DEPTH`]. Nothing
//! here recurses.

use alloc::vec::Vec;
use core::iter::successors;

use arrayvec::ArrayVec;

use super::{Flags, State};
use crate::error::Error;
use crate::geometry::{Dimension, LIMIT, Transform, bounded, snapped};
use crate::ids::ActorId;
use crate::limits::MAX_PIN_DEPTH;
use crate::saved::stored;
use crate::storage::{Pool, Rollback};

/// An actor and its parents, innermost first.
pub(crate) type Ancestors = ArrayVec<u32, { MAX_PIN_DEPTH as usize + 1 }>;

/// An actor's attachment to its parent.
#[derive(Clone, Copy, Debug)]
struct Pin {
    parent: u32,
    own_life: bool,
}

stored!(Pin { parent, own_life });

/// Which actors are pinned to which: the transform hierarchy.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pins {
    pins: Pool<Pin>,
    /// Derived: every (parent, child) pair, sorted so that a parent's children can be found by binary search.
    children: Vec<(u32, u32)>,
}

stored!(Pins { pins } derived { children });

impl Pins {
    #[inline]
    pub(crate) fn parent(&self, slot: u32) -> Option<u32> {
        self.pins.get(slot).map(|pin| pin.parent)
    }

    /// The slot that holds this actor's life: its own, or that of the parent whose life it shares.
    #[inline]
    pub(crate) fn life(&self, mut slot: u32) -> u32 {
        while let Some(&Pin { parent, own_life: false }) = self.pins.get(slot) {
            slot = parent;
        }
        slot
    }

    /// The slot of its outermost parent, or its own.
    #[inline]
    pub(crate) fn outermost(&self, slot: u32) -> u32 {
        self.ancestry(slot).last().unwrap_or(slot)
    }

    /// An actor and its parents, innermost first.
    #[inline]
    pub(crate) fn ancestry(&self, slot: u32) -> impl Iterator<Item = u32> {
        successors(Some(slot), |&slot| self.parent(slot))
    }

    pub(crate) fn chain(&self, slot: u32) -> Ancestors {
        self.ancestry(slot).collect()
    }

    /// The slots of the pinned actors.
    pub(crate) fn iter(&self) -> impl Iterator<Item = u32> {
        self.pins.iter().map(|(slot, _)| slot)
    }

    /// An actor and all that is pinned to it at any depth, parents first.
    pub(crate) fn family(&self, top: u32) -> impl Iterator<Item = u32> {
        let child_from = |parent: u32, least: u32| {
            let at = self.children.partition_point(|&pair| pair < (parent, least));
            self.children.get(at).filter(|&&(above, _)| above == parent).map(|&(_, child)| child)
        };
        successors(Some(top), move |&slot| {
            let mut way_up = self.ancestry(slot).take_while(|&above| above != top);
            child_from(slot, 0)
                .or_else(|| way_up.find_map(|above| child_from(self.parent(above)?, above + 1)))
        })
    }

    /// The actors that have the life which this one holds.
    pub(crate) fn sharing_life(&self, life: u32) -> impl Iterator<Item = u32> {
        self.family(life).filter(move |&slot| self.life(slot) == life)
    }

    pub(super) fn last_child(&self, parent: u32) -> Option<u32> {
        let end = self.children.partition_point(|&(above, _)| above <= parent);
        self.children[..end].last().filter(|&&(above, _)| above == parent).map(|&(_, child)| child)
    }

    pub(crate) fn attach(&mut self, slot: u32, parent: u32, own_life: bool) {
        self.detach(slot);
        self.pins.insert(slot, Pin { parent, own_life });
        let at = self.children.partition_point(|&pair| pair < (parent, slot));
        self.children.insert(at, (parent, slot));
    }

    pub(crate) fn detach(&mut self, slot: u32) {
        if let Some(pin) = self.pins.remove(slot)
            && let Ok(at) = self.children.binary_search(&(pin.parent, slot))
        {
            self.children.remove(at);
        }
    }

    /// Checks that pinning an actor and its descendants to `parent` stays within the depth limit. `slot` is `None`
    /// for an actor that is being spawned.
    pub(crate) fn check_depth(&self, slot: Option<u32>, parent: u32) -> Result<(), Error> {
        let carried = slot.filter(|&slot| self.last_child(slot).is_some()).and_then(|slot| {
            self.iter().filter_map(|below| self.chain(below).iter().position(|&above| above == slot)).max()
        });
        let depth = self.chain(parent).len() + carried.unwrap_or(0);
        if depth <= MAX_PIN_DEPTH as usize { Ok(()) } else { Err(Error::TooDeep) }
    }
}

impl Rollback for Pins {
    fn copy_from(&mut self, other: &Self) {
        let Self { pins, children: _ } = other;
        self.pins.copy_from(pins);
    }

    fn reindex(&mut self) {
        self.pins.reindex();
        self.children.clear();
        self.children.extend(self.pins.iter().map(|(slot, pin)| (pin.parent, slot)));
        self.children.sort_unstable();
    }

    #[inline]
    fn forget(&mut self, slot: u32) {
        self.detach(slot);
    }
}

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
        self.actors.velocity[slot as usize] = snapped(bounded(in_parent.unwrap_or(velocity)));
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

    /// Copies its superior's root, and that one's team unless it has its own. With no superior it is its own root.
    pub(crate) fn follow_superior(&mut self, slot: u32) {
        let superior = self.superior(slot);
        let actors = &mut self.actors;
        let (root, root_data, team) = match superior {
            Some(above) => {
                actors.mark(above, Flags::SUPERIOR);
                (actors.root(above), actors.details[above as usize].root_data, actors.team[above as usize])
            }
            None => (actors.id(slot), actors.data(slot), None),
        };
        let details = &mut actors.details[slot as usize];
        (details.root, details.root_data) = (root, root_data);
        if !actors.has(slot, Flags::OWN_TEAM) {
            actors.team[slot as usize] = team;
        }
    }

    /// Propagates its root and team to everything that it owns or that is pinned to it, at any depth.
    pub(crate) fn hand_down(&mut self, slot: u32, lineage: &mut Lineage) {
        if !self.actors.has(slot, Flags::SUPERIOR) {
            return;
        }
        let Lineage { links, due } = lineage;
        links.clear();
        links.extend(self.actors.iter().filter_map(|below| Some((self.superior(below)?, below))));
        links.sort_unstable();
        due.push(slot);
        while let Some(above) = due.pop() {
            let first = links.partition_point(|&(superior, _)| superior < above);
            for &(_, below) in links[first..].iter().take_while(|&&(superior, _)| superior == above) {
                self.follow_superior(below);
                due.push(below);
            }
        }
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
        self.actors.flags[slot as usize].set(Flags::OWN_TEAM, team.is_some());
        let followed = self.superior(slot).and_then(|above| self.actors.team[above as usize]);
        self.actors.team[slot as usize] = team.or(followed);
    }

    /// Sets the game's number for an actor, and for everything whose root it is.
    pub(crate) fn set_data(&mut self, actor: ActorId, data: u64) {
        let slot = actor.slot as usize;
        self.actors.details[slot].data = data;
        let kin = if self.actors.has(actor.slot, Flags::SUPERIOR) {
            0..self.actors.details.len()
        } else {
            slot..slot + 1
        };
        for details in self.actors.details[kin].iter_mut().filter(|details| details.root == actor) {
            details.root_data = data;
        }
    }
}

/// Scratch buffers for [`State::hand_down`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Lineage {
    links: Vec<(u32, u32)>,
    due: Vec<u32>,
}
