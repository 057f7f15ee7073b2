//! Every scenario file in the project has the outcome that it expects: the cases and the examples.

use std::fs;
use std::path::{Path, PathBuf};

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Error, Mismatch, Scenario};

fn entries(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

fn verify(asset: Asset) -> Result<Vec<Mismatch>, Error> {
    match asset.document().dimensions() {
        2 => Scenario::<Dim2>::new(asset)?.verify(),
        _ => Scenario::<Dim3>::new(asset)?.verify(),
    }
}

#[track_caller]
fn assert_all_pass(assets: impl Iterator<Item = Asset>) {
    let verdicts: Vec<_> = assets.map(|asset| (asset.path().to_owned(), verify(asset))).collect();
    let failures: Vec<_> =
        verdicts.iter().filter(|(_, verdict)| !verdict.as_ref().is_ok_and(Vec::is_empty)).collect();
    assert!(!verdicts.is_empty() && failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_cases_pass() {
    let folders = entries("tests/cases").into_iter();
    assert_all_pass(folders.flat_map(entries).map(|path| Asset::load(path).unwrap()));
}

#[test]
fn the_examples_pass() {
    let files = entries("../../examples/scenarios").into_iter();
    let assets =
        files.filter(|path| path.extension() == Some("toml".as_ref())).map(|path| Asset::load(path).unwrap());
    assert_all_pass(assets.filter(|asset| asset.document().ticks.is_some()));
}
