//! Tests on other people's files, which are read in place from `../shared`. `.ci/run data` runs them.

mod combos;
mod import;
mod kung_fu_man;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

fn shared(path: &str) -> PathBuf {
    Path::new("../../../shared").join(path).canonicalize().expect("../shared is missing")
}

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files_under(&path, extension) } else { vec![path] });
    files.filter(|path| path.extension() == Some(extension.as_ref())).collect()
}

fn hitstop(args: &[&str], files: &[PathBuf]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_hitstop")).args(args).args(files).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "reads ../shared"]
fn frame_data_agrees_with_a_separate_reader_of_air_files() {
    let (folder, answers) = (shared("data/air"), shared("data/expected/air"));
    let files = files_under(&folder, "air");
    assert!(!files.is_empty() && files.len() == files_under(&answers, "tsv").len());
    for file in files {
        // By action: its ticks or -1 if it holds, its first tick with a hitbox, and its ticks with one.
        let answer = answers.join(file.strip_prefix(&folder).unwrap()).with_extension("air.tsv");
        let expected: BTreeMap<_, _> = (fs::read_to_string(answer).unwrap().lines())
            .map(|line| line.split('\t').map(|cell| cell.parse().unwrap()).collect::<Vec<i64>>())
            .map(|row| (row[0].to_string(), [row[1], row[2], row[3]]))
            .collect();
        let actual: BTreeMap<_, _> = (hitstop(&["frames", "--json"], std::slice::from_ref(&file)).lines())
            .map(|line| serde_json::from_str::<Value>(line).unwrap())
            .map(|row| {
                let [frames, first, active] =
                    ["frames", "first_active", "active"].map(|key| row[key].as_i64().unwrap());
                (
                    row["move"].as_str().unwrap().to_owned(),
                    [if row["holds"] == true { -1 } else { frames }, first, active],
                )
            })
            .collect();
        assert_eq!(actual, expected, "{}", file.display());
    }
}

#[test]
#[ignore = "reads ../shared"]
fn real_characters_fight_as_expected() {
    let report = hitstop(&["test"], &files_under(&shared("cases/real"), "toml"));
    assert!(report.ends_with(" passed, 0 failed\n"), "{report}");
}
