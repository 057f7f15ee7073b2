//! A reader at a terminal, who follows one page from top to bottom.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use hitstop_files::Document;
use tempfile::TempDir;

use crate::{ROOT, elsewhere};

pub(crate) struct Shell {
    home: TempDir,
    /// Where the reader is, from `home`.
    folder: PathBuf,
}

impl Shell {
    /// Its folder has the example scenarios, the example sprite and model, and small files that stand for the reader's own.
    pub(crate) fn new() -> Self {
        let home = tempfile::tempdir().unwrap();
        copy(&Path::new(ROOT).join("examples/scenarios"), &home.path().join("examples/scenarios"));
        copy(Path::new("tests/manual/files"), home.path());
        for (folder, art) in [("examples/art", "swordsman.aseprite"), ("bindings/bevy/assets", "knight.gltf")]
        {
            fs::copy(Path::new(ROOT).join(folder).join(art), home.path().join(art)).unwrap();
        }
        Self { home, folder: PathBuf::new() }
    }

    /// Saves a Hitstop file, and tries it.
    pub(crate) fn take_file(&mut self, text: &str) -> Result<(), String> {
        let name = text.lines().next().and_then(|line| line.strip_prefix("# "));
        let name = name.filter(|name| name.ends_with(".toml"));
        let path = name.unwrap_or("example.toml");
        fs::write(self.home.path().join(&self.folder).join(path), text).unwrap();
        self.run(&format!("hitstop check {path}"))?;
        if name.is_none() && Document::parse(text, path).unwrap().ticks.is_some() {
            self.run(&format!("hitstop test {path}"))?;
        }
        Ok(())
    }

    /// Runs each line that starts with `$`, which must print the lines that follow it.
    pub(crate) fn replay(&mut self, transcript: &str) -> Result<(), String> {
        let transcript = transcript.strip_prefix("$ ").ok_or("it does not start with `$ `")?;
        for exchange in transcript.split("\n$ ") {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let (Ok(printed) | Err(printed)) = self.run(command);
            if printed.trim_end() != shown.trim_end() {
                return Err(format!("`{command}` is not as shown; it prints:\n{printed}"));
            }
        }
        Ok(())
    }

    /// Gives what the command printed: as an error, if it failed.
    pub(crate) fn run(&mut self, command: &str) -> Result<String, String> {
        let words = words(command);
        let args = match &words[..] {
            [] => return Ok(String::new()),
            ["hitstop", args @ ..] | ["cargo", "run", "--", args @ ..] => args,
            ["cd", folder] => return self.enter(folder),
            _ => return elsewhere::stand_in(&words.join(" ")).map(|()| String::new()),
        };
        let mut program = Command::new(env!("CARGO_BIN_EXE_hitstop"));
        program.args(args).env("NO_COLOR", "1").current_dir(self.home.path().join(&self.folder));
        let output = program.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let printed = printed.replace(std::path::MAIN_SEPARATOR, "/");
        if output.status.success() { Ok(printed) } else { Err(printed) }
    }

    /// Goes into a folder that a command has made, or one of the repository's.
    fn enter(&mut self, folder: &str) -> Result<String, String> {
        self.folder.push(folder);
        let [own, original] = [self.home.path(), Path::new(ROOT)].map(|top| top.join(&self.folder));
        if !own.is_dir() && !original.is_dir() {
            return Err(format!("there is no folder `{folder}`"));
        }
        fs::create_dir_all(own).unwrap();
        Ok(String::new())
    }
}

/// A command without its comment. The pages quote nothing in those that are run here.
pub(crate) fn words(command: &str) -> Vec<&str> {
    command.split_whitespace().take_while(|word| *word != "#").collect()
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}
