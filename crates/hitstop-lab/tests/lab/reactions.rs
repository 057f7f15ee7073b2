//! Meters, reactions and grabs: what the dummy does with them, and editing them.

use eframe::egui::{Key, Modifiers};

use crate::driver::{Driver, FIGHTER, SHADING};

const BRAWLER: &str = r#"format = 1

[moves.jab]
frames = 12
windows = [{ frames = [6, 12], on = "hit", cancel = ["lift"] }]
hit = [{ name = "fist", frames = [4, 4], rect = [12, 20, 40, 30], damage = 10, hitstop = [3, 3], hitstun = 10, knockback = [0.25, 0], gain = { power = 20 }, block_drain = { guard = 30 } }]

[moves.lift]
frames = 8
hit = [{ frames = [3, 3], rect = [12, 20, 60, 30], damage = 10, tags = ["launch"], knockback = [0, 10] }]

[moves.reach]
frames = 20
hit = [{ name = "hand", frames = [3, 3], rect = [8, 20, 30, 30], grab = { play = "toss", victim = "reel", at = [0, 50], stun = "landed" } }]

[moves.toss]
frames = 10
cues = [{ frame = 6, release = [-2, 0] }]

[moves.reel]
frames = 1
hold = true

[[actors]]
name = "brawler"
health = 100
mover = { rect = [-8, 0, 8, 48], gravity = 1 }
hurt = [{ rect = [-8, 0, 8, 48] }]
meters.power = { max = 100, start = 0 }
meters.guard = { max = 30 } # One block breaks it.
meters.scaling = { max = 100, per_hit = 50, scales = true, refill = "recovered" }
reactions = [
  # A broken guard.
  { on = "block", emptied = "guard", stun = 40 },
  { tags = ["launch"], play = "reel", stun = "landed" }, # A launch.
  {},
]

[[actors]]
name = "crate"
hurt = [{ rect = [-8, 0, 8, 48] }]
"#;

fn sees_all(lab: &Driver, texts: &[&str]) {
    texts.iter().for_each(|text| lab.sees(text));
}

fn choose(lab: &mut Driver, menu: &str, option: &str) {
    lab.click(menu);
    lab.click(option);
}

/// Its rows have the names of the options in the dummy's menus.
fn hide_the_list_of_moves(lab: &mut Driver) {
    lab.fill("Find", "nothing");
}

fn save_a_test(lab: &mut Driver, name: &str) -> String {
    lab.click("Save as a test");
    assert!(lab.mismatches(name) == 0 && !lab.shows("About the new test"), "{}", lab.on_disk(name));
    lab.on_disk(name)
}

#[test]
fn the_dummy_is_stunned_and_the_meters_of_both_follow_the_frame() {
    let mut lab = Driver::on(BRAWLER);
    sees_all(&lab, &["dummy: health 90, hitstun", "player's power: 20", "dummy's scaling: 50"]);
    sees_all(&lab, &["Frame advantage +2", "dummy recovers", "On frame 12 + 2"]);
    lab.click("dummy recovers");
    assert!(lab.shows("dummy's scaling: 100") && !lab.shows("dummy: health 90, hitstun"));
    lab.click("Step back");
    lab.sees("dummy's scaling: 50");
    lab.click("Hit: 10 damage");
    lab.click("Step back");
    sees_all(&lab, &["dummy: health 100", "player's power: 0"]);

    save_a_test(&mut lab, "fighter-jab-test.toml");
    lab.write("fighter.toml", &BRAWLER.replace("power = 20", "power = 25"));
    assert_eq!(lab.mismatches("fighter-jab-test.toml"), 1);
    lab.write("fighter.toml", &BRAWLER.replace("hitstop = [3, 3], ", ""));
    lab.sees("Frame advantage +2");
}

#[test]
fn its_guard_breaks_and_the_advantage_is_that_of_the_reaction() {
    let mut lab = Driver::on(BRAWLER);
    lab.click("Guard");
    sees_all(&lab, &["dummy's guard is emptied", "Frame advantage +32", "dummy: health 100, hitstun"]);
    assert!(save_a_test(&mut lab, "fighter-jab-test.toml").contains(r#"meter = "guard""#));
}

#[test]
fn a_follow_up_makes_a_combo_only_if_it_comes_in_time() {
    let mut lab = Driver::on(BRAWLER);
    hide_the_list_of_moves(&mut lab);
    choose(&mut lab, "Follow-up", "lift");
    sees_all(&lab, &["Hit: 5 damage", "Combo: 2 hits, 15 damage", "dummy lands"]);
    lab.click("Hit: 5 damage");
    lab.sees("dummy: health 85, hitstun, combo of 2");
    assert!(save_a_test(&mut lab, "fighter-jab-test.toml").contains("combo = 2"));
    lab.click(SHADING);
    lab.waits_for("fist wins");

    // The jab is +2, and starts up in 4.
    choose(&mut lab, "Follow-up", "jab");
    assert!(lab.shows("fist, frame 12 + 4") && !lab.shows("Combo:"));
    lab.write("fighter.toml", &BRAWLER.replace("hitstun = 10", "hitstun = 12"));
    lab.sees("Combo: 2 hits, 15 damage");
}

#[test]
fn it_is_grabbed_carried_and_thrown() {
    let mut lab = Driver::on(BRAWLER);
    lab.click("reach");
    sees_all(
        &lab,
        &["player grabs dummy", "player lets go of dummy", "dummy lands", "dummy: health 100, held"],
    );
    assert!(!lab.shows("Frame advantage"));
    lab.fill("Ticks after the move", "8");
    lab.sees("dummy: health 100, hitstun");
    let test = save_a_test(&mut lab, "fighter-reach-test.toml");
    assert!(test.contains(r#"{ tick = 9, event = "released""#) && test.contains("fighter.reel"), "{test}");

    // Playing goes on through the throw.
    lab.click("Hit: 0 damage");
    lab.click("Play");
    lab.sees("dummy: health 100, hitstun");
}

#[test]
fn a_player_that_is_hit_first_loses_its_move() {
    let mut lab = Driver::on(BRAWLER);
    hide_the_list_of_moves(&mut lab);
    lab.click("Play a move");
    choose(&mut lab, "Dummy's move", "lift");
    assert!(lab.shows("dummy's hit 1 hits player") && !lab.shows("Hit: 10 damage"));
    lab.click("Save as a test");
    assert!(
        lab.mismatches("fighter-jab-test.toml") == 0
            && lab.on_disk("fighter-jab-test.toml").contains("ticks = 4\n")
    );
}

#[test]
fn a_grab_and_tables_by_meter_are_edited_key_by_key() {
    let text = format!("{FIGHTER}[moves.toss]\nframes = 9\ncues = [{{ frame = 2, name = 'out' }}]\n");
    let mut lab = Driver::on(&text);
    lab.fill("cost", "power = 50");
    lab.click("Row of fist");
    lab.fill("drain", "poise = 2.5, juggle = 1");
    choose(&mut lab, "play", "toss");
    choose(&mut lab, "victim", "jab");
    choose(&mut lab, "stun", "ticks");
    lab.fill("stun ticks", "12");
    let keys = r#"drain = { poise = 2.5, juggle = 1 }, grab = { play = "toss", victim = "jab", stun = 12 } }, # Tuned."#;
    assert!(lab.text().contains(keys) && lab.text().contains("cost = { power = 50 }"), "{}", lab.text());
    choose(&mut lab, "stun", "landed");
    assert!(lab.text().contains(&keys.replace("12", "\"landed\"")), "{}", lab.text());
    choose(&mut lab, "play", "(left out)");
    assert_eq!(lab.hitbox(0).grab, None);

    lab.click("toss");
    lab.click("Row of cue out");
    lab.click("Set release");
    lab.fill("release 1", "-4");
    assert!(lab.text().contains("name = 'out', release = [-4, 0] }"), "{}", lab.text());
}

#[test]
fn meters_reactions_and_staling_are_edited_and_nothing_else_changes() {
    let mut lab = Driver::on(BRAWLER);
    lab.click("brawler");
    lab.fill("staling", "0.25, 0.1, 0.05");
    lab.click("Meter guard");
    lab.fill("max", "45");
    lab.click("Meter guard");
    lab.click("Reaction 2");
    choose(&mut lab, "air", "no");
    let edited = BRAWLER
        .replace("max = 30", "max = 45")
        .replace(r#""landed" }, #"#, r#""landed", air = false }, #"#)
        .replace("  {},\n]\n", "  {},\n]\nstaling = [0.25, 0.1, 0.05]\n");
    assert_eq!(lab.text(), edited);

    lab.click("Move up");
    assert_eq!(lab.document().actors[0].reactions[0].air, Some(false));
    lab.press(Modifiers::COMMAND, Key::Z);
    lab.click("Remove this reaction");
    lab.click("Reaction 2");
    lab.click("+ Reaction");
    lab.fill("New meter", "poise");
    let brawler = &lab.document().actors[0];
    assert_eq!((brawler.reactions.len(), brawler.meters["poise"].max), (3, Some(100.)));
    assert!(lab.text().contains("# A broken guard.") && !lab.text().contains("\"launch\"], play"));
}

#[test]
fn an_heir_gets_only_what_is_changed() {
    let text = format!("{BRAWLER}\n[[actors]]\nname = \"giant\"\nextends = \"brawler\"\n");
    let mut lab = Driver::on(&text);
    lab.click("giant");
    lab.click("Meter scaling");
    lab.fill("max", "200");
    lab.click("scales");
    let edited = format!("{text}meters = {{ scaling = {{ max = 200, scales = false }} }}\n");
    assert_eq!(lab.text(), edited);
    lab.click("Unset per_hit");
    lab.sees("comes from `brawler`");
    assert_eq!(lab.text(), edited);

    lab.click("Meter scaling");
    lab.click("Reaction 1");
    (0..3).for_each(|_| lab.click("Remove this reaction"));
    assert_eq!(lab.text(), format!("{edited}reactions = []\n"));
}

#[test]
fn a_move_that_grabs_and_reactions_name_is_renamed_there_and_cannot_be_deleted() {
    let more = r#"hit = [{ circle = [0, 0, 1], grab = { play = "reel" } }]
[moves.snatch]
extends = "reach"
change = [{ grab.victim = "reel" }]
[[script]]
tick = 1
actor = "crate"
attack = 1
hit = [{ circle = [0, 0, 1], grab = { play = "toss", victim = "reel" } }]
"#;
    let mut text = format!("ticks = 1\n{BRAWLER}{more}");
    let mut lab = Driver::on(&text);
    for (from, to) in [("reel", "flinch"), ("toss", "hurl")] {
        lab.click(from);
        lab.click("Delete");
        lab.sees(&format!("`{from}`"));
        assert_eq!(lab.text(), text);
        lab.click("Rename…");
        lab.fill("Name", to);
        text = text.replace(from, to);
        assert_eq!(lab.text(), text);
    }
}
