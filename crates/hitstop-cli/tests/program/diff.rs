use serde_json::json;

use super::{file, hitstop};

/// With a startup of 4, a hitstun of 10 and 10 frames, the jab just links into itself. The hook is -5 on block.
fn moves(startup: u32, extra: &str) -> tempfile::NamedTempFile {
    file(&format!(
        "moves.jab = {{ frames = 10, hit = [{{ frames = [{startup}, 6], rect = [0, 0, 30, 9], damage = 7, hitstun = 10 }}] }}
        moves.hook = {{ frames = 20, hit = [{{ frames = [9, 9], rect = [0, 0, 30, 9], blockstun = 6 {extra} }}] }}
        moves.'<b>{startup}' = {{ frames = 1 }}"
    ))
}

#[test]
fn a_slower_jab_loses_its_punish() {
    let files = [moves(4, ""), moves(6, ", knockback = [1, 0]")];
    let [old, new] = files.each_ref().map(|file| file.path().to_str().unwrap());
    let notes = "### jab\n\n- Startup: 4 → 6\n- Active: 3 → 1\n- On hit: +4 → +6\n\n\
        ### hook\n\n- Other keys\n- No longer punished by: jab\n\n### \\<b\\>6\n\n- Added\n\n### \\<b\\>4\n\n- Removed\n";
    assert_eq!(hitstop(&["diff", "--markdown", old, new]).out, notes);
    let gained = json!({ "name": "hook", "what": "Now punished by", "old": "", "new": "jab" });
    assert!(hitstop(&["diff", "--json", new, old]).json().contains(&gained));
    assert_eq!(hitstop(&["diff", old, old]).out, "No move or actor differs.\n");

    let punishes = |args: &[&str]| hitstop(&[&["frames", "--json", old, "--versus"], args].concat()).json();
    assert_eq!(punishes(&[]), [json!({ "move": "hook", "on_block": -5, "punished_by": ["jab"] })]);
    assert_eq!(punishes(&[new])[0]["punished_by"], json!([]));
}
