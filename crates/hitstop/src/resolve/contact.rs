//! What detection hands to the resolver: ids and scalars.
//!
//! A `site` is detection's own note of where something happened. It is passed through unread.

use alloc::vec::Vec;

use super::{GroupKey, LogKey};
use crate::define::{BoxRef, Bypass, HitRules};
use crate::events::Absorption;

/// When, within the tick, two things touched.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    /// From 0 to 1.
    pub(crate) time: f32,
    /// The length that the contact travels in a whole tick, or a ray's length.
    pub(crate) speed: f32,
}

impl Timing {
    /// Where things are after moving.
    pub(crate) const END: Self = Self { time: 1.0, speed: 0.0 };
    /// Times further apart than this are never tied.
    pub(super) const WINDOW: f32 = 0.001;

    pub(super) fn is_tied(self, other: Self, tolerance: f32) -> bool {
        let apart = (self.time - other.time).abs();
        apart <= Self::WINDOW && apart * self.speed.max(other.speed) <= tolerance
    }

    pub(super) fn is_after(self, other: Self, tolerance: f32) -> bool {
        self.time > other.time && !self.is_tied(other, tolerance)
    }

    /// The earlier; of two at one time, the faster.
    pub(super) fn earlier(self, other: Self) -> Self {
        if (other.time, self.speed) < (self.time, other.speed) { other } else { self }
    }
}

/// The rules of a hitbox that apply once it is in contact.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub(crate) priority: i32,
    pub(crate) trade_rank: i32,
    pub(crate) max_hits: Option<u32>,
    pub(crate) rehit: Option<u32>,
    pub(crate) reentry: bool,
    pub(crate) bypasses: bool,
    pub(crate) rebound: bool,
}

impl From<&HitRules> for Terms {
    fn from(rules: &HitRules) -> Self {
        let HitRules { priority, trade_rank, max_hits, rehit, reentry, bypass, rebound, .. } = *rules;
        Self { priority, trade_rank, max_hits, rehit, reentry, rebound, bypasses: bypass != Bypass::None }
    }
}

/// A hitbox touching a hurtbox or shield that it can strike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// The meeting that it is part of.
    pub(crate) key: LogKey,
    pub(crate) hitbox: BoxRef,
    pub(crate) terms: Terms,
    /// The slot of the attacker's life.
    pub(crate) attacker_life: u32,
    /// The slot of the actor that carries the box.
    pub(crate) victim: u32,
    pub(crate) struck: BoxRef,
    pub(crate) struck_priority: i32,
    pub(crate) is_shield: bool,
    pub(crate) disarm: Option<u32>,
    /// By a shield or a guard.
    pub(crate) is_block: bool,
    /// What it does if it lands.
    pub(crate) damage: f32,
    /// The life takes only one hit in a tick.
    pub(crate) one_hit: bool,
    /// The ticks for which a hit protects the life.
    pub(crate) mercy: u32,
    /// Its own until it is chosen, and then its meeting's.
    pub(crate) timing: Timing,
    /// From the hitbox's source to the box's nearest point.
    pub(crate) distance: f32,
    /// If it lands, its actor gets no farther in this tick.
    pub(crate) turns_back: bool,
    pub(crate) absorbed: Option<Absorption>,
    pub(crate) site: u32,
}

impl Contact {
    /// What decides a tie that every rule leaves standing.
    pub(super) fn last_resort(&self) -> impl Ord + use<> {
        (self.key.group.attack.slot, self.hitbox, self.victim, self.struck, self.is_shield, self.site)
    }

    /// The order in which the game is shown them. Only a hazard's can differ in `site` alone.
    pub(crate) fn listing(&self) -> impl Ord + use<> {
        (self.key.group.attack, self.hitbox, self.victim, self.is_shield, self.struck, self.site)
    }

    pub(super) fn is_hit(&self) -> bool {
        !self.is_block && self.absorbed.is_none()
    }
}

/// One side of two hitboxes that clash. The other side has an entry too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clashing {
    pub(crate) group: GroupKey,
    pub(crate) other: GroupKey,
    /// This side's hitbox and the other's.
    pub(crate) hitboxes: [BoxRef; 2],
    /// This hitbox's.
    pub(crate) rank: i32,
    /// This side's and the other's. They differ if one is a ray.
    pub(crate) timings: [Timing; 2],
    pub(crate) site: u32,
}

/// A hitbox in a wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallEntry {
    pub(crate) group: GroupKey,
    pub(crate) hitbox: BoxRef,
    /// Its group ends here.
    pub(crate) ends: bool,
    /// When it went in.
    pub(crate) timing: Timing,
    pub(crate) site: u32,
}

/// All that a step found, in any order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Findings {
    pub(crate) contacts: Vec<Contact>,
    pub(crate) clashes: Vec<Clashing>,
    pub(crate) walls: Vec<WallEntry>,
    /// Log entries that wait for their group to leave, and whose boxes it still touches.
    pub(crate) lingering: Vec<LogKey>,
}

impl Findings {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.contacts.clear();
        self.clashes.clear();
        self.walls.clear();
        self.lingering.clear();
    }
}
