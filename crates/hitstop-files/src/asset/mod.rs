//! A file and all that it uses, checked.

mod extends;
mod extrude;
mod fallback;
mod flip;
mod level;
mod load;
mod merge;
mod prefix;
mod recorded;
mod sprites;
mod uses;

use std::collections::HashMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::diagnostic::{Key, Origin};
use crate::document::Holder;
use crate::import::Note;
use crate::{Document, Error};
pub use level::Level;
pub(crate) use recorded::Recorded;
pub use sprites::SpriteSource;
use sprites::Sprites;

/// A file and all that it uses, merged into one [`Document`] that has no mistakes.
///
/// ```
/// use hitstop_files::Asset;
///
/// let jab = "format = 1\nmoves.jab = { frames = 12, hit = [{ frames = [4, 7], circle = [20, 0, 8] }] }";
/// assert_eq!(Asset::parse(jab, "jab.toml")?.frame_data()[0].recovery, Some(5));
///
/// let error = Asset::parse(&jab.replace("12", "6"), "jab.toml").unwrap_err();
/// assert_eq!(error.message(), "frames 4 to 7 are outside the move, which has 1 to 6");
/// assert_eq!(error.place().line, Some(2));
/// # Ok::<(), hitstop_files::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Asset {
    document: Document,
    notes: Vec<Note>,
    /// The file itself, and then those that it uses.
    origins: Vec<Origin>,
    /// What imported files name in turn, such as tilesets.
    companions: Vec<PathBuf>,
    /// For each move that `use` brought, the index of its origin and its name there.
    move_origins: IndexMap<String, (usize, String)>,
    /// For each actor that `use` brought, by its index, the index of its origin and its own there.
    actor_origins: HashMap<usize, (usize, usize)>,
    sprites: Sprites,
    pub(crate) recorded: Option<Arc<Recorded>>,
}

impl Asset {
    /// What the file says. It has no `use`: what that brought follows the file's own moves, terrain,
    /// tile maps and actors, and fills in the settings that the file leaves out. Nor has it any `extends`:
    /// those entries are whole.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The sprite that a move's `pictures` are of. With no move, it is the file's own.
    pub fn sprite_of(&self, move_name: Option<&str>) -> Option<&Arc<SpriteSource>> {
        self.sprites.of_move(move_name)
    }

    /// What was left out of imported files, and the settings of used files that are overruled.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The file, as it was named.
    pub fn path(&self) -> &Path {
        &self.origins[0].path
    }

    /// The file and those that it uses: what to watch for a hot reload.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.origins.iter().map(|origin| &origin.path).chain(&self.companions).map(PathBuf::as_path)
    }

    /// How many of the first items of a list, such as `"hit"` or `"cues"`, a move or an actor has by `extends`. Those
    /// that its own text lists follow them.
    pub fn inherited(&self, holder: Holder<'_>, list: &str) -> usize {
        let (file, key) = self.key_of(holder);
        self.origins[file].inherited.get(&key.field(list)).copied().unwrap_or(0)
    }

    /// Whether a move or an actor is written in the file itself, and was not brought by `use`.
    pub fn is_own(&self, holder: Holder<'_>) -> bool {
        self.key_of(holder).0 == 0
    }

    /// The index among [`Asset::files`] of the file that defines a move or an actor, and its key there.
    pub(crate) fn key_of(&self, holder: Holder<'_>) -> (usize, Key) {
        match holder {
            Holder::Actor(index) => {
                let (file, index) = self.actor_origins.get(&index).copied().unwrap_or((0, index));
                (file, Key::top("actors").index(index))
            }
            Holder::Move(name) => {
                let (file, name) =
                    self.move_origins.get(name).map_or((0, name), |(file, name)| (*file, name));
                (file, Key::top("moves").field(name))
            }
        }
    }

    /// Whether it has no TOML text of its own.
    pub(crate) fn is_imported(&self) -> bool {
        self.origins[0].as_str().is_empty()
    }

    pub(crate) fn origins(&self) -> &[Origin] {
        &self.origins
    }

    /// An error at a key of one of [`Asset::files`].
    pub(crate) fn error(&self, file: usize, key: &Key, message: impl Display) -> Error {
        self.origins[file].locator().error(key, message)
    }
}
