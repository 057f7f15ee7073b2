//! `VelSet`, `PosAdd`, `CtrlSet` and `NotHitBy`.

use hitstop::Dim2;
use hitstop_files::document::MoveEntry;
use hitstop_files::{Asset, Scenario};

use super::Files;
use super::mugen::{AIR, character, in_zss};

const CNS: &str = "[Size]\nxscale = 3\n[Statedef 1]\nanim = 1\ntype = S\nvelset = 0, 0
[State]\ntype = PosAdd\ntrigger1 = time = 0\nx = 4\ny = -8
[State]\ntype = PosAdd\ntrigger1 = time = [3, 5]\nx = 2
[State]\ntype = VelSet\ntrigger1 = AnimElem = 4\nx = 6
[State]\ntype = NotHitBy\ntrigger1 = time = 1\nvalue = SCA\ntime = 3
[State]\ntype = CtrlSet\ntrigger1 = time = 5\nvalue = 1";
const ZSS: &str = "[StateDef 1; anim: 1; type: S; velset: 0, 0;]
if time = 0 { posAdd{x: 4; y: -8} } else if time = [3, 5] { posAdd{x: 2} }
if animElem = 4 { velSet{x: 6} }
if time = 1 { notHitBy{value: SCA; time: 3} }
if time = 5 { ctrlSet{value: 1} }";

fn first_move(files: &Files) -> MoveEntry {
    files.import("").document.moves.swap_remove("1").unwrap()
}

fn state(parameters: &str, body: &str) -> Files {
    in_zss(&format!("[StateDef 1; anim: 1; {parameters}]\n{body}"))
}

fn windows(files: &Files) -> Vec<([u32; 2], bool)> {
    first_move(files).windows.iter().map(|window| (window.frames.unwrap(), window.invulnerable)).collect()
}

#[test]
fn constant_controllers_go_on_the_timeline_in_either_language() {
    // Only boxes are multiplied by `xscale`.
    let expected = r#"y = "down"
[moves.1]
frames = 8
replaces = ["hurt"]
hit = [{ frames = [3, 8], rect = [0, -4, 30, 0], sweep = false }]
cues = [{ frame = 1, velocity = [0, 0] }, { frame = 7, velocity = [3, 0] }]
motion = [{ frame = 1, at = [2, -4] }, { frame = 3, at = [2, -4] }, { frame = 6, at = [5, -4] }]
windows = [
  { name = "ctrl", frames = [6, 8], cancel = ["any"] },
  { name = "not_hit_by", frames = [2, 4], invulnerable = true },
]"#;
    character(CNS).assert_moves(expected);
    in_zss(ZSS).assert_moves(expected);
}

#[test]
fn a_hop_goes_up_and_forward_in_a_file_whose_y_is_up() {
    let files = state("type: A;", "if time = 0 { posAdd{x: 4; y: -8} } if time = 2 { velSet{x: 2; y: -6} }");
    let text = format!(
        "format = 1\nticks = 4\nuse.it = {:?}
        actors = [{{ name = 'a', facing = 'left' }}]\nscript = [{{ tick = 1, actor = 'a', play = 'it.1' }}]",
        files.first
    );
    let mut scenario = Scenario::<Dim2>::new(Asset::parse(&text, "f.toml").unwrap()).unwrap();
    let path = [(); 4].map(|()| {
        scenario.step().unwrap();
        scenario.world().world_position(scenario.actor("a").unwrap()).unwrap()
    });
    assert_eq!(path, [[-2., 4.], [-2., 4.], [-3., 7.], [-4., 10.]]);
}

#[test]
fn what_is_not_certain_is_left_out_with_a_note() {
    let cases = [
        ("", "if time = 1 { posAdd{x: var(1)} }", "a.zss:2: PosAdd left out, since `x = var(1)` is computed"),
        ("", "if moveHit { ctrlSet{value: 1} }", "CtrlSet left out where it depends on `movehit`"),
        ("", "if time = 99 { velSet{x: 1} }", "no frame of action 1 runs it"),
        ("", "if time = 1 { velSet{x: 1; redirectid: 5} }", "since it has `redirectid`"),
        ("type: A;", "if time = 1 { velSet{x: 1} }", "only x or only y"),
        ("", "if time = 1 { velSet{y: -1} }", "only x or only y"),
        ("velset: vel x, 0;", "", "`velset = vel x, 0` left out"),
        ("", "velMul{x: 0.5}", "VelMul left out"),
        ("", "notHitBy{attr: SCA}", "no `value` or `value2`"),
        ("", "[StateDef 2; anim: 1;] posAdd{x: 1}", "plays an action of another number"),
    ];
    for (parameters, body, words) in cases {
        let (files, plain) = (state(parameters, body), state("", ""));
        assert!(files.notes("").contains(words), "{body}: {}", files.notes(""));
        assert_eq!(first_move(&files), first_move(&plain), "{body}");
    }
}

#[test]
fn only_protection_from_every_attack_is_invulnerable() {
    let cases = [
        ("SCA", true),
        (", AA, AT, AP", true),
        ("SCA, NA, SA, HA, AT, AP", true),
        ("SC", false),
        (", NA, SA, AT", false),
    ];
    for (value, is_all) in cases {
        let files = state("", &format!("notHitBy{{value: {value}}}"));
        assert_eq!(
            (windows(&files), files.notes("").contains("only some")),
            (vec![([1, 8], is_all)], !is_all)
        );
    }
    assert_eq!(first_move(&state("", "notHitBy{value2: , na}")).windows[0].props["attr"], ", NA");
    let replaced =
        "if time = 0 { notHitBy{value: SCA; time: 8} } if time = 3 { notHitBy{value: C; time: 2} }";
    assert_eq!(windows(&state("", replaced)), [([1, 3], true), ([4, 5], false)]);
}

#[test]
fn a_held_frame_keeps_only_what_lasts_for_ever() {
    let held = |body: &str| state("", body).with("a.air", format!("{}-1", AIR.trim_end_matches("2\n")));
    assert_eq!(windows(&held("notHitBy{value: SCA}")), [([1, 7], true)]);
    assert_eq!(windows(&held("if time = 0 { notHitBy{value: SCA; time: 7} }")), [([1, 6], true)]);
    assert_eq!(windows(&held("if time = 4 { ctrlSet{value: 1} }")), [([5, 7], false)]);
    let late = held("if time = 30 { ctrlSet{value: 1} }");
    assert!(windows(&late).is_empty() && late.notes("").contains("CtrlSet left out after frame 7"));
}

#[test]
fn a_looping_action_gets_the_timeline_of_a_state_that_plays_it_once() {
    let looping = |body: &str| state("", body).with("a.air", "[Begin Action 1]\n0,0,0,0,8");
    let dodge = "if time < 4 { notHitBy{value: SCA} }";
    assert!(windows(&looping(dodge)).is_empty() && looping(dodge).notes("").contains("its action loops"));
    assert_eq!(
        windows(&looping(&format!("{dodge} if animTime = 0 {{ changeState{{value: 0}} }}"))),
        [([1, 4], true)]
    );
}
