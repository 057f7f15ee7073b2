//! The pictures that tools draw behind the boxes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A sprite to draw behind the boxes. It has no effect on play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct SpriteEntry {
    /// An Aseprite file, the JSON exported with a sheet, or a PNG, relative to this file.
    pub path: String,
    /// `[width, height]` of each picture in a PNG, which has them row by row. Default the whole image.
    #[schemars(inner(range(min = 1)))]
    pub cell: Option<[u32; 2]>,
    /// `[x, y]`: the actor's position, in pixels from a picture's top left. Default its bottom centre.
    pub origin: Option<[f32; 2]>,
    /// The length of a pixel. Default 1.
    pub scale: Option<f32>,
}

impl SpriteEntry {
    /// The sprite at `path`, with every default.
    pub fn new(path: impl Into<String>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }
}
