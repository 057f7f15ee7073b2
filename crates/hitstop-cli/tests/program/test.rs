use crate::{DUEL, hitstop, hitstop_on, into_closed_pipe};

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
