//! Scrubbing through a run.

use eframe::egui::{Key, Modifiers, vec2};
use hitstop_files::{Asset, Scenario};

use crate::driver::Driver;

const RANGE: &str = "format = 1
ticks = 200
actors = [
  { name = 'shot', velocity = [1, 0], hit = [{ circle = [0, 0, 2], damage = 4 }] },
  { name = 'near', at = [30, 0], hurt = [{ circle = [0, 0, 5] }] },
  { name = 'far', at = [150, 0], health = 3, hurt = [{ circle = [0, 0, 5] }] },
]
";

#[test]
fn an_event_is_gone_to_and_the_ruler_scrubs() {
    let mut lab = Driver::on(RANGE);
    lab.click("143 far dies");
    lab.sees("Tick 143 of 200");
    let ruler = lab.widget("Ruler").rect();
    lab.drag_on_screen(ruler.center(), ruler.left_center() + vec2(ruler.width() * 22.5 / 200., 0.));
    lab.sees("Tick 23 of 200");
}

#[test]
fn what_happens_becomes_what_is_expected() {
    let mut lab =
        Driver::on(&format!("{RANGE}expect = [{{ tick = 23, event = 'hit', victim = 'near', damage = 5 }}]"));
    lab.sees("The hit on tick 23: damage is 4, not 5.");
    lab.click("Expect these events");
    lab.sees("It goes as expected.");
    assert_eq!(lab.document().expect.unwrap().len(), 3);
}

#[test]
fn only_the_entries_that_differ_are_changed() {
    let before = "expect = [
  # The opener.
  { tick = 23, event = 'hit', victim = 'near', damage = 5 }, # Tuned.
  { tick = 40, event = 'state', actor = 'shot', at = [40.0, 0] }, # Right.
  { tick = 41, event = 'state', actor = 'shot', at = [40, 0] },
  { tick = 50, event = 'wall' }, # Gone.
  { tick = 60, event = 'state', actor = 'shot', x = { max = 9 } },
  { event = 'died', never = true },
  { tick = 200, event = 'state', actor = 'near', grounded = false },
  # The end.
]
";
    let added = r#"{ tick = 143, event = "hit", attacker = "shot", victim = "far", damage = 4, knockback = [0, 0], hitstun = 0 },"#;
    let after = before
        .replace("damage = 5", "damage = 4")
        .replace("[40, 0]", "[41, 0]")
        .replace("{ tick = 50, event = 'wall' }, ", "")
        .replace("{ tick = 200", &format!("{added}\n  {{ tick = 200"));
    let mut lab = Driver::on(&format!("{RANGE}{before}"));
    lab.click("Expect these events");
    assert_eq!(lab.text(), format!("{RANGE}{after}"));
    ["2 to look at", "The died on tick 143 is forbidden.", "x is 60, not { max = 9 }"]
        .into_iter()
        .for_each(|text| lab.sees(text));
    assert!(!lab.shows("Expect these events"));
}

#[test]
fn entries_under_headers_keep_their_comments_and_a_sensor_its_entry() {
    let zone = RANGE.replace(
        "actors = [",
        "actors = [\n  { name = 'zone', at = [30, 0], sensor = [{ circle = [0, 0, 1] }] },",
    );
    let entries = "# One.\n[[expect]] # Two.\nevent = 'wall' # Three.\n\n[[expect]]\ntick = 9\nevent = 'enter' # Four.\n";
    let mut lab = Driver::on(&format!("{zone}{entries}"));
    lab.click("Expect these events");
    lab.sees("It goes as expected.");
    let kept = ["# One.", "# Two.", "# Three.", "tick = 1\nevent = 'enter' # Four."];
    assert!(kept.iter().all(|text| lab.text().contains(text)), "{}", lab.text());
}

#[test]
fn every_case_of_the_rules_opens_and_goes_as_expected() {
    let crates = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let groups =
        crates.join("hitstop-files/tests/cases").read_dir().unwrap().map(|group| group.unwrap().path());
    let mut cases: Vec<_> =
        groups.flat_map(|group| group.read_dir()).flatten().map(|case| case.unwrap().path()).collect();
    cases.retain(|case| hitstop_files::Document::read(case).is_ok_and(|case| case.expect.is_some()));
    assert!(cases.len() > 40);
    let mut lab = Driver::on(RANGE);
    for case in cases {
        lab.reopen(&case);
        assert!(lab.shows("It goes as expected."), "{}", case.display());
    }
}

#[test]
fn an_actor_is_dragged_to_where_it_starts() {
    let mut lab = Driver::on(RANGE);
    lab.drag([150., 0.], [110., 0.]);
    assert_eq!(lab.text(), RANGE.replace("[150, 0]", "[110, 0]"));
    lab.sees("103 far dies");
    lab.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(lab.text(), RANGE);
}

#[test]
fn an_attack_that_touches_nothing_says_how_far_short() {
    Driver::on(&RANGE.replace("ticks = 200", "ticks = 20")).sees("3 short");
}

#[test]
fn a_stretch_of_a_recording_is_saved_as_a_test() {
    let mut game = Scenario::<hitstop::Dim2>::new(Asset::parse(RANGE, "range.toml").unwrap()).unwrap();
    game.world_mut().record(1 << 20).unwrap();
    (0..200).for_each(|_| _ = game.step().unwrap());
    let bytes = game.catalog().recording(game.world()).unwrap().to_bytes();

    let mut lab = Driver::among(&[("game.hitrec", &bytes)]);
    lab.click("143 far#1 dies");
    lab.click("Start here");
    ["Tick 1 of 58", "1 far#1 dies"].into_iter().for_each(|text| lab.sees(text));
    lab.click("End here");
    lab.click("Expect these events");
    lab.press(Modifiers::COMMAND, Key::S);
    lab.fill_path("kill.toml");
    assert!(lab.on_disk("kill.toml").contains(r#"{ tick = 1, event = "died", victim = "far#1" }"#));
    assert_eq!((lab.mismatches("kill.toml"), std::fs::read(lab.path("game.hitrec")).unwrap()), (0, bytes));
}
