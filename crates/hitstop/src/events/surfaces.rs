//! What movers meet. Directions are in world space.

use super::Wall;
use crate::geometry::{Dim2, Dimension};
use crate::ids::ActorId;
use crate::saved::stored;

/// A face of the level, or of a solid box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface<D: Dimension = Dim2> {
    /// What it is part of, which may be a one-way platform.
    pub wall: Wall,
    /// The game's number for the terrain, the tile map or the solid box.
    pub data: u64,
    /// The unit vector out of it.
    pub normal: D::Point,
    /// It stops only movers that come from above.
    pub one_way: bool,
}

stored!(Surface<D> { wall, data, normal, one_way });

/// The surface on each side of a mover.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Surfaces<D: Dimension = Dim2> {
    /// Under it, and no steeper than 45 degrees. If steeper faces together hold it up, this is one of them,
    /// with a normal that points straight up.
    pub ground: Option<Surface<D>>,
    /// Over it, and no steeper than 45 degrees.
    pub ceiling: Option<Surface<D>>,
    /// The wall toward -x.
    pub left: Option<Surface<D>>,
    /// The wall toward +x.
    pub right: Option<Surface<D>>,
    /// In 3D, the wall toward -z. A wall at an angle goes by the axis that it faces most.
    pub back: Option<Surface<D>>,
    /// In 3D, the wall toward +z.
    pub front: Option<Surface<D>>,
}

stored!(Surfaces<D> { ground, ceiling, left, right } since 2 { back = None, front = None });

impl<D: Dimension> Surfaces<D> {
    /// Whether there is a wall toward -x, and toward +x.
    #[inline]
    pub(crate) fn walls(&self) -> [bool; 2] {
        [self.left.is_some(), self.right.is_some()]
    }
}

/// What came of [`World::move_by`](crate::World::move_by).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moved<D: Dimension = Dim2> {
    /// How far it went.
    pub travel: D::Point,
    /// The last surface that it ran into on each side, even if it then slid off it.
    pub met: Surfaces<D>,
}

/// A mover that came down on the ground, to stay or to bounce.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landing<D: Dimension = Dim2> {
    /// The mover.
    pub actor: ActorId,
    /// The game's number for it.
    pub actor_data: u64,
    /// What it came down on.
    pub ground: Surface<D>,
    /// How fast it was falling, in lengths a tick.
    pub speed: f32,
}

/// A mover that is in a solid, with nowhere to go.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Crush {
    /// The mover.
    pub actor: ActorId,
    /// The game's number for it.
    pub actor_data: u64,
    /// What pushed it, or what it is in.
    pub wall: Wall,
    /// The game's number for the terrain, the tile map or the solid box.
    pub wall_data: u64,
}

/// A mover that has begun to touch a wall or a ceiling.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Bump<D: Dimension = Dim2> {
    /// The mover.
    pub actor: ActorId,
    /// The game's number for it.
    pub actor_data: u64,
    /// The unit vector out of what it touched.
    pub normal: D::Point,
}
