//! Writes generated files, or checks that they are as they would be written.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Result;

pub const COMMAND: &str = "cargo run --manifest-path bindings/generate/Cargo.toml";

pub struct Output {
    /// The root of the repository.
    pub root: PathBuf,
    /// Write nothing, and fail on a file that is stale.
    pub check: bool,
}

impl Output {
    /// A file that is up to date is left alone, so that nothing is rebuilt for it.
    pub fn put(&self, path: impl AsRef<Path>, text: &str) -> Result<()> {
        let whole = self.root.join(&path);
        if fs::read_to_string(&whole).is_ok_and(|old| old == text) {
            Ok(())
        } else if self.check {
            Err(format!("{} is stale: run `{COMMAND}`", path.as_ref().display()).into())
        } else {
            Ok(fs::write(whole, text)?)
        }
    }

    /// As `put`, after `rustfmt`.
    pub fn put_rust(&self, path: impl AsRef<Path>, source: &str) -> Result<()> {
        let mut rustfmt = Command::new("rustfmt");
        let rustfmt = rustfmt.args(["--edition", "2024"]).current_dir(&self.root);
        let mut child = rustfmt.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        child.stdin.take().ok_or("rustfmt has no input")?.write_all(source.as_bytes())?;
        self.put(path, &printed("rustfmt", child.wait_with_output()?)?)
    }
}

/// What a program printed, if it succeeded.
pub fn printed(name: &str, output: std::process::Output) -> Result<String> {
    if output.status.success() {
        Ok(String::from_utf8(output.stdout)?)
    } else {
        Err(format!("{name} failed").into())
    }
}
