//! The keys of a glTF file that bear on poses, shapes and `props`. No other is looked at, so a material, a camera or an
//! extension cannot cause a refusal.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use crate::import::json::Whole;

/// A place in one of the lists of [`Root`].
pub(super) type Index = Whole<usize>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Root {
    pub(super) extensions_required: Vec<String>,
    pub(super) scene: Option<Index>,
    pub(super) scenes: Vec<Scene>,
    pub(super) nodes: Vec<Node>,
    pub(super) skins: Vec<Skin>,
    pub(super) meshes: Vec<Mesh>,
    pub(super) animations: Vec<Animation>,
    pub(super) accessors: Vec<Accessor>,
    pub(super) buffer_views: Vec<View>,
    pub(super) buffers: Vec<Buffer>,
}

#[derive(Deserialize)]
pub(super) struct Scene {
    #[serde(default)]
    pub(super) nodes: Vec<Index>,
}

#[derive(Deserialize)]
pub(super) struct Node {
    pub(super) name: Option<String>,
    #[serde(default)]
    pub(super) children: Vec<Index>,
    pub(super) translation: Option<[f32; 3]>,
    pub(super) rotation: Option<[f32; 4]>,
    pub(super) scale: Option<[f32; 3]>,
    pub(super) matrix: Option<Box<[f32; 16]>>,
    pub(super) mesh: Option<Index>,
    pub(super) skin: Option<Index>,
    #[serde(default)]
    pub(super) extras: Value,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Skin {
    pub(super) joints: Vec<Index>,
    pub(super) inverse_bind_matrices: Option<Index>,
}

#[derive(Deserialize)]
pub(super) struct Mesh {
    #[serde(default)]
    pub(super) primitives: Vec<Primitive>,
}

#[derive(Deserialize)]
pub(super) struct Primitive {
    /// The accessor for each of `POSITION`, `JOINTS_0` and so on.
    #[serde(default)]
    pub(super) attributes: HashMap<String, Index>,
    pub(super) indices: Option<Index>,
    /// How the indices make triangles, lines or points.
    pub(super) mode: Option<Whole<u32>>,
}

#[derive(Deserialize)]
pub(super) struct Animation {
    pub(super) name: Option<String>,
    #[serde(default)]
    pub(super) channels: Vec<Channel>,
    #[serde(default)]
    pub(super) samplers: Vec<Sampler>,
    #[serde(default)]
    pub(super) extras: Value,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub(super) sampler: Index,
    target: Target,
}

#[derive(Deserialize)]
struct Target {
    node: Option<Index>,
    path: String,
    #[serde(default)]
    extensions: TargetExtensions,
}

#[derive(Default, Deserialize)]
struct TargetExtensions {
    #[serde(rename = "KHR_animation_pointer")]
    pointer: Option<Pointer>,
}

#[derive(Deserialize)]
struct Pointer {
    pointer: String,
}

#[derive(Deserialize)]
pub(super) struct Sampler {
    pub(super) input: Index,
    pub(super) output: Index,
    #[serde(default)]
    pub(super) interpolation: Interpolation,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub(super) enum Interpolation {
    Step,
    #[default]
    Linear,
    CubicSpline,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Accessor {
    pub(super) buffer_view: Option<Index>,
    #[serde(default)]
    pub(super) byte_offset: Whole<usize>,
    pub(super) component_type: Whole<u32>,
    #[serde(default)]
    pub(super) normalized: bool,
    pub(super) count: Whole<u64>,
    /// `SCALAR`, `VEC3` and so on.
    #[serde(rename = "type")]
    pub(super) kind: String,
    pub(super) sparse: Option<Sparse>,
}

/// Items that replace some of an accessor's.
#[derive(Deserialize)]
pub(super) struct Sparse {
    pub(super) count: Whole<u64>,
    pub(super) indices: SparseList,
    pub(super) values: SparseList,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SparseList {
    pub(super) buffer_view: Index,
    #[serde(default)]
    pub(super) byte_offset: Whole<usize>,
    /// For the indices. The values have their accessor's.
    #[serde(default)]
    pub(super) component_type: Whole<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct View {
    pub(super) buffer: Index,
    #[serde(default)]
    pub(super) byte_offset: Whole<usize>,
    pub(super) byte_length: Whole<usize>,
    /// 0 if the items lie end to end.
    #[serde(default)]
    pub(super) byte_stride: Whole<usize>,
}

#[derive(Deserialize)]
pub(super) struct Buffer {
    pub(super) uri: Option<String>,
}

impl Channel {
    /// The node that it animates, and which property, whether named plainly or by a JSON pointer.
    pub(super) fn target(&self) -> Option<(usize, &str)> {
        if let Some(node) = self.target.node {
            return Some((node.0, &self.target.path));
        }
        let pointer = &self.target.extensions.pointer.as_ref()?.pointer;
        let (node, property) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
        Some((node.parse().ok()?, property))
    }
}

impl Accessor {
    /// How many numbers each item has.
    pub(super) fn width(&self) -> Option<usize> {
        let widths = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        widths.into_iter().find_map(|(kind, width)| (kind == self.kind).then_some(width))
    }
}
