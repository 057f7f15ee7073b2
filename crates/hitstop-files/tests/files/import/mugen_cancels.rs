//! `ChangeState` as cancels and following moves, and what states pay.

use hitstop_files::document::{MoveEntry, OpensOn, Stance};

use super::Files;
use super::mugen::{AIR, DEF, character, in_zss};

const HITDEF: &str = "[State]\ntype = HitDef\ntrigger1 = time = 0\nattr = S, NA\n";

/// State 1 has `body`, and hits from frame 3 of 8. The commands end with one that enters state 2.
fn commanded(body: &str, before: &str, triggers: &str) -> Files {
    let change = format!("[State]\ntype = ChangeState\nvalue = 2\ntriggerall = command = \"a\"\n{triggers}");
    character(&format!("[Statedef 1]\nanim = 1\nmovetype = A\n{body}\n{HITDEF}[Statedef 2]\nanim = 1\n"))
        .with("a.def", format!("{DEF}cmd = a.cmd"))
        .with("a.cmd", format!("[Statedef -1]\n{before}\n{change}"))
}

fn get(files: &Files, name: &str) -> MoveEntry {
    files.import("").document.moves.swap_remove(name).unwrap()
}

/// Those of move 1 into move 2, such as "4-8 Contact".
fn cancels(files: &Files) -> String {
    let windows = get(files, "1").windows.into_iter().filter(|window| window.cancel == ["2"]);
    let words = windows.map(|window| {
        let [first, last] = window.frames.unwrap();
        format!("{first}-{last} {:?}", window.on.unwrap_or(OpensOn::Always))
    });
    Vec::from_iter(words).join(", ")
}

#[test]
fn triggers_open_windows_on_the_right_frames_and_outcomes() {
    let cases = [
        ("stateno = 1 && time > 5", "7-8 Always"),
        ("stateno = [0, 1) && movecontact", ""),
        ("stateno != [2, 9] && movecontact", "4-8 Contact"),
        ("movehit > 0", "4-8 Hit"),
        ("moveguarded && animelem = 4, >= 0", "7-8 Block"),
        ("stateno = 1\ntrigger1 = time > 6 || (movecontact && time > 4)", "6-7 Contact, 8-8 Always"),
        ("hitdefattr = SC, NA, SA && movecontact", "4-8 Contact"),
        ("hitdefattr = S, AA && movecontact", "4-8 Contact"),
        ("hitdefattr = A, NA && movecontact", ""),
        ("hitdefattr = S, NT && movecontact", ""),
        ("movetype = A && statetype != A && !ctrl && !ailevel && roundstate = 2", "1-8 Always"),
        ("!(command = \"b\") && command != \"c\" && movehit", "4-8 Hit"),
        ("0\ntrigger3 = 1", ""),
    ];
    for (trigger, expected) in cases {
        assert_eq!(cancels(&commanded("", "", &format!("trigger1 = {trigger}"))), expected, "{trigger}");
    }
}

#[test]
fn a_variable_is_followed_only_if_it_is_set_on_every_tick() {
    let reset = "[State]\ntype = VarSet\ntrigger1 = 1\nv = 7\nvalue = 0\n";
    let set = "[State]\ntype = VarSet\ntrigger1 = movehit && time > 4\nvar(7) = 2\n";
    let add = "[State]\ntype = VarAdd\ntrigger1 = random < 9\nvar(7) = 1\n";
    let cases = [
        (format!("{reset}{set}"), "var(7)", "6-8 Hit"),
        (format!("{reset}{set}"), "var(7) = 1", ""),
        (format!("{set}{reset}"), "var(7)", ""),
        (format!("{reset}{set}{add}"), "var(7)", ""),
        (set.to_owned(), "!var(7)", ""),
    ];
    for (before, trigger, expected) in cases {
        assert_eq!(cancels(&commanded("", &before, &format!("trigger1 = {trigger}"))), expected, "{before}");
    }
}

#[test]
fn what_cannot_be_a_window_is_listed() {
    let cases = [
        ("stateno = 1 && life < 9", "a.cmd:3: cancel left out where it depends on `life < 9`, as in state 1"),
        ("stateno = 1 && movecontact = 3", "depends on `movecontact = 3`"),
        (
            "stateno = 1 && !movecontact && time > 4",
            "a.cns:1: cancel into move 2 left out where it needs the attack to miss",
        ),
        ("stateno = 99", "a.cmd:3: ChangeState left out, since no move is known to allow it"),
        ("ctrl && p2bodydist x < 9", "a.cmd:3: `p2bodydist x < 9` left out: a try from neutral"),
        (
            "ctrl && power > 99",
            "a.cmd:3: this asks for 100 power, but a try of move 2 needs the 0 that it pays",
        ),
    ];
    for (trigger, note) in cases {
        let files = commanded("", "", &format!("trigger1 = {trigger}"));
        assert!(files.notes("").contains(note), "{trigger}: {}", files.notes(""));
        assert_eq!(cancels(&files), "", "{trigger}");
    }
}

#[test]
fn the_ways_in_say_where_a_move_may_be_tried() {
    let cases = [
        ("ctrl", false, None),
        ("ctrl && statetype = C", false, Some(Stance::Ground)),
        ("ctrl && statetype = A", false, Some(Stance::Air)),
        ("ctrl && statetype = A || stateno = 1", false, None),
        ("stateno = 1", true, Some(Stance::Ground)),
    ];
    for (trigger, follow_up, from) in cases {
        let entry = get(&commanded("", "", &format!("trigger1 = {trigger}")), "2");
        assert_eq!((entry.follow_up, entry.from), (follow_up, from), "{trigger}");
    }
}

#[test]
fn a_held_frame_keeps_only_a_cancel_that_lasts_for_ever() {
    let held = |trigger: &str| {
        let files = commanded("", "", &format!("trigger1 = stateno = 1 && {trigger}"));
        cancels(&files.with("a.air", format!("{}-1", AIR.trim_end_matches("2\n"))))
    };
    assert_eq!(["time > 4", "time < 20", "time > 20"].map(held), ["6-7 Always", "1-6 Always", ""]);
}

#[test]
fn a_follow_up_in_a_state_may_wait_for_a_speed() {
    let rising = |start: &str| {
        in_zss(&format!(
            "[StateDef 1; anim: 1; type: A; {start}] velAdd{{y: 1}} if vel y > -4 {{ velAdd{{y: 0.5}} }}
            if command = \"a\" && vel y < -1 {{ changeState{{value: 2}} }}\n[StateDef 2; anim: 1;]"
        ))
    };
    // The speeds are -5, -4, -2.5 and -1.
    assert_eq!(cancels(&rising("velset: 0, -6;")), "1-3 Always");
    for start in ["", "velset: 0, -6; physics: A;"] {
        assert!(cancels(&rising(start)).is_empty() && rising(start).notes("").contains("depends on `vel y`"));
    }
}

#[test]
fn states_follow_each_other_and_pay_once() {
    let files = in_zss(
        "[StateDef 1; anim: 1; poweradd: -100;] if time = 2 { powerAdd{value: -50} } powerAdd{value: 1}
if animTime = 0 { changeState{value: 2} } if vel y > 0 && pos y >= -5 { changeState{value: 3} }
if moveHit { changeState{value: 3} }
[StateDef 2; anim: 1;] if animTime = 0 { changeState{value: 0} }
[StateDef 3; anim: 1;] if animTime = 0 { changeState{value: var(1)} }",
    );
    let [first, second] = ["1", "2"].map(|name| get(&files, name));
    assert_eq!(
        (first.next.as_deref(), first.land.as_deref(), first.cost["power"]),
        (Some("2"), Some("3"), 150.0)
    );
    assert!(second.next.is_none() && second.boxes.hit.is_empty());
    for note in [
        "a.zss:1: PowerAdd left out, since it runs more than once",
        "a.zss:3: ChangeState left out, since it depends on `movehit`",
        "a.zss:4: each Clsn1 of action 1 is left out",
        "a.zss:5: ChangeState left out, since `value = var(1)` is computed",
    ] {
        assert!(files.notes("").contains(note), "{}", files.notes(""));
    }
}
