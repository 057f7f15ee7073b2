//! The lists of contacts, clashes and wall entries that detection fills and the resolver judges.
//!
//! Each item has a `geometry` index into detection's own lists, which hold the coordinates. The resolver only
//! passes it on, and uses it to break ties.

use alloc::vec::Vec;

use super::{Halts, Timing};
use crate::define::{BoxRef, Bypass, HitRules, Toggle};
use crate::events::Absorption;
use crate::state::{Expiry, GroupKey, LogKey};

/// The hitbox's rules that the resolver needs, copied into each contact.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ContactRules {
    pub(crate) priority: i32,
    pub(crate) trade_rank: i32,
    pub(crate) max_hits: Option<u32>,
    pub(crate) rehit: Option<u32>,
    pub(crate) reentry: bool,
    /// It is contact damage: one of an actor's own hitboxes, with neither `rehit` nor `reentry` given.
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

/// Which position of the victim a contact was tested against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VictimView {
    /// On its path through the tick. If it halts before the contact, the contact does not count.
    Travelling,
    /// At rest where it is expected to halt. The contact counts only if it does halt there.
    Resting,
    /// Rewound to an earlier tick.
    Past,
}

/// The resolver's working notes on a contact.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    /// Which expected halts the contact depends on: whether it is after the attacker's, after the victim's, and
    /// against a resting victim. Only contacts that agree in all three compete.
    pub(crate) halt_case: [bool; 3],
    /// Whether it landed, or `None` if it has not been judged yet.
    pub(crate) landed: Option<bool>,
    pub(crate) absorbed: Option<Absorption>,
}

/// A hitbox touching a hurtbox or shield that it can strike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// Its hit log key. The contacts that share a key are one *meeting*, and at most one of them lands.
    pub(crate) key: LogKey,
    pub(crate) hitbox: BoxRef,
    pub(crate) rules: ContactRules,
    /// The slot of the attacker's life.
    pub(crate) attacker_life: u32,
    pub(crate) is_grab: bool,
    /// It is a grab by a life that is held.
    pub(crate) is_grab_by_held: bool,
    /// The slot of the actor that carries the box.
    pub(crate) victim: u32,
    pub(crate) view: VictimView,
    pub(crate) struck: BoxRef,
    pub(crate) struck_priority: i32,
    pub(crate) is_shield: bool,
    pub(crate) disarm: Option<u32>,
    /// A shield or a guard blocks it.
    pub(crate) is_block: bool,
    /// The damage that it does if it lands.
    pub(crate) damage: f32,
    /// The life takes only one hit in a tick.
    pub(crate) one_hit: bool,
    /// The ticks of mercy that a hit gives the life.
    pub(crate) mercy: u32,
    /// The time by which it is ordered. For a ray, that is the fraction of its length. Once it is chosen for its
    /// meeting, it is the meeting's earliest.
    pub(crate) timing: Timing,
    /// The time in the tick at which they touched, for a ray too.
    pub(crate) when: Timing,
    /// The distance from the hitbox's source to the box's nearest point.
    pub(crate) distance: f32,
    /// No wall hides that point.
    pub(crate) in_sight: bool,
    /// If it lands, the attacker rebounds and travels no farther in this tick.
    pub(crate) turns_back: bool,
    pub(crate) geometry: u32,
    pub(crate) progress: Progress,
}

impl Contact {
    /// The sort key for contacts that every rule leaves tied.
    pub(crate) fn tie_break(&self) -> impl Ord + use<> {
        (self.key.group.attack.slot, self.hitbox, self.victim, self.struck, self.is_shield, self.geometry)
    }

    /// The sort key for the list that the game sees. Only contacts of a hazard's tiles, of skipped frames or of a
    /// resting victim can differ in `geometry` alone.
    pub(crate) fn listing_order(&self) -> impl Ord + use<> {
        (self.key.group.attack, self.hitbox, self.victim, self.is_shield, self.struck, self.geometry)
    }

    /// The conditions on which its log entry expires. If its group `has_ended`, contact damage cannot land again
    /// anyway.
    #[inline]
    pub(crate) fn expiry(&self, has_ended: bool) -> Expiry {
        let ContactRules { rehit, reentry, hurts_again, bypasses, .. } = self.rules;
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
    /// The time in the tick at which they touched.
    pub(crate) when: Timing,
}

/// One of the two hitboxes of a clash.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClashSide {
    pub(crate) group: GroupKey,
    pub(crate) hitbox: BoxRef,
    pub(crate) rank: i32,
    /// The highest rank among its group's hitboxes that clash at this time.
    pub(crate) group_rank: i32,
    pub(crate) durability: u32,
    pub(crate) hitstop: u32,
    /// The time by which it is ordered. For a ray, that is the fraction of its length.
    pub(crate) timing: Timing,
    pub(crate) geometry: u32,
}

impl ClashSide {
    pub(crate) fn new(
        group: GroupKey,
        hitbox: BoxRef,
        rules: &HitRules,
        timing: Timing,
        geometry: u32,
    ) -> Self {
        let HitRules { clash_rank: rank, durability, clash_hitstop: hitstop, .. } = *rules;
        Self { group, hitbox, rank, group_rank: rank, durability, hitstop, timing, geometry }
    }
}

/// A hitbox that has gone into a wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallEntry {
    pub(crate) group: GroupKey,
    pub(crate) hitbox: BoxRef,
    /// Its group ends here.
    pub(crate) ends: bool,
    /// Its actor halts here.
    pub(crate) stops: bool,
    /// The time at which it went in. For a ray, that is the fraction of its length.
    pub(crate) timing: Timing,
    /// The time in the tick, for a ray too.
    pub(crate) when: Timing,
    pub(crate) geometry: u32,
}

/// A group of hitboxes that has passed through a life, which may count as a dodge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NearMiss {
    pub(crate) key: LogKey,
    /// The slot of the actor that reports it.
    pub(crate) actor: u32,
}

/// Everything that detection found in a step, in no particular order.
#[derive(Clone, Debug, Default)]
pub(crate) struct ContactLists {
    pub(crate) contacts: Vec<Contact>,
    pub(crate) clashes: Vec<Clashing>,
    pub(crate) walls: Vec<WallEntry>,
    pub(crate) halts: Halts,
    pub(crate) near_misses: Vec<NearMiss>,
    /// The log entries whose boxes are still touching, which keeps those entries from expiring.
    pub(crate) lingering: Vec<LogKey>,
}

impl ContactLists {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.contacts.clear();
        self.clashes.clear();
        self.walls.clear();
        self.halts.clear();
        self.near_misses.clear();
        self.lingering.clear();
    }
}
