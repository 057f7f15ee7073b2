//! What can change in a calm rig's box with no signal from Godot, and so is compared on each tick.

use godot::prelude::*;

use super::rig_box::{RigBox, Seat};
use crate::engine::nodes::{Collider, Spatial};

/// One value as it was last read. It holds its own handle, which saves a cache miss.
#[derive(Debug)]
pub enum Watch {
    /// A box, relative to its actor.
    Box { node: Spatial, place: Transform3D },
    /// A `CollisionShape` or `CollisionPolygon` that is on, relative to its box.
    Shape { collider: Collider, owner: u32, place: Transform3D, resource: Option<InstanceId> },
}

impl Watch {
    /// A box that is its own actor and has only its own `shape` needs none.
    pub fn all_of(it: &RigBox) -> impl Iterator<Item = Self> {
        let (node, collider) = &*it.handles;
        let own = (it.seat != Seat::Home).then(|| Self::Box { node: node.clone(), place: node.local() });
        let shapes = it.parts.iter().filter(|part| !part.is_own).map(|part| Self::Shape {
            collider: collider.clone(),
            owner: part.piece.owner,
            place: part.piece.place,
            resource: part.piece.first_resource(),
        });
        own.into_iter().chain(shapes)
    }

    /// It is unchanged if it passes them all. Each reaches one step farther into Godot's memory than the one before.
    pub const CHECKS: [fn(&Self) -> bool; 3] = [Self::is_on, Self::has_shape, Self::is_the_same];

    fn is_on(&self) -> bool {
        match *self {
            Self::Box { .. } => true,
            Self::Shape { ref collider, owner, .. } => collider.is_on(owner),
        }
    }

    fn has_shape(&self) -> bool {
        match *self {
            Self::Box { .. } => true,
            Self::Shape { ref collider, owner, .. } => collider.shape_count(owner) > 0,
        }
    }

    fn is_the_same(&self) -> bool {
        match *self {
            Self::Box { ref node, place } => node.local() == place,
            Self::Shape { ref collider, owner, place, resource } => {
                collider.place(owner) == place && collider.first_shape_id(owner) == resource
            }
        }
    }
}
