use std::fs;

use crate::{command, hitstop};

#[test]
fn every_command_that_it_suggests_works() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("my dojo");
    let output = hitstop(&["new", folder.to_str().unwrap()]);
    assert_eq!((output.status, output.err.as_str()), (0, ""));

    let suggested: Vec<_> = output.out.lines().filter_map(|line| line.strip_prefix("  hitstop ")).collect();
    assert_eq!(suggested.len(), 4);
    for line in suggested.into_iter().chain(["check --strict fight.toml"]) {
        let args: Vec<_> = line.split_whitespace().take_while(|word| *word != "#").collect();
        let output = command(&args).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
    }
}

#[test]
fn it_joins_a_folder_but_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let new = || hitstop(&["new", folder.path().to_str().unwrap()]);
    assert_eq!(new().status, 0);

    let fight = folder.path().join("fight.toml");
    fs::write(&fight, "mine").unwrap();
    let output = new();
    assert_eq!((output.status, output.out.as_str()), (2, ""));
    assert!(output.err.contains("the file exists") && !output.err.contains("--force"), "{output:?}");
    assert_eq!(fs::read_to_string(fight).unwrap(), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_folder_that_cannot_be_made_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "mine").unwrap();
    for (name, words) in
        [("file", "file: it exists, and is not a folder"), ("a/b", "b: the folder above it does not exist")]
    {
        let output = hitstop(&["new", folder.path().join(name).to_str().unwrap()]);
        assert!(output.status == 2 && output.err.contains(words), "{output:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
