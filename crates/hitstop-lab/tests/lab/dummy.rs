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

#[test]
fn a_test_keeps_the_movers_and_stands_them_where_they_were_shown() {
    let mover = "mover = { rect = [-8, 0, 8, 48], gravity = 9 }\n";
    for y in ["up", "down"] {
        let mut lab = Driver::on(&(FIGHTER.replace("format = 1", &format!("format = 1\ny = '{y}'")) + mover));
        lab.fill("Dummy y", "10");
        lab.click("Save as a test");
        let test = lab.on_disk("fighter-jab-test.toml");
        assert!(test.matches(mover).count() == 2 && test.contains(r#"tick = 4, event = "hit""#), "{test}");
        assert!(lab.mismatches("fighter-jab-test.toml") == 0 && !lab.shows("About the new test"));
    }

    let runner =
        "hurt = [{ rect = [-8, 0, 8, 48] }]\nmover = { rect = [-8, 0, 8, 48], acceleration = [9, 0] }";
    let mut lab = Driver::on(&format!("{FIGHTER}[[actors]]\nname = 'runner'\n{runner}"));
    lab.click("Save as a test");
    lab.sees("the result is not the one shown here");
}

#[test]
fn a_test_of_a_miss_says_so_and_fails_when_the_move_lands() {
    let mut lab = Driver::on(&FIGHTER.replace("damage = 6", "mask = ['air']"));
    lab.click("Save as a test");
    lab.sees("goes on missing");
    let test = lab.on_disk("fighter-jab-test.toml");
    assert!(test.starts_with("# The move misses") && test.contains(r#"reason = "layer""#), "{test}");
    assert_eq!(lab.mismatches("fighter-jab-test.toml"), 0);
    lab.write("fighter.toml", FIGHTER);
    assert_eq!(lab.mismatches("fighter-jab-test.toml"), 2);
}

#[test]
fn it_starts_where_the_move_reaches_it() {
    for rect in ["[300, 20, 310, 30]", "[-90, 20, -80, 30]", "[0, 200, 9, 210]", "[0, 20, 3, 30]"] {
        Driver::on(&FIGHTER.replace("[12, 20, 40, 30]", rect)).sees("Hit: 6 damage");
    }
}
