//! Reading the global transforms of many nodes on each tick.
//!
//! Once a 2D node has been asked for its global transform, its next move must tell all its children. So one of many
//! siblings is asked only for its local transform, and their parent's is read once. The product has the same bits.

use godot::classes::CanvasItem;
use godot::prelude::*;
use rustc_hash::FxHashMap;

use super::nodes::{Spatial, embed};

/// With fewer children than this, to look their parent up would cost more than it saves.
const MANY_SIBLINGS: i32 = 16;

/// A node that is in the scene tree. It must be dropped if the node leaves that, or becomes or ceases to be `top_level`.
#[derive(Debug)]
pub enum Locator {
    Global(Spatial),
    /// With its parent, if that moves it.
    Local(Gd<Node2D>, Option<InstanceId>),
}

/// The global transforms of parents, as they were read in this tick.
#[derive(Debug, Default)]
pub struct Parents(FxHashMap<InstanceId, Transform2D>);

impl Locator {
    /// Unless a change to `top_level` `is_noticed`, the node is always asked for its global transform.
    pub fn new(node: &Spatial, is_noticed: bool) -> Self {
        if let (Spatial::Flat(flat), true) = (node, is_noticed) {
            match flat.get_parent().filter(|it| it.is_class("CanvasItem") && !flat.is_set_as_top_level()) {
                None => return Self::Local(flat.clone(), None),
                Some(parent) if parent.get_child_count() >= MANY_SIBLINGS => {
                    return Self::Local(flat.clone(), Some(parent.instance_id()));
                }
                Some(_) => {}
            }
        }
        Self::Global(node.clone())
    }

    #[inline]
    pub fn global(&self, parents: &mut Parents) -> Transform3D {
        match *self {
            Self::Global(ref node) => node.global(),
            Self::Local(ref node, None) => embed(node.get_transform()),
            Self::Local(ref node, Some(parent)) => {
                let read = || Gd::<CanvasItem>::from_instance_id(parent).get_global_transform();
                embed(*parents.0.entry(parent).or_insert_with(read) * node.get_transform())
            }
        }
    }
}
