//! Edits outlast a lab that is cut off.

use std::fs;

use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::driver::{Driver, FIGHTER};
use crate::files::{lengthen, lengthened};

const OFFER: &str = "Edits that were never saved";

fn edited() -> Driver {
    let mut lab = Driver::on(FIGHTER);
    lengthen(&mut lab);
    lab
}

#[test]
fn they_are_offered_until_they_are_saved() {
    let mut lab = edited();
    lab.reopen("other.toml");
    assert!(!lab.shows(OFFER));
    lab.reopen("fighter.toml");
    lab.click("Later");
    assert_eq!(lab.text(), FIGHTER);
    for file in [None, Some(lab.path("fighter.toml"))] {
        lab.restart(file.as_deref());
        lab.click("Restore");
        assert_eq!(
            (lab.text(), lab.on_disk("fighter.toml").as_str()),
            (lengthened(FIGHTER).as_str(), FIGHTER)
        );
    }
    lab.press(Modifiers::COMMAND, Key::S);
    assert_eq!((lab.on_disk("fighter.toml"), lab.backup_count()), (lengthened(FIGHTER), 0));
}

#[test]
fn those_that_were_given_up_are_not_kept() {
    let give_ups: [fn(&mut Driver); 3] = [
        |lab| lab.press(Modifiers::COMMAND, Key::Z),
        |lab| lab.press(Modifiers::COMMAND, Key::Q),
        |lab| lab.reopen("fighter.toml"),
    ];
    for give_up in give_ups {
        let mut lab = edited();
        assert_eq!(lab.backup_count(), 1);
        give_up(&mut lab);
        if lab.shows("Discard") {
            lab.click("Discard");
        }
        assert_eq!(lab.backup_count(), 0);
    }
}

#[test]
fn those_of_a_lab_that_still_runs_are_not_offered() {
    let lab = edited();
    assert!(lab.another(Some(&lab.path("fighter.toml"))).query_by_label(OFFER).is_none());
    assert_eq!(lab.backup_count(), 1);
}

#[test]
fn they_are_merged_with_what_the_file_has_become() {
    let theirs = FIGHTER.replace("damage = 6", "damage = 16");
    for (on_disk, result) in [(Some(theirs.as_str()), lengthened(&theirs)), (None, lengthened(FIGHTER))] {
        let mut lab = edited();
        match on_disk {
            Some(text) => fs::write(lab.path("fighter.toml"), text).unwrap(),
            None => fs::remove_file(lab.path("fighter.toml")).unwrap(),
        }
        lab.reopen("fighter.toml");
        lab.click("Restore");
        lab.press(Modifiers::COMMAND, Key::S);
        assert_eq!(lab.on_disk("fighter.toml"), result);
    }
}

#[test]
fn those_that_no_longer_load_are_written_beside_the_file() {
    let text = FIGHTER.replace("format = 1", "format = 1\nuse.more = 'more.toml'");
    let mut lab = Driver::among(&[("fighter.toml", text.as_bytes()), ("more.toml", b"format = 1")]);
    lengthen(&mut lab);
    fs::remove_file(lab.path("more.toml")).unwrap();
    lab.reopen("fighter.toml");
    lab.click("Restore");
    lab.sees("fighter-recovered.toml");
    assert_eq!(lab.on_disk("fighter-recovered.toml"), lengthened(&text));
}
