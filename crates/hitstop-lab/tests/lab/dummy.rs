//! The training dummy, and the tests that are saved from it.

use crate::driver::{Driver, FIGHTER, SHADING};

#[test]
fn it_is_hit_to_the_very_edge_and_then_told_how_far_short() {
    let mut lab = Driver::on(FIGHTER);
    lab.drag([44., 40.], [48., 40.]);
    ["Hit: 6 damage", "Knockback (2, 1)", "Frame advantage +4"].into_iter().for_each(|text| lab.sees(text));
    lab.drag([48., 40.], [51., 40.]);
    lab.sees("Miss: 3 short");
}

#[test]
fn it_guards_and_hits_back() {
    let mut lab = Driver::on(FIGHTER);
    lab.click("Guard");
    ["Blocked: 1 damage", "Frame advantage -3"].into_iter().for_each(|text| lab.sees(text));
    lab.click("Play a move");
    lab.sees("dummy's fist hits player's body for 6");
}

#[test]
fn a_miss_that_touches_has_its_reason() {
    let lab = Driver::on(&FIGHTER.replace("damage = 6", "mask = ['air']"));
    lab.sees("Miss: layer");
}

#[test]
fn only_hitboxes_that_win_somewhere_are_in_the_legend() {
    let mut lab = Driver::on(&FIGHTER.replace(
        "# Tuned.",
        "\n{ name = 'tip', frames = [4, 6], circle = [40, 25, 3], priority = 1 },
           { name = 'inner', frames = [4, 6], circle = [20, 25, 1], priority = -1 },",
    ));
    lab.click(SHADING);
    lab.waits_for("tip wins");
    assert!(lab.shows("fist wins") && !lab.shows("inner wins"));
}

#[test]
fn one_click_makes_a_test_that_fails_when_the_move_changes() {
    let mut lab = Driver::on(FIGHTER);
    lab.click("Save as a test");
    lab.click("Guard");
    lab.click("Save as a test");
    assert!(
        lab.on_disk("fighter-jab-test.toml").contains(r#"{ tick = 4, event = "hit", attacker = "player""#)
    );
    assert!(lab.on_disk("fighter-jab-test-2.toml").contains(r#"event = "block""#));
    assert_eq!([lab.mismatches("fighter-jab-test.toml"), lab.mismatches("fighter-jab-test-2.toml")], [0, 0]);

    lab.write("fighter.toml", &FIGHTER.replace("damage = 6", "damage = 60"));
    assert_ne!(lab.mismatches("fighter-jab-test.toml"), 0);
    lab.click("Open it");
    lab.sees("It goes as expected.");
}

#[test]
fn a_test_of_the_example_first_saves_that_with_its_sprite() {
    let mut lab = Driver::among(&[]);
    assert!(lab.shows("Hit: 18 damage") && !lab.shows("Warning"));
    lab.click("Save as a test");
    lab.fill_path("hero");
    assert_eq!(lab.mismatches("hero-thrust-test.toml"), 0);
    lab.reopen("hero.toml");
    assert!(lab.shows("picture now") && !lab.shows("cannot show the sprite"));
}
