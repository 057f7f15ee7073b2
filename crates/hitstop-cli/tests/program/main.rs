//! The program, run as its users run it.

mod check;
mod frames;
mod import;
mod new;
mod render;
mod rollback;
mod run;
mod test;

use std::process::Command;

use serde_json::Value;
use tempfile::NamedTempFile;

const DUEL: &str = "../../examples/scenarios/duel.toml";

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
    let output = command(args).output().unwrap();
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
