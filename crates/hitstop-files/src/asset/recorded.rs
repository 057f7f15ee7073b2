//! What the key `recording` names, read and checked against the rest of its file.

use hitstop::Recording;

use super::Asset;
use crate::diagnostic::{Key, Origin};
use crate::import::AnyRecording;
use crate::{Document, Error, FileDimension};

#[derive(Debug)]
pub(crate) struct Recorded {
    pub(crate) recording: AnyRecording,
    /// The ticks of the recording that come before the scenario's first.
    pub(crate) skipped: u32,
    pub(crate) reloads: Vec<Asset>,
}

impl Recorded {
    /// Gives the document the recording's `dimensions`, `y` and `ticks`, where it has none.
    pub(super) fn fill_in(&self, document: &mut Document, origin: &Origin) -> Result<(), Error> {
        let AnyRecording { dimensions, y, ticks, .. } = self.recording;
        let refuse = |key: Key, message: String| Err(origin.locator().error(&key, message));
        let left = ticks.saturating_sub(self.skipped);
        if left == 0 {
            return refuse(
                Key::top("recording").field("from"),
                format!("the recording's last tick is {ticks}"),
            );
        }
        if *document.ticks.get_or_insert(left) > left {
            return refuse(Key::top("ticks"), format!("the recording ends after {left} of these ticks"));
        }
        let clashes = [
            ("dimensions", *document.dimensions.get_or_insert(dimensions) != dimensions),
            ("y", *document.y.get_or_insert(y) != y),
            ("use", !document.uses.is_empty()),
            ("moves", !document.moves.is_empty()),
            ("actors", !document.actors.is_empty()),
            ("terrain", !document.terrain.is_empty()),
            ("tilemaps", !document.tilemaps.is_empty()),
            ("script", !document.script.is_empty()),
            ("time_scale", document.time_scale.is_some()),
            ("tolerance", document.tolerance.is_some()),
            ("clash_margin", document.clash_margin.is_some()),
            ("history", document.history.is_some()),
            ("contact_limit", document.contact_limit.is_some()),
        ];
        match clashes.into_iter().find(|&(_, clashes)| clashes) {
            Some((key, _)) => {
                refuse(Key::top(key), format!("`{key}` comes from the `recording`, so leave it out"))
                    .map_err(|error| error.with_help("`recording.reload` replaces recorded moves and actors"))
            }
            None => Ok(()),
        }
    }
}

impl Asset {
    /// The recording that the file is, or plays, if that has these dimensions.
    pub fn recording<D: FileDimension>(&self) -> Option<&Recording<D>> {
        self.recorded.as_ref()?.recording.get()
    }
}
