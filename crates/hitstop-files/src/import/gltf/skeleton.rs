//! The tree of nodes, and which of them are bones.

use super::file::File;
use super::math::{Affine, Quaternion, Vector};
use crate::Error;

/// A node's pose within its parent.
#[derive(Clone, Copy)]
pub(super) struct Local {
    pub(super) at: Vector,
    pub(super) rotation: Quaternion,
    pub(super) scale: Vector,
    /// Stands for the other three. Such a node cannot be animated.
    matrix: Option<Affine>,
}

/// Each list has one item for each node.
pub(super) struct Skeleton {
    pub(super) rest: Vec<Local>,
    pub(super) parents: Vec<Option<usize>>,
    /// Parents come before their children.
    order: Vec<usize>,
}

impl Skeleton {
    pub(super) fn new(file: &File<'_>) -> Result<Self, Error> {
        let nodes = &file.root.nodes;
        let children = |index: usize| nodes[index].children.iter().flatten();
        let mut parents = vec![None; nodes.len()];
        for parent in 0..nodes.len() {
            for &child in children(parent) {
                file.get("node", child)?;
                if parents[child.value()].replace(parent).is_some() {
                    return Err(file.error(format!("node {child}"), "it is listed as a child twice"));
                }
            }
        }
        let mut order = Vec::new();
        let mut waiting: Vec<_> = (0..nodes.len()).rev().filter(|&index| parents[index].is_none()).collect();
        while let Some(index) = waiting.pop() {
            order.push(index);
            waiting.extend(children(index).rev().map(|child| child.value()));
        }
        if order.len() < nodes.len() {
            return Err(file.error("nodes".into(), "one is its own ancestor"));
        }
        let rest = nodes.iter().map(|node| Local {
            at: node.translation.unwrap_or_default().map(f64::from),
            rotation: node.rotation.unwrap_or_default().0.map(f64::from),
            scale: node.scale.unwrap_or([1.0; 3]).map(f64::from),
            matrix: node.matrix.map(|numbers| Affine::from_columns(numbers.map(f64::from))),
        });
        Ok(Self { rest: rest.collect(), parents, order })
    }

    /// The joints of skins, and whatever else an animation or a joint moves, parents first.
    pub(super) fn bones(&self, file: &File<'_>) -> Result<Vec<usize>, Error> {
        let joints = file.root.skins.iter().flat_map(|skin| skin.joints.iter().copied());
        let channels = file.root.animations.iter().flat_map(|animation| &animation.channels);
        let mut moves = vec![false; self.rest.len()];
        for node in joints.chain(channels.map(|channel| channel.target.node)) {
            file.get("node", node)?;
            moves[node.value()] = true;
        }
        for &index in &self.order {
            moves[index] |= self.parents[index].is_some_and(|parent| moves[parent]);
        }
        Ok(self.order.iter().copied().filter(|&index| moves[index]).collect())
    }

    /// Each node's pose in the scene.
    pub(super) fn place(&self, locals: &[Local]) -> Vec<Affine> {
        let mut placed = vec![Affine::IDENTITY; locals.len()];
        for &index in &self.order {
            let Local { at, rotation, scale, matrix } = locals[index];
            let own = matrix.unwrap_or_else(|| Affine::from_parts(at, rotation, scale));
            placed[index] = self.parents[index].map_or(own, |parent| placed[parent].after(&own));
        }
        placed
    }
}
