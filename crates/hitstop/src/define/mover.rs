//! A body that the level stops.

use crate::fault::{Fault, check_amount, check_number, require};
use crate::geometry::{Shape2, Vec2, Vector, check_vector, rect};
use crate::saved::stored;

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
    pub(crate) min: Vec2,
    pub(crate) max: Vec2,
    pub(crate) acceleration: [f32; 2],
    pub(crate) gravity: f32,
    pub(crate) friction: [f32; 2],
    pub(crate) max_speed: Option<[f32; 2]>,
    pub(crate) max_fall: Option<f32>,
    pub(crate) bounce: f32,
    pub(crate) top_down: bool,
    pub(crate) step: Option<f32>,
    pub(crate) nudge: Option<f32>,
    pub(crate) inherit: bool,
}

stored!(Mover {
    min, max, acceleration, gravity, friction, max_speed, max_fall, bounce, top_down,
} since 2 { step = None, nudge = None, inherit = true } check Self::validate);

impl Mover {
    /// A body of this [`rect`](Self::rect), which keeps its velocity until something stops it.
    pub fn new(rect: Shape2) -> Self {
        let (min, max) = rect.validate().map_or(([f32::NAN; 2], [f32::NAN; 2]), |()| rect.bounds());
        Self {
            min: Vec2::from_slice(&min),
            max: Vec2::from_slice(&max),
            acceleration: [0.0; 2],
            gravity: 0.0,
            friction: [0.0; 2],
            max_speed: None,
            max_fall: None,
            bounce: 0.0,
            top_down: false,
            step: None,
            nudge: None,
            inherit: true,
        }
    }

    /// Its extent around the actor's position, which scales with the actor but never mirrors or turns.
    /// Any other shape stands for its bounds.
    #[must_use]
    pub fn rect(self, rect: Shape2) -> Self {
        let Self { min, max, .. } = Self::new(rect);
        Self { min, max, ..self }
    }

    /// The value of [`rect`](Self::rect).
    pub fn get_rect(&self) -> Shape2 {
        rect(self.min.x, self.min.y, self.max.x, self.max.y)
    }

    /// Added to its velocity on each tick.
    #[must_use]
    pub fn acceleration(self, acceleration: impl Into<[f32; 2]>) -> Self {
        Self { acceleration: acceleration.into(), ..self }
    }

    /// The value of [`acceleration`](Self::acceleration).
    pub fn get_acceleration(&self) -> [f32; 2] {
        self.acceleration
    }

    values! {
        /// Added to its downward speed on each tick, whichever way y points.
        gravity, get_gravity: f32 => gravity;
        /// The fraction of its velocity that it loses on each tick, along x and y.
        friction, get_friction: [f32; 2] => friction;
        /// The fraction of its speed into a surface, relative to that surface, with which it comes off again.
        bounce, get_bounce: f32 => bounce;
        /// It is seen from above, so it walks on nothing: it slides along a slope as along any wall.
        top_down, get_top_down: bool => top_down;
        /// A jump keeps the ground's speed: it gains the upward speed of a lift or a climb, and drifts at
        /// the lift's sideways speed until it lands or meets a wall. The default is true.
        inherit, get_inherit: bool => inherit;
    }

    options! {
        /// The most speed along x and y.
        max_speed, get_max_speed: [f32; 2] => max_speed;
        /// The most downward speed.
        max_fall, get_max_fall: f32 => max_fall;
        /// The rise or drop between two floors that it walks over. The default is 1/64 of its height. It
        /// scales with the actor, and is never less than the world's `tolerance`.
        step, get_step: f32 => step;
        /// How far it slips aside to pass the corner of a ceiling or a wall. The default is 1/64 of its
        /// width. It scales with the actor, and is never less than the world's `tolerance`.
        nudge, get_nudge: f32 => nudge;
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        check_vector("rect", self.min)?;
        check_vector("rect", self.max)?;
        require(Vec2::all(|axis| self.min[axis] < self.max[axis]), "rect", "of some width and height")?;
        check_vector("acceleration", Vec2::from_slice(&self.acceleration))?;
        check_number("gravity", self.gravity)?;
        require(self.friction.iter().all(|part| (0.0..=1.0).contains(part)), "friction", "from 0 to 1")?;
        self.max_speed.into_iter().flatten().try_for_each(|most| check_amount("max_speed", most))?;
        check_amount("max_fall", self.max_fall.unwrap_or_default())?;
        check_amount("step", self.step.unwrap_or_default())?;
        check_amount("nudge", self.nudge.unwrap_or_default())?;
        check_amount("bounce", self.bounce)
    }
}
