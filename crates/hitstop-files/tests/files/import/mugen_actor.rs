//! A character as an actor, in fights against itself.

use hitstop_files::Asset;
use hitstop_files::document::ShapeEntry;

use super::Files;
use super::cases::verify;

pub(super) const DEF: &str = "[Files]\ncns = a.cns\nst = a.cns\ncmd = a.cmd\nanim = a.air\n";
/// A jab, a launcher that costs power, a throw and a jumping attack.
pub(super) const CNS: &str = "[Data]\nlife = 100\npower = 500\nairjuggle = 5\nliedown.time = 9
[Size]\nground.back = 8\nground.front = 10\nheight = 50\n[Movement]\nyaccel = .5\nstand.friction = .75
[Statedef 200]\nanim = 200\njuggle = 2\npoweradd = 5
[State]\ntype = HitDef\ntrigger1 = time = 0\nattr = S, NA\ndamage = 10, 1\nguardflag = H\nground.hittime = 9
guard.hittime = 3\nground.velocity = -1\nguard.velocity = -2\nair.velocity = 0, -3\ngetpower = 30\ngivepower = 4, 1
[Statedef 300]\nanim = 200
[State]\ntype = SuperPause\ntrigger1 = time = 0\npoweradd = -100
[State]\ntype = HitDef\ntrigger1 = time = 0\nattr = S, HA\ndamage = 20\nground.velocity = 0, -4\nfall = 1
[Statedef 600]\nanim = 600\ntype = A\nphysics = A\n[State]\ntype = HitDef\ntrigger1 = time = 0\nattr = A, NA
[Statedef 800]\nanim = 200
[State]\ntype = HitDef\ntrigger1 = time = 0\nattr = S, NT\nhitflag = M-\np1stateno = 810\np2stateno = 820\np2facing = 1
[Statedef 810]\nanim = 810
[State]\ntype = TargetBind\ntrigger1 = time < 2\npos = 20\n[State]\ntype = TargetBind\ntrigger1 = time >= 2\npos = -20, -30
[State]\ntype = TargetLifeAdd\ntrigger1 = time = 4\nvalue = -35\n[State]\ntype = TargetState\ntrigger1 = time = 4\nvalue = 821
[State]\ntype = ChangeState\ntrigger1 = animtime = 0\nvalue = 0
[Statedef 820]\nmovetype = H\n[State]\ntype = ChangeAnim2\ntrigger1 = time = 0\nvalue = 5050
[Statedef 821]\nmovetype = H\nvelset = 3, -2\n";
pub(super) const CMD: &str = r#"[Statedef -1]
[State]
type = VarSet
trigger1 = 1
var(3) = ctrl && statetype != A || stateno = 200 && movehit
[State]
type = ChangeState
value = 300
trigger1 = command = "qcf" && power >= 100 && var(3)
[State]
type = ChangeState
value = 200
trigger1 = command = "x" && ctrl && statetype = S
[State]
type = ChangeState
value = 600
trigger1 = command = "x" && ctrl && statetype = A
[State]
type = ChangeState
value = 800
trigger1 = command = "y" && ctrl && statetype = S
"#;

/// Attacks hit on the second of their four frames.
pub(super) fn air() -> String {
    let body = "Clsn2Default: 1\nClsn2[0] = -10,-50,10,0";
    let attack = |number, last| {
        format!(
            "[Begin Action {number}]\n{body}\n0,0,0,0,1\nClsn1: 1\nClsn1[0] = 0,-90,60,0\n0,0,0,0,1\n0,0,0,0,{last}\n"
        )
    };
    let others = [0, 11, 47, 130, 150, 810, 5000, 5020, 5030, 5050, 5110, 5120, 5150];
    let others = others.map(|number| format!("[Begin Action {number}]\n{body}\n0,0,0,0,8\n"));
    others.concat() + &attack(200, 2) + &attack(600, -1)
}

fn fighter() -> Files {
    Files::new("a.def", DEF).with("a.air", air()).with("a.cns", CNS).with("a.cmd", CMD)
}

fn asset(files: &Files, text: &str) -> Asset {
    Asset::parse(&format!("format = 1\nticks = 60\nuse.it = {:?}\n{text}", files.first), "f.toml").unwrap()
}

/// Requires that a fight meets its expectations, both with the character and with its import as TOML. `p1` starts with
/// power for one launcher, `p2` has the keys of `victim`, and a try is its tick, actor and move.
#[track_caller]
fn fight(victim: &str, tries: &[(u32, &str, u32)], expect: &[&str]) {
    let tries = tries
        .iter()
        .map(|(tick, actor, it)| format!("{{ tick = {tick}, actor = '{actor}', try = 'it.{it}' }}"));
    let text = format!(
        "script = [{}]\nexpect = [{{ {} }}]
        [[actors]]\nname = 'p1'\nextends = 'it.a'\nmeters.power.start = 100
        [[actors]]\nname = 'p2'\nextends = 'it.a'\nfacing = 'left'\nat = [30, 0]\n{victim}",
        Vec::from_iter(tries).join(", "),
        expect.join(" }, { "),
    );
    let original = fighter();
    let written = Files::new("a.toml", original.import("").document.to_toml());
    for files in [original, written] {
        let mismatches = verify(asset(&files, &text)).unwrap();
        assert!(mismatches.is_empty(), "{mismatches:#?}");
    }
}

#[test]
fn constants_make_the_actor_and_lengths_follow_every_scale() {
    let body = |files: &Files, options| {
        let actor = files.import(options).document.actors.remove(0);
        let mover = actor.mover.unwrap();
        assert_eq!((&actor.name[..], actor.placed, actor.health), ("a", Some(false), Some(100.0)));
        (mover.rect, mover.gravity, mover.friction, actor.boxes.push[0].shape.clone())
    };
    let expected =
        ([-8., -50., 8., 0.], Some(0.5), Some(vec![0.25, 0.]), ShapeEntry::Rect([-8., -50., 10., 0.]));
    assert_eq!(body(&fighter(), ""), expected);
    let large = fighter().with("a.def", format!("{DEF}[Info]\nlocalcoord = 640, 480"));
    assert_ne!(body(&large, ""), expected);
    assert_eq!(body(&large, "scale = 2"), expected);
    for name in ["800", "810"] {
        let [one, other] = [(&fighter(), ""), (&large, "scale = 2")].map(|(it, options)| it.import(options));
        assert_eq!(one.document.moves[name], other.document.moves[name]);
    }
}

#[test]
fn a_constant_that_makes_no_sense_is_listed_and_gets_the_default() {
    let files = fighter().with("a.cns", "[Data]\nlife = -3\nattack = 120\n[Movement]\nstand.friction = x");
    assert_eq!(files.import("").document.actors[0].health, Some(1000.0));
    for note in
        ["a.cns:2: `life = -3` left out", "a.cns:3: `attack = 120` left out", "a.cns:5: `stand.friction"]
    {
        assert!(files.notes("").contains(note), "{}", files.notes(""));
    }
}

#[test]
fn the_ground_comes_only_to_a_file_that_has_the_actor_and_no_level() {
    let (files, actor) = (fighter(), "actors = [{ name = 'p1', extends = 'it.a' }]");
    let grounds =
        |files, text: &str| asset(files, text).document().terrain.iter().filter(|it| it.fallback).count();
    assert_eq!(grounds(&files, actor), 1);
    assert_eq!(grounds(&files, "actors = [{ name = 'p1', idle = 'it.0' }]"), 0);
    assert_eq!(grounds(&files, &format!("{actor}\nterrain = [{{ rect = [0, -9, 9, -8] }}]")), 0);
    assert_eq!(grounds(&files, &format!("{actor}\ntilemaps = [{{ tile = 8, rows = ['#'] }}]")), 0);
    let tuned =
        format!("format = 1\nuse.it = {:?}\nactors = [{{ name = 'a', extends = 'it.a' }}]", files.first);
    assert_eq!(grounds(&Files::new("tuned.toml", tuned), actor), 1);
}

#[test]
fn a_hit_stuns_and_gives_power_to_both() {
    fight(
        "",
        &[(1, "p1", 200)],
        &[
            "tick = 2, event = 'hit', damage = 10",
            "tick = 3, event = 'state', actor = 'p1', meters.power = 135",
            "tick = 3, event = 'state', actor = 'p2', move = 'it.hit-standing', health = 90, meters.power = 4",
            "tick = 11, event = 'recovered'",
        ],
    );
}

#[test]
fn a_crouch_and_a_guard_have_reactions_of_their_own() {
    let tries = |stance| [(1, "p2", stance), (1, "p1", 200)];
    fight("", &tries(11), &["event = 'hit'", "tick = 3, event = 'state', move = 'it.hit-crouching'"]);
    fight(
        "",
        &tries(130),
        &[
            "event = 'block', damage = 1, knockback = [2, 0]",
            "tick = 3, event = 'state', actor = 'p1', meters.power = 120",
            "tick = 3, event = 'state', move = 'it.block-standing', meters.power = 1",
            "tick = 5, event = 'recovered'",
        ],
    );
}

#[test]
fn a_launched_victim_is_juggled_until_its_points_run_out_and_then_gets_up() {
    fight(
        "",
        &[(1, "p1", 300), (5, "p1", 200), (9, "p1", 200), (13, "p1", 200)],
        &[
            "tick = 2, event = 'hit', combo = 1",
            "tick = 6, event = 'hit', combo = 2, knockback = [0, 3]",
            "tick = 10, event = 'hit', combo = 3",
            "tick = 14, event = 'state', move = 'it.falling', meters.juggle = 1",
            "event = 'state', move = 'it.lying', meters.juggle = 5",
            "event = 'state', move = 'it.getting-up'",
            "tick = 60, event = 'state', actor = 'p2', move = 'it.0'",
            "event = 'refused', never = true",
        ],
    );
}

#[test]
fn tries_are_refused_as_the_commands_refuse_them() {
    let hits = ["tick = 2, event = 'hit'", "tick = 4, event = 'hit', combo = 2"];
    fight("", &[(1, "p1", 200), (3, "p1", 300)], &hits);
    let blocked = ["event = 'block'", "event = 'refused', reason = 'busy'"];
    fight("", &[(1, "p2", 130), (1, "p1", 200), (3, "p1", 300)], &blocked);
    fight("", &[(1, "p2", 300)], &["event = 'refused', reason = 'cost'"]);
    fight("", &[(1, "p1", 600)], &["event = 'refused', reason = 'stance'"]);
    fight("", &[(1, "p1", 810)], &["event = 'refused', reason = 'busy'"]);
}

#[test]
fn a_jumping_attack_ends_on_landing_and_cannot_be_thrown() {
    fight(
        "velocity = [0, 5]\nscale = 0.1",
        &[(2, "p2", 600), (5, "p1", 800)],
        &["event = 'state', move = 'it.landing'", "tick = 60, event = 'state', actor = 'p2', move = 'it.0'"],
    );
}

#[test]
fn a_throw_carries_hurts_and_flings_its_victim() {
    fight(
        "",
        &[(1, "p1", 800)],
        &[
            "tick = 2, event = 'hit', damage = 0",
            "tick = 3, event = 'state', move = 'it.thrown-5050', at = [20, 0]",
            "tick = 7, event = 'state', actor = 'p2', at = [-20, 30]",
            "tick = 7, event = 'hit', damage = 35",
            "tick = 8, event = 'released'",
            "event = 'state', move = 'it.lying', x = { max = -25 }",
        ],
    );
    let unsure = fighter().with("a.cns", CNS.replace("p2facing = 1", ""));
    assert!(unsure.import("").document.moves["800"].boxes.hit[0].grab.is_none());
    assert!(unsure.notes("").contains("do not say which way the victim flies"));
}

#[test]
fn the_dead_lie_down() {
    let end = "tick = 60, event = 'state', actor = 'p2', move = 'it.dead'";
    fight("health = 5", &[(1, "p1", 200)], &["event = 'hit'", "event = 'died'", end]);
    let flight = "tick = 5, event = 'state', move = 'it.dying'";
    fight("health = 5", &[(1, "p1", 300)], &["event = 'hit'", "event = 'died'", flight, end]);
}
