//! The pictures that tools draw behind the boxes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A sprite to draw behind the boxes. It has no effect on play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SpriteEntry {
    /// An Aseprite file, the JSON exported with a sheet, a M.U.G.E.N `.sff` or a PNG, relative to this file.
    pub path: String,
    /// `[width, height]` of each picture in a PNG, which has them row by row. Default the whole image.
    #[schemars(inner(range(min = 1)))]
    pub cell: Option<[u32; 2]>,
    /// `[x, y]`: the actor's position, in pixels from a picture's top left. Default its bottom centre, or in an `.sff` its axis.
    pub origin: Option<[f32; 2]>,
    /// The length of a pixel. Default 1.
    pub scale: Option<f32>,
    /// The pictures of an `.sff`, each as `[group, image, x, y, flip]`: a sprite, the offset of its axis in pixels, and 1
    /// to mirror it, 2 to turn it upside down or 3 for both. Default every sprite, in the order of the file.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub elements: Vec<[i32; 5]>,
}

impl SpriteEntry {
    /// The sprite at `path`, with every default.
    pub fn new(path: impl Into<String>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }
}
