//! The program, run as its users run it.

mod check;
mod combos;
mod diff;
mod frames;
mod import;
mod new;
mod recordings;
mod render;
mod rollback;
mod run;
mod test;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

const DUEL: &str = "../../examples/scenarios/duel.toml";

/// A fight with cues, windows, root motion, tries, `extends`, and actors that are spawned or never placed.
const SPELLS: &str = "ticks = 30
    script = [
      { tick = 1, actor = 'mage', try = 'cast' },
      { tick = 2, actor = 'mage', try = 'roll' },
      { tick = 1, actor = 'thief', play = 'roll' },
      { tick = 14, actor = 'mage', try = 'recast' },
    ]
    actors = [
      { name = 'mage', reports = ['finished'], hurt = [{ rect = [-5, 0, 5, 20] }] },
      { name = 'thief', extends = 'mage', at = [40, 0], health = 9, reports = ['dodged'] },
      { name = 'bolt', placed = false, vanish = true, lifetime = 12, hit = [{ circle = [0, 0, 3], damage = 4, max_hits = 1, props = { fx = 1 } }] },
      { name = 'spare', placed = false },
    ]
    moves.recast.extends = 'cast'
    [moves.cast]
    frames = 10
    cues = [{ frame = 3, name = 'fire', spawn = { actor = 'bolt', at = [8, 10], velocity = [10, 0] } }]
    windows = [{ frames = [1, 2], guards = ['high'] }, { frames = [8, 10], on = 'hit', cancel = ['any'] }]
    [moves.roll]
    frames = 12
    motion = [{ frame = 2, at = [0, 0] }, { frame = 8, at = [12, 0] }]
    windows = [{ frames = [1, 10], invulnerable = true }]";

#[derive(Debug)]
struct Output {
    status: i32,
    out: String,
    err: String,
}

impl Output {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hitstop"));
    command.args(args).env("NO_COLOR", "1");
    command
}

fn hitstop(args: &[&str]) -> Output {
    finish(&mut command(args))
}

fn finish(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { status: output.status.code().unwrap(), out, err }
}

/// `text` is all of the file but its `format`.
fn file(text: &str) -> NamedTempFile {
    let file = NamedTempFile::with_suffix(".toml").unwrap();
    std::fs::write(&file, format!("format = 1\n{text}")).unwrap();
    file
}

/// Runs the program with such a file as its last argument.
fn hitstop_on(args: &[&str], text: &str) -> Output {
    hitstop(&[args, &[file(text).path().to_str().unwrap()]].concat())
}

/// The status and standard error of a run whose output nobody reads.
fn into_closed_pipe(args: &[&str], text: &str) -> (i32, String) {
    let (file, (_, writer)) =
        (file(text), std::io::pipe().map(|(reader, writer)| (drop(reader), writer)).unwrap());
    let output = command(args).arg(file.path()).stdout(writer).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

/// A folder of its own, in which the program is run.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `text` is all of the file but its `format`.
    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), format!("format = 1\n{text}")).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn hitstop(&self, args: &[&str]) -> Output {
        finish(command(args).current_dir(&self.0))
    }

    fn run(&self, line: &str) -> Output {
        self.hitstop(&Vec::from_iter(line.split(' ')))
    }

    #[track_caller]
    fn passes(&self, line: &str) -> Output {
        let output = self.run(line);
        assert_eq!(output.status, 0, "{output:?}");
        output
    }
}
