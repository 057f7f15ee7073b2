//! Nothing is lost.

use std::fs;

use eframe::egui::{Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use crate::driver::{Driver, FIGHTER};

pub(crate) fn lengthen(lab: &mut Driver) {
    lab.fill("frames", "20");
}

pub(crate) fn lengthened(text: &str) -> String {
    text.replace("frames = 12", "frames = 20")
}

fn was_sent(lab: &Driver, command: &ViewportCommand) -> bool {
    lab.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
}

fn close_window(lab: &mut Driver) {
    lab.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    lab.harness.step();
}

#[test]
fn saving_changes_only_what_was_edited_however_the_file_was_typed() {
    for text in [
        FIGHTER.to_owned(),
        format!("\u{feff}{}", FIGHTER.replace('\n', "\r\n")),
        FIGHTER.replace(" = ", "\t= ") + "\n\n",
    ] {
        let mut lab = Driver::on(&text);
        lengthen(&mut lab);
        lab.press(Modifiers::COMMAND, Key::S);
        assert_eq!(lab.on_disk("fighter.toml"), text.replacen("= 12", "= 20", 1));
        assert_eq!(fs::read_dir(lab.path("")).unwrap().count(), 1);
    }
}

#[test]
fn closing_with_edits_asks_first() {
    let mut lab = Driver::on(FIGHTER);
    close_window(&mut lab);
    assert!(!was_sent(&lab, &ViewportCommand::CancelClose));
    lengthen(&mut lab);
    close_window(&mut lab);
    assert!(was_sent(&lab, &ViewportCommand::CancelClose));
    lab.harness.run_steps(3);
    lab.click("Cancel");
    assert_eq!((lab.text(), lab.on_disk("fighter.toml").as_str()), (lengthened(FIGHTER).as_str(), FIGHTER));
    lab.press(Modifiers::COMMAND, Key::Q);
    lab.click("Save");
    assert_eq!(lab.on_disk("fighter.toml"), lengthened(FIGHTER));
}

#[test]
fn a_change_on_the_disk_is_taken_up() {
    let mut lab = Driver::on(FIGHTER);
    lab.write("fighter.toml", &FIGHTER.replace("damage = 6", "damage = 16"));
    lab.sees("Hit: 16 damage");
}

#[test]
fn changes_to_different_keys_are_merged() {
    let theirs = FIGHTER.replace("damage = 6", "damage = 16") + "# Theirs.\n";
    let mut lab = Driver::on(FIGHTER);
    lengthen(&mut lab);
    lab.write("fighter.toml", &theirs);
    lab.sees("merged with your edits");
    assert_eq!(lab.text(), lengthened(&theirs));

    // The lab has no time to notice this one before it saves.
    let again = theirs.replace("health = 50", "health = 60");
    fs::write(lab.path("fighter.toml"), &again).unwrap();
    lab.press(Modifiers::COMMAND, Key::S);
    assert_eq!(lab.on_disk("fighter.toml"), lengthened(&again));
}

#[test]
fn a_key_changed_on_both_sides_is_the_users_to_settle() {
    let theirs = FIGHTER.replace("frames = 12", "frames = 30") + "# Theirs.\n";
    for (answer, text) in
        [("Load theirs", theirs.clone()), ("Keep mine", lengthened(FIGHTER) + "# Theirs.\n")]
    {
        let mut lab = Driver::on(FIGHTER);
        lengthen(&mut lab);
        lab.write("fighter.toml", &theirs);
        lab.sees("moves.jab.frames");
        lab.click(answer);
        lab.press(Modifiers::COMMAND, Key::S);
        assert_eq!(lab.on_disk("fighter.toml"), text);
        lab.press(Modifiers::COMMAND, Key::Z);
        assert_eq!(lab.text(), lengthened(FIGHTER));
    }
}

#[test]
fn changes_that_make_a_mistake_together_are_not_merged() {
    let mut lab = Driver::on(FIGHTER);
    lab.fill("frames", "7");
    lab.write("fighter.toml", &FIGHTER.replace("[4, 6]", "[4, 9]"));
    lab.sees("cannot be merged");
    lab.click("Keep mine");
    lab.press(Modifiers::COMMAND, Key::S);
    assert_eq!(lab.on_disk("fighter.toml"), FIGHTER.replace("frames = 12", "frames = 7"));
}

#[test]
fn a_broken_file_shows_its_error_keeps_the_last_good_state_and_is_not_saved_over() {
    let broken = FIGHTER.replace("damage", "damgee_");
    let mut lab = Driver::on(FIGHTER);
    lab.write("fighter.toml", &broken);
    ["fighter.toml:8:", "Hit: 6 damage"].into_iter().for_each(|text| lab.sees(text));
    lab.press(Modifiers::COMMAND, Key::S);
    lab.sees("The file has changed on the disk");
    assert_eq!(lab.on_disk("fighter.toml"), broken);

    lab.reopen("fighter.toml");
    lab.sees("fighter.toml:8:");
    lab.write("fighter.toml", FIGHTER);
    assert!(lab.shows("Hit: 6 damage") && !lab.shows("fighter.toml:8:"));
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_edits() {
    let mut lab = Driver::on(FIGHTER);
    let mut permissions = fs::metadata(lab.path("fighter.toml")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(lab.path("fighter.toml"), permissions).unwrap();
    lengthen(&mut lab);
    lab.press(Modifiers::COMMAND, Key::S);
    lab.sees("read-only");
    assert_eq!((lab.text(), lab.on_disk("fighter.toml").as_str()), (lengthened(FIGHTER).as_str(), FIGHTER));
}

#[test]
fn saving_elsewhere_asks_before_replacing_and_keeps_paths_true() {
    let user = b"format = 1\nuse.f = 'fighter.toml'\n";
    let mut lab = Driver::among(&[("user.toml", user), ("fighter.toml", FIGHTER.as_bytes())]);
    fs::create_dir(lab.path("inner")).unwrap();
    fs::write(lab.path("inner/copy.toml"), "old").unwrap();
    lab.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
    lab.fill_path("inner/copy.toml");
    assert_eq!(lab.on_disk("inner/copy.toml"), "old");
    lab.click("Replace");
    assert_eq!(lab.document().uses["f"].path, "../fighter.toml");
    assert_eq!(lab.on_disk("inner/copy.toml"), lab.text());
}

#[test]
fn a_used_move_is_changed_only_in_its_own_file() {
    let user = "format = 1\nuse.f = 'fighter.toml'\n";
    let mut lab = Driver::among(&[("user.toml", user.as_bytes()), ("fighter.toml", FIGHTER.as_bytes())]);
    lab.drag([20., 25.], [20., 35.]);
    lab.sees("belongs to another file");
    lab.write("fighter.toml", &FIGHTER.replace("damage = 6", "damage = 16"));
    lab.sees("Hit: 16 damage");
    assert_eq!(lab.text(), user);
    lab.click("Open fighter.toml");
    assert_eq!(lab.hitbox(0).damage, Some(16.));
}

#[test]
fn a_file_that_is_not_there_yet_is_made_by_saving() {
    let mut lab = Driver::on(FIGHTER);
    lab.reopen("new.toml");
    lab.click("+ Move");
    lab.press(Modifiers::COMMAND, Key::S);
    assert_eq!(lab.on_disk("new.toml"), "format = 1\n\n[moves.move]\nframes = 20\n");
}
