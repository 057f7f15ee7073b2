//! Each folder of `tests/imports` has a small file of another tool, and a scenario that shows it is read as that
//! tool means it. The comment at the top of the scenario gives the rule and its source.

use hitstop::{Dim2, Dim3};
use hitstop_files::{Asset, Error, Mismatch, Scenario};

pub(super) fn verify(asset: Asset) -> Result<Vec<Mismatch>, Error> {
    match asset.document().dimensions() {
        2 => Scenario::<Dim2>::new(asset)?.verify(),
        _ => Scenario::<Dim3>::new(asset)?.verify(),
    }
}

#[test]
fn each_file_plays_as_its_editor_shows_it() {
    let cases =
        std::fs::read_dir("tests/imports").unwrap().map(|entry| entry.unwrap().path().join("case.toml"));
    let verdicts: Vec<_> = cases.map(|path| (Asset::load(&path).and_then(verify), path)).collect();
    let failures: Vec<_> =
        verdicts.iter().filter(|(verdict, _)| !verdict.as_ref().is_ok_and(Vec::is_empty)).collect();
    assert!(verdicts.len() >= 30 && failures.is_empty(), "{failures:#?}");
}

#[test]
fn each_file_is_read_from_a_store_as_from_the_disk() {
    for folder in std::fs::read_dir("tests/imports").unwrap().map(|entry| entry.unwrap().path()) {
        // No such path is on the disk, so a reader that went round the store would fail.
        let read = |path: &std::path::Path| std::fs::read(folder.join(path.strip_prefix("archive").unwrap()));
        let stored = Asset::load_from("archive/case.toml", read).unwrap();
        let on_disk = Asset::load(folder.join("case.toml")).unwrap();
        assert_eq!(stored.document(), on_disk.document(), "{folder:?}");
        assert_eq!(stored.files().count(), on_disk.files().count(), "{folder:?}");
    }
}
