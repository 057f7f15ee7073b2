use serde_json::json;

use crate::{SPELLS, hitstop, hitstop_on, into_closed_pipe};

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

#[test]
fn the_log_tells_of_tries_cues_and_spawned_actors() {
    let output = hitstop_on(&["run", "--rollback", "3"], SPELLS);
    let lines: Vec<_> =
        output.out.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect();
    for part in [
        "2 actors, 30 ticks",
        "1 try mage cast",
        "refused mage roll, busy: no open window",
        "3 cue mage fire, frame 3 of cast",
        "spawned mage → bolt#1",
        "dodged bolt#1 → thief",
        "10 finished mage cast",
        "removed bolt#1",
        "hit bolt#2 → thief 4 damage",
        "credited to mage, props {\"fx\":1}",
    ] {
        assert!(lines.iter().any(|line| line.contains(part)), "no {part:?} in\n{}{}", output.out, output.err);
    }
    assert_eq!(lines[lines.len() - 2..], ["mage 1 0 0", "thief 0 1 4 5 of 9"]);
    let states = hitstop_on(&["run", "--json", "--state"], SPELLS).json();
    let has = |name: &str| states.iter().any(|line| line["event"] == "state" && line["actor"] == name);
    assert_eq!(["bolt#1", "bolt", "spare"].map(has), [true, false, false]);
}

#[test]
fn a_spawned_actor_that_is_struck_has_a_row() {
    let text = "ticks = 2
        moves.call = { frames = 1, cues = [{ frame = 1, spawn = { actor = 'imp', at = [50, 0] } }] }
        script = [{ tick = 1, actor = 'witch', play = 'call' }]
        actors = [
          { name = 'witch' },
          { name = 'imp', placed = false, health = 5, hurt = [{ circle = [0, 0, 2] }] },
          { name = 'trap', at = [50, 0], hit = [{ circle = [0, 0, 2], damage = 2 }] },
        ]";
    let out = hitstop_on(&["run"], text).out;
    assert_eq!(
        Vec::from_iter(out.lines().last().unwrap().split_whitespace()).join(" "),
        "imp#1 0 1 2 3 of 5"
    );
}

#[test]
fn the_log_tells_of_meters_stuns_and_holds() {
    let throw = "ticks = 3
        moves.toss = { frames = 1, hit = [{ circle = [0, 0, 9] }] }
        script = [{ tick = 2, actor = 'b', try = 'toss' }]
        actors = [
          { name = 'a', hit = [{ circle = [0, 0, 9], drain.poise = 9, grab.play = 'toss' }] },
          { name = 'b', hurt = [{ circle = [0, 0, 1] }], meters.poise.max = 5, reactions = [{}] },
        ]";
    let log = hitstop_on(&["run", "--state"], throw).out;
    let lines = [
        "emptied   b      poise",
        "grabbed   a → b",
        "held: it is",
        "combo 2",
        "released  a → b",
        "recovered b",
        "stunned, poise 0",
    ];
    assert!(lines.iter().all(|line| log.contains(line)), "{log}");
}
