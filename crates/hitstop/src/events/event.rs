//! The table of every kind of event.

use super::{
    Absorption, Bump, Clash, Crush, CueFired, Death, Depletion, Dodge, Finish, Hit, Hold, Landing, Miss,
    Overflow, Recovery, RefusedTry, Removal, Sensed, Spawning, WallHit,
};
use crate::geometry::Dimension;
use crate::ids::ActorId;

/// Declares [`Event`] and [`EveryEvent`] from one table. The number after each kind is its place in a step's order.
macro_rules! events {
    ($(#[$doc:meta])* pub enum Event<D> { $($(#[$kind_doc:meta])* $kind:ident($($name:ident: $type:ty),+) = $rank:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Event<D: Dimension> {
            $($(#[$kind_doc])* $kind($($type),+),)*
        }

        /// An [`Event`] that can be matched with no wildcard, so that a binding which lacks a kind does not compile.
        /// It gains variants in any release, so games should match `Event`.
        #[doc(hidden)]
        #[derive(Debug)]
        pub enum EveryEvent<'a, D: Dimension> {
            $($kind($(&'a $type),+),)*
        }

        impl<D: Dimension> Event<D> {
            #[doc(hidden)]
            pub fn exhaustive(&self) -> EveryEvent<'_, D> {
                match self {
                    $(Self::$kind($($name),+) => EveryEvent::$kind($($name),+),)*
                }
            }

            #[inline]
            pub(crate) fn rank(&self) -> u32 {
                match self {
                    $(Self::$kind(..) => $rank,)*
                }
            }
        }
    };
}

events! {
    /// Something that happened in a step.
    ///
    /// A step gives its events by kind, in the order of the variants here. Hits, blocks and absorbed hits come together,
    /// by attacker and then in the order in which each attack met its victims. So do grabs and releases, in the order
    /// in which they happened, and entries and exits.
    ///
    /// ```
    /// # use hitstop::{ActorDef, Event, Events, Hitbox, Hurtbox, World2, circle};
    /// # let mut world = World2::new();
    /// # let slime = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 8.))).health(5.))?;
    /// # let blast = world.define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 40.)).damage(9.)))?;
    /// # world.spawn(slime, [20., 0.])?;
    /// # world.spawn(blast, [0., 0.])?;
    /// let mut sounds = Vec::new();
    /// for event in world.step(&mut Events::new()) {
    ///     match event {
    ///         Event::Hit(hit) if hit.damage > 0. => sounds.push("thud"),
    ///         Event::Block(_) | Event::Clash(_) => sounds.push("clang"),
    ///         Event::Died(_) => sounds.push("splat"),
    ///         _ => {}
    ///     }
    /// }
    /// assert_eq!(sounds, ["thud", "splat"]);
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub enum Event<D> {
        /// The step reached the contact limit, and left some contacts out.
        Overflow(overflow: Overflow) = 0,
        /// A move was tried, and did not start.
        Refused(refused: RefusedTry) = 1,
        /// A move reached one of its cues.
        Cue(cue: CueFired) = 2,
        /// A cue spawned an actor.
        Spawned(spawning: Spawning) = 3,
        /// A group of hitboxes met an enemy's. The enemy has an event too.
        Clash(clash: Clash<D>) = 4,
        /// A hitbox landed on a hurtbox.
        Hit(hit: Hit<D>) = 5,
        /// A hitbox was stopped by a shield or a guard. The damage is its chip.
        Block(hit: Hit<D>) = 5,
        /// A hit was logged, but had no effect. The damage is what it would have done.
        Absorbed(hit: Hit<D>, reason: Absorption) = 5,
        /// A group of hitboxes went into a wall.
        Wall(hit: WallHit<D>) = 6,
        /// An attack passed through an actor that [reports](crate::ActorDef::reports) that.
        Dodged(dodge: Dodge) = 7,
        /// A life's health reached 0.
        Died(death: Death) = 8,
        /// Blows took a meter down to its `min`.
        Emptied(depletion: Depletion) = 9,
        /// A grab hit, and its actor now holds the victim.
        Grabbed(hold: Hold) = 10,
        /// A hold ended: a cue released it, or it broke.
        Released(hold: Hold) = 10,
        /// A life began to touch a sensor.
        Enter(sensed: Sensed) = 11,
        /// A life no longer touches a sensor, or one of the two is gone.
        Exit(sensed: Sensed) = 11,
        /// A hitbox passed through a box. Given only on request: see
        /// [`World::set_explain`](crate::World::set_explain).
        Miss(miss: Miss) = 12,
        /// A mover came down on the ground.
        Landed(landing: Landing<D>) = 13,
        /// A mover that [reports](crate::ActorDef::reports) that began to touch a wall or a ceiling.
        Bumped(bump: Bump<D>) = 14,
        /// A mover is in a solid, with nowhere to go. It is given on each tick until the mover is free, and
        /// meanwhile the mover has no velocity.
        Crushed(crush: Crush) = 15,
        /// A move of an actor that [reports](crate::ActorDef::reports) that has played its last frame.
        Finished(finish: Finish) = 16,
        /// An actor's `lifetime` ran out, or it vanished.
        Removed(removal: Removal) = 17,
        /// A life's stun ended.
        Recovered(recovery: Recovery) = 18,
    }
}

impl<D: Dimension> Event<D> {
    /// For the kinds that an actor gives at most once in a step, that actor, by which they are sorted.
    pub(crate) fn actor(&self) -> Option<ActorId> {
        match *self {
            Self::Refused(RefusedTry { actor, .. })
            | Self::Landed(Landing { actor, .. })
            | Self::Bumped(Bump { actor, .. })
            | Self::Crushed(Crush { actor, .. })
            | Self::Finished(Finish { actor, .. })
            | Self::Recovered(Recovery { life: actor, .. })
            | Self::Removed(Removal { actor, .. }) => Some(actor),
            _ => None,
        }
    }
}
