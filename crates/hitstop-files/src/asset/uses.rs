//! Following `use`. Each file is checked on its own, so that a mistake is reported where it was
//! made, and is then merged into the file that named it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::merge::Merger;
use super::{Asset, Recorded, fallback, prefix};
use crate::diagnostic::{Key, Origin};
use crate::document::{ImportOptions, MoveEntry, RecordingEntry, ShapeEntry, TerrainEntry, UseEntry};
use crate::import::{self, AnyRecording, Imported};
use crate::schema::ParsingCost;
use crate::source::{self, Source};
use crate::{Document, Error, limits, schema};

/// Reads one file and all that it uses.
#[derive(Default)]
pub(super) struct Loader<'a> {
    source: Source<'a>,
    /// The files being read, outermost first, by their canonical paths.
    chain: Vec<PathBuf>,
    files_used: usize,
    totals: [usize; 7],
    /// What parsing the TOML files so far has taken.
    parsing: ParsingCost,
    /// The work of importing them.
    steps: u64,
    /// The size of the files that `use` has named, and of those that they name in turn.
    bytes_used: u64,
    /// The length of all the names that it has made.
    name_bytes: usize,
    /// What `extends` has copied, in bytes.
    inherited_bytes: usize,
}

impl<'a> Loader<'a> {
    pub(super) fn from_store(read: &'a dyn Fn(&Path) -> io::Result<Vec<u8>>) -> Self {
        Self { source: Source::Store { read, sizes: Default::default() }, ..Self::default() }
    }

    pub(super) fn load(&mut self, path: &Path, options: &ImportOptions) -> Result<Asset, Error> {
        let is_used = !self.chain.is_empty();
        let is_toml = matches!(import::extension(path).as_str(), "toml" | "");
        let (imported, origin) = if is_toml && *options == ImportOptions::default() {
            self.read_toml(&self.source.text(path)?, path)?
        } else {
            (import::import_from(&self.source, path, options)?, Origin::without_text(path))
        };
        if is_used && matches!(self.source, Source::Store { .. }) {
            self.bytes_used += self.source.size(path);
        }
        self.resolve(imported, origin)
    }

    pub(super) fn parse(&mut self, text: &str, path: &Path) -> Result<Asset, Error> {
        let (imported, origin) = self.read_toml(text, path)?;
        self.resolve(imported, origin)
    }

    fn read_toml(&mut self, text: &str, path: &Path) -> Result<(Imported, Origin), Error> {
        let origin = Origin::text(path, text);
        let document = schema::parse(&origin, &mut self.parsing)?;
        Ok((Imported { document, ..Imported::default() }, origin))
    }

    pub(super) fn resolve(&mut self, imported: Imported, origin: Origin) -> Result<Asset, Error> {
        let Imported { mut document, notes, mut companions, steps, .. } = imported;
        self.steps += steps;
        self.bytes_used += companions.iter().map(|path| self.source.size(path)).sum::<u64>();
        self.count(&document, &origin)?;

        self.chain.push(self.source.identity(&origin.path));
        let recorded =
            document.recording.as_ref().map(|entry| self.read_recording(entry, &origin, &mut companions));
        let recorded = recorded.transpose()?;
        recorded.iter().try_for_each(|recorded| recorded.fill_in(&mut document, &origin))?;
        let uses = std::mem::take(&mut document.uses);
        let mut used = Vec::new();
        for (prefix, entry) in uses {
            let refuse = |message: String| origin.locator().error(&Key::top("use").field(&prefix), message);
            let mut asset = self.load_used(&origin.path, &entry, refuse)?;
            let names =
                asset.document.moves.keys().chain(asset.document.actors.iter().map(|actor| &actor.name));
            self.name_bytes =
                names.fold(self.name_bytes, |sum, name| sum.saturating_add(prefix.len() + name.len()));
            let room = limits::USED_NAME_BYTES.saturating_sub(self.name_bytes);
            let added = prefix::add_to_references(&mut asset.document, &prefix, room);
            self.name_bytes = added.map_or(usize::MAX, |added| self.name_bytes.saturating_add(added));
            if self.name_bytes > limits::USED_NAME_BYTES {
                let most = limits::USED_NAME_BYTES >> 20;
                return Err(refuse(format!(
                    "the names that `use` makes are longer than the limit of {most} MiB"
                )));
            }
            used.push((prefix, entry, asset));
        }
        self.chain.pop();
        fallback::settle(&document, &mut used);
        let mut merger = Merger::new(document, origin.clone(), notes, companions);
        for (prefix, entry, asset) in used {
            let refuse = |message: String| origin.locator().error(&Key::top("use").field(&prefix), message);
            merger.add(&prefix, &entry, asset).map_err(refuse)?;
        }
        Ok(Asset { recorded: recorded.map(Arc::new), ..merger.finish(&mut self.inherited_bytes)? })
    }

    /// Adds the files that it reads to `companions`.
    fn read_recording(
        &mut self,
        entry: &RecordingEntry,
        origin: &Origin,
        companions: &mut Vec<PathBuf>,
    ) -> Result<Recorded, Error> {
        let path = source::beside(&origin.path, &entry.path);
        let recording = AnyRecording::read(&self.source, &path)?;
        self.bytes_used += self.source.size(&path);
        companions.push(path);
        let mut reloads = Vec::new();
        for (index, relative) in entry.reload.iter().enumerate() {
            let key = Key::top("recording").field("reload").index(index);
            let refuse = |message: String| origin.locator().error(&key, message);
            let asset = self.load_used(&origin.path, &UseEntry::new(relative), refuse)?;
            if asset.document.dimensions() != usize::from(recording.dimensions) {
                return Err(refuse(format!(
                    "`{relative}` is not in {}D, as the recording is",
                    recording.dimensions
                )));
            }
            companions.extend(asset.files().map(Path::to_owned));
            reloads.push(asset);
        }
        Ok(Recorded { recording, skipped: entry.from.unwrap_or(1).saturating_sub(1), reloads })
    }

    /// `refuse` makes an error at the entry of `use`.
    fn load_used(
        &mut self,
        user: &Path,
        entry: &UseEntry,
        refuse: impl Fn(String) -> Error,
    ) -> Result<Asset, Error> {
        let relative = &entry.path;
        let path = source::beside(user, relative);
        let is_on_disk = matches!(self.source, Source::Disk);
        let path = if is_on_disk { path } else { self.source.identity(&path) };
        self.files_used += 1;
        // A file of a store is counted once it has been read.
        if is_on_disk {
            self.bytes_used += self.source.size(&path);
        }
        if self.chain.contains(&self.source.identity(&path)) {
            Err(refuse(format!("`{relative}` uses itself: `use` cannot form a cycle")))
        } else if self.chain.len() > limits::USE_DEPTH {
            Err(refuse(format!("`use` goes deeper than the limit of {} files", limits::USE_DEPTH)))
        } else if self.files_used > limits::USED_FILES {
            Err(refuse(format!("`use` reads more than the limit of {} files", limits::USED_FILES)))
        } else if self.bytes_used > limits::USED_BYTES {
            Err(refuse(format!("`use` reads more than the limit of {} MiB", limits::USED_BYTES >> 20)))
        } else if self.steps > limits::USED_STEPS {
            let most = limits::USED_STEPS;
            Err(refuse(format!("importing the files before this took more steps than the limit of {most}")))
        } else if is_on_disk && !path.is_file() {
            Err(refuse(format!("there is no file at `{}`", path.display()))
                .with_help("paths are relative to this file"))
        } else {
            self.load(&path, &entry.options)
        }
    }

    /// Holds all the files together to the limits.
    fn count(&mut self, document: &Document, origin: &Origin) -> Result<(), Error> {
        let tiles = document.tilemaps.iter().flat_map(|map| &map.rows).map(String::len).sum();
        let keys = |entry: &MoveEntry| {
            entry.pictures.len() + entry.motion.len() + entry.bones.values().map(Vec::len).sum::<usize>()
        };
        let triangles = |entry: &TerrainEntry| match &entry.shape {
            ShapeEntry::Mesh(mesh) => mesh.triangles.len(),
            _ => 0,
        };
        let counts = [
            ("moves", "keys of bones and pictures", document.moves.values().map(keys).sum(), limits::KEYS),
            ("moves", "moves", document.moves.len(), limits::MOVES),
            ("moves", "boxes", document.boxes().count(), limits::BOXES_IN_ALL),
            ("actors", "actors", document.actors.len(), limits::ACTORS),
            ("terrain", "terrain shapes", document.terrain.len(), limits::TERRAIN),
            ("terrain", "triangles", document.terrain.iter().map(triangles).sum(), limits::TRIANGLES),
            ("tilemaps", "tiles", tiles, limits::TILES),
        ];
        for (total, (key, things, count, most)) in self.totals.iter_mut().zip(counts) {
            *total += count;
            if *total > most {
                let message = format!("{total} {things} in all are more than the limit of {most}");
                return Err(origin.locator().error(&Key::top(key), message));
            }
        }
        Ok(())
    }
}
