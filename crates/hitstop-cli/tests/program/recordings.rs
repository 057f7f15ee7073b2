//! Recordings, in each subcommand that opens one.

use std::fs;

use hitstop::{ActorDef, Events, Hitbox, Hurtbox, World2, World3, circle, sphere};
use serde_json::{Value, json};

use crate::{DUEL, Folder, SPELLS};

const MOVES: &str =
    "moves.jab = { frames = 6, hit = [{ frames = [3, 3], rect = [0, 0, 30, 9], damage = 7 }] }";
/// The first jab falls 5 short, and the second lands on tick 13.
const FIGHT: &str = "ticks = 20
    script = [
      { tick = 1, actor = 'a', play = 'jab' },
      { tick = 8, actor = 'b', at = [20, 0] },
      { tick = 11, actor = 'a', play = 'jab' },
    ]
    actors = [{ name = 'a' }, { name = 'b', at = [40, 0], health = 30, hurt = [{ rect = [-5, 0, 5, 20] }] }]";

impl Folder {
    /// Records a scenario as `NAME.hitrec`.
    fn record(&self, name: &str, text: &str) {
        self.write(&format!("{name}.toml"), text);
        self.passes(&format!("run {name}.toml --record {name}.hitrec"));
    }
}

fn with_fight() -> Folder {
    let folder = Folder::new();
    folder.record("fight", &format!("{MOVES}\n{FIGHT}"));
    folder
}

#[test]
fn a_recording_has_every_checksum_of_what_was_recorded() {
    let folder = Folder::new();
    folder.write("spells.toml", SPELLS);
    for file in ["spells.toml", fs::canonicalize(DUEL).unwrap().to_str().unwrap()] {
        let checksums = |args: &[&str]| {
            let output = folder.hitstop(&[&["run", "--json", "--checksums"], args].concat());
            assert_eq!((output.status, &*output.err), (0, ""));
            Vec::from_iter(output.json().into_iter().filter(|line| line["event"] == "checksum"))
        };
        let played = checksums(&[file]);
        assert!(played.len() >= 30);
        assert_eq!(checksums(&[file, "--rollback", "3", "--record", "it.hitrec", "--force"]), played);
        assert_eq!(checksums(&["it.hitrec"]), played);
        assert_eq!(checksums(&["it.hitrec", "--rollback", "5"]), played);
    }
}

#[test]
fn it_has_the_names_and_says_why_an_attack_missed() {
    let folder = with_fight();
    let lines = folder.passes("run fight.hitrec --json --explain").json();
    let whiff = json!({
        "tick": 6, "event": "whiff", "attacker": "a#1", "victim": "b#1",
        "move": "jab", "reason": "short", "gap": 5, "nearest": 3,
    });
    assert_eq!(lines[0], whiff);
    assert_eq!([&lines[1]["tick"], &lines[1]["attacker_move"]], [&json!(13), &json!("jab")]);
    assert!(folder.passes("render fight.hitrec -o fight.svg").err.contains("20 ticks"));
    assert!(folder.read("fight.svg").contains("b#1"));
}

#[test]
fn a_game_with_no_files_is_recorded_from_its_latest_ticks() {
    let (folder, mut world, mut events) = (Folder::new(), World3::new(), Events::new());
    world.record(20_000).unwrap();
    let kind = world.define_actor(ActorDef::new().hurt(Hurtbox::new(sphere([0.; 3], 1.)))).unwrap();
    let [a, _] = [0., 3.].map(|x| world.spawn(kind, [x, 0., 0.]).unwrap());
    for _ in 0..3000 {
        world.start_attack(a, 1, Hitbox::new(sphere([3., 0., 0.], 1.)).damage(2.)).unwrap();
        world.step(&mut events);
    }
    let recording = world.recording().unwrap();
    fs::write(folder.path("game.hitrec"), recording.to_bytes()).unwrap();
    let hits = folder.passes("run game.hitrec --json").json();
    assert!(hits.len() == recording.ticks().count() && (20..1000).contains(&hits.len()), "{}", hits.len());
    assert!(hits.iter().all(|hit| hit["attacker"] == "actor#1" && hit["damage"] == 2));
}

#[test]
fn a_stretch_is_a_test_of_the_moves_that_it_reloads() {
    let folder = with_fight();
    fs::create_dir(folder.path("tests")).unwrap();
    folder.passes("import fight.hitrec --ticks 10-15 -o tests/cut.toml");
    let cut = folder.read("tests/cut.toml");
    assert!(
        cut.contains(r#"{ tick = 4, event = "hit", attacker = "a#1""#) && cut.contains("ticks = 6"),
        "{cut}"
    );

    fs::write(folder.path("tests/cut.toml"), cut + "reload = ['../moves.toml']\n").unwrap();
    folder.write("moves.toml", MOVES);
    folder.passes("test tests");
    folder.write("moves.toml", &MOVES.replace("30", "12"));
    let output = folder.run("test tests");
    assert!(
        output.status == 1 && output.out.contains("a#1's jab fell 3 short of b#1, on tick 4"),
        "{output:?}"
    );
}

#[test]
fn diff_names_the_first_tick_and_field_of_a_desync() {
    let folder = with_fight();
    folder.record("same", &format!("{MOVES}\n{}", FIGHT.replace("ticks = 20", "ticks = 15")));
    assert!(folder.passes("diff fight.hitrec same.hitrec").out.contains("ticks 1 to 15"));

    folder.record("other", &format!("{MOVES}\n{}", FIGHT.replace("at = [20, 0]", "health = 29")));
    let output = folder.run("diff fight.hitrec other.hitrec --json");
    let [desync] = &output.json()[..] else { panic!("{output:?}") };
    assert_eq!((output.status, &desync["tick"], &desync["actor"]), (1, &json!(8), &json!("b#1")));
    assert!(desync["field"].is_string() && desync["values"][0] != desync["values"][1], "{desync}");
    assert_eq!(desync["definitions_differ"], Value::Bool(false));
}

#[test]
fn peers_whose_rings_begin_on_different_ticks_are_lined_up() {
    let folder = Folder::new();
    for (name, first, health) in [("a", 0, 9.), ("b", 6, 8.)] {
        let mut world = World2::new();
        let kind = world.define_actor(ActorDef::new().health(9.).hurt(Hurtbox::new(circle(0., 0., 1.))));
        let actor = world.spawn(kind.unwrap(), [0., 0.]).unwrap();
        for tick in 0..20 {
            world.record(if tick < first { 0 } else { 1 << 20 }).unwrap();
            world.set_health(actor, if tick < 10 { 9. } else { health }).unwrap();
            world.step(&mut Events::new());
        }
        fs::write(folder.path(&format!("{name}.hitrec")), world.recording().unwrap().to_bytes()).unwrap();
    }
    assert_eq!(
        folder.run("diff a.hitrec b.hitrec").out,
        "They desync on the game's tick 11, which is 11 of the first and 5 of the second.\n\
         `lives.health` of `actor#1` is 9 in the first, and 8 in the second.\n"
    );
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let folder = with_fight();
    let mut bytes = fs::read(folder.path("fight.hitrec")).unwrap();
    fs::write(folder.path("short.hitrec"), &bytes[..bytes.len() / 2]).unwrap();
    bytes[8] = 9;
    let (body, crc) = bytes.split_last_chunk_mut().unwrap();
    *crc = crc32fast::hash(body).to_le_bytes();
    fs::write(folder.path("later.hitrec"), bytes).unwrap();
    folder.write("late.toml", "recording = { path = 'fight.hitrec', from = 21 }");
    folder.write("mixed.toml", "recording.path = 'fight.hitrec'\nactors = [{ name = 'c' }]");
    folder.write("plain.toml", "recording.path = 'fight.toml'");
    for (command, cause) in [
        ("run short.hitrec", "short.hitrec"),
        ("run later.hitrec", "format 9"),
        ("run late.toml", "last tick is 20"),
        ("run mixed.toml", "`actors` comes from the `recording`"),
        ("run plain.toml", "recording"),
        ("run fight.toml --record fight.hitrec", "the file exists"),
        ("import fight.hitrec --ticks 30-40", "there is no tick 30"),
        ("import fight.toml --ticks 1-2", "only for a recording"),
        ("diff fight.hitrec fight.toml", "only with another"),
    ] {
        let output = folder.run(command);
        assert!(output.status == 2 && output.err.contains(cause), "{command}: {output:?}");
    }
}
