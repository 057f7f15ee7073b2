//! The boxes that are struck: hurtboxes and shields.

use super::mount::{Mount, Mounted};
use super::settings::YAxis;
use crate::fault::{Fault, check_amount, require};
use crate::geometry::{Dim2, Dimension, Open, Shape, Vector, check_vector};
use crate::saved::value;

/// A side of a box, in its own space, so that it mirrors and turns with its actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// Toward -x.
    Left,
    /// Toward +x.
    Right,
    /// Upward, by the world's [`YAxis`].
    Top,
    /// Downward.
    Bottom,
}

/// The part of a hurtbox or shield that has no coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DefenceRules {
    pub(crate) is_shield: bool,
    pub(crate) group: u32,
    pub(crate) priority: i32,
    pub(crate) layers: u64,
    pub(crate) ignores: u64,
    pub(crate) guards: u64,
    pub(crate) multiplier: f32,
    pub(crate) armor: f32,
    pub(crate) disarm: Option<u32>,
}

value!(DefenceRules { is_shield, group, priority, layers, ignores, guards, multiplier, armor, disarm });

/// A hurtbox or a shield. Detection treats the two alike.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Defence<D: Dimension> {
    pub(crate) rules: DefenceRules,
    /// A bit for each open [`Side`].
    open: u8,
    pub(crate) push_out: bool,
    pub(crate) front: Option<D::Vec>,
    /// Degrees.
    pub(crate) arc: f32,
    pub(crate) mount: Mount<D>,
}

value!(Defence<D> { rules, open, push_out, front, arc, mount });

impl<D: Dimension> Defence<D> {
    fn new(shape: Shape<D>, is_shield: bool) -> Self {
        let rules = DefenceRules {
            is_shield,
            group: 0,
            priority: 0,
            layers: 0,
            ignores: 0,
            guards: 0,
            multiplier: 1.0,
            armor: 0.0,
            disarm: None,
        };
        Self { rules, open: 0, push_out: false, front: None, arc: 180.0, mount: Mount::new(shape) }
    }

    #[inline]
    pub(crate) fn open_edges(&self, y: YAxis) -> Open {
        if self.open == 0 {
            return Open::NONE;
        }
        let (top, bottom) = match y {
            YAxis::Up => (Open::HIGH_Y, Open::LOW_Y),
            YAxis::Down => (Open::LOW_Y, Open::HIGH_Y),
        };
        [(Side::Left, Open::LOW_X), (Side::Right, Open::HIGH_X), (Side::Top, top), (Side::Bottom, bottom)]
            .into_iter()
            .filter(|&(side, _)| self.is_open(side))
            .fold(Open::NONE, |edges, (_, edge)| edges | edge)
    }

    fn is_open(&self, side: Side) -> bool {
        self.open >> side as u8 & 1 == 1
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        self.mount.validate_not_ray()?;
        check_amount("multiplier", self.rules.multiplier)?;
        check_amount("armor", self.rules.armor)?;
        require((0.0..=360.0).contains(&self.arc), "arc", "from 0 to 360 degrees")?;
        let Some(front) = self.front else { return Ok(()) };
        check_vector("front", front)?;
        require(front.normalized().is_some(), "front", "a direction, not zero")
    }
}

/// A box on which an actor can be hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hurtbox<D: Dimension> {
    pub(crate) defence: Defence<D>,
}

value!(Hurtbox<D> { defence });

/// A box that blocks any hitbox that touches it no later than a hurtbox of the same life and group.
///
/// ```
/// use hitstop::{ActorDef, Event, Events, Hitbox, Hurtbox, Shield, World2, rect};
///
/// let mut world = World2::new();
/// let knight = ActorDef::new()
///     .hurt(Hurtbox::new(rect(-8., 0., 8., 32.)))
///     .shield(Shield::new(rect(8., 0., 12., 32.)).front([1., 0.]));
/// let knight = world.define_actor(knight)?;
/// let thrust = ActorDef::new().hit(Hitbox::new(rect(-40., 20., 0., 24.)).damage(20.).chip(2.));
/// let thrust = world.define_actor(thrust)?;
/// world.spawn(knight, [0., 0.])?;
/// world.spawn(thrust, [40., 0.])?;
/// assert!(matches!(world.step(&mut Events::new()), [Event::Block(block)] if block.damage == 2.));
/// # Ok::<(), hitstop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shield<D: Dimension> {
    pub(crate) defence: Defence<D>,
}

value!(Shield<D> { defence });

macro_rules! struck {
    ($($name:ident),*) => {$(
        impl<D: Dimension> $name<D> {
            values! {
                /// A hitbox group strikes each group of a life's boxes once. Use several for parts that
                /// count apart.
                group, get_group: u32 => defence.rules.group;
                /// When a hitbox touches several boxes of a group, it lands on the highest: a weak point.
                priority, get_priority: i32 => defence.rules.priority;
                /// A bit for each layer that the box is on, for a hitbox's `mask` to match.
                layers, get_layers: u64 => defence.rules.layers;
                /// Hitboxes with one of these tags pass through.
                ignores, get_ignores: u64 => defence.rules.ignores;
            }
        }

        impl $name<Dim2> {
            /// Opens an edge: a hitbox that comes from that side must get its centre to the box.
            #[must_use]
            pub fn open(mut self, side: Side) -> Self {
                self.defence.open |= 1 << side as u8;
                self
            }

            /// Whether that edge is [`open`](Self::open).
            pub fn is_open(&self, side: Side) -> bool {
                self.defence.is_open(side)
            }
        }
    )*};
}

mounted!(Hurtbox, Hurt, hurt, defence.mount);
mounted!(Shield, Shield, shield, defence.mount);
struck!(Hurtbox, Shield);

impl<D: Dimension> Hurtbox<D> {
    /// A hurtbox that takes full damage.
    pub fn new(shape: Shape<D>) -> Self {
        Self { defence: Defence::new(shape, false) }
    }

    values! {
        /// Multiplies the damage of a hit here. The default is 1.
        multiplier, get_multiplier: f32 => defence.rules.multiplier;
        /// Comes off the damage of a hit here, after the multiplier.
        armor, get_armor: f32 => defence.rules.armor;
        /// A hit here with one of these tags becomes a block.
        guards, get_guards: u64 => defence.rules.guards;
        /// A hitbox with `rebound` that is inside it, and cannot hit it, is moved out by the shortest way.
        push_out, get_push_out: bool => defence.push_out;
    }
}

impl<D: Dimension> Shield<D> {
    /// A shield that blocks from every side.
    pub fn new(shape: Shape<D>) -> Self {
        Self { defence: Defence::new(shape, true) }
    }

    vectors! {
        /// It blocks only blows that come from this direction, in the actor's space, within its `arc`.
        front, get_front => defence.front;
    }

    values! {
        /// The degrees that it covers around its `front`. The default is 180.
        arc, get_arc: f32 => defence.arc;
    }

    options! {
        /// A block disarms the whole attack for the rest of the tick and this many more.
        disarm, get_disarm: u32 => defence.rules.disarm;
    }
}
