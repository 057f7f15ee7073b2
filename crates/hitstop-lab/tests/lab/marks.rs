//! Cues, windows and root motion, and the actors that cues spawn.

use eframe::egui::{Key, Modifiers, PointerButton};
use hitstop_files::document::{MoveEntry, OpensOn, Report};
use serde_json::json;

use crate::driver::{Driver, FIGHTER, SHADING};

/// The shot is listed first, and has a hurtbox, but is neither the player nor the dummy.
const CASTER: &str = r#"format = 1

[moves.cast]
frames = 12
cues = [{ frame = 8, name = "fire", spawn = { actor = "shot", at = [10, 20], velocity = [4, 0] } }]

[[actors]]
name = "shot"
placed = false
vanish = true
hit = [{ name = "flame", circle = [0, 0, 2], max_hits = 1, damage = 9 }]

[[actors]]
name = "mage"
hurt = [{ name = "body", rect = [-8, 0, 8, 48] }]
"#;

fn with(keys: &str) -> String {
    FIGHTER.replace("frames = 12\n", &format!("frames = 12\n{keys}\n"))
}

fn jab(lab: &Driver) -> MoveEntry {
    lab.document().moves["jab"].clone()
}

fn add(lab: &mut Driver, noun: &str) {
    lab.click("+ On this frame");
    lab.click(&format!("Add a {noun}"));
}

#[test]
fn a_cue_is_added_filled_in_and_undone() {
    let mut lab = Driver::on(FIGHTER);
    add(&mut lab, "cue");
    lab.fill("name", "puff");
    lab.fill("props", "sound = 'air', volume = 0.5");
    lab.click("actor");
    lab.click("fighter");
    lab.click("Set at");
    lab.fill("at 1", "200");
    lab.drag_bar("cue puff", 0.5, 3., 12.);
    let cue = r#"{ frame = 7, name = "puff", props = { sound = "air", volume = 0.5 }, spawn = { actor = "fighter", at = [200, 0] } }"#;
    assert!(lab.text().contains(cue), "{}", lab.text());
    lab.click("actor");
    lab.click("(left out)");
    assert_eq!(jab(&lab).cues[0].spawn, None);
    (0..8).for_each(|_| lab.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(lab.text(), FIGHTER);
}

#[test]
fn a_window_is_added_stretched_and_deleted() {
    let mut lab = Driver::on(FIGHTER);
    add(&mut lab, "window");
    lab.fill("cancel", "jab, any");
    lab.click("invulnerable");
    lab.click("on");
    lab.click("contact");
    lab.drag_bar("window 1", 1., 2., 12.);
    let window = jab(&lab).windows[0].clone();
    assert_eq!((window.frames, window.on, window.invulnerable), (Some([4, 9]), Some(OpensOn::Contact), true));
    assert_eq!(window.cancel, ["jab", "any"]);
    lab.press(Modifiers::NONE, Key::Delete);
    assert_eq!(lab.text(), FIGHTER);
}

#[test]
fn motion_keys_are_dragged_in_time_and_space_and_keep_their_comments() {
    let text =
        with("motion = [\n  { frame = 2, at = [-14, 0] }, # Back.\n  { frame = 6, at = [18, 0] }, # In.\n]");
    let mut lab = Driver::on(&text);
    add(&mut lab, "motion key");
    let added = text.replace("# Back.\n", "# Back.\n  { frame = 4, at = [2, 0] },\n");
    assert_eq!(lab.text(), added);
    lab.drag_bar("motion key 2", 0.5, 5., 12.);
    lab.drag([18., 0.], [21., 5.]);
    assert_eq!(lab.text(), added.replace("frame = 4", "frame = 5").replace("[18, 0]", "[21, 5]"));
}

#[test]
fn a_lunge_carries_the_boxes_and_adds_to_the_reach() {
    let mut lab = Driver::on(&with("motion = [{ frame = 4, at = [50, 0] }]"));
    lab.fill("Dummy x", "98");
    lab.sees("Hit: 6 damage");
    lab.fill("Dummy x", "101");
    lab.sees("Miss: 3 short");
    lab.click_at(PointerButton::Primary, [76., 25.]);
    lab.drag([76., 25.], [80., 25.]);
    assert!(lab.text().contains("rect = [16, 20, 44, 30]"), "{}", lab.text());
}

#[test]
fn a_shot_is_followed_past_the_end_of_its_move_and_saved_in_a_test() {
    let mut lab = Driver::on(CASTER);
    lab.fill("Dummy x", "100");
    // It is at x = 14 after frame 8, and must come to 90.
    ["Hit: 9 damage", "flame on body, frame 12 + 15", "player spawns shot#1", "shot#1 is removed"]
        .into_iter()
        .for_each(|text| lab.sees(text));
    lab.click("Save as a test");
    assert!(!lab.shows("About the new test"));
    assert_eq!(lab.mismatches("fighter-cast-test.toml"), 0);
    lab.click(SHADING);
    lab.waits_for("flame wins");
    lab.write("fighter.toml", &CASTER.replace("[4, 0]", "[5, 0]"));
    assert_ne!(lab.mismatches("fighter-cast-test.toml"), 0);
}

#[test]
fn a_scenario_logs_cues_spawns_and_refusals_of_used_actors() {
    let scene = "format = 1\nticks = 20\nuse.m = { path = 'mage.toml', place = true }
        script = [{ tick = 1, actor = 'm.mage', play = 'm.cast' }, { tick = 2, actor = 'm.mage', try = 'm.cast' }]";
    let mut lab = Driver::among(&[("scene.toml", scene.as_bytes()), ("mage.toml", CASTER.as_bytes())]);
    ["m.mage cannot play m.cast: busy", "m.mage's m.cast fires cue fire", "m.mage spawns m.shot#1"]
        .into_iter()
        .for_each(|text| lab.sees(text));
    lab.click("Expect these events");
    lab.sees("It goes as expected.");
    lab.click("m.shot");
    ["This actor comes from another file.", "Open mage.toml"].into_iter().for_each(|text| lab.sees(text));
}

#[test]
fn move_names_tables_and_lists_of_choices_are_set() {
    let mut lab = Driver::on(FIGHTER);
    lab.click("fighter");
    lab.fill("takes", "{ fire = 0.5 }");
    lab.click("dodged");
    lab.click("idle");
    lab.click("jab");
    let fighter = &lab.document().actors[0];
    assert_eq!((json!(fighter.takes), fighter.idle.as_deref()), (json!({ "fire": 0.5 }), Some("jab")));
    assert_eq!(fighter.reports, [Report::Dodged]);
}

#[test]
fn renaming_a_move_renames_every_mention() {
    let others = "idle = \"jab\"\n[moves.other]\nextends = \"jab\"\nland = \"jab\"
        cues = [{ frame = 1, spawn = { actor = \"fighter\", play = \"jab\" } }]\n";
    let text = with("next = \"jab\"\nwindows = [{ cancel = [\"other\", \"jab\"] }]") + others;
    let mut lab = Driver::on(&text);
    lab.click("Rename…");
    lab.fill("Name", "poke");
    assert_eq!(lab.text(), text.replace("jab", "poke"));
}

#[test]
fn a_tap_on_a_bar_selects_it_and_changes_nothing() {
    let text = with("windows = [{ name = 'open', frames = [2, 9] }]\ncues = [{ frame = 3, name = 'step' }]");
    let mut lab = Driver::on(&text);
    for (bar, key) in [("window open", "extra_stun"), ("cue step", "release"), ("fist", "hitstun")] {
        assert!(!lab.shows(key));
        lab.tap(&format!("Frames of {bar}"));
        lab.sees(key);
    }
    assert_eq!(lab.text(), text);
}
