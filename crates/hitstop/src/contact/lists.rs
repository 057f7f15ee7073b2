//! What detection hands to the resolver: ids and scalars.
//!
//! A `site` is detection's own note of where something happened. It is passed through unread.

use alloc::vec::Vec;

use super::{Halts, Timing};
use crate::define::{BoxRef, Bypass, HitRules, Toggle};
use crate::events::Absorption;
use crate::state::{Expiry, GroupKey, LogKey};

/// The rules of a hitbox that apply once it is in contact.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactRules {
    pub(crate) priority: i32,
    pub(crate) trade_rank: i32,
    pub(crate) max_hits: Option<u32>,
    pub(crate) rehit: Option<u32>,
    pub(crate) reentry: bool,
    /// It is an actor's own, with neither `rehit` nor `reentry` given: contact damage.
    pub(crate) hurts_again: bool,
    pub(crate) bypasses: bool,
    pub(crate) rebound: bool,
}

impl ContactRules {
    #[inline]
    pub(crate) fn new(rules: &HitRules, place: BoxRef) -> Self {
        let HitRules { priority, trade_rank, max_hits, rehit, reentry, bypass, rebound, .. } = *rules;
        Self {
            priority,
            trade_rank,
            max_hits,
            rehit,
            reentry: reentry == Toggle::On,
            hurts_again: matches!((place, rehit, reentry), (BoxRef::Own(_), None, Toggle::Auto)),
            bypasses: bypass != Bypass::None,
            rebound,
        }
    }
}

/// Where a victim was taken to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VictimView {
    /// On its way through the tick. If it halts before the contact, that did not happen.
    Travelling,
    /// Where it is expected to halt. Unless it does, the contact did not happen.
    Resting,
    /// In an earlier tick.
    Past,
}

/// What the resolver has made of a contact so far.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// Contacts are chosen among only if they depend alike on which actors halt.
    pub(crate) future: [bool; 3],
    /// Once its attack has come to it, whether it landed.
    pub(crate) landed: Option<bool>,
    pub(crate) absorbed: Option<Absorption>,
}

/// A hitbox touching a hurtbox or shield that it can strike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// The meeting that it is part of.
    pub(crate) key: LogKey,
    pub(crate) hitbox: BoxRef,
    pub(crate) terms: ContactRules,
    /// The slot of the attacker's life.
    pub(crate) attacker_life: u32,
    /// The slot of the actor that carries the box.
    pub(crate) victim: u32,
    pub(crate) view: VictimView,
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
    /// Its own until it is chosen, and then its meeting's. A ray's is how far along it.
    pub(crate) timing: Timing,
    /// When in the tick it touched.
    pub(crate) when: Timing,
    /// From the hitbox's source to the box's nearest point.
    pub(crate) distance: f32,
    /// No wall hides that point.
    pub(crate) in_sight: bool,
    /// If it lands, its actor gets no farther in this tick.
    pub(crate) turns_back: bool,
    pub(crate) site: u32,
    pub(crate) progress: Progress,
}

impl Contact {
    /// What decides a tie that every rule leaves standing.
    pub(crate) fn last_resort(&self) -> impl Ord + use<> {
        (self.key.group.attack.slot, self.hitbox, self.victim, self.struck, self.is_shield, self.site)
    }

    /// The order in which the game is shown them. Only those of a hazard's tiles, of skipped frames or of a
    /// victim at rest can differ in `site` alone.
    pub(crate) fn listing(&self) -> impl Ord + use<> {
        (self.key.group.attack, self.hitbox, self.victim, self.is_shield, self.struck, self.site)
    }

    /// How its log entry lapses. If its group `has_ended`, contact damage cannot land again anyway.
    #[inline]
    pub(crate) fn expiry(&self, has_ended: bool) -> Expiry {
        let ContactRules { rehit, reentry, hurts_again, bypasses, .. } = self.terms;
        Expiry {
            rehit,
            reentry,
            hurts_again: hurts_again && !has_ended,
            gives_mercy: !self.is_block && !bypasses,
            ends_touching: self.turns_back,
        }
    }

    pub(crate) fn is_hit(&self) -> bool {
        !self.is_block && self.progress.absorbed.is_none()
    }
}

/// Two hitboxes that touch, and can clash.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clashing {
    pub(crate) sides: [ClashSide; 2],
    /// When in the tick.
    pub(crate) when: Timing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ClashSide {
    pub(crate) group: GroupKey,
    pub(crate) hitbox: BoxRef,
    pub(crate) rank: i32,
    /// The best among its group's hitboxes that clash at this time.
    pub(crate) group_rank: i32,
    /// A ray's is how far along it.
    pub(crate) timing: Timing,
    pub(crate) site: u32,
}

impl ClashSide {
    pub(crate) fn new(group: GroupKey, hitbox: BoxRef, rank: i32, timing: Timing, site: u32) -> Self {
        Self { group, hitbox, rank, group_rank: rank, timing, site }
    }
}

/// A hitbox in a wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallEntry {
    pub(crate) group: GroupKey,
    pub(crate) hitbox: BoxRef,
    /// Its group ends here.
    pub(crate) ends: bool,
    /// Its actor halts here.
    pub(crate) stops: bool,
    /// When it went in or, for a ray, how far along it.
    pub(crate) timing: Timing,
    /// When in the tick.
    pub(crate) when: Timing,
    pub(crate) site: u32,
}

/// All that a step found, in any order.
#[derive(Clone, Debug, Default)]
pub(crate) struct ContactLists {
    pub(crate) contacts: Vec<Contact>,
    pub(crate) clashes: Vec<Clashing>,
    pub(crate) walls: Vec<WallEntry>,
    pub(crate) halts: Halts,
    /// Log entries that wait for their group to leave, and whose boxes it still touches.
    pub(crate) lingering: Vec<LogKey>,
}

impl ContactLists {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.contacts.clear();
        self.clashes.clear();
        self.walls.clear();
        self.halts.clear();
        self.lingering.clear();
    }
}
