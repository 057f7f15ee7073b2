use serde_json::json;

use crate::{hitstop, hitstop_on, into_closed_pipe};

const POKE: &str = "ticks = 3
    actors = [
      { name = 'a', at = [0.1, 0], facing = 'left', hurt = [{ circle = [0, 0, 1] }], hit = [{ ray = [0, 0, 9, 0], damage = 0.1, knockback = [0, 2] }] },
      { name = 'b', at = [-5.2, 0], health = 1.1, hurt = [{ circle = [0, 0, 0.3], multiplier = 3 }] },
    ]";

#[test]
fn json_has_clean_numbers() {
    let output = hitstop_on(&["run", "--json", "--state"], POKE);
    let start = r#"{"tick":1,"event":"hit","attacker":"a","victim":"b","owner":"a","life":"b","hitbox":null,"box":null,"damage":0.3,"knockback":[0,2],"point":[-4.9,0],"normal":[1,0],"#;
    assert!(output.out.starts_with(start), "{output:?}");
    let lines = output.json();
    assert_eq!((lines.len(), &lines[2]["actor"], &lines[2]["health"]), (7, &json!("b"), &json!(0.8)));
}

#[test]
fn the_log_tells_a_miss_once_and_never_of_an_actor_against_itself() {
    let misses = |args| hitstop_on(args, POKE).out.lines().filter(|line| line.contains("miss")).count();
    assert_eq!(
        [misses(&["run"]), misses(&["run", "--explain"]), misses(&["run", "--explain", "--json"])],
        [0, 1, 5]
    );
}

#[test]
fn unusable_input_is_quoted_and_gives_status_2() {
    let output = hitstop_on(&["run"], "ticks = 1\nhistroy = 4");
    assert_eq!((output.status, output.out.as_str()), (2, ""));
    for words in [".toml:3:1: unknown key", "histroy = 4", "did you mean `history`?"] {
        assert!(output.err.contains(words), "{output:?}");
    }
    assert_eq!(hitstop(&["run", "missing.toml"]).status, 2);
    assert!(hitstop_on(&["run"], "").err.contains("no `ticks`"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for args in [&["run"][..], &["run", "--json", "--state"]] {
        assert_eq!(into_closed_pipe(args, &POKE.replace("ticks = 3", "ticks = 500")), (0, String::new()));
    }
}
