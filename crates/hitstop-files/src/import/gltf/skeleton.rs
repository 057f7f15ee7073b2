//! The tree of nodes, which of them are in the scene, and which of those are bones.

use super::file::File;
use super::math::{Affine, Quaternion, Vector};
use crate::Error;

/// A node's pose within its parent.
#[derive(Clone, Copy)]
pub(super) struct Local {
    pub(super) at: Vector,
    pub(super) rotation: Quaternion,
    pub(super) scale: Vector,
}

/// Each list has one item for each node.
pub(super) struct Skeleton {
    pub(super) rest: Vec<Local>,
    /// Stands for the node's [`Local`]. Such a node cannot be animated.
    pub(super) matrices: Vec<Option<Affine>>,
    pub(super) parents: Vec<Option<usize>>,
    /// Whether it is in the scene that the file shows. In a file with no scene, all are.
    pub(super) shown: Vec<bool>,
    /// Parents come before their children.
    order: Vec<usize>,
}

impl Skeleton {
    pub(super) fn new(file: &File<'_>) -> Result<Self, Error> {
        let nodes = &file.root.nodes;
        let children = |index: usize| nodes[index].children.iter().map(|child| child.0);
        let mut parents = vec![None; nodes.len()];
        for parent in 0..nodes.len() {
            for child in children(parent) {
                file.get("node", nodes, child)?;
                if parents[child].replace(parent).is_some() {
                    return Err(file.error(format!("node {child}"), "it is listed as a child twice"));
                }
            }
        }
        let mut order = Vec::new();
        let mut waiting: Vec<_> = (0..nodes.len()).rev().filter(|&index| parents[index].is_none()).collect();
        while let Some(index) = waiting.pop() {
            order.push(index);
            waiting.extend(children(index).rev());
        }
        if order.len() < nodes.len() {
            return Err(file.error("nodes".into(), "one is its own ancestor"));
        }
        let rest = nodes.iter().map(|node| Local {
            at: node.translation.unwrap_or_default().map(f64::from),
            rotation: node.rotation.unwrap_or([0.0, 0.0, 0.0, 1.0]).map(f64::from),
            scale: node.scale.unwrap_or([1.0; 3]).map(f64::from),
        });
        // Some exporters write the default matrix out, even for a node that is animated.
        let matrices = nodes.iter().map(|node| {
            let matrix = Affine::from_columns(node.matrix.as_ref()?.map(f64::from));
            (matrix != Affine::IDENTITY).then_some(matrix)
        });
        let (rest, matrices) = (rest.collect(), matrices.collect());
        let mut skeleton = Self { rest, matrices, parents, shown: Vec::new(), order };
        skeleton.shown = skeleton.in_scene(file)?;
        Ok(skeleton)
    }

    /// The nodes of `scene`, or else of the first scene that has any.
    fn in_scene(&self, file: &File<'_>) -> Result<Vec<bool>, Error> {
        let root = file.root;
        let chosen = root.scene.map(|index| file.get("scene", &root.scenes, index.0)).transpose()?;
        let Some(scene) = chosen.into_iter().chain(&root.scenes).find(|scene| !scene.nodes.is_empty()) else {
            return Ok(vec![true; root.nodes.len()]);
        };
        let shown = self.with_descendants(scene.nodes.iter().map(|node| node.0), file)?;
        // Some exporters leave the joints of a mesh out of the scene that it is in.
        let mut is_used = vec![false; root.skins.len()];
        for skin in root.nodes.iter().zip(shown).filter_map(|(node, shown)| node.skin.filter(|_| shown)) {
            file.get("skin", &root.skins, skin.0)?;
            is_used[skin.0] = true;
        }
        let skins = root.skins.iter().zip(is_used).filter(|&(_, is_used)| is_used);
        let joints = skins.flat_map(|(skin, _)| &skin.joints);
        self.with_descendants(scene.nodes.iter().chain(joints).map(|node| node.0), file)
    }

    /// The joints of skins, and whatever else an animation or a joint moves, parents first. The second list has
    /// those that are not in the scene.
    pub(super) fn bones(&self, file: &File<'_>) -> Result<(Vec<usize>, Vec<usize>), Error> {
        let joints = file.root.skins.iter().flat_map(|skin| &skin.joints).map(|joint| joint.0);
        let channels = file.root.animations.iter().flat_map(|animation| &animation.channels);
        let targets = channels.filter_map(|channel| Some(channel.target()?.0));
        let moves = self.with_descendants(joints.chain(targets), file)?;
        Ok(self.order.iter().filter(|&&index| moves[index]).partition(|&&index| self.shown[index]))
    }

    /// For each node, whether it is one of `nodes` or is below one.
    fn with_descendants(
        &self,
        nodes: impl Iterator<Item = usize>,
        file: &File<'_>,
    ) -> Result<Vec<bool>, Error> {
        let mut marked = vec![false; self.rest.len()];
        for node in nodes {
            file.get("node", &self.rest, node)?;
            marked[node] = true;
        }
        for &index in &self.order {
            marked[index] |= self.parents[index].is_some_and(|parent| marked[parent]);
        }
        Ok(marked)
    }

    /// Each node's pose in the scene.
    pub(super) fn place(&self, locals: &[Local]) -> Vec<Affine> {
        let mut placed = vec![Affine::IDENTITY; locals.len()];
        for &index in &self.order {
            let Local { at, rotation, scale } = locals[index];
            let own = self.matrices[index].unwrap_or_else(|| Affine::from_parts(at, rotation, scale));
            placed[index] = self.parents[index].map_or(own, |parent| placed[parent].after(&own));
        }
        placed
    }
}
