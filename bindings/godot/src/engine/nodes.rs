//! 2D and 3D nodes behind one face.

use godot::classes::node::ProcessMode;
use godot::classes::notify::CanvasItemNotification;
use godot::classes::{CollisionObject2D, CollisionObject3D, Engine};
use godot::prelude::*;

/// The node that has this id, unless it has been freed.
pub fn find(id: InstanceId) -> Option<Gd<Node>> {
    Gd::try_from_instance_id(id).ok()
}

pub fn scene_tree() -> Option<Gd<SceneTree>> {
    Engine::singleton().get_main_loop()?.try_cast().ok()
}

/// Prints an error that names a node by its path.
pub fn complain(id: InstanceId, message: impl std::fmt::Display) {
    match find(id) {
        Some(node) if node.is_inside_tree() => godot_error!("Hitstop: {}: {message}", node.get_path()),
        _ => godot_error!("Hitstop: {message}"),
    }
}

pub fn deepen(point: Vector2) -> Vector3 {
    Vector3::new(point.x, point.y, 0.0)
}

pub fn flatten(point: Vector3) -> Vector2 {
    Vector2::new(point.x, point.y)
}

pub fn embed(flat: Transform2D) -> Transform3D {
    Transform3D::new(Basis::from_cols(deepen(flat.a), deepen(flat.b), Vector3::BACK), deepen(flat.origin))
}

/// A node that has a transform.
#[derive(Clone, Debug)]
pub enum Spatial {
    Flat(Gd<Node2D>),
    Deep(Gd<Node3D>),
}

impl Spatial {
    pub fn of(node: Gd<Node>) -> Option<Self> {
        node.try_cast().map(Self::Flat).or_else(|node| node.try_cast().map(Self::Deep)).ok()
    }

    pub fn local(&self) -> Transform3D {
        match self {
            Self::Flat(node) => embed(node.get_transform()),
            Self::Deep(node) => node.get_transform(),
        }
    }

    pub fn global(&self) -> Transform3D {
        match self {
            Self::Flat(node) => embed(node.get_global_transform()),
            Self::Deep(node) => node.get_global_transform(),
        }
    }

    pub fn set_global(&mut self, to: Transform3D) {
        let [a, b, origin] = [to.basis.col_a(), to.basis.col_b(), to.origin].map(flatten);
        match self {
            Self::Flat(node) => node.set_global_transform(Transform2D::from_cols(a, b, origin)),
            Self::Deep(node) => node.set_global_transform(to),
        }
    }

    pub fn shift(&mut self, by: Vector3) {
        match self {
            Self::Flat(node) => node.global_translate(flatten(by)),
            Self::Deep(node) => node.global_translate(by),
        }
    }

    /// Mirrors its local x.
    pub fn flip(&mut self) {
        match self {
            Self::Flat(node) => node.apply_scale(Vector2::new(-1.0, 1.0)),
            Self::Deep(node) => node.scale_object_local(Vector3::new(-1.0, 1.0, 1.0)),
        }
    }

    pub fn is_top_level(&self) -> bool {
        match self {
            Self::Flat(node) => node.is_set_as_top_level(),
            Self::Deep(node) => node.is_set_as_top_level(),
        }
    }

    /// A vector of the node's own dimension.
    pub fn vector(&self, vector: Vector3) -> Variant {
        match self {
            Self::Flat(_) => flatten(vector).to_variant(),
            Self::Deep(_) => vector.to_variant(),
        }
    }
}

/// A box or a static body. Each of its `CollisionShape` children is a *shape owner*, with a number.
#[derive(Clone, Debug)]
pub enum Collider {
    Flat(Gd<CollisionObject2D>),
    Deep(Gd<CollisionObject3D>),
}

macro_rules! either {
    ($collider:expr, $node:ident => $call:expr) => {
        match $collider {
            Collider::Flat($node) => $call,
            Collider::Deep($node) => $call,
        }
    };
}

impl Collider {
    pub fn of(node: Gd<Node>) -> Option<Self> {
        node.try_cast().map(Self::Flat).or_else(|node| node.try_cast().map(Self::Deep)).ok()
    }

    pub fn layer(&self) -> u32 {
        either!(self, node => node.get_collision_layer())
    }

    pub fn mask(&self) -> u32 {
        either!(self, node => node.get_collision_mask())
    }

    pub fn owners(&self) -> Vec<u32> {
        let owners = either!(self, node => node.clone().get_shape_owners());
        owners.as_slice().iter().map(|owner| owner.cast_unsigned()).collect()
    }

    pub fn owner_node(&self, owner: u32) -> Option<InstanceId> {
        either!(self, node => node.shape_owner_get_owner(owner)).map(|it| it.instance_id())
    }

    pub fn is_on(&self, owner: u32) -> bool {
        !either!(self, node => node.is_shape_owner_disabled(owner))
    }

    pub fn is_one_way(&self, owner: u32) -> bool {
        matches!(self, Self::Flat(node) if node.is_shape_owner_one_way_collision_enabled(owner))
    }

    /// Relative to the collider.
    pub fn place(&self, owner: u32) -> Transform3D {
        match self {
            Self::Flat(node) => embed(node.shape_owner_get_transform(owner)),
            Self::Deep(node) => node.shape_owner_get_transform(owner),
        }
    }

    /// One for a `CollisionShape`, and one for each convex part of a `CollisionPolygon`.
    pub fn shape_count(&self, owner: u32) -> i32 {
        either!(self, node => node.shape_owner_get_shape_count(owner))
    }

    /// A polygon that changes makes all its parts anew, so the first stands for them all. Unlike `shape` it has no cast,
    /// which compares the names of classes and is too slow for each tick.
    pub fn first_shape_id(&self, owner: u32) -> Option<InstanceId> {
        if self.shape_count(owner) == 0 {
            return None;
        }
        either!(self, node => node.shape_owner_get_shape(owner, 0).map(|it| it.instance_id_unchecked()))
    }

    pub fn shape(&self, owner: u32, index: i32) -> Option<Gd<Resource>> {
        either!(self, node => node.shape_owner_get_shape(owner, index).map(Gd::upcast))
    }
}

/// Whether its `process_mode`, or the one that it inherits, is disabled. A pause is not that.
pub fn is_disabled(node: &Gd<Node>) -> bool {
    let mut modes = std::iter::successors(Some(node.clone()), |node| node.get_parent())
        .map(|node| node.get_process_mode());
    modes.find(|&mode| mode != ProcessMode::INHERIT) == Some(ProcessMode::DISABLED)
}

/// Whether a node of either dimension is being told what a 2D one is when its `top_level` changes.
pub fn may_be_top_level(notification: impl Into<i32>) -> bool {
    notification.into() == i32::from(CanvasItemNotification::ENTER_CANVAS)
}
