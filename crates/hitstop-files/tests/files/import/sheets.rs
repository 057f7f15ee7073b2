//! The ways in which Aseprite exports a sheet, which only the names of its frames tell apart.

use serde_json::{Value, json};

use super::Files;
use super::aseprite::shown;

/// Frames of 100 ms, tags, and a hitbox on the sprite's frame 2 alone.
fn sheet(names: &[&str], tags: &[(&str, u8, u8)], layers: &[&str]) -> Files {
    let key = |frame: u8, w: f64| json!({ "frame": frame, "bounds": { "x": 0, "y": 0, "w": w, "h": 4 } });
    Files::new(
        "a.json",
        text(names, tags, layers, json!([{ "name": "hit", "keys": [key(2, 4.0), key(3, 0.0)] }])),
    )
}

fn text(names: &[&str], tags: &[(&str, u8, u8)], layers: &[&str], slices: Value) -> String {
    let frame =
        |name| json!({ "filename": name, "duration": 100.0, "sourceSize": { "w": 64.0, "h": 6.4e1 } });
    let tags: Vec<_> =
        tags.iter().map(|(name, from, to)| json!({ "name": name, "from": from, "to": to })).collect();
    let layers: Vec<_> = layers.iter().map(|name| json!({ "name": name })).collect();
    let meta = json!({ "frameTags": tags, "layers": layers, "slices": slices });
    json!({ "frames": Vec::from_iter(names.iter().map(frame)), "meta": meta }).to_string()
}

/// The pictures of `jab`, and the frames on which it hits.
fn jab(files: &Files) -> (Vec<usize>, Option<[u32; 2]>) {
    (shown(files, "rate = 10", "jab"), files.import("rate = 10").document.moves["jab"].boxes.hit[0].frames)
}

#[test]
fn every_export_of_a_sprite_hits_on_the_same_frame() {
    let tags = [("idle 2", 0, 0), ("jab", 1, 2)];
    let exports: [(&[&str], &[&str], [usize; 2]); 9] = [
        (&["a 0.ase", "a 1.ase", "a 2.ase"], &[], [1, 2]),
        (&["a #idle 2.ase", "a #jab 0.ase", "a #jab 1.ase"], &[], [1, 2]),
        (&["a #jab 0.ase", "a #jab 1.ase"], &[], [0, 1]),
        (&["jab_0", "jab_1"], &[], [0, 1]),
        (&["jab_0", "jab_1", "idle 2_0"], &[], [0, 1]),
        (
            &["a (x) 0.ase", "a (x) 1.ase", "a (x) 2.ase", "a (y) 0.ase", "a (y) 1.ase", "a (y) 2.ase"],
            &[],
            [1, 2],
        ),
        // With Ignore Empty, which leaves each frame on some layer.
        (&["a (x (1)) 2.ase", "a (y) 0.ase", "a (y) 1.ase"], &["x (1)", "y"], [2, 0]),
        (&["x-0", "x-1", "x-2", "y-0", "y-1", "y-2"], &["x", "y"], [1, 2]),
        (&["a (x) #jab 0.ase", "a (x) #jab 1.ase", "a (y) #jab 0.ase", "a (y) #jab 1.ase"], &[], [0, 1]),
    ];
    for (names, layers, pictures) in exports {
        assert_eq!(jab(&sheet(names, &tags, layers)), (pictures.into(), Some([2, 2])), "{names:?}");
    }
}

#[test]
fn an_export_of_one_tag_keeps_the_tags_inside_it_and_lists_the_rest() {
    let files =
        sheet(&["a #jab 0.ase", "a #jab 1.ase"], &[("idle", 0, 0), ("jab", 1, 2), ("active", 2, 2)], &[]);
    assert_eq!(shown(&files, "rate = 10", "active"), [1]);
    assert!(files.notes("").contains("the sheet does not have their frames: \"idle\"\n"));
}

#[test]
fn frames_in_order_may_be_named_after_their_innermost_tags() {
    let names = ["a # 0.ase", "a #jab 1.ase", "a #active 2.ase", "a #jab 3.ase"];
    assert_eq!(jab(&sheet(&names, &[("jab", 1, 3), ("active", 2, 2)], &[])), (vec![1, 2, 3], Some([2, 2])));
}

#[test]
fn a_frame_that_was_left_out_is_told_and_does_not_move_the_slices() {
    let files = sheet(&["a 0.ase", "a 2.ase", "a 3.ase"], &[("jab", 0, 2)], &[]);
    assert_eq!(jab(&files), (vec![0, 1, 2], Some([2, 2])));
    assert!(files.notes("").contains("as with Ignore Empty"));
}

#[test]
fn slices_are_refused_among_several_sprites() {
    let tags = [("jab", 0, 1), ("jab", 0, 0)];
    let by_tag = ["a #jab 0.ase", "a #jab 1.ase", "b #jab.ase"];
    for names in [by_tag, ["a 0.ase", "a 1.ase", "b 0.ase"]] {
        assert!(sheet(&names, &tags, &[]).refusal("").contains("several sprites"));
    }
    assert_eq!(shown(&Files::new("a.json", text(&by_tag, &tags, &[], json!([]))), "rate = 10", "jab-2"), [2]);
}

#[test]
fn a_mistake_in_a_frame_is_named_with_its_place() {
    let files = Files::new(
        "a.json",
        "{ \"frames\": { \"a\": {\n\"duration\": 1, \"sourceSize\": { \"w\": 6.5 } } } }",
    );
    assert!(
        files.refusal("").starts_with("a.json:2:") && files.refusal("").contains("6.5 is not a whole number")
    );
}
