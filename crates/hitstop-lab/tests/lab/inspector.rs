//! Keys, warnings, and moves as wholes.

use eframe::egui::{Key, Modifiers};
use hitstop_files::document::{Role, Walls};

use crate::driver::{Driver, FIGHTER};

#[test]
fn every_key_of_a_hitbox_has_a_row() {
    let mut lab = Driver::on(FIGHTER);
    lab.click("Row of fist");
    let schema: serde_json::Value = serde_json::from_str(&hitstop_files::json_schema()).unwrap();
    let keys = schema["definitions"]["hit"]["properties"].as_object().unwrap().keys();
    let is_3d = |key: &str| ["depth", "rotation"].contains(&key);
    let keys: Vec<_> = keys.filter(|key| Role::Hit.has_key(key) && !is_3d(key)).collect();
    assert!(keys.len() > 25);
    keys.into_iter().for_each(|key| _ = lab.widget(key));
}

#[test]
fn each_kind_of_key_is_set_and_unset() {
    let mut lab = Driver::on(FIGHTER);
    lab.click("Row of fist");
    lab.fill("damage", "7.5");
    lab.fill("tags", "high, fire");
    lab.click("sweep");
    lab.click("Set hitstop");
    lab.fill("hitstop 2", "3");
    lab.click("Unset chip");
    lab.click("walls");
    lab.click("clip");
    let fist = lab.hitbox(0);
    assert_eq!((fist.damage, fist.chip, fist.hitstop), (Some(7.5), None, Some([0, 3])));
    assert_eq!(
        (fist.tags.join("+").as_str(), fist.sweep, fist.walls),
        ("high+fire", Some(true), Some(Walls::Clip))
    );
    (0..7).for_each(|_| lab.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(lab.text(), FIGHTER);
}

#[test]
fn a_value_that_the_file_cannot_have_is_refused_with_its_reason() {
    let mut lab = Driver::on(FIGHTER);
    lab.fill("frames", "5");
    lab.sees("frames 4 to 6 are outside the move");
    assert_eq!(lab.text(), FIGHTER);
}

#[test]
fn a_warning_is_beside_its_box() {
    let inner = "\n{ name = 'inner', frames = [4, 6], circle = [20, 25, 1], priority = -1 },";
    let mut lab = Driver::on(&FIGHTER.replace("# Tuned.", inner));
    lab.click("Row of fist");
    assert!(!lab.shows("Warning: hitbox `inner`"));
    lab.click("Row of ! inner");
    lab.sees("Warning: hitbox `inner`");
}

#[test]
fn a_box_takes_another_role_and_keeps_the_keys_that_fit() {
    let mut lab = Driver::on(FIGHTER);
    lab.click("Row of fist");
    lab.click("Role");
    lab.click("shield");
    assert!(lab.text().contains(r#"{ name = "fist", frames = [4, 6], rect = [12, 20, 40, 30] }"#));
    assert_eq!(lab.document().moves[0].boxes.shield.len(), 1);
}

#[test]
fn moves_are_added_copied_renamed_and_deleted() {
    let mut lab = Driver::on(FIGHTER);
    lab.click("Duplicate");
    lab.click("Rename…");
    lab.fill("Name", "hook");
    lab.click("+ Move");
    lab.click("jab");
    lab.click("Delete");
    assert_eq!(lab.document().moves.keys().collect::<Vec<_>>(), ["hook", "move"]);
    assert_eq!(lab.hitbox(0).damage, Some(6.));
}
