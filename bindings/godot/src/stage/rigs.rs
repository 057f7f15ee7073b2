//! All the rigs, with a short record of each calm one.
//!
//! A crowd's cost is in cache misses: ours, and those that the game's scripts then suffer. So a tick reads only the
//! [`Digest`] of a calm rig, from one dense list, and its nodes. Any other change to a rig drops its digest.

use std::ops::{Deref, Range};

use godot::prelude::*;
use hitstop::{ActorId, Facing, World};

use super::Ordered;
use super::rig::{Body, Rig};
use super::rig_box::Seat;
use super::watch::Watch;
use crate::axes::Axes;
use crate::engine::locator::{Locator, Parents};

#[derive(Debug, Default)]
pub struct Rigs {
    /// By home: the actor node, the physics body or the lone box.
    by_home: Ordered<InstanceId, Rig>,
    /// In the same order. It may be shorter.
    digests: Vec<Option<Digest>>,
}

/// What a tick needs of a calm rig. While there is one, its `origin` is newer than that of the rig's frame.
#[derive(Debug)]
struct Digest {
    probes: Probes,
    actor: ActorId,
    basis: Basis,
    origin: Vector3,
    facing: Facing,
    takes_velocity: bool,
}

/// How a calm rig's nodes are read. These are slow to make, so they outlast a visit.
#[derive(Debug)]
struct Probes {
    locator: Locator,
    watches: Box<[Watch]>,
}

impl Deref for Rigs {
    type Target = Ordered<InstanceId, Rig>;

    fn deref(&self) -> &Self::Target {
        &self.by_home
    }
}

/// A digest holds its node, which a snapshot may outlive.
impl Clone for Rigs {
    fn clone(&self) -> Self {
        Self { by_home: self.by_home.clone(), digests: Vec::new() }
    }
}

impl Rigs {
    pub fn get_mut(&mut self, home: &InstanceId) -> Option<&mut Rig> {
        Some(self.undigested(self.by_home.get_index_of(home)?))
    }

    pub fn get_or_insert(&mut self, home: InstanceId, new: impl FnOnce() -> Rig) -> &mut Rig {
        let entry = self.by_home.entry(home);
        let index = entry.index();
        entry.or_insert_with(new);
        self.undigested(index)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Rig> {
        (0..self.digests.len()).for_each(|index| _ = self.undigested(index));
        self.by_home.values_mut()
    }

    pub fn remove(&mut self, home: &InstanceId) {
        self.digests.resize_with(self.by_home.len(), || None);
        if let Some((index, ..)) = self.by_home.swap_remove_full(home) {
            self.digests.swap_remove(index);
        }
    }

    /// For a tick's own work on a rig, which leaves its place in the scene tree as it is. It keeps its digest if it stays calm.
    pub fn visit<T>(&mut self, index: usize, work: impl FnOnce(&mut Rig) -> T) -> T {
        let kept = self.take_digest(index);
        let rig = &mut self.by_home[index];
        let result = work(rig);
        if let Some(digest) = self.digests.get_mut(index) {
            *digest = kept.and_then(|kept| Digest::of(rig, |_| kept.probes));
        }
        result
    }

    /// Gives a rig that has just been read a digest, if it is calm and has none.
    pub fn digest(&mut self, index: usize) {
        self.digests.resize_with(self.by_home.len(), || None);
        if self.digests[index].is_none() {
            self.digests[index] = Digest::of(&self.by_home[index], Probes::of);
        }
    }

    /// Drops the digests of those of these rigs in which a box has changed. Each check has a short loop of its own, so
    /// that the cache misses of several rigs overlap.
    pub fn check_boxes(&mut self, batch: Range<usize>) {
        for check in Watch::CHECKS {
            for index in batch.clone() {
                if let Some(Some(digest)) = self.digests.get(index)
                    && !digest.probes.watches.iter().all(check)
                {
                    self.take_digest(index);
                }
            }
        }
    }

    /// All that a rig with a digest needs of a tick, unless its node has been stretched. Says whether that was enough.
    #[inline]
    pub fn follow<D: Axes>(&mut self, index: usize, parents: &mut Parents, world: &mut World<D>) -> bool {
        let Some(Some(digest)) = self.digests.get_mut(index) else { return false };
        let (global, actor) = (digest.probes.locator.global(parents), digest.actor);
        digest.origin = global.origin;
        (global.basis == digest.basis || self.visit(index, |rig| rig.turn(global, world, actor)))
            && world.set_position(actor, D::point(global.origin)).is_ok()
    }

    /// Whether a rig's digest shows that the step has not moved, turned, launched or frozen its actor.
    #[inline]
    pub fn is_untouched<D: Axes>(&self, index: usize, world: &World<D>) -> bool {
        let Some(Some(Digest { actor, origin, facing, takes_velocity, .. })) = self.digests.get(index) else {
            return false;
        };
        world.position(*actor).map(D::vector) == Some(*origin)
            && world.facing(*actor) == Some(*facing)
            && world.frozen_ticks(*actor) == Some(0)
            && (!takes_velocity || world.velocity(*actor).map(D::vector) == Some(Vector3::ZERO))
    }

    fn undigested(&mut self, index: usize) -> &mut Rig {
        self.take_digest(index);
        &mut self.by_home[index]
    }

    fn take_digest(&mut self, index: usize) -> Option<Digest> {
        let digest = self.digests.get_mut(index)?.take()?;
        self.by_home[index].frame.origin = digest.origin;
        Some(digest)
    }
}

impl Probes {
    fn of(rig: &Rig) -> Self {
        // Only Hitstop's own nodes say when they become `top_level`.
        let is_own = rig.actor.is_some() || rig.boxes.iter().any(|it| it.seat == Seat::Home);
        Self {
            locator: Locator::new(&rig.anchor, is_own),
            watches: rig.boxes.iter().flat_map(Watch::all_of).collect(),
        }
    }
}

impl Digest {
    fn of(rig: &Rig, probes: impl FnOnce(&Rig) -> Probes) -> Option<Self> {
        Some(Self {
            actor: rig.calm_actor()?,
            probes: probes(rig),
            basis: rig.frame.basis,
            origin: rig.frame.origin,
            facing: rig.frame.facing,
            takes_velocity: matches!(rig.body, Some(Body::Character(_))),
        })
    }
}
