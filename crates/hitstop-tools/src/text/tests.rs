use serde_json::json;

use super::{Key, Tree};

fn changed(text: &str, change: impl FnOnce(&mut Tree) -> Option<()>) -> String {
    let mut tree = Tree::parse(text).unwrap();
    change(&mut tree).unwrap();
    tree.to_text()
}

const LIST: &str = "hit = [\n    { a = 1 }, # first\n    # Above.\n    { a = 2 }, # second\n]\n";

#[test]
fn setting_rewrites_only_the_numbers_that_differ() {
    let text = "rect = [ 1.0, 0x2, # why\n  3,4 ] # note\n";
    let set = changed(text, |tree| tree.set(&Key::top("rect"), &json!([1.0, 2.0, 3.5, 5.0])));
    assert_eq!(set, "rect = [ 1.0, 0x2, # why\n  3.5,5 ] # note\n");
}

#[test]
fn line_ends_and_a_byte_order_mark_stay() {
    let set = changed("\u{feff}# Top.\r\na = 1\r\n", |tree| tree.set(&Key::top("b"), &json!(2)));
    assert_eq!(set, "\u{feff}# Top.\r\na = 1\r\nb = 2\r\n");
}

#[test]
fn fields_come_and_go_in_inline_tables() {
    let key = Key::top("box").field("b");
    let set = changed("box = { a = 1 }\n", |tree| tree.set(&key, &json!([1, 2])));
    assert_eq!(set, "box = { a = 1, b = [1, 2] }\n");
    assert_eq!(changed(&set, |tree| tree.set(&key, &json!(null))), "box = { a = 1 }\n");
}

#[test]
fn comments_stay_beside_their_entries() {
    let hit = Key::top("hit");
    let added = changed(LIST, |tree| tree.insert(&hit, None, &json!({ "a": 3 })));
    assert_eq!(added, LIST.replace("second\n", "second\n    { a = 3 },\n"));
    assert_eq!(changed(&added, |tree| tree.remove(&hit.index(2))), LIST);
    let between = changed(LIST, |tree| tree.insert(&hit, Some(1), &json!({ "a": 3 })));
    assert_eq!(between, LIST.replace("first\n", "first\n    { a = 3 },\n"));
    assert_eq!(
        changed(LIST, |tree| tree.remove(&hit.index(0))),
        LIST.replace("    { a = 1 }, # first\n", "")
    );
    assert_eq!(
        changed(LIST, |tree| tree.remove(&hit.index(1))),
        LIST.replace("    { a = 2 }, # second\n", "")
    );
}

#[test]
fn a_second_table_puts_each_on_its_own_line() {
    let added =
        changed("hit = [{ a = 1 }]\n", |tree| tree.insert(&Key::top("hit"), None, &json!({ "a": 2 })));
    assert_eq!(added, "hit = [\n  { a = 1 },\n  { a = 2 },\n]\n");
}

#[test]
fn headers_get_headers_and_keep_their_order() {
    let text = "[[hit]]\na = 1\n\n[[hit]]\na = 3\n\n[other]\n";
    let added = changed(text, |tree| {
        tree.insert(&Key::top("hit"), Some(1), &json!({ "a": 2 }))?;
        tree.insert(&Key::top("hit"), None, &json!({ "a": 4 }))
    });
    assert_eq!(added, "[[hit]]\na = 1\n\n[[hit]]\na = 2\n\n[[hit]]\na = 3\n\n[[hit]]\na = 4\n\n[other]\n");
}

#[test]
fn an_emptied_list_goes() {
    assert_eq!(changed("a = 1\nhit = [{}]\n", |tree| tree.remove(&Key::top("hit").index(0))), "a = 1\n");
}

#[test]
fn moves_are_added_and_renamed_in_the_style_of_the_file() {
    for (text, expected) in [
        ("# Quick.\n[moves.a]\nframes = 1\n", "# Quick.\n[moves.c]\nframes = 1\n\n[moves.b]\nframes = 2\n"),
        (
            "# Quick.\nmoves.a = { frames = 1 }\n",
            "# Quick.\nmoves.c = { frames = 1 }\nmoves.b = { frames = 2 }\n",
        ),
        ("moves = { a = { frames = 1 } }\n", "moves = { c = { frames = 1 }, b = { frames = 2 } }\n"),
    ] {
        let text = changed(text, |tree| {
            tree.add_section("moves", "b", &json!({ "frames": 2 }))?;
            tree.rename(&Key::top("moves"), "a", "c")
        });
        assert_eq!(text, expected);
    }
}
