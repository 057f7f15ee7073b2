//! The data that every actor has, as a structure of arrays: one column for each field, indexed by slot.

mod column;
mod follow;
mod layout;
mod orientation;
mod runs;
mod travel;

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use follow::Follow;
pub(crate) use orientation::Orientation;

use self::column::Column;
use self::travel::Travel;
use crate::error::Error;
use crate::geometry::{Dimension, Link, Transform, Vector, bounded};
use crate::ids::{ActorDefId, ActorId, AttackId};
use crate::storage::{Pool, Rollback};

bitflags::bitflags! {
    /// An actor's status bits.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Flags: u8 {
        const ALIVE = 1;
        /// It has not yet been through a step.
        const NEW = 1 << 1;
        /// It has teleported since the last step.
        const JUMPED = 1 << 2;
        /// Its life is frozen in the step under way.
        const FROZEN = 1 << 3;
        /// Its team is its own, and does not follow its parent's or owner's.
        const OWN_TEAM = 1 << 4;
        /// It is, or has been, the parent or owner of another actor.
        const SUPERIOR = 1 << 5;
        /// Derived: it may have a parent, move, bone or scale, or an override of its reach. Without this flag the actor is *plain*:
        /// its definition alone says how far its boxes reach, which is the broad phase's fast path.
        const CUSTOM_BOUNDS = 1 << 6;
    }
}

/// An actor's cold data, which is read only once it touches something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Details {
    pub(crate) data: u64,
    pub(crate) root: ActorId,
    /// Kept here because the root may be removed first.
    pub(crate) root_data: u64,
    pub(crate) owner: Option<ActorId>,
    /// The serial of the attack that its definition's hitboxes belong to, or 0 if the game has ended that attack.
    pub(crate) own_attack: u32,
    /// The serial that it was given when it was spawned or reset. Hit logs identify a victim by this, so a pooled
    /// actor can be hit again after a reset.
    pub(crate) born: u32,
    /// The last attack serial used in this slot. It outlasts the actor, so that no attack id is handed out twice.
    pub(crate) serial: u32,
}

/// The columns of all actors. A removed actor's slot is reused, with a new generation.
#[derive(Clone, Debug, Default)]
pub(crate) struct Actors<D: Dimension> {
    /// Odd while the slot holds an actor.
    generation: Vec<u32>,
    pub(crate) flags: Column<Flags>,
    pub(crate) definition: Column<ActorDefId>,
    /// Poses and velocities are relative to the parent, if there is one.
    pub(crate) position: Column<D::Vec>,
    pub(crate) last_position: Vec<D::Vec>,
    /// Where the last step found it, which only drawing reads. Bytes and checksums leave it out.
    earlier_position: Vec<D::Vec>,
    /// Zero in an empty slot.
    pub(crate) velocity: Column<D::Vec>,
    pub(crate) orientation: Vec<Orientation<D>>,
    /// The team in effect: its own, or that of its parent or owner.
    pub(crate) team: Column<Option<u32>>,
    pub(crate) details: Vec<Details>,
    /// The orientation in the last step, only for the actors whose orientation has changed since.
    pub(crate) last_orientation: Pool<Orientation<D>>,
    pub(super) travel: Travel<D>,
    free: Vec<u32>,
    /// Derived: see [`runs`].
    runs: Vec<Range<u32>>,
    are_runs_current: bool,
    /// Derived: true only if every velocity is zero.
    is_at_rest: bool,
}

impl<D: Dimension> Actors<D> {
    /// The number of slots, empty ones included.
    #[inline]
    pub(crate) fn slots(&self) -> u32 {
        self.generation.len() as u32
    }

    pub(crate) fn len(&self) -> usize {
        self.generation.len() - self.free.len()
    }

    /// The slots that hold an actor.
    pub(crate) fn iter(&self) -> impl Iterator<Item = u32> {
        (0..self.slots()).filter(|&slot| self.has(slot, Flags::ALIVE))
    }

    #[inline]
    pub(crate) fn slot(&self, id: ActorId) -> Result<u32, Error> {
        let held = self.generation.get(id.slot as usize) == Some(&id.generation);
        if held && id.generation & 1 == 1 { Ok(id.slot) } else { Err(Error::StaleActor(id)) }
    }

    #[inline]
    pub(crate) fn id(&self, slot: u32) -> ActorId {
        ActorId { slot, generation: self.generation[slot as usize] }
    }

    /// Whether an actor has a flag. It is false for a slot that does not exist.
    #[inline]
    pub(crate) fn has(&self, slot: u32, flag: Flags) -> bool {
        self.flags.get(slot as usize).is_some_and(|flags| flags.contains(flag))
    }

    #[inline]
    pub(crate) fn mark(&mut self, slot: u32, flag: Flags) {
        self.set_flag(slot, flag, true);
    }

    #[inline]
    pub(crate) fn set_position(&mut self, slot: u32, position: D::Vec) {
        self.keep_placings();
        self.position.0[slot as usize] = position;
    }

    #[inline]
    pub(crate) fn set_positions(&mut self, positions: impl Iterator<Item = (u32, D::Vec)>) {
        self.keep_placings();
        let column = &mut self.position.0[..];
        positions.for_each(|(slot, position)| column[slot as usize] = position);
    }

    #[inline]
    pub(crate) fn set_velocity(&mut self, slot: u32, velocity: D::Vec) {
        self.velocity.0[slot as usize] = velocity;
        self.is_at_rest = false;
    }

    /// Adds each velocity, times the `pace` of its slot, to the position of each actor that is not frozen.
    #[inline]
    pub(crate) fn add_velocities(&mut self, pace: impl Fn(u32) -> f32) {
        // A game that sets all poses itself pays nothing. In other games this check usually ends in the first chunk.
        let is_still = |all: bool, velocity: &D::Vec| all & D::Vec::all(|axis| velocity[axis].to_bits() == 0);
        self.is_at_rest = self.is_at_rest
            || self.velocity.chunks(256).all(|velocities| velocities.iter().fold(true, is_still));
        if self.is_at_rest {
            return;
        }
        self.keep_placings();
        let columns = self.position.0.iter_mut().zip(&*self.velocity).zip(&*self.flags);
        for (slot, ((position, &velocity), flags)) in columns.enumerate() {
            let pace = if flags.contains(Flags::FROZEN) { 0.0 } else { pace(slot as u32) };
            *position = bounded(*position + velocity * pace);
        }
    }

    #[inline]
    pub(crate) fn data(&self, slot: u32) -> u64 {
        self.details[slot as usize].data
    }

    #[inline]
    pub(crate) fn root(&self, slot: u32) -> ActorId {
        self.details[slot as usize].root
    }

    #[inline]
    pub(crate) fn own_attack(&self, slot: u32) -> Option<AttackId> {
        let serial = self.details[slot as usize].own_attack;
        (serial != 0).then_some(AttackId { slot, serial })
    }

    pub(crate) fn new_attack(&mut self, slot: u32) -> AttackId {
        let serial = &mut self.details[slot as usize].serial;
        *serial = serial.wrapping_add(1).max(1);
        AttackId { slot, serial: *serial }
    }

    /// Its pose relative to its parent.
    #[inline]
    pub(crate) fn local(&self, slot: u32) -> Transform<D> {
        self.orientation[slot as usize].at(self.position[slot as usize])
    }

    /// Its pose relative to its parent, at the start of this tick and now. Teleports and changes of facing happen
    /// before the start.
    #[inline]
    pub(crate) fn link(&self, slot: u32) -> Link<D> {
        let now = self.orientation[slot as usize];
        let last = self
            .last_orientation
            .get(slot)
            .map_or(now, |&last| Orientation { mirrored: now.mirrored, ..last });
        Link { from: last.at(self.last_position[slot as usize]), to: self.local(slot) }
    }

    /// Its pose relative to its parent, a share of the way through the last step.
    pub(crate) fn local_between(&self, slot: u32, share: f32) -> Transform<D> {
        if self.flags[slot as usize].intersects(Flags::NEW | Flags::JUMPED) {
            return self.local(slot);
        }
        let to = self.link(slot).from;
        let rotation =
            self.travel.earlier_orientation.get(slot).map_or(to.rotation, |earlier| earlier.rotation);
        Transform { position: self.earlier_position[slot as usize], rotation, ..to }.blend(&to, share)
    }

    /// Sets its orientation. Unless the actor is new, it turns there during the next step.
    pub(crate) fn turn(&mut self, slot: u32, to: Orientation<D>) {
        // Pinning multiplies rotations again and again, so any error in their length would grow.
        let to = Orientation { rotation: to.rotation.renormalized(), ..to };
        let from = core::mem::replace(&mut self.orientation[slot as usize], to);
        if to.scale != 1.0 {
            self.mark(slot, Flags::CUSTOM_BOUNDS);
        }
        if from != to && !self.has(slot, Flags::NEW) {
            self.last_orientation.entry(slot, from);
        }
    }

    /// Whether it has teleported or changed facing since the last step.
    #[inline]
    pub(crate) fn has_jumped(&self, slot: u32) -> bool {
        self.has(slot, Flags::JUMPED)
            || self
                .last_orientation
                .get(slot)
                .is_some_and(|last| last.mirrored != self.orientation[slot as usize].mirrored)
    }

    pub(crate) fn teleport(&mut self, slot: u32, to: D::Vec) {
        self.set_position(slot, to);
        self.last_position[slot as usize] = to;
        if !self.has(slot, Flags::NEW) {
            self.mark(slot, Flags::JUMPED);
        }
    }

    /// Allocates a slot. The caller fills its columns.
    pub(super) fn occupy(&mut self) -> u32 {
        let slot = self.free.pop().unwrap_or_else(|| self.grow());
        let generation = &mut self.generation[slot as usize];
        *generation = generation.wrapping_add(1);
        slot
    }

    pub(super) fn vacate(&mut self, slot: u32) {
        let generation = &mut self.generation[slot as usize];
        *generation = generation.wrapping_add(1);
        self.set_flag(slot, Flags::all(), false);
        self.velocity.0[slot as usize] = Vector::ZERO;
        self.free.push(slot);
    }

    /// Makes the present poses those of the last step.
    pub(crate) fn settle(&mut self) {
        self.settle_travel();
        core::mem::swap(&mut self.earlier_position, &mut self.last_position);
        self.last_position.copy_from_slice(&self.position);
        for flags in &mut self.flags.0 {
            flags.remove(Flags::NEW | Flags::JUMPED | Flags::FROZEN);
        }
    }

    fn grow(&mut self) -> u32 {
        self.keep_placings();
        let slot = self.slots();
        let root = ActorId { slot, generation: 0 };
        self.generation.push(0);
        self.flags.0.push(Flags::empty());
        self.definition.0.push(ActorDefId(0));
        self.position.0.push(Vector::ZERO);
        self.last_position.push(Vector::ZERO);
        self.earlier_position.push(Vector::ZERO);
        self.velocity.0.push(Vector::ZERO);
        self.orientation.push(Orientation::UPRIGHT);
        self.team.0.push(None);
        self.details.push(Details {
            data: 0,
            root,
            root_data: 0,
            owner: None,
            own_attack: 0,
            born: 0,
            serial: 0,
        });
        slot
    }

    /// Sets `CUSTOM_BOUNDS` on the actors that are scaled and on these, and on no others.
    pub(super) fn flag_custom_bounds(&mut self, custom: impl Iterator<Item = u32>) {
        self.are_runs_current = false;
        for (flags, orientation) in self.flags.0.iter_mut().zip(&self.orientation) {
            flags.set(Flags::CUSTOM_BOUNDS, flags.contains(Flags::ALIVE) && orientation.scale != 1.0);
        }
        let rescaled =
            self.last_orientation.iter().filter(|(_, last)| last.scale != 1.0).map(|(slot, _)| slot);
        for slot in custom.chain(rescaled) {
            let flags = &mut self.flags.0[slot as usize];
            flags.set(Flags::CUSTOM_BOUNDS, flags.contains(Flags::ALIVE));
        }
    }
}

impl<D: Dimension> Rollback for Actors<D> {
    fn copy_from(&mut self, other: &Self) {
        let Self {
            generation,
            flags,
            definition,
            position,
            last_position,
            earlier_position,
            velocity,
            orientation,
            team,
            details,
            last_orientation,
            travel,
            free,
            runs: _,
            are_runs_current: _,
            is_at_rest,
        } = other;
        self.generation.clone_from(generation);
        self.flags.0.clone_from(&flags.0);
        self.definition.0.clone_from(&definition.0);
        self.position.0.clone_from(&position.0);
        self.last_position.clone_from(last_position);
        self.earlier_position.clone_from(earlier_position);
        self.velocity.0.clone_from(&velocity.0);
        self.orientation.clone_from(orientation);
        self.team.0.clone_from(&team.0);
        self.details.clone_from(details);
        self.last_orientation.copy_from(last_orientation);
        self.travel.copy_from(travel);
        self.free.copy_from(free);
        (self.are_runs_current, self.is_at_rest) = (false, *is_at_rest);
    }

    fn reindex(&mut self) {
        self.last_orientation.reindex();
        self.travel.reindex();
    }

    #[inline]
    fn forget(&mut self, slot: u32) {
        self.last_orientation.remove(slot);
        self.travel.forget(slot);
    }
}
