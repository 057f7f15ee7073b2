//! Other tools' files, and sprites.

use std::path::Path;

use eframe::egui::{Key, Modifiers};

use crate::driver::{Driver, FIGHTER};

const AIR: &str = "[Begin Action 0]\nClsn2: 1\n Clsn2[0] = -10, 0, 10, -60\n0,0, 0,0, 5
[Begin Action 200]\nClsn1: 1\n Clsn1[0] = 10, -50, 50, -40\n0,0, 0,0, 5\n";
const SHEET: &[u8] = include_bytes!("../../example/knight.png");

#[test]
fn an_imported_original_is_never_overwritten() {
    let mut lab = Driver::among(&[("man.air", AIR.as_bytes())]);
    lab.sees("Hit: 0 damage");
    lab.drag([20., -45.], [20., -35.]);
    lab.press(Modifiers::COMMAND, Key::S);
    lab.fill_path("man.air");
    lab.sees("writes only `.toml` files");
    lab.click("Close");
    lab.press(Modifiers::COMMAND, Key::S);
    lab.click("Save");
    assert_eq!(lab.on_disk("man.air"), AIR);
    assert!(lab.on_disk("man.toml").contains("rect = [10, -40, 50, -30]"));
}

#[test]
fn a_test_of_an_unedited_import_uses_the_original() {
    let mut lab = Driver::among(&[("man.air", AIR.as_bytes())]);
    lab.click("Save as a test");
    assert!(lab.on_disk("man-200-test.toml").contains("man.air"));
    assert_eq!(lab.mismatches("man-200-test.toml"), 0);
}

#[test]
fn a_png_sheet_is_chosen_cut_and_keyed() {
    let mut lab = Driver::among(&[("fighter.toml", FIGHTER.as_bytes()), ("sheet.png", SHEET)]);
    lab.click("File");
    lab.click("Choose a sprite…");
    lab.fill_path("sheet.png");
    lab.click("Set cell");
    lab.fill("picture now", "5");
    assert_eq!(lab.document().moves[0].pictures, [[4, 5]]);
    lab.write("sheet.png", "no longer a picture");
    lab.sees("cannot show the sprite");
}

#[test]
fn an_exported_sheet_keeps_its_pictures_when_saved() {
    let frame = |x: u32| {
        format!(
            r#"{{ "frame": {{ "x": {x}, "y": 0, "w": 112, "h": 88 }}, "sourceSize": {{ "w": 112, "h": 88 }}, "duration": 50 }}"#
        )
    };
    let meta = r#"{ "app": "aseprite", "image": "sheet.png", "frameTags": [{ "name": "poke", "from": 0, "to": 1 }] }"#;
    let json = format!(r#"{{ "frames": [{}, {}], "meta": {meta} }}"#, frame(0), frame(112));
    let mut lab = Driver::among(&[("sheet.json", json.as_bytes()), ("sheet.png", SHEET)]);
    lab.press(Modifiers::COMMAND, Key::S);
    lab.click("Save");
    lab.reopen("sheet.toml");
    assert_eq!(lab.document().moves["poke"].pictures, [[1, 0], [4, 1]]);
    assert!(lab.shows("picture now") && !lab.shows("cannot show the sprite"));
}

#[test]
#[ignore = "reads other people's files: run `.ci/run data`"]
fn real_files_open_and_the_fighters_hit_the_dummy() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").canonicalize().unwrap();
    let mut lab = Driver::on(FIGHTER);
    for (file, text) in [
        ("air/elecbyte-NONCOMMERCIAL/kfm/kfm.def", "Hit: 23 damage"),
        ("aseprite/yontalane/Fencer.aseprite", "picture now"),
        ("gltf/fox/Fox.gltf", "Side view"),
        ("ldtk/deepnight/Typical_2D_platformer_example.ldtk", "Notes from importing"),
    ] {
        lab.reopen(data.join(file));
        assert!(lab.shows(text) && !lab.shows("cannot show") && !lab.shows("last good state"), "{file}");
    }
}
