//! The output of detection.
//!
//! The resolver gets only the [`ContactLists`], which have no coordinates. Each item there has the index of its
//! geometry here, from which a point and a normal are computed if it lands.

use alloc::vec::Vec;

use super::quota::Quota;
use crate::contact::ContactLists;
use crate::define::{BoxRef, Defence};
use crate::events::{Miss, MissReason};
use crate::geometry::{Dimension, Transform};
use crate::ids::{ActorDefId, ActorId, AttackId};
use crate::scene::{HitboxRef, Scene, TickTime, WallFace, Work};
use crate::state::{PlayedFrame, Touching};

/// Identifies a hurtbox or shield. After a rewind, it may be one that its actor no longer has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StruckRef {
    pub(crate) slot: u32,
    pub(crate) definition: ActorDefId,
    pub(crate) played: Option<PlayedFrame>,
    pub(crate) is_shield: bool,
    pub(crate) place: BoxRef,
}

/// The ids and the game's numbers of a hitbox and the box that it touches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parties {
    pub(crate) attack: AttackId,
    pub(crate) attacker: ActorId,
    pub(crate) victim: ActorId,
    pub(crate) attacker_data: u64,
    pub(crate) victim_data: u64,
    pub(crate) hitbox_data: u64,
    pub(crate) box_data: u64,
    pub(crate) hitbox_props: u32,
    pub(crate) box_props: u32,
}

/// Where a hitbox touched a hurtbox or shield.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactGeometry<D: Dimension> {
    pub(crate) hitbox: HitboxRef,
    pub(crate) struck: StruckRef,
    pub(crate) time: f32,
    /// The transforms and points below are relative to this time's origin.
    pub(crate) tick_time: TickTime<D>,
    pub(crate) hit_space: Transform<D>,
    pub(crate) struck_space: Transform<D>,
    pub(crate) approach: Approach<D>,
    /// Where the attacker halts, if the contact makes it rebound.
    pub(crate) rest: Option<Rest<D>>,
}

/// Where one hitbox clashed with another, relative to the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClashGeometry<D: Dimension> {
    pub(crate) hitboxes: [HitboxRef; 2],
    pub(crate) tick_time: TickTime<D>,
    pub(crate) spaces: [Transform<D>; 2],
}

/// Where a hitbox went into a wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallGeometry<D: Dimension> {
    pub(crate) hitbox: HitboxRef,
    pub(crate) face: WallFace<D>,
    /// Where the attacker halts, if the wall stops it.
    pub(crate) rest: Rest<D>,
}

/// A life that a sensor touched at some time in the tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SensorTouch {
    pub(crate) pair: Touching,
    /// They end the tick touching.
    pub(crate) stays: bool,
}

/// How a step treats the contacts that lie beyond the last victim of a ray with `max_hits`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rays {
    /// Nothing is known that could make them land, so they need not be found or counted.
    pub(super) may_trim: bool,
    /// The game wants them listed all the same.
    pub(super) keeps_all: bool,
    /// Some may have been left out or not counted.
    pub(super) were_trimmed: bool,
}

/// Everything that detection found in one step.
#[derive(Clone, Debug, Default)]
pub(crate) struct Detected<D: Dimension> {
    pub(crate) lists: ContactLists,
    pub(crate) geometries: Vec<ContactGeometry<D>>,
    pub(crate) clash_geometries: Vec<ClashGeometry<D>>,
    pub(crate) wall_geometries: Vec<WallGeometry<D>>,
    /// Some contact or wall would halt its attacker, so the pass against resting actors is needed.
    pub(super) may_halt: bool,
    pub(super) rays: Rays,
    /// In order of [`Touching::key`].
    pub(crate) sensed: Vec<SensorTouch>,
    /// Empty unless the game asked for them.
    pub(crate) misses: Vec<Miss>,
    pub(crate) contact_quota: Quota,
    pub(crate) clash_quota: Quota,
    pub(crate) sensor_quota: Quota,
    pub(crate) work: Work,
}

impl<D: Dimension> Detected<D> {
    pub(crate) fn overflowed(&self) -> bool {
        self.contact_quota.exceeded || self.clash_quota.exceeded || self.sensor_quota.exceeded
    }

    /// Empties everything but the counts of work, and resets all three quotas to `quota`.
    pub(super) fn clear(&mut self, quota: Quota) {
        self.lists.clear();
        self.geometries.clear();
        self.clash_geometries.clear();
        self.wall_geometries.clear();
        self.may_halt = false;
        self.sensed.clear();
        self.misses.clear();
        [self.contact_quota, self.clash_quota, self.sensor_quota] = [quota; 3];
    }
}

impl<'a, D: Dimension> Scene<'a, D> {
    #[inline]
    pub(crate) fn defence(&self, struck: &StruckRef) -> &'a Defence<D> {
        let (boxes, index) = match (struck.place, struck.played) {
            (BoxRef::Move(index), Some(played)) => (&self.definitions[played.move_id].boxes, index),
            (BoxRef::Own(index) | BoxRef::Move(index), _) => {
                (&self.definitions[struck.definition].boxes, index)
            }
            (BoxRef::Coded(_), _) => return &self.definitions.bare,
        };
        if struck.is_shield {
            &boxes.shield[index as usize].defence
        } else {
            &boxes.hurt[index as usize].defence
        }
    }

    pub(crate) fn miss(&self, hitbox: HitboxRef, struck: &StruckRef, reason: MissReason) -> Miss {
        let Parties {
            attack,
            attacker,
            victim,
            attacker_data,
            victim_data,
            hitbox_data,
            box_data,
            hitbox_props,
            box_props,
        } = self.parties(hitbox, struck);
        Miss {
            attack,
            attacker,
            victim,
            attacker_data,
            victim_data,
            hitbox_data,
            box_data,
            hitbox_props,
            box_props,
            reason,
        }
    }

    pub(crate) fn parties(&self, hitbox: HitboxRef, struck: &StruckRef) -> Parties {
        let (actors, attacker) = (&self.state.actors, self.posed_actor(hitbox.attack.slot));
        let (hit, struck_box) =
            (&self.hitbox(&attacker, hitbox).definition.mount, &self.defence(struck).mount);
        Parties {
            attack: hitbox.attack,
            attacker: actors.id(attacker.slot),
            victim: actors.id(struck.slot),
            attacker_data: actors.data(attacker.slot),
            victim_data: actors.data(struck.slot),
            hitbox_data: hit.data,
            box_data: struck_box.data,
            hitbox_props: hit.props,
            box_props: struck_box.props,
        }
    }
}

/// The line from a hitbox's source to the box that it touches, relative to the contact's origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Approach<D: Dimension> {
    pub(crate) source: D::Vec,
    /// The box's nearest point or, for a ray, the contact.
    pub(crate) target: D::Vec,
    /// The distance from the source to the box's nearest point.
    pub(crate) distance: f32,
}

/// When and where an actor halts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rest<D: Dimension> {
    pub(crate) time: f32,
    /// Its position then, relative to its parent if it has one.
    pub(crate) position: D::Vec,
    /// How far the face that it hit carries it in the rest of the tick, in world space.
    pub(crate) carry: D::Vec,
}
