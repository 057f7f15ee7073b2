//! Editing a move that extends another.

use eframe::egui::{Key, Modifiers};
use hitstop_files::Asset;
use hitstop_files::document::MoveEntry;

use crate::driver::Driver;

const BASE: &str = r#"format = 1

[moves.jab]
frames = 12
neutral = true
hit = [
  { name = "fist", frames = [4, 6], rect = [12, 20, 40, 30], damage = 6, chip = 1, clash = true },
  { frames = [8, 8], circle = [20, 40, 4] },
]
hurt = [{ circle = [0, 10, 4] }, { circle = [0, 20, 4] }]
cues = [{ frame = 2, name = "old" }]
motion = [{ frame = 6, at = [9, 0] }]
bones.hand = [{ frame = 1, at = [1, 60] }, { frame = 4, at = [2, 60] }]
"#;

const HEIR: &str = r#"
[moves.heavy]
extends = "jab"
hit = [{ name = "elbow", frames = [4, 6], circle = [5, 50, 3], damage = 1 }]
cues = [{ frame = 3, name = "new" }]
"#;

fn open() -> Driver {
    let mut lab = Driver::on(&format!("{BASE}{HEIR}"));
    lab.click("heavy");
    lab
}

/// The heir with all that it inherits. No edit to it may touch the base.
fn heavy(lab: &Driver) -> MoveEntry {
    assert!(lab.text().starts_with(BASE), "{}", lab.text());
    Asset::parse(lab.text(), "draft.toml").unwrap().document().moves["heavy"].clone()
}

#[test]
fn its_own_boxes_and_cues_are_found_after_the_inherited_ones() {
    let mut lab = open();
    lab.click("Row of elbow");
    lab.fill("damage", "2");
    lab.drag_bar("cue new", 0.5, 2., 12.);
    assert_eq!(
        lab.text(),
        BASE.to_owned() + &HEIR.replace("damage = 1", "damage = 2").replace("frame = 3", "frame = 5")
    );
    lab.press(Modifiers::NONE, Key::Delete);
    assert_eq!(heavy(&lab).cues.iter().map(|cue| cue.frame).collect::<Vec<_>>(), [2]);
}

#[test]
fn edits_to_an_inherited_box_share_one_entry_of_change() {
    let mut lab = open();
    lab.click("Row of fist");
    lab.fill("damage", "10");
    lab.click("clash");
    lab.drag_bar("hit 2", 0.5, 3., 12.);
    let changes = r#"change = [
  { where = { role = "hit", name = "fist" }, damage = 10, clash = false },
  { where = { role = "hit", frame = 8 }, frames = [11, 11] },
]
"#;
    assert_eq!(lab.text(), format!("{BASE}{HEIR}{changes}"));
    lab.click("Row of fist");
    lab.press(Modifiers::NONE, Key::Delete);
    let frames: Vec<_> = heavy(&lab).boxes.hit.iter().map(|hitbox| hitbox.frames).collect();
    assert_eq!(frames, [Some([11, 11]), Some([4, 6])]);
}

#[test]
fn what_change_cannot_say_is_refused() {
    let mut lab = open();
    lab.drag_bar("cue old", 0.5, 2., 12.);
    lab.sees("this cue comes from `jab`; change it there");
    lab.click("Row of fist");
    lab.click("Unset chip");
    lab.sees("`chip` comes from `jab`");
    lab.click("Row of hurt 2");
    lab.press(Modifiers::NONE, Key::Delete);
    lab.sees("this box has no name or frame to itself");
    assert_eq!(lab.text(), format!("{BASE}{HEIR}"));
}

#[test]
fn inherited_flags_motion_and_bone_keys_are_overruled() {
    let mut lab = open();
    lab.click("neutral");
    lab.click("Row of bone hand");
    lab.press(Modifiers::NONE, Key::Home);
    lab.fill("at 1", "7");
    lab.drag_bar("motion key 1", 0.5, 2., 12.);
    let edited = heavy(&lab);
    let hand: Vec<_> = edited.bones["hand"].iter().map(|key| key.at.as_ref().unwrap()[0]).collect();
    assert_eq!((edited.neutral, edited.motion[0].frame, hand), (false, 8, vec![7., 2.]));
    lab.click("Remove this motion key");
    assert_eq!(heavy(&lab).motion, []);
}
