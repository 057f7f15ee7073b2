//! A folder in memory, which holds what was dropped on the page. To write a file also downloads it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use hitstop_files::document::ImportOptions;
use hitstop_files::import::{self, Imported};
use hitstop_files::{Asset, Error};

/// Files by their paths, which are relative and have no `.` or `..`.
pub(crate) type Folder = BTreeMap<PathBuf, Rc<[u8]>>;

/// Differs once a file has changed. It keeps the old bytes, so that no others can have their address.
#[derive(Debug)]
pub(super) struct Stamp(Rc<[u8]>);

impl PartialEq for Stamp {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Default)]
struct Memory {
    files: Folder,
    downloads: Folder,
    has_changed: bool,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

pub(crate) fn files() -> Folder {
    MEMORY.with_borrow(|memory| memory.files.clone())
}

pub(crate) fn set_files(files: Folder) {
    MEMORY.with_borrow_mut(|memory| (memory.files, memory.has_changed) = (files, true));
}

/// All the files, if any has changed since the last call.
pub(crate) fn take_changed() -> Option<Folder> {
    MEMORY.with_borrow_mut(|memory| std::mem::take(&mut memory.has_changed).then(|| memory.files.clone()))
}

/// What has been written since the last call.
pub(crate) fn take_downloads() -> Folder {
    MEMORY.with_borrow_mut(|memory| std::mem::take(&mut memory.downloads))
}

/// A file as another names it. Letter case does not count, as on the systems that most art comes from. A picker gives
/// files without their folders, so one at the top also answers to its name alone.
fn find(path: &Path) -> io::Result<Rc<[u8]>> {
    let path = absolute(path);
    let found = MEMORY.with_borrow(|Memory { files, .. }| {
        let alike = |wanted: &Path| {
            let is_alike = |known: &&PathBuf| known.as_os_str().eq_ignore_ascii_case(wanted);
            files.get(wanted).or_else(|| files.get(files.keys().find(is_alike)?))
        };
        alike(&path).or_else(|| alike(Path::new(path.file_name()?))).cloned()
    });
    found.ok_or_else(|| {
        io::Error::new(io::ErrorKind::NotFound, "it is not among the files that were opened together")
    })
}

pub(super) fn stamp(path: &Path) -> Option<Stamp> {
    find(path).ok().map(Stamp)
}

pub(crate) fn exists(path: &Path) -> bool {
    MEMORY.with_borrow(|memory| memory.files.contains_key(&absolute(path)))
}

pub(crate) fn is_folder(path: &Path) -> bool {
    absolute(path).as_os_str().is_empty()
}

pub(crate) fn length(path: &Path) -> io::Result<Option<u64>> {
    find(path).map(|bytes| Some(bytes.len() as u64))
}

/// The path from the top of the folder. Nothing leads out of that.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => _ = plain.pop(),
            _ => {}
        }
    }
    plain
}

pub(crate) fn real(path: &Path) -> PathBuf {
    absolute(path)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    find(path).map(|bytes| bytes.to_vec())
}

/// Reads a text as if it were the file at `path`, with all that it uses.
pub(crate) fn parse(text: &str, path: &Path) -> Result<Asset, Error> {
    // The text of an imported file is TOML too.
    let own = absolute(path).with_extension("toml");
    Asset::load_from(&own, |wanted| if wanted == own { Ok(text.into()) } else { read(wanted) })
}

pub(crate) fn import(path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    import::import_through(path, options, read)
}

pub(crate) fn remove(path: &Path) {
    MEMORY.with_borrow_mut(|memory| {
        memory.files.remove(&absolute(path));
        memory.downloads.remove(&absolute(path));
    });
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let (path, bytes) = (absolute(path), Rc::from(bytes));
    MEMORY.with_borrow_mut(|memory| {
        memory.downloads.insert(path.clone(), Rc::clone(&bytes));
        memory.files.insert(path, bytes);
        memory.has_changed = true;
    });
    Ok(())
}

/// Writes a new file in the folder of `sibling`, as `stem.extension` or else `stem-2.extension` and so on.
pub(crate) fn create_beside(
    sibling: &Path,
    stem: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<PathBuf, Error> {
    let mut path = sibling.with_file_name(format!("{stem}.{extension}"));
    let mut number = 1;
    while exists(&path) {
        number += 1;
        path.set_file_name(format!("{stem}-{number}.{extension}"));
    }
    replace(&path, bytes).map(|()| path)
}
