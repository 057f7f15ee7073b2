//! Keeping a world's latest ticks, as keyframes and the calls between them. `world/playback.rs` plays those again.

mod call;
mod ring;
mod tick;

pub(crate) use call::Call;
pub(crate) use ring::{Bookmark, Recorder};
pub(crate) use tick::{Keyframe, Tick};
