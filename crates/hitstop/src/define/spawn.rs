//! How one actor starts.

use super::Toggle;
use super::mount::{check_bone, check_rotation};
use crate::fault::{Fault, check_factor, require};
use crate::geometry::{Dimension, Rotation, Vector, check_vector};
use crate::ids::ActorId;
use crate::saved::{stored, variants};

/// Which way an actor's local +x points, before it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Facing {
    /// As its boxes were drawn.
    #[default]
    Right,
    /// Mirrored.
    Left,
}

variants!(Facing { Right = 0, Left = 1 });

impl Facing {
    pub(crate) const fn of(mirrored: bool) -> Self {
        if mirrored { Self::Left } else { Self::Right }
    }

    /// 1 for right and -1 for left, to multiply a speed by.
    pub const fn sign(self) -> f32 {
        match self {
            Self::Right => 1.0,
            Self::Left => -1.0,
        }
    }

    /// The other way.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
        }
    }

    /// Turned toward a stick's tilt or an offset along x. At 0 it stays as it is, so neither side is favoured.
    ///
    /// ```
    /// use hitstop::Facing;
    ///
    /// assert_eq!(Facing::Right.toward(-0.5), Facing::Left);
    /// assert_eq!(Facing::Left.toward(0.), Facing::Left);
    /// assert_eq!(Facing::Left.toward(3.), Facing::Left.opposite());
    /// ```
    #[must_use]
    pub const fn toward(self, x: f32) -> Self {
        if x * self.sign() < 0.0 { self.opposite() } else { self }
    }
}

/// How one actor starts, for [`World::spawn_with`](crate::World::spawn_with).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawn<D: Dimension> {
    pub(crate) position: D::Vec,
    pub(crate) velocity: Option<D::Vec>,
    pub(crate) facing: Facing,
    pub(crate) rotation: Rotation<D>,
    pub(crate) scale: f32,
    pub(crate) team: Option<u32>,
    pub(crate) owner: Option<ActorId>,
    pub(crate) parent: Option<ActorId>,
    pub(crate) bone: Option<u32>,
    pub(crate) own_life: Toggle,
    pub(crate) data: u64,
}

stored!(Spawn<D> { position, velocity, facing, rotation, scale, team, owner, parent, bone, own_life, data });

impl<D: Dimension> Spawn<D> {
    /// At rest at this position, facing right.
    pub fn at(position: impl Into<D::Point>) -> Self {
        Self {
            position: Vector::from_slice(position.into().as_ref()),
            velocity: None,
            facing: Facing::Right,
            rotation: Rotation::IDENTITY,
            scale: 1.0,
            team: None,
            owner: None,
            parent: None,
            bone: None,
            own_life: Toggle::Auto,
            data: 0,
        }
    }

    /// The position given to [`at`](Self::at).
    pub fn get_position(&self) -> D::Point {
        self.position.to_array()
    }

    accessors!(in (self) {
        /// Added to its position on each tick.
        velocity, get_velocity: LocalVector<D>;
        /// Which way it faces.
        facing, get_facing: Facing;
        /// How it is turned.
        rotation, get_rotation: Rotation<D>;
        /// The size of its boxes. The default is 1.
        scale, get_scale: f32;
        /// The game's own number for this actor, which events carry.
        data, get_data: u64;
        /// Whether it is hurt by itself, though pinned to a `parent`. Unless this is set, it is if it has health.
        own_life, get_own_life: Toggle;
        /// Its team. Without one it has its definition's, or else follows its parent's or owner's.
        team, get_team: Option<u32>;
        /// Whose it is: it spares the owner's kin, and its hits are credited to the owner's root.
        owner, get_owner: Option<ActorId>;
        /// Pins it: its pose and velocity are relative to the parent. See also [`own_life`](Self::own_life).
        parent, get_parent: Option<ActorId>;
        /// Pins it to this bone of its `parent`. It starts at its pose relative to the bone, and then follows that.
        bone, get_bone: Option<u32>;
    });

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        check_vector("position", self.position)?;
        check_vector("velocity", self.velocity.unwrap_or_default())?;
        check_rotation(self.rotation)?;
        require(self.bone.is_none() || self.parent.is_some(), "bone", "given with a `parent`")?;
        self.bone.map_or(Ok(()), check_bone)?;
        check_factor("scale", self.scale)
    }
}
