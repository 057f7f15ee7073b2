//! The boxes that neither strike nor are struck: solids, pushboxes and sensors.

use super::mount::{Mount, Mounted};
use crate::geometry::{Dimension, Shape};
use crate::saved::value;

/// A box that stops, pushes and carries movers, and is a wall to the blows of all but its actor's kin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid<D: Dimension> {
    pub(crate) one_way: bool,
    pub(crate) mount: Mount<D>,
}

value!(Solid<D> { one_way, mount });

mounted!(Solid, Solid, solid, mount);

impl<D: Dimension> Solid<D> {
    /// A box that is solid from every side.
    pub fn new(shape: Shape<D>) -> Self {
        Self { one_way: false, mount: Mount::new(shape) }
    }

    values! {
        /// It is no wall, and stops only movers that come from above.
        one_way, get_one_way: bool => one_way;
    }
}

/// A box that keeps the pushboxes of other lives out, before contacts are found. Walls stop the push.
///
/// Rectangles part along x, cuboids along x or z, and upright capsules level with the ground. Other
/// shapes part by the shortest way. A box on a pinned actor moves its outermost parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pushbox<D: Dimension> {
    pub(crate) mount: Mount<D>,
}

value!(Pushbox<D> { mount });

mounted!(Pushbox, Push, push, mount);

impl<D: Dimension> Pushbox<D> {
    /// A pushbox of this shape.
    pub fn new(shape: Shape<D>) -> Self {
        Self { mount: Mount::new(shape) }
    }
}

/// A box that reports when the hurtboxes of another life enter and leave it, at any speed.
///
/// An actor's sensor boxes that have the same [`data`](Self::data) are one sensor.
///
/// ```
/// use hitstop::{ActorDef, Event, Events, Hurtbox, Sensor, World2, circle};
///
/// let (mut world, mut events) = (World2::new(), Events::new());
/// let shrine = world.define_actor(ActorDef::new().sensor(Sensor::new(circle(0., 0., 20.))))?;
/// let hero = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 4.))))?;
/// let (shrine, hero) = (world.spawn(shrine, [0., 0.])?, world.spawn(hero, [10., 0.])?);
/// assert!(matches!(world.step(&mut events), [Event::Enter(sensed)] if sensed.life == hero));
/// assert_eq!(world.touching_ticks(shrine, hero), 1);
///
/// world.set_position(hero, [50., 0.])?;
/// assert!(matches!(world.step(&mut events), [Event::Exit(_)]));
/// # Ok::<(), hitstop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sensor<D: Dimension> {
    pub(crate) mask: Option<u64>,
    pub(crate) mount: Mount<D>,
}

value!(Sensor<D> { mask, mount });

mounted!(Sensor, Sensor, sensor, mount);

impl<D: Dimension> Sensor<D> {
    /// A sensor that feels every other life, dead or alive.
    pub fn new(shape: Shape<D>) -> Self {
        Self { mask: None, mount: Mount::new(shape) }
    }

    options! {
        /// It feels only hurtboxes that have one of these layers.
        mask, get_mask: u64 => mask;
    }
}
