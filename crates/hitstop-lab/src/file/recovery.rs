//! A copy of unsaved edits that outlasts a crash or a kill.
//!
//! While a lab has edits it keeps them in a folder of its own, and holds a lock on a file there. The system frees
//! the lock however the program ends, so a folder whose lock can be taken is one that was left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use hitstop_files::{Error, Place};

use super::edits::Edits;
use super::{Draft, disk};

const EDITS: &str = "edits.json";
const LOCK: &str = "lock";

/// A folder that no other lab will touch.
#[derive(Debug)]
struct Claim {
    folder: PathBuf,
    lock: File,
}

impl Claim {
    fn new(root: &Path) -> io::Result<Self> {
        fs::create_dir_all(root)?;
        Self::take(tempfile::Builder::new().prefix("edits-").tempdir_in(root)?.keep())
    }

    fn take(folder: PathBuf) -> io::Result<Self> {
        let lock = File::create(folder.join(LOCK))?;
        lock.try_lock()?;
        Ok(Self { folder, lock })
    }

    /// If this fails, the worst that follows is an offer of edits that are not wanted.
    fn delete(self) {
        _ = fs::remove_file(self.folder.join(EDITS));
        drop(self.lock);
        _ = fs::remove_dir_all(self.folder);
    }
}

/// This lab's copy. Dropping it leaves the copy on the disk, as a panic must.
#[derive(Debug, Default)]
pub(crate) struct Backup {
    /// The folder that all labs keep their copies under, if the system has a place for it.
    root: Option<PathBuf>,
    claim: Option<Claim>,
    /// What was last written, or tried.
    edits: Option<Edits>,
    error: Option<Error>,
}

impl Backup {
    pub(crate) fn new(root: Option<PathBuf>) -> Self {
        Self { root, ..Self::default() }
    }

    /// Why the present edits have no copy.
    pub(crate) fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// Brings the copy up to date with the draft.
    pub(crate) fn follow(&mut self, draft: &Draft) {
        if !draft.is_edited() {
            return self.clear();
        }
        if self.edits.as_ref().is_some_and(|kept| kept.are_of(draft)) {
            return;
        }
        let edits = Edits::of(draft);
        self.error = self.write(&edits).err().map(|cause| {
            Error::new(
                Place::file(draft.path()),
                format!("cannot keep a copy of the edits against a crash: {cause}"),
            )
        });
        self.edits = Some(edits);
    }

    fn write(&mut self, edits: &Edits) -> Result<(), Box<dyn std::error::Error>> {
        let claim = match &mut self.claim {
            Some(claim) => claim,
            none => none.insert(Claim::new(self.root.as_ref().ok_or("the user has no home folder")?)?),
        };
        Ok(disk::replace(&claim.folder.join(EDITS), &serde_json::to_vec(edits)?)?)
    }

    /// Deletes the copy, once its edits are saved or given up.
    pub(crate) fn clear(&mut self) {
        self.claim.take().into_iter().for_each(Claim::delete);
        (self.edits, self.error) = (None, None);
    }

    /// The newest edits that a lab left behind: to this file, or with `None` to any.
    pub(crate) fn leftover(&self, file: Option<&Path>) -> Option<Leftover> {
        let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        let read = |folder: PathBuf| {
            let written = fs::metadata(folder.join(EDITS)).ok()?.modified().ok()?;
            let claim = Claim::take(folder).ok()?;
            let edits: Edits = serde_json::from_slice(&fs::read(claim.folder.join(EDITS)).ok()?).ok()?;
            let is_wanted = file.is_none_or(|file| edits.file.as_deref().and_then(real) == real(file));
            is_wanted.then_some((written, Leftover { claim, edits }))
        };
        let folders = fs::read_dir(self.root.as_ref()?).ok()?.flatten().map(|entry| entry.path());
        folders.filter_map(read).max_by_key(|&(written, _)| written).map(|(_, leftover)| leftover)
    }

    /// Opens the file of some leftover edits with those edits, which are this lab's from then on.
    ///
    /// Edits that no longer make a valid file are written beside it, and the error says where.
    pub(crate) fn restore(&mut self, Leftover { claim, edits }: Leftover) -> Result<Draft, Error> {
        let draft = match edits.reopen() {
            Ok(draft) => draft,
            Err(cause) => {
                let news = edits.set_aside(&cause)?;
                claim.delete();
                return Err(news);
            }
        };
        self.clear();
        self.claim = Some(claim);
        Ok(draft)
    }
}

/// Edits that a lab left behind. Dropping this leaves them for another time.
#[derive(Debug)]
pub(crate) struct Leftover {
    claim: Claim,
    edits: Edits,
}

impl Leftover {
    /// `None` for the example.
    pub(crate) fn file(&self) -> Option<&Path> {
        self.edits.file.as_deref()
    }

    pub(crate) fn discard(self) {
        self.claim.delete();
    }
}
