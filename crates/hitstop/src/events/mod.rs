//! What a step reports.
//!
//! An event is a plain value. It carries the game's own number for each actor, box and move that it
//! names, and so is still of use when they are gone.

mod hit;
mod motion;
mod notices;

use alloc::vec::Vec;
use core::ops::Deref;

pub use hit::{Absorption, Hit, MoveFrame};
pub use motion::{Crush, Landing, Moved, Surface, Surfaces};
pub use notices::{Clash, Death, Miss, MissReason, Overflow, Sensed, Wall, WallHit};

use crate::geometry::Dimension;

/// Something that happened in a step.
///
/// A step gives its events in this order: any overflow; clashes; hits, blocks and absorbed hits, by
/// attacker and then in the order in which each attack met its victims; walls; deaths; sensors; misses;
/// landings; crushes.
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
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event<D: Dimension> {
    /// A hitbox landed on a hurtbox.
    Hit(Hit<D>),
    /// A hitbox was stopped by a shield or a guard. The damage is its chip.
    Block(Hit<D>),
    /// A hit was logged, but had no effect. The damage is what it would have done.
    Absorbed(Hit<D>, Absorption),
    /// A group of hitboxes met an enemy's. The enemy has an event too.
    Clash(Clash<D>),
    /// A group of hitboxes went into a wall.
    Wall(WallHit<D>),
    /// A life's health reached 0.
    Died(Death),
    /// A life began to touch a sensor.
    Enter(Sensed),
    /// A life no longer touches a sensor, or one of the two is gone.
    Exit(Sensed),
    /// A hitbox passed through a box. Given only on request: see
    /// [`World::set_explain`](crate::World::set_explain).
    Miss(Miss),
    /// The step reached the contact limit, and left some contacts out.
    Overflow(Overflow),
    /// A mover came down on the ground.
    Landed(Landing),
    /// A mover is in a solid, with nowhere to go. It is given on each tick until the mover is free, and
    /// meanwhile the mover has no velocity.
    Crushed(Crush),
}

/// The buffer that a step fills. Keep one and use it again, and steps will not allocate.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Events<D: Dimension> {
    pub(crate) list: Vec<Event<D>>,
}

impl<D: Dimension> Events<D> {
    /// An empty buffer.
    pub const fn new() -> Self {
        Self { list: Vec::new() }
    }

    /// The [`Event::Hit`]s alone.
    pub fn hits(&self) -> impl Iterator<Item = &Hit<D>> {
        self.list.iter().filter_map(|event| match event {
            Event::Hit(hit) => Some(hit),
            _ => None,
        })
    }
}

impl<D: Dimension> Deref for Events<D> {
    type Target = [Event<D>];

    fn deref(&self) -> &[Event<D>] {
        &self.list
    }
}

impl<'a, D: Dimension> IntoIterator for &'a Events<D> {
    type Item = &'a Event<D>;
    type IntoIter = core::slice::Iter<'a, Event<D>>;

    fn into_iter(self) -> Self::IntoIter {
        self.list.iter()
    }
}
