//! Where files are: the system's disk, or on the web a folder in memory. Both have the same functions.

#[cfg_attr(target_family = "wasm", path = "disk/memory.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk/system.rs")]
mod store;

use std::path::{Path, PathBuf};

pub(crate) use store::*;

/// Files as they were when last looked at.
#[derive(Debug, Default)]
pub(super) struct Watch(Vec<(PathBuf, Option<Stamp>)>);

impl Watch {
    pub(super) fn add(&mut self, path: &Path) {
        if !self.0.iter().any(|(known, _)| known == path) {
            self.0.push((path.to_owned(), stamp(path)));
        }
    }

    /// Whether any has changed since the last call.
    pub(super) fn changed(&mut self) -> bool {
        let mut changed = false;
        for (path, before) in &mut self.0 {
            changed |= std::mem::replace(before, stamp(path)) != *before;
        }
        changed
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The file that `named_by` means by `relative`.
pub(crate) fn resolve(named_by: &Path, relative: &str) -> PathBuf {
    folder(named_by).join(relative.replace('\\', "/"))
}

/// How the file at `named_by` would name `target`.
pub(crate) fn relative_path(named_by: &Path, target: &Path) -> String {
    let target = real(folder(target)).join(target.file_name().unwrap_or_default());
    let relative = pathdiff::diff_paths(&target, real(folder(named_by))).unwrap_or(target);
    relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
