use hitstop_files::Asset;

use super::{Files, aseprite};

fn sprite() -> Files {
    Files::new("a.ase", aseprite::swordsman())
}

#[test]
fn an_entry_of_use_takes_the_same_options() {
    let text = "format = 1\nuse.s = { path = 'a.ase', options = { roles = { shield = 'shield' }, origin = [0, 16] } }";
    let files = sprite().with("game.toml", text);
    let asset = Asset::load(files.folder.path().join("game.toml")).unwrap();
    let expected = "shield = [{ name = \"shield\", frames = [1, 3], rect = [0, 16, 1, 15] }]";
    assert!(asset.document().to_toml().contains(expected), "{}", asset.document().to_toml());
}

#[test]
fn an_option_is_never_ignored() {
    let cases = [
        ("level = 'A'", "the option `level` means nothing to a sprite"),
        ("roles = { tosro = 'hurt' }", "`roles` names \"tosro\", which matches nothing in the file"),
        ("loops = ['idle']", "`loops` names \"idle\", which matches nothing in the file"),
        ("roles = { torso = 'one_way' }", "\"torso\" cannot have the role `one_way` in this format"),
        ("rate = 0", "`rate` is 0, not from 1 to 10000"),
        ("scale = -1", "`scale` is -1, not a number above 0"),
    ];
    for (options, message) in cases {
        assert_eq!(sprite().refusal(options), format!("a.ase: {message}"));
    }
    assert!(
        sprite().try_import("roles = { tosro = 'hurt' }").unwrap_err().help().unwrap().contains("\"torso\"")
    );
}

#[test]
fn a_file_that_is_not_a_whole_format_says_so() {
    assert_eq!(Files::new("a.tsx", "").refusal(""), "a.tsx: this is only a part of a Tiled map");
    assert!(Files::new("a.json", "{}").refusal("").starts_with("a.json: this JSON is not"));
    assert!(Files::new("a.json", "{\n\"frames\": [,").refusal("").starts_with("a.json:2:12: expected value"));
}
