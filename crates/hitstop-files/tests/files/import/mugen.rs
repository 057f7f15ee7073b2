use hitstop_files::Document;

use super::Files;

pub(super) const DEF: &str =
    "[Info]\nlocalcoord = 640, 480\n[Files]\ncns = a.cns\nst = a.cns\nanim = a.air\n";
/// Four elements of two ticks, of which the last three can hit.
pub(super) const AIR: &str =
    "[Begin Action 1]\n0,0,0,0,2\nClsn1Default: 1\nClsn1[0] = 0,-8,20,0\n0,0,0,0,2\n0,0,0,0,2\n0,0,0,0,2\n";
pub(super) const CNS: &str = "[Size]\nxscale = 3\n[Statedef 7]\nanim = 1
[State 7, first]\ntype = HitDef\ntrigger1 = Time = 0\ndamage = 20, 2 ; chip\npausetime = 5, 6\nguardflag = L
ground.hittime = 1 + 11\nground.slidetime = 9\nground.velocity = -4, -2\npriority = 3, Hit
[State 7, second]\ntype = HitDef\ntrigger1 = AnimElem = 4\ndamage = 30\nguard.hittime = 7\n";
pub(super) const ZSS: &str = "[StateDef 7; anim: 1;] # {
if time = 0 { hitDef{damage: 20, 2; pausetime: 5, 6; guardflag: L; ground.hittime: 1 + 11;
  ground.slidetime: 9; ground.velocity: -4, -2; priority: 3, Hit} }
else if animElem = 4 { hitDef{damage: 30; guard.hittime: 7;} }
let x = 1; for i = 0; 3; 1 { text{text: \"}#\"} }";

const MOVES: &str = r#"y = "down"
[moves.1]
frames = 8
replaces = ["hurt"]
hit = [{ frames = [3, 8], rect = [0, -4, 30, 0], sweep = false }]
[moves.7]
frames = 8
replaces = ["hurt"]
hit = [
  { frames = [3, 6], rect = [0, -4, 30, 0], sweep = false, damage = 20, chip = 2, hitstop = [5, 6], hitstun = 12, blockstun = 9, knockback = [2, -1], tags = ["low"], trade_rank = 3, block_knockback = [2, 0], air_knockback = [0, 0], gain.power = 14, block_gain.power = 7, drain.power = -12, block_drain.power = -6 },
  { frames = [7, 8], rect = [0, -4, 30, 0], sweep = false, group = 1, damage = 30, blockstun = 7, unblockable = true, trade_rank = 4, gain.power = 21, block_gain.power = 10, drain.power = -18, block_drain.power = -9 },
]"#;

impl Files {
    /// For a character: requires that it has just these moves, whatever its actor is.
    #[track_caller]
    pub(super) fn assert_moves(&self, expected: &str) {
        let expected = Document::parse(&format!("format = 1\n{expected}"), "expected.toml").unwrap();
        let mut found = self.import("").document;
        (found.actors, found.terrain) = (Vec::new(), Vec::new());
        assert!(found == expected, "found:\n{}\nexpected:\n{}", found.to_toml(), expected.to_toml());
    }
}

pub(super) fn character(states: &str) -> Files {
    Files::new("a.def", DEF).with("a.air", AIR).with("a.cns", states)
}

pub(super) fn in_zss(states: &str) -> Files {
    character("[Size]\nxscale = 3")
        .with("a.def", DEF.replace("st = a.cns", "st = a.zss"))
        .with("a.zss", states)
}

/// The first frame, group and damage of each hitbox of move 1.
fn hits(files: &Files) -> Vec<(u32, u32, Option<f32>)> {
    let moves = files.import("").document.moves;
    moves["1"]
        .boxes
        .hit
        .iter()
        .map(|hit| (hit.frames.unwrap()[0], hit.group.unwrap_or(0), hit.damage))
        .collect()
}

#[test]
fn a_state_gives_its_values_to_its_action_in_either_language() {
    character(CNS).assert_moves(MOVES);
    in_zss(ZSS).assert_moves(MOVES);
    assert_eq!(in_zss(ZSS).watched(), ["a.def", "a.zss", "a.cns", "a.air"]);
}

#[test]
fn files_from_windows_give_the_same() {
    let windows = |text: &str| format!("\u{feff}{}", text.to_uppercase().replace('\n', "\r\n"));
    let def = windows(&DEF.replace("= a.", "= data\\a."));
    Files::new("a.def", def)
        .with("Data/a.Air", windows(AIR))
        .with("Data/a.cns", windows(CNS))
        .assert_moves(MOVES);
}

#[test]
fn a_character_for_ikemen_is_stunned_as_long_on_block_as_on_hit() {
    let files = character(CNS).with("a.def", DEF.replace("[Files]", "ikemenversion = 0.99\n[Files]"));
    assert_eq!(files.import("").document.moves["7"].boxes.hit[0].blockstun, Some(12));
}

#[test]
fn triggers_arm_on_the_right_frames() {
    let cases: [(&str, &[u32]); 12] = [
        ("trigger1 = Time = 3", &[4]),
        ("trigger1 = !time", &[3]),
        ("trigger1 = AnimElem = 3, 1", &[6]),
        ("trigger1 = AnimElem = 4, >= 0", &[7, 8]),
        ("trigger1 = AnimElemTime(4) = -2", &[5]),
        ("trigger1 = AnimTime = -1", &[8]),
        ("trigger1 = time = (3, 5] || (animelem = 4 && !(time < 6))", &[5, 6, 7]),
        ("trigger1 = time = 3\ntrigger2 = time = 5\ntrigger4 = time = 7", &[4, 6]),
        ("triggerall = time > 3\ntrigger1 = time = 3\ntrigger2 = time = 5", &[6]),
        ("trigger1 = time >= 4\npersistent = 0", &[5]),
        ("trigger1 = time = 4\ntrigger2 = 0\ntrigger2 = var(1)", &[5]),
        ("trigger1 = AnimElem = 9", &[]),
    ];
    for (triggers, frames) in cases {
        let files = character(&format!("[Statedef 1]\nanim = 1\n[State]\ntype = HitDef\n{triggers}"));
        let expected: Vec<_> = frames.iter().zip(0..).map(|(&frame, group)| (frame, group, None)).collect();
        assert_eq!(hits(&files), expected, "{triggers}");
    }
}

#[test]
fn what_depends_on_the_match_is_left_out_with_its_line() {
    let files = in_zss(
        "[StateDef 1; anim: 1;]
if time = 0 { hitDef{damage: life / 2, 3; sparkno: 1} }
if animElem = 3 { hitDef{damage: 5} }
if animElem = 4 && var(1) { hitDef{damage: 9} }
if moveHit { changeAnim{value: 2} projectile{} }
[Function Blow()] hitDef{}
[StateDef 2; anim: var(2);] hitDef{}
[StateDef 1; anim: 1;] hitDef{}",
    );
    assert_eq!(hits(&files), [(3, 0, None), (5, 1, Some(5.0)), (7, 1, None)]);
    assert_eq!(files.import("").document.moves["1"].boxes.hit[0].chip, Some(3.0));
    assert_eq!(
        files.notes(""),
        "a.air: the actor has no `idle`, and so no hurtbox, since there is no action 0
a.zss:2: `damage = life / 2, 3` left out, where it is computed
a.zss:2: left out of every HitDef: sparkno
a.zss:4: HitDef depends on `var(1)`: its boxes have only the values shared by all that may be armed
a.zss:5: ChangeAnim left out: the move plays action 1 through
a.zss:5: Projectile left out
a.zss:6: HitDef left out, since it is not in the state of one move
a.zss:7: HitDef left out, since its state's `anim` is not the plain number of an action
a.zss:8: HitDef left out, since its state is defined earlier too
"
    );
}

#[test]
fn a_state_does_not_take_the_name_of_another_action() {
    let moves =
        character(CNS).with("a.air", format!("{AIR}[Begin Action 7]\n0,0,0,0,3")).import("").document.moves;
    assert_eq!((moves["7"].frames, moves["state-7"].frames), (3, 8));
}

#[test]
fn missing_and_broken_files_are_named() {
    assert_eq!(Files::new("a.def", DEF).refusal(""), "a.def:6: `anim` names `a.air`, which is not there");
    assert!(Files::new("a.def", DEF).with("a.air", AIR).notes("").contains("a.def:5: `a.cns` left out"));
    assert_eq!(character("[Size]\nyscale = 0").refusal(""), "a.cns:2: `yscale` is `0`, not a number above 0");
    assert_eq!(
        in_zss("[StateDef 1]\nif a {\n[StateDef 2]").refusal(""),
        "a.zss:3: a `{` before this is not closed"
    );
    assert!(in_zss(&"if a {".repeat(100_000)).refusal("").contains("nested past the limit"));
    let brackets = format!("[StateDef 1; anim: 1] if {} {{ hitDef{{}} }}", "(".repeat(100_000));
    assert!(in_zss(&brackets).notes("").contains("a very long trigger"));
}

#[test]
fn numbers_are_read_as_the_engine_reads_them() {
    let states = CNS
        .replace("xscale = 3", "xscale = 3/4")
        .replace("anim = 1", "anim = 2 - 1")
        .replace("20, 2", "20.9, 2.5");
    let states = states.replace("[Statedef 7]", "[Statedef 7 jab]").replace("Time = 0", "Time = 1 - 1.0");
    character(&format!("{states}\x1a\0\0")).with("a.def", DEF.replace("640,", "640px,")).assert_moves(MOVES);
}

#[test]
fn the_command_file_gives_way_to_the_files_of_states_and_may_be_zss() {
    let def = format!("{DEF}cmd = a.cmd");
    character(CNS).with("a.def", &def).with("a.cmd", CNS.replace("30", "99")).assert_moves(MOVES);
    character("[Size]\nxscale = 3").with("a.def", &def).with("a.cmd.zss", ZSS).assert_moves(MOVES);
}

#[test]
fn a_held_element_lasts_until_the_last_hitdef_comes_due() {
    let cases: [(&str, &[u32], u32); 4] = [
        ("time = 2", &[3], 7),
        ("time = 9 || time = 20", &[10, 21], 21),
        ("animelem = 4, 5", &[12], 12),
        ("!(time < 30)", &[31], 31),
    ];
    for (trigger, frames, length) in cases {
        let files =
            character(&format!("[Statedef 1]\nanim = 1\n[State]\ntype = HitDef\ntrigger1 = {trigger}"))
                .with("a.air", format!("{}-1", AIR.trim_end_matches("2\n")));
        let expected: Vec<_> = frames.iter().zip(0..).map(|(&frame, group)| (frame, group, None)).collect();
        let entry = &files.import("").document.moves["1"];
        assert_eq!((hits(&files), entry.frames, entry.hold), (expected, length, true), "{trigger}");
    }
}

#[test]
fn nothing_hits_in_an_idle_state() {
    let idle = "[Statedef 1]\nanim = 1\nmovetype = I\n[State]\ntype = HitDef\ntrigger1 = time = 0\n";
    assert!(hits(&character(idle)).is_empty() && character(idle).notes("").contains("`movetype = I`"));
    let roused = format!("{idle}[State]\ntype = StateTypeSet\ntrigger1 = 1\nmovetype = A");
    assert_eq!(hits(&character(&roused)), [(3, 0, None)]);
}
