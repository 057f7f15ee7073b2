//! The boxes that are struck: hurtboxes and shields.

use super::kinds::LocalVector;
use super::mount::{Mount, Mounted};
use super::settings::YAxis;
use super::takes::Takes;
use crate::fault::{Fault, require};
use crate::geometry::{Dim2, Dimension, Open, Shape, Vector};
use crate::saved::stored;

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

keys! {
    /// The keys of a hurtbox or shield that have no coordinates.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct DefenceRules {
        for Hurtbox<D>, Shield<D> in (self.defence.rules) {
            is_shield: bool = is_shield;
            /// An attack strikes each group of a life's boxes once. Use several for parts that count apart.
            group, get_group: u32;
            /// When a hitbox touches several boxes of a group, it lands on the highest: a weak point.
            priority, get_priority: i32;
            /// The layers that the box is on, for a `mask` to match.
            layers, get_layers: u64 as layers;
            /// Hitboxes with one of these tags pass through.
            ignores, get_ignores: u64 as tags;
        }
        for Hurtbox<D> in (self.defence.rules) {
            /// A hit here with one of these tags becomes a block.
            guards, get_guards: u64 as tags;
            /// Multiplies the damage of a hit here.
            multiplier, get_multiplier: f32 as amount = 1.0;
            /// Comes off the damage of a hit here, after the `multiplier`.
            armor, get_armor: f32 as amount;
        }
        for Shield<D> in (self.defence.rules) {
            /// A block disarms the whole attack for the rest of the tick and this many more: a parry.
            disarm, get_disarm: Option<u32>;
            takes: Takes, since 2;
        }
    }
    fn new(is_shield: bool);
}

keys! {
    /// A hurtbox or a shield. Detection treats the two alike.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct Defence<D> {
        for Hurtbox<D> in (self.defence) {
            rules: DefenceRules = DefenceRules::new(is_shield);
            // A bit for each open `Side`.
            open: u8;
            /// A hitbox with `rebound` that is inside it, and cannot hit it, is moved out by the shortest way.
            push_out, get_push_out: bool;
        }
        for Shield<D> in (self.defence) {
            /// It blocks only what comes from within its `arc` of this direction, in the actor's space. Without one
            /// it blocks from every side.
            front, get_front: LocalVector<D> as direction;
            /// The degrees that it covers around its `front`.
            arc, get_arc: f32 as degrees = 180.0;
            mount: Mount<D> = Mount::new(shape);
        }
    }
    fn new(shape: Shape<D>, is_shield: bool);
}

/// The hurtbox that [`World::strike`](crate::World::strike) lands on: a point on every layer, which takes full damage.
impl<D: Dimension> Default for Defence<D> {
    fn default() -> Self {
        Hurtbox::new(Shape::ball(Default::default(), 0.0)).layers(u64::MAX).defence
    }
}

impl<D: Dimension> Defence<D> {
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

    /// For one that was read from bytes: what no setter can get wrong.
    fn audit(&self, is_shield: bool) -> Result<(), Fault> {
        require(self.rules.is_shield == is_shield, "is_shield", "as the box's role says")?;
        require(self.open == 0 || D::Vec::AXES == 2, "open", "left out in 3D")
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        self.mount.validate_not_ray()?;
        self.rules.check_keys()?;
        self.rules.takes.validate()?;
        self.check_keys()
    }
}

/// A box on which an actor can be hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hurtbox<D: Dimension> {
    pub(crate) defence: Defence<D>,
}

stored!(Hurtbox<D> { defence } check |it| it.defence.audit(false));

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

stored!(Shield<D> { defence } check |it| it.defence.audit(true));

macro_rules! open_edges {
    ($($name:ident),*) => {$(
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

mounted!(Hurtbox, Hurt, defence.mount);
mounted!(Shield, Shield, defence.mount);
open_edges!(Hurtbox, Shield);

impl<D: Dimension> Hurtbox<D> {
    /// A hurtbox that takes full damage.
    pub fn new(shape: Shape<D>) -> Self {
        Self { defence: Defence::new(shape, false) }
    }

    /// Multiplies the damage of a hit here, once for each of these tags that it has.
    #[must_use]
    pub fn takes(mut self, tags: u64, multiplier: f32) -> Self {
        self.defence.rules.takes.set(tags, multiplier);
        self
    }

    /// What [`takes`](Self::takes) multiplies the damage of a hit with these tags by.
    pub fn get_takes(&self, tags: u64) -> f32 {
        self.defence.rules.takes.of(tags)
    }
}

impl<D: Dimension> Shield<D> {
    /// A shield that blocks from every side.
    pub fn new(shape: Shape<D>) -> Self {
        Self { defence: Defence::new(shape, true) }
    }
}
