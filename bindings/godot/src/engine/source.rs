//! Reading a move set through Godot's file system, and noticing that it has been saved.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use godot::classes::{FileAccess, ProjectSettings, file_access::ModeFlags};
use godot::prelude::*;
use hitstop_files::document::ImportOptions;
use hitstop_files::{Asset, MAX_FILE_BYTES};

/// Where a move set comes from.
#[derive(Debug)]
pub struct Source {
    /// Such as `res://`. The library's paths have no such part.
    scheme: String,
    path: String,
    /// Stands in for the file at `path`.
    text: Option<String>,
    options: Result<ImportOptions, String>,
    /// The same for sources that say the same.
    pub key: u64,
}

/// What came of reading a source.
#[derive(Debug)]
pub struct Loaded {
    pub asset: Result<Asset, String>,
    /// Each file that was asked for, by Godot's path.
    pub files: Vec<String>,
    stamps: Vec<(PathBuf, Stamp)>,
}

/// A file's time and length, if it is on the disk.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata().and_then(|it| Ok((it.modified()?, it.len()))).ok()
}

impl Source {
    pub fn new(path: &str, text: Option<String>, options: Result<ImportOptions, String>) -> Self {
        let mut hasher = DefaultHasher::new();
        (path, &text, format!("{options:?}")).hash(&mut hasher);
        let (scheme, path) = path.split_at(path.find("://").map_or(0, |at| at + 3));
        Self { scheme: scheme.to_owned(), path: path.to_owned(), text, options, key: hasher.finish() }
    }

    pub fn load(&self) -> Loaded {
        let (mut files, mut stamps) = (Vec::new(), Vec::new());
        let read = |path: &Path| {
            if let Some(text) = self.text.as_ref().filter(|_| path == Path::new(&self.path)) {
                return Ok(text.clone().into_bytes());
            }
            let path = format!("{}{}", self.scheme, path.display());
            if !files.contains(&path) {
                let on_disk = PathBuf::from(ProjectSettings::singleton().globalize_path(&path).to_string());
                stamps.push((on_disk.clone(), stamp(&on_disk)));
                files.push(path.clone());
            }
            read_file(&path)
        };
        let asset = match &self.options {
            _ if self.path.is_empty() => Err("the move set has no `source`".to_owned()),
            Ok(options) => {
                Asset::load_from_with(&self.path, options, read).map_err(|error| format!("{error:?}"))
            }
            Err(cause) => Err(format!("`import_options`: {cause}")),
        };
        Loaded { asset, files, stamps }
    }
}

impl Loaded {
    pub fn is_stale(&self) -> bool {
        self.stamps.iter().any(|(path, then)| stamp(path) != *then)
    }
}

pub fn read_file(path: &str) -> io::Result<Vec<u8>> {
    let mut file = FileAccess::open(path, ModeFlags::READ).ok_or(io::ErrorKind::NotFound)?;
    match file.get_length() {
        length if length > MAX_FILE_BYTES => Err(io::ErrorKind::FileTooLarge.into()),
        length => Ok(file.get_buffer(length.cast_signed()).to_vec()),
    }
}
