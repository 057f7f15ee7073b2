//! A body that the level stops.

use crate::fault::{Fault, require};
use crate::geometry::{Shape2, Vec2, Vector, check_vector, rect};

keys! {
    /// Makes a 2D actor a body that floors and walls stop, at any speed.
    ///
    /// On each tick its velocity gains `acceleration` and `gravity`, loses `friction`, is capped, and then
    /// moves it. It walks up and down slopes of up to 45 degrees at its full speed along x.
    ///
    /// ```
    /// use hitstop::{ActorDef, Events, Mover, World2, rect};
    ///
    /// let mut world = World2::new();
    /// world.add_terrain(rect(-100., -8., 100., 0.))?;
    /// let hero = world.define_actor(ActorDef::new().mover(Mover::new(rect(-3., 0., 3., 12.)).gravity(0.5)))?;
    /// let hero = world.spawn(hero, [0., 20.])?;
    ///
    /// let mut events = Events::new();
    /// while !world.is_grounded(hero) {
    ///     world.step(&mut events);
    /// }
    /// assert_eq!(world.position(hero), Some([0., 0.]));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Mover {
        for Mover in (self) {
            min: Vec2 = corners(&rect)[0];
            max: Vec2 = corners(&rect)[1];
            /// Added to its velocity on each tick.
            acceleration, get_acceleration: [f32; 2] as flat_vector;
            /// Added to its downward speed on each tick, whichever way y points.
            gravity, get_gravity: f32 as number;
            /// The fraction of its velocity that it loses on each tick, along x and y.
            friction, get_friction: [f32; 2] as fractions;
            /// The most speed along x and y.
            max_speed, get_max_speed: Option<[f32; 2]> as amounts;
            /// The most downward speed.
            max_fall, get_max_fall: Option<f32> as amount;
            /// The fraction of its speed into a surface, relative to that surface, with which it comes off again.
            bounce, get_bounce: f32 as amount;
            /// It is seen from above, so it walks on nothing: it slides along a slope as along any wall.
            top_down, get_top_down: bool;
            /// The rise or drop between two floors that it walks over. Unless set, it is 1/64 of its height.
            ///
            /// It scales with the actor, and is never less than the world's `tolerance`.
            step, get_step: Option<f32> as amount, since 2;
            /// How far it slips aside to pass the corner of a ceiling or a wall. Unless set, it is 1/64 of its width.
            ///
            /// It scales with the actor, and is never less than the world's `tolerance`.
            nudge, get_nudge: Option<f32> as amount, since 2;
            /// A jump keeps the ground's speed: it gains the upward speed of a lift or a climb, and drifts at the
            /// lift's sideways speed until it lands or meets a wall.
            inherit, get_inherit: bool = true, since 2;
        }
    }
    /// A body of this [`rect`](Self::rect), which keeps its velocity until something stops it.
    pub fn new(rect: Shape2);
    stored Self::validate;
}

/// The corners of a shape's bounds. Those of a malformed one are NaN, which `validate` refuses.
fn corners(shape: &Shape2) -> [Vec2; 2] {
    let (min, max) = shape.validate().map_or(([f32::NAN; 2], [f32::NAN; 2]), |()| shape.bounds());
    [Vec2::from_slice(&min), Vec2::from_slice(&max)]
}

impl Mover {
    /// Its extent around the actor's position, which scales with the actor but never mirrors or turns.
    /// Any other shape stands for its bounds.
    #[must_use]
    pub fn rect(self, rect: Shape2) -> Self {
        let [min, max] = corners(&rect);
        Self { min, max, ..self }
    }

    /// The value of [`rect`](Self::rect).
    pub fn get_rect(&self) -> Shape2 {
        rect(self.min.x, self.min.y, self.max.x, self.max.y)
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        check_vector("rect", self.min)?;
        check_vector("rect", self.max)?;
        require(Vec2::all(|axis| self.min[axis] < self.max[axis]), "rect", "of some width and height")?;
        self.check_keys()
    }
}
