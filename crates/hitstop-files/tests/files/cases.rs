//! Every scenario file in the project has the outcome that it expects: the cases and the examples.

use std::collections::BTreeSet;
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

#[test]
fn every_field_of_an_event_can_be_expected() {
    let overflow = crate::asset(
        "ticks = 1
        contact_limit = 1
        actors = [
          { name = 'a', hit = [{ circle = [0, 0, 1] }] },
          { name = 'b', hurt = [{ circle = [0, 0, 1] }] },
          { name = 'c', hurt = [{ circle = [0, 0, 1] }] },
        ]",
    );
    let cases = entries("tests/cases").into_iter().flat_map(entries).map(|path| Asset::load(path).unwrap());
    let mut fields = serde_json::Map::new();
    for asset in cases.chain([overflow]).filter(|asset| asset.document().dimensions() == 2) {
        let mut scenario = Scenario::<Dim2>::new(asset).unwrap();
        scenario.world_mut().set_explain(true);
        while !scenario.is_finished() {
            scenario.step().unwrap();
            for record in scenario.records().chain(scenario.states()) {
                let mut value = serde_json::to_value(&record).unwrap();
                let own = value.as_object_mut().unwrap();
                let listed = record.kind().fields().iter().copied().chain(["tick", "event"]);
                assert_eq!(BTreeSet::from_iter(own.keys().map(String::as_str)), listed.collect());
                fields.append(own);
            }
        }
    }
    let schema: serde_json::Value = serde_json::from_str(&hitstop_files::json_schema()).unwrap();
    let keys = schema["definitions"]["Expectation"]["properties"].as_object().unwrap();
    let unknown: Vec<_> = fields.keys().filter(|field| !keys.contains_key(*field)).collect();
    assert!(fields.contains_key("limit") && unknown.is_empty(), "{unknown:?}");
}
