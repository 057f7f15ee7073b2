use std::collections::HashSet;
use std::fs;

use crate::{DUEL, hitstop};

#[test]
fn every_case_is_the_same_with_rollback() {
    let folders = fs::read_dir("../hitstop-files/tests/cases").unwrap();
    let cases: Vec<_> = folders.flat_map(|folder| fs::read_dir(folder.unwrap().path()).unwrap()).collect();
    assert!(cases.len() > 50);
    for case in cases {
        let path = case.unwrap().path();
        let plain = ["run", path.to_str().unwrap(), "--json", "--state", "--checksums"];
        let rolled = hitstop(&[&plain[..], &["--rollback", "8"]].concat());
        assert_eq!((rolled.status, rolled.out), (0, hitstop(&plain).out), "{path:?}: {}", rolled.err);
    }
}

#[test]
fn each_tick_has_a_checksum() {
    let lines = hitstop(&["run", DUEL, "--json", "--checksums"]).json();
    let checksums: HashSet<_> = lines.iter().filter_map(|line| line["checksum"].as_str()).collect();
    assert_eq!(checksums.len(), 140);
    let log = hitstop(&["run", DUEL, "--checksums"]).out;
    assert!(checksums.iter().all(|checksum| checksum.len() == 16 && log.contains(checksum)), "{log}");
}

#[test]
fn the_ticks_of_rollback_are_limited() {
    for ticks in ["0", "257"] {
        let output = hitstop(&["run", DUEL, "--rollback", ticks]);
        assert!(output.status == 2 && output.err.contains("1..=256"), "{output:?}");
    }
}
