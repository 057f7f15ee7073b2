//! A scenario that plays a game's recording.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A recording to play, in place of actors, moves, a level and a script.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RecordingEntry {
    /// A `.hitrec` file, relative to this one.
    pub path: String,
    /// The tick of the recording that is the scenario's first, counted from 1. Default 1.
    #[schemars(range(min = 1))]
    pub from: Option<u32>,
    /// Move sets, relative to this file. Their moves and actors replace the recorded ones that have the same names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reload: Vec<String>,
}
