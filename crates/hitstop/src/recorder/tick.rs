//! One tick of a recording.

use alloc::vec::Vec;

use crate::saved::stored;

#[derive(Clone, Debug, Default)]
pub(crate) struct Tick {
    /// The world before this tick's calls.
    pub(crate) keyframe: Option<Keyframe>,
    /// The bytes of the [calls](super::Call) that came before the step, and of those between its phases.
    pub(crate) before: Vec<u8>,
    pub(crate) during: Vec<u8>,
    /// The world's, once the step had ended.
    pub(crate) checksum: u64,
}

stored!(Tick { keyframe, before, during, checksum });

/// All that it takes to make a world again, but for the triangles of its meshes.
#[derive(Clone, Debug)]
pub(crate) struct Keyframe {
    /// The bytes of a [`DefinitionList`](crate::define::DefinitionList), and of a snapshot.
    pub(crate) definitions: Vec<u8>,
    pub(crate) snapshot: Vec<u8>,
}

stored!(Keyframe { definitions, snapshot });
