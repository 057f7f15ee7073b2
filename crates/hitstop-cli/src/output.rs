//! Files that are written whole or not at all, and that replace another only when asked to.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use hitstop_files::{Error, Place};

/// A file that may be written. Nothing is on the disk until [`OutputFile::write`].
pub(crate) struct OutputFile {
    /// As the user gave it.
    named: PathBuf,
    /// With links followed, so that a link stays one.
    target: PathBuf,
    force: bool,
    /// What to do about a file that is in the way.
    advice: &'static str,
}

impl OutputFile {
    /// Refuses what is sure to fail, so call it before long work. `input` is never replaced.
    pub(crate) fn new(path: &Path, force: bool, input: &Path) -> Result<Self, Error> {
        let file = Self::at(path, force, "`--force` replaces it");
        if input.canonicalize().is_ok_and(|input| input == file.target) {
            return Err(file.error("the output would replace the input"));
        }
        file.checked()
    }

    /// For a subcommand that has no `--force`.
    pub(crate) fn never_replacing(path: &Path) -> Result<Self, Error> {
        Self::at(path, false, "move it, or name another folder").checked()
    }

    /// For a file that is rewritten in place.
    pub(crate) fn replacing(path: &Path) -> Result<Self, Error> {
        let file = Self::at(path, true, "");
        match file.target.metadata() {
            Ok(old) if old.permissions().readonly() => Err(file.error("the file is read-only")),
            _ => file.checked(),
        }
    }

    fn at(path: &Path, force: bool, advice: &'static str) -> Self {
        let target = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default();
        Self { named: path.to_owned(), target, force, advice }
    }

    fn checked(self) -> Result<Self, Error> {
        if self.target.exists() && !self.target.is_file() {
            Err(self.error("the output must be an ordinary file"))
        } else if self.target.exists() && !self.force {
            Err(self.exists())
        } else if !self.folder().is_dir() {
            Err(self.error("its folder does not exist"))
        } else {
            Ok(self)
        }
    }

    /// Has `fill` write a temporary file beside it, and then gives that its name.
    pub(crate) fn write(self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Error> {
        let write = || {
            // Unlike the default, this gives the permissions that any new file gets.
            let mut file =
                tempfile::Builder::new().make_in(self.folder(), |path| fs::File::create_new(path))?;
            let mut buffered = BufWriter::new(file.as_file_mut());
            fill(&mut buffered)?;
            buffered.into_inner()?.sync_all()?;
            if let Ok(replaced) = self.target.metadata() {
                file.as_file().set_permissions(replaced.permissions())?;
            }
            if self.force { file.persist(&self.target) } else { file.persist_noclobber(&self.target) }?;
            Ok(())
        };
        write().map_err(|cause: io::Error| match cause.kind() {
            io::ErrorKind::AlreadyExists => self.exists(),
            _ => self.error(format!("cannot write the file: {cause}")),
        })
    }

    fn folder(&self) -> &Path {
        self.target.parent().unwrap_or(&self.target)
    }

    fn exists(&self) -> Error {
        self.error("the file exists").with_help(self.advice)
    }

    fn error(&self, message: impl Display) -> Error {
        Error::new(Place::file(&self.named), message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_halfway_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.toml");
        fs::write(&path, "old").unwrap();
        let output = OutputFile::new(&path, true, Path::new("in.air")).unwrap();
        let error = output.write(|out| out.write_all(&[0; 100_000]).and(Err(io::Error::other("full"))));
        assert_eq!(error.unwrap_err().message(), "cannot write the file: full");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.toml");
        let output = OutputFile::new(&path, false, Path::new("in.air")).unwrap();
        fs::write(&path, "theirs").unwrap();
        assert_eq!(output.write(|out| out.write_all(b"ours")).unwrap_err().message(), "the file exists");
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    }
}
