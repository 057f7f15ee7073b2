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
