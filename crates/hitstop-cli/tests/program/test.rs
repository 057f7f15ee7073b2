use crate::{DUEL, Folder, hitstop, hitstop_on, into_closed_pipe};

const WRONG: &str = "ticks = 1
    expect = [{ tick = 1, event = 'hit', victim = 'b', damage = 4 }]
    actors = [{ name = 'a', hit = [{ circle = [0, 0, 1], damage = 5 }] }, { name = 'b', hurt = [{ circle = [0, 0, 1] }] }]";

#[test]
fn a_failure_shows_expected_beside_actual() {
    let output = hitstop_on(&["test", DUEL], WRONG);
    let sides = r#".toml:3:15
  expected  { tick = 1, event = "hit", victim = "b", damage = 4 }
  actual    { tick = 1, event = "hit", victim = "b", damage = 5 }"#;
    assert!(output.out.contains(sides) && output.out.ends_with("1 passed, 1 failed\n"), "{output:?}");
    assert_eq!(output.status, 1);
}

#[test]
fn the_worst_file_gives_the_status() {
    assert_eq!(hitstop(&["test", DUEL]).status, 0);
    let output = hitstop_on(&["test", "missing.toml", DUEL], WRONG);
    assert!(output.status == 2 && output.out.ends_with("1 passed, 1 failed, 1 unusable\n"), "{output:?}");
}

#[test]
fn a_closed_pipe_does_not_hide_a_failure() {
    assert_eq!(into_closed_pipe(&["test", DUEL], WRONG), (1, String::new()));
}

#[test]
fn a_forbidden_event_and_a_position_out_of_bounds_are_shown() {
    let text = "ticks = 2
        expect = [{ event = 'enter', never = true }, { tick = 2, event = 'state', actor = 'b', x = { min = 8, max = 12 } }]
        actors = [{ name = 'a', sensor = [{ circle = [0, 0, 9] }] }, { name = 'b', at = [2.5, 0], hurt = [{ circle = [0, 0, 1] }] }]";
    let output = hitstop_on(&["test"], text);
    let forbidden = r#"
  expected  { event = "enter", never = true }
  actual    { tick = 1, event = "enter", actor = "a", life = "b" }"#;
    let outside = r#"
  expected  { tick = 2, event = "state", actor = "b", x = { min = 8, max = 12 } }
  actual    { tick = 2, event = "state", actor = "b", x = 2.5 }"#;
    assert!(
        output.status == 1 && output.out.contains(forbidden) && output.out.contains(outside),
        "{output:?}"
    );
}

/// The jab lands on tick 3, for 7 and an advantage of +6.
const JAB: &str = "ticks = 20
script = [{ tick = 1, actor = 'a', play = 'jab' }]
moves.jab = { frames = 6, hit = [{ frames = [3, 3], rect = [0, 0, 30, 9], damage = 7, hitstun = 9 }] }
actors = [{ name = 'a' }, { name = 'b', at = [20, 0], hurt = [{ rect = [-5, 0, 5, 20] }] }]
";

#[test]
fn frame_advantage_can_be_expected_and_is_that_of_frames() {
    assert_eq!(hitstop_on(&["frames", "--json"], JAB).json()[0]["on_hit"], 6);
    let status = |advantage| {
        hitstop_on(&["test"], &format!("{JAB}expect = [{{ event = 'hit', advantage = {advantage} }}]")).status
    };
    assert_eq!([5, 6, 7].map(status), [1, 0, 1]);
}

#[test]
fn a_lost_hit_says_how_far_short_it_fell_or_why_it_passed() {
    for (change, cause) in [
        ("at = [37.5, 0]", "a's jab fell 2.5 short of b, on tick 3"),
        ("at = [20, 0], team = 1", "a's jab passed through b on tick 3: team"),
    ] {
        let text = JAB.replace("at = [20, 0]", change).replace("name = 'a'", "name = 'a', team = 1");
        let output = hitstop_on(&["test"], &format!("{text}expect = [{{ tick = 3, event = 'hit' }}]"));
        assert!(output.status == 1 && output.out.contains(cause), "{output:?}");
        assert!(hitstop_on(&["run"], &text).out.contains("whiff"));
        assert_eq!(hitstop_on(&["run", "--json"], &text).out, "");
    }
    assert!(!hitstop_on(&["run"], JAB).out.contains("whiff"));
}

#[test]
fn a_whiff_can_be_expected() {
    let text = JAB.replace("[20, 0]", "[37.5, 0]");
    let status =
        |gap| hitstop_on(&["test"], &format!("{text}expect = [{{ event = 'whiff', gap = {gap} }}]")).status;
    assert_eq!([2.5, 3.].map(status), [0, 1]);
}

#[test]
fn update_changes_only_the_values_that_differ() {
    let entries = "expect = [\n  # The opener.\n  { tick = 3, event = 'hit', damage = 5, advantage = 1 }, # Tuned.\n]\n";
    let old = format!("# A jab.\nformat = 1\n{JAB}{entries}");
    let new = old.replace("damage = 5, advantage = 1", "damage = 7, advantage = 6");
    let forms: [fn(&str) -> String; 3] =
        [str::to_owned, |text| text.replace('\n', "\r\n"), |text| format!("\u{feff}{text}")];
    for form in forms {
        let folder = Folder::new();
        std::fs::write(folder.path("jab.toml"), form(&old)).unwrap();
        assert!(folder.passes("test --update .").out.starts_with("updated"));
        assert_eq!(folder.read("jab.toml"), form(&new));
        assert!(folder.passes("test --update .").out.starts_with("ok"));
    }
}

#[test]
fn update_fills_in_expect_and_leaves_what_is_forbidden() {
    let folder = Folder::new();
    folder.write("jab.toml", JAB);
    folder.passes("test --update jab.toml");
    assert!(folder.read("jab.toml").contains(r#"{ tick = 3, event = "hit", attacker = "a", victim = "b""#));

    folder.write("never.toml", &format!("{JAB}expect = [{{ event = 'hit', never = true }}]"));
    assert_eq!(folder.run("test --update never.toml").status, 1);
    assert!(folder.read("never.toml").contains("{ event = 'hit', never = true }"));
}
