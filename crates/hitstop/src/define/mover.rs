//! A body that the level stops.

use super::kinds::{LocalVector, PerAxis};
use crate::fault::{Fault, require};
use crate::geometry::{
    Dim2, Dim3, Dimension, Placed, Shape, Shape2, Shape3, Transform, Vector, check_vector,
};

keys! {
    /// Makes an actor a body that floors and walls stop, at any speed.
    ///
    /// On each tick its velocity gains `acceleration` and `gravity`, loses `friction`, is capped, and then
    /// moves it. It walks up and down slopes of up to 45 degrees at its full level speed.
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
    pub struct Mover<D = Dim2> {
        for Mover<D> in (self) {
            min: PerAxis<D>;
            max: PerAxis<D>;
            /// Added to its velocity on each tick.
            acceleration, get_acceleration: PerAxis<D> as vector;
            /// Added to its downward speed on each tick, whichever way y points.
            gravity, get_gravity: f32 as number;
            /// The fraction of its velocity that it loses on each tick.
            friction, get_friction: PerAxis<D> as fractions;
            /// The most speed, either way.
            max_speed, get_max_speed: LocalVector<D> as amounts;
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
            // It is the upright capsule that fills its bounds.
            is_round: bool, since 2;
        }
    }
    fn shapeless();
    stored Self::validate;
}

/// The corners of a shape's bounds. Those of a malformed one are NaN, which `validate` refuses.
fn corners<D: Dimension>(shape: &Shape<D>) -> [D::Vec; 2] {
    let bounds = shape.local_bounds();
    shape.validate().map_or([D::Vec::splat(f32::NAN); 2], |()| [bounds.min, bounds.max])
}

fn is_round<D: Dimension>(shape: &Shape<D>) -> bool {
    let placed = Placed { shape, transform: Transform::IDENTITY };
    D::Vec::AXES == 3 && (placed.ball().is_some() || placed.upright_capsule().is_some())
}

impl Mover<Dim2> {
    /// Its extent around the actor's position, which scales with the actor but never mirrors or turns.
    /// Any other shape stands for its bounds.
    #[must_use]
    pub fn rect(self, rect: Shape2) -> Self {
        self.reshaped(&rect)
    }

    /// The value of [`rect`](Self::rect).
    pub fn get_rect(&self) -> Shape2 {
        self.body()
    }
}

impl Mover<Dim3> {
    /// Its cuboid, sphere or upright capsule around the actor's position, which scales with the actor but never mirrors or
    /// turns. Any other shape stands for its bounds.
    #[must_use]
    pub fn shape(self, shape: Shape3) -> Self {
        self.reshaped(&shape)
    }

    /// The value of [`shape`](Self::shape).
    pub fn get_shape(&self) -> Shape3 {
        self.body()
    }
}

impl<D: Dimension> Mover<D> {
    /// A body of this [`rect`](Self::rect) or 3D [`shape`](Self::shape), which keeps its velocity until something stops it.
    pub fn new(shape: Shape<D>) -> Self {
        Self::shapeless().reshaped(&shape)
    }

    pub(crate) fn body(&self) -> Shape<D> {
        let (middle, radius) = ((self.min + self.max) * 0.5, (self.max.x() - self.min.x()) * 0.5);
        match self.is_round {
            true => Shape::capsule(
                middle.with(1, self.min.y() + radius),
                middle.with(1, self.max.y() - radius),
                radius,
            ),
            false => Shape::block(self.min, self.max),
        }
    }

    fn reshaped(self, shape: &Shape<D>) -> Self {
        let [min, max] = corners(shape);
        Self { min, max, is_round: is_round(shape), ..self }
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        let (key, size) = match D::Vec::AXES {
            2 => ("rect", "of some width and height"),
            _ => ("shape", "of some width, height and depth"),
        };
        check_vector(key, self.min)?;
        check_vector(key, self.max)?;
        require(D::Vec::all(|axis| self.min[axis] < self.max[axis]), key, size)?;
        self.check_keys()
    }
}
