use serde_json::{Value, json};

use super::{Files, zlib};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 1];
const CLEAR: [u8; 4] = [9, 9, 9, 0];

pub(super) fn words(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()).collect()
}

pub(super) fn block(kind: i32, body: &[Vec<u8>]) -> Vec<u8> {
    let body = body.concat();
    [(body.len() as u32 + 6).to_le_bytes().to_vec(), words(&[kind]), body].concat()
}

pub(super) fn text(name: &str) -> Vec<u8> {
    [words(&[name.len() as i32]), name.into()].concat()
}

pub(super) fn layer(name: &str, is_group: bool, level: i32) -> Vec<u8> {
    block(0x2004, &[words(&[0, is_group.into(), level, 0, 0, 0, 255, 0]), text(name)])
}

pub(super) fn cel(layer: i32, [x, y]: [i32; 2], kind: i32, content: Vec<u8>) -> Vec<u8> {
    block(0x2005, &[words(&[layer, x, y]), vec![255], words(&[kind]), vec![0; 7], content])
}

pub(super) fn drawn(layer: i32, at: [i32; 2], width: i32, pixels: &[[u8; 4]]) -> Vec<u8> {
    cel(layer, at, 2, [words(&[width, pixels.len() as i32 / width]), zlib(pixels.as_flattened())].concat())
}

/// A canvas of 16 by 16, whose frames last 50 ms.
pub(super) fn sprite(frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut bytes = words(&[0, 0, 0xA5E0, frames.len() as i32, 16, 16, 32]);
    bytes.resize(128, 0);
    for chunks in frames {
        bytes.extend(block(0xF1FA, &[words(&[chunks.len() as i32, 50, 0, 0, 0]), chunks.concat()]));
    }
    bytes
}

pub(super) fn swordsman() -> Vec<u8> {
    let tag = block(0x2018, &[words(&[1, 0, 0, 0, 0, 0, 2]), vec![0; 13], text("slash")]);
    let slice =
        block(0x2022, &[words(&[1, 0, 0, 0, 0, 0]), text("pushbox"), words(&[0, 0, 6, 0, 8, 0, 4, 0, 8, 0])]);
    let layers = [
        layer("shield", false, 0),
        layer("Hurtboxes", true, 0),
        layer("torso", false, 1),
        layer("AttackTrigger", false, 0),
    ];
    sprite(&[
        [&layers[..], &[tag, slice, drawn(0, [0, 0], 1, &[RED]), drawn(2, [6, 4], 2, &[RED; 8])]].concat(),
        vec![
            cel(2, [6, 4], 1, words(&[0])),
            drawn(3, [14, -1], 4, &[CLEAR, RED, CLEAR, CLEAR, CLEAR, RED, CLEAR, BLUE]),
        ],
        vec![drawn(3, [0, 0], 1, &[CLEAR])],
    ])
}

/// Frames of these durations, in the JSON of a sheet.
pub(super) fn sheet_json(durations: &[u32], meta: Value) -> String {
    let frames: Vec<_> =
        durations.iter().map(|ms| json!({ "duration": ms, "sourceSize": { "w": 16, "h": 16 } })).collect();
    json!({ "frames": frames, "meta": meta }).to_string()
}

fn sheet(durations: &[u32], meta: Value) -> Files {
    Files::new("a.json", sheet_json(durations, meta))
}

pub(super) fn shown(files: &Files, options: &str, name: &str) -> Vec<usize> {
    files.import(options).sprite_frames.unwrap().moves[name].clone()
}

#[test]
fn layers_and_slices_become_boxes_by_their_names() {
    let files = Files::new("a.aseprite", swordsman());
    files.assert_gives(
        "",
        r#"y = "down"
sprite = { path = "a.aseprite", origin = [8, 16] }
[moves.slash]
frames = 9
pictures = [[1, 0], [4, 1], [7, 2]]
replaces = ["hurt", "push"]
hit = [{ name = "AttackTrigger", frames = [4, 6], rect = [7, -17, 10, -15] }]
hurt = [{ name = "torso", frames = [1, 6], rect = [-2, -12, 0, -8] }]
push = [{ name = "pushbox", rect = [-2, -8, 2, 0] }]"#,
    );
    assert!(
        files.notes("").contains("a.aseprite: layers left out, unless `roles` gives them one: \"shield\"\n")
    );
    assert!(files.notes("").contains("a.aseprite, layer \"torso\": taken as `hurt`, by its name\n"));
}

#[test]
fn options_choose_roles_origin_rate_and_colours() {
    Files::new("a.ase", swordsman()).assert_gives(
        r#"roles = { SHIELD = "shield", "hurt*" = "none", pushbox = "none" }
origin = [0, 0]
rate = 20
scale = 0.1
split_colors = true
loops = ["*"]"#,
        r#"y = "down"
sprite = { path = "a.ase", origin = [0, 0], scale = 0.1 }
[moves.slash]
frames = 3
pictures = [[1, 0], [2, 1], [3, 2]]
loop = 1
hit = [
  { name = "AttackTrigger", frames = [2, 2], rect = [1.5, -0.1, 1.6, 0.1] },
  { name = "AttackTrigger", frames = [2, 2], rect = [1.7, 0, 1.8, 0.1] },
]
shield = [{ name = "shield", frames = [1, 1], rect = [0, 0, 0.1, 0.1] }]"#,
    );
}

#[test]
fn tags_play_in_their_direction_and_as_often_as_they_say() {
    let cases: [(&str, &str, &[usize], bool); 6] = [
        ("forward", "0", &[1, 2, 3], true),
        ("reverse", "2", &[3, 2, 1, 3, 2, 1], false),
        ("pingpong", "0", &[1, 2, 3, 2], true),
        ("pingpong", "1", &[1, 2, 3], false),
        ("pingpong", "3", &[1, 2, 3, 2, 1, 2, 3], false),
        ("pingpong_reverse", "2", &[3, 2, 1, 2, 3], false),
    ];
    for (direction, repeat, frames, loops) in cases {
        let tag = json!({ "name": "t", "from": 1, "to": 3, "direction": direction, "repeat": repeat });
        let files = sheet(&[100; 4], json!({ "frameTags": [tag] }));
        assert_eq!(shown(&files, "rate = 10", "t"), frames, "{direction} {repeat}");
        assert_eq!(files.import("").document.moves["t"].loop_to.is_some(), loops);
    }
}

#[test]
fn the_running_total_is_rounded_and_not_each_frame() {
    assert_eq!(shown(&sheet(&[25; 40], json!({})), "", "a").len(), 60);
    let brief = sheet(&[17, 1, 17], json!({}));
    assert_eq!(shown(&brief, "", "a"), [0, 2]);
    assert!(brief.notes("").contains("too short for a tick: 2\n"));
}

#[test]
fn a_slice_holds_until_its_next_key_unless_keyed() {
    let key = |frame: u32, w: u32| json!({ "frame": frame, "bounds": { "x": 1, "y": 2, "w": w, "h": 4 } });
    let slices = json!([
        { "name": "body-hit-box", "keys": [key(1, 2), key(3, 0)] },
        { "name": "body-hit-box", "keys": [key(4, 2)] },
        { "name": "origin", "keys": [key(0, 2)] },
    ]);
    let files = sheet(&[100; 5], json!({ "slices": slices }));
    let hit = |frames: &str| format!("{{ name = 'body-hit-box', frames = {frames}, rect = [-1, -2, 1, 2] }}");
    let start = "y = 'down'\nsprite = { path = 'a.json', origin = [2, 4] }
[moves.a]\nframes = 5\npictures = [[1, 0], [2, 1], [3, 2], [4, 3], [5, 4]]";
    let expected = |first: &str| format!("{start}\nhit = [{}, {}]", hit(first), hit("[5, 5]"));
    files.assert_gives("rate = 10", &expected("[2, 3]"));
    files.assert_gives("rate = 10\nkeyed_slices = true", &expected("[2, 2]"));
}

#[test]
fn frames_in_an_object_keep_their_order_and_packed_sprites_their_own_frames() {
    let frame = |ms: u32| json!({ "duration": ms, "sourceSize": { "w": 1, "h": 1 } });
    let tags = json!([{ "name": "Run", "from": 0, "to": 1 }, { "name": "Air", "from": 0, "to": 0 }]);
    let text = json!({ "frames": { "Run:0": frame(100), "Run:1": frame(200), "Air:0": frame(100) }, "meta": { "frameTags": tags } });
    let files = Files::new("a.json", format!("\u{feff}{text}"));
    assert_eq!(
        [shown(&files, "rate = 10", "Run"), shown(&files, "rate = 10", "Air")],
        [vec![0, 1, 1], vec![2]]
    );
}

#[test]
fn tags_of_one_name_are_both_kept() {
    let tag = json!({ "name": "t", "from": 0, "to": 0 });
    let moves = sheet(&[100], json!({ "frameTags": [tag, tag, tag] })).import("").document.moves;
    assert_eq!(Vec::from_iter(moves.keys()), ["t", "t-2", "t-3"]);
}

#[test]
fn what_is_too_large_or_out_of_range_is_refused() {
    let huge = sprite(&[vec![layer("hitbox", false, 0), cel(0, [0, 0], 2, words(&[65_535, 65_535]))]]);
    assert!(
        Files::new("a.ase", huge)
            .refusal("")
            .starts_with("a.ase, layer \"hitbox\", frame 1: there are more pixels")
    );
    assert_eq!(
        Files::new("a.ase", &swordsman()[..200]).refusal(""),
        "a.ase, frame 1: the file is damaged or cut short"
    );
    let tagged = |to: u32, repeat: &str| {
        sheet(
            &[60_000; 200],
            json!({ "frameTags": [{ "name": "t", "from": 0, "to": to, "repeat": repeat }] }),
        )
        .refusal("")
    };
    let short = "a.json, tag \"t\": it has frames 1 to 201, but the sheet has only 200, as after an export with Ignore Empty";
    assert!(tagged(200, "1").starts_with(short));
    assert!(tagged(199, "2").contains("more ticks in one move than the limit"));
    assert!(tagged(199, "65535").contains("than the limit"));
}

#[test]
fn a_tag_plays_those_inside_it_in_its_own_direction() {
    let tag = |name: &str, [from, to]: [u8; 2], direction: &str, repeat: u8| json!({ "name": name, "from": from, "to": to, "direction": direction, "repeat": repeat });
    let cases: [(&str, &str, u8, &[usize]); 5] = [
        ("forward", "forward", 2, &[0, 1, 2, 1, 2, 3]),
        ("forward", "reverse", 0, &[0, 2, 1, 3]),
        ("forward", "pingpong", 0, &[0, 1, 2, 1, 3]),
        ("reverse", "forward", 2, &[3, 2, 1, 2, 1, 0]),
        ("reverse", "reverse", 1, &[3, 1, 2, 0]),
    ];
    for (outer, inner, repeat, frames) in cases {
        let tags = [tag("t", [0, 3], outer, 1), tag("inner", [1, 2], inner, repeat)];
        assert_eq!(shown(&sheet(&[100; 4], json!({ "frameTags": tags })), "rate = 10", "t"), frames);
    }
    let nested =
        [tag("t", [0, 2], "forward", 1), tag("a", [0, 1], "forward", 2), tag("b", [0, 0], "forward", 2)];
    assert_eq!(
        shown(&sheet(&[100; 3], json!({ "frameTags": nested })), "rate = 10", "t"),
        [0, 0, 1, 0, 0, 1, 2]
    );
    let crossing = sheet(
        &[100; 3],
        json!({ "frameTags": [tag("t", [0, 1], "forward", 1), tag("x", [1, 2], "forward", 2)] }),
    );
    assert_eq!(shown(&crossing, "rate = 10", "t"), [0, 1]);
    assert!(
        crossing.notes("").contains("tag \"t\": the direction and repeats of tags that are not inside it")
    );
}

#[test]
fn guesses_are_told() {
    let key = json!({ "frame": 0, "bounds": { "x": 1, "y": 2, "w": 3, "h": 4 } });
    let tags = json!([{ "name": "jab", "from": 0, "to": 0 }, { "name": "idle", "from": 1, "to": 1 }]);
    let files =
        sheet(&[100; 2], json!({ "frameTags": tags, "slices": [{ "name": "hitbox", "keys": [key] }] }));
    assert!(files.notes("").contains("tag \"idle\": hitboxes are live from a key before it"));
    assert!(files.notes("keyed_slices = true").ends_with("unless `loops` is given: \"idle\"\n"));
}
