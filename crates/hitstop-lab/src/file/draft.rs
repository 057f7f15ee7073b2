//! The file being edited. It always holds a text with no mistakes: an edit or a reload that would
//! bring one is refused. It overwrites nothing that it has not shown, unless the user says so.

mod storage;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use hitstop_files::import::Note;
use hitstop_files::{Asset, Document, Error, FrameData, Place, Warning};

use super::disk::{self, Watch};
use super::history::History;
use super::{Key, Tree};

const EXAMPLE: &str = include_str!("../../example/knight.toml");
const BLANK: &str = "format = 1\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    /// A Hitstop file, which saving replaces.
    Own,
    /// Another tool's file, which is only ever read.
    Imported,
    /// The bundled example, which is on no disk.
    Example,
}

/// How a save went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saved {
    Done,
    /// There is no file of its own to write to yet.
    NeedsPath,
    /// The file has changed on the disk: see [`Draft::conflict`].
    Conflict,
}

/// A text, and all that follows from it.
#[derive(Debug)]
struct Version {
    text: String,
    tree: Tree,
    asset: Arc<Asset>,
    warnings: Vec<Warning>,
    frame_data: Vec<FrameData>,
}

impl Version {
    fn new(text: String, path: &Path) -> Result<Self, Error> {
        let asset = disk::parse(&text, path)?;
        let tree = Tree::parse(&text).map_err(|cause| Error::new(Place::file(path), cause.message()))?;
        Ok(Self {
            text,
            tree,
            warnings: asset.warnings(),
            frame_data: asset.frame_data(),
            asset: Arc::new(asset),
        })
    }
}

#[derive(Debug)]
pub(crate) struct Draft {
    source: Source,
    path: PathBuf,
    present: Version,
    /// The text as last read or written.
    clean: String,
    /// The bytes that a save may replace: those last read or written, or that the user gave up.
    replaceable: Option<Vec<u8>>,
    notes: Vec<Note>,
    history: History,
    watch: Watch,
    /// Why what is on the disk cannot be shown.
    trouble: Option<Error>,
    /// The keys that were changed both here and on the disk. It has none if the two cannot be merged at all.
    conflict: Option<Vec<Key>>,
}

impl Draft {
    pub(crate) fn example() -> Self {
        Self::new(Source::Example, Path::new("knight.toml"), EXAMPLE.to_owned())
            .expect("the example has no mistakes")
    }

    /// Opens a file in any format. A `.toml` file that is not there yet starts empty.
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let mut draft = Self::awaiting(path);
        let is_new = has_toml_extension(path)
            && !disk::exists(path)
            && draft.path.parent().is_some_and(disk::is_folder);
        if !is_new {
            draft.reload()?;
        }
        draft.history = History::default();
        Ok(draft)
    }

    /// As [`open`](Self::open), but a file that cannot be opened shows its error until it is put right.
    pub(crate) fn open_or_broken(path: &Path) -> Self {
        Self::open(path).unwrap_or_else(|error| {
            let mut draft = Self::awaiting(path);
            draft.note_trouble(error);
            draft
        })
    }

    fn awaiting(path: &Path) -> Self {
        let source = if has_toml_extension(path) || path.extension().is_none() {
            Source::Own
        } else {
            Source::Imported
        };
        Self::new(source, path, BLANK.to_owned()).expect("an empty file has no mistakes")
    }

    fn new(source: Source, path: &Path, text: String) -> Result<Self, Error> {
        let path = disk::absolute(path);
        let mut watch = Watch::default();
        if source != Source::Example {
            watch.add(&path);
        }
        Ok(Self {
            source,
            present: Version::new(text.clone(), &path)?,
            path,
            clean: text,
            replaceable: None,
            notes: Vec::new(),
            history: History::default(),
            watch,
            trouble: None,
            conflict: None,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn text(&self) -> &str {
        &self.present.text
    }

    /// The text that the edits were made to.
    pub(super) fn clean_text(&self) -> &str {
        &self.clean
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.present.tree
    }

    /// The file and all that it uses. Each change makes a new one.
    pub(crate) fn asset(&self) -> &Arc<Asset> {
        &self.present.asset
    }

    pub(crate) fn document(&self) -> &Document {
        self.present.asset.document()
    }

    /// The file without what it uses.
    pub(crate) fn own_document(&self) -> Document {
        Document::parse(self.text(), &self.path).unwrap_or_default()
    }

    /// The file that `use` brings a move or an actor from.
    pub(crate) fn home_of(&self, name: &str) -> Option<PathBuf> {
        let uses = self.own_document().uses;
        let (_, entry) = uses.iter().find(|(prefix, _)| name.starts_with(&format!("{prefix}.")))?;
        Some(disk::resolve(&self.path, &entry.path))
    }

    pub(crate) fn warnings(&self) -> &[Warning] {
        &self.present.warnings
    }

    pub(crate) fn frame_data(&self, move_name: &str) -> Option<&FrameData> {
        self.present.frame_data.iter().find(|data| data.name == move_name)
    }

    /// What importing left out or assumed.
    pub(crate) fn notes(&self) -> impl Iterator<Item = &Note> {
        self.notes.iter().chain(self.present.asset.notes())
    }

    pub(crate) fn trouble(&self) -> Option<&Error> {
        self.trouble.as_ref()
    }

    pub(crate) fn is_example(&self) -> bool {
        self.source == Source::Example
    }

    pub(crate) fn is_imported(&self) -> bool {
        self.source == Source::Imported
    }

    pub(crate) fn is_edited(&self) -> bool {
        self.present.text != self.clean
    }

    /// If the user must [`choose`](Self::choose) a side: the keys in question, or none if it is the whole file.
    pub(crate) fn conflict(&self) -> Option<&[Key]> {
        self.conflict.as_deref()
    }

    /// Makes a change, whole or not at all. Changes are one step to undo until [`settle`](Self::settle).
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Tree) -> Option<()>) -> Result<(), Error> {
        let mut tree = self.present.tree.clone();
        change(&mut tree).ok_or_else(|| Error::new(Place::file(&self.path), "that is not in this file"))?;
        let text = tree.to_text();
        if text != self.present.text {
            let before = self.show(text)?;
            self.history.record(before);
        }
        Ok(())
    }

    pub(crate) fn settle(&mut self) {
        self.history.settle(&self.present.text);
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.history.previous().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.history.next().is_some()
    }

    pub(crate) fn undo(&mut self) -> Result<(), Error> {
        self.settle();
        let Some(text) = self.history.previous().cloned() else { return Ok(()) };
        self.show(text).map(|from| self.history.went_back(from))
    }

    pub(crate) fn redo(&mut self) -> Result<(), Error> {
        let Some(text) = self.history.next().cloned() else { return Ok(()) };
        self.show(text).map(|from| self.history.went_forward(from))
    }

    /// Makes `text` the present one, and gives the one that was.
    fn show(&mut self, text: String) -> Result<String, Error> {
        let version = Version::new(text, &self.path)?;
        version.asset.files().skip(1).for_each(|used| self.watch.add(used));
        Ok(std::mem::replace(&mut self.present, version).text)
    }
}

fn has_toml_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}
