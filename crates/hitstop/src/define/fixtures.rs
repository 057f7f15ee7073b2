//! The boxes that neither strike nor are struck: solids, pushboxes and sensors.

use super::mount::{Mount, Mounted};
use crate::geometry::{Dimension, Shape};

keys! {
    /// A box that stops, pushes and carries movers, and is a wall to the hitboxes of all but its actor's kin.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Solid<D> {
        for Solid<D> in (self) {
            /// It is no wall, and stops only movers that come from above.
            one_way, get_one_way: bool;
            mount: Mount<D> = Mount::new(shape);
        }
    }
    /// A box that is solid from every side.
    pub fn new(shape: Shape<D>);
}

mounted!(Solid, Solid, mount);

keys! {
    /// A box that keeps the pushboxes of other lives out, before contacts are found. Walls stop the push.
    ///
    /// Rectangles part along x, cuboids along x or z, and upright capsules level with the ground. Other
    /// shapes part by the shortest way. A box on a pinned actor moves its outermost parent.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Pushbox<D> {
        for Pushbox<D> in (self) {
            mount: Mount<D> = Mount::new(shape);
            /// The layers that it is on, for another pushbox's `mask` to match.
            layers, get_layers: u64 as layers, since 2;
            /// It pushes, and is pushed by, only pushboxes that have one of these layers.
            mask, get_mask: Option<u64> as layers, since 2;
        }
    }
    /// A pushbox of this shape.
    pub fn new(shape: Shape<D>);
}

mounted!(Pushbox, Push, mount);

keys! {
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
    pub struct Sensor<D> {
        for Sensor<D> in (self) {
            /// It feels only hurtboxes that have one of these layers.
            mask, get_mask: Option<u64> as layers;
            mount: Mount<D> = Mount::new(shape);
        }
    }
    /// A sensor that feels every other life, dead or alive.
    pub fn new(shape: Shape<D>);
}

mounted!(Sensor, Sensor, mount);
