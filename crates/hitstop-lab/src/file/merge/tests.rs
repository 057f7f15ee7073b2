use super::{Side, merge};

const BASE: &str = r#"[moves.jab] # Quick.
frames = 12
hit = [
  { name = "fist", rect = [0, 0, 4, 4], damage = 6 }, # Tuned.
  { circle = [0, 0, 2], damage = 1 },
]

[[actors]]
name = "a"
"#;

type Edit = (&'static str, &'static str);

fn edited(edits: &[Edit]) -> String {
    edits.iter().fold(BASE.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    })
}

const DAMAGE: Edit = ("damage = 6", "damage = 7");
const NO_CIRCLE: Edit = ("  { circle = [0, 0, 2], damage = 1 },\n", "");
const WIDER: Edit = ("0, 2]", "0, 3]");

#[test]
fn edits_to_different_keys_both_stand() {
    let edits = [
        DAMAGE,
        NO_CIRCLE,
        ("frames = 12", "frames = 20"),
        ("0, 4, 4]", "0, 5, 4]"),
        ("moves.jab", "moves.poke"),
        ("hit = [\n", "hit = [\n  { ray = [0, 0, 1, 1] },\n"),
        ("name = \"a\"\n", "name = \"a\"\nhealth = 5\n"),
        ("\n[[actors]]\n", "\n[moves.new]\nframes = 1\n\n[[actors]]\n"),
    ];
    let comment = ("# Tuned.", "# Tuned again.");
    for mine in edits {
        // A move that they rename is another move.
        for theirs in edits.into_iter().chain([comment]).filter(|&it| it != mine && it != edits[4]) {
            let merged = merge(BASE, &edited(&[mine]), &edited(&[theirs]), Side::Theirs).unwrap();
            assert_eq!(
                (merged.text, merged.conflicts),
                (edited(&[mine, theirs]), vec![]),
                "{mine:?} {theirs:?}"
            );
        }
    }
}

#[test]
fn the_same_edit_on_both_sides_is_made_once() {
    let added = ("hit = [\n", "hit = [\n  { ray = [0, 0, 1, 1] },\n");
    let theirs = edited(&[added, ("damage = 6", "damage = 7.0"), WIDER]);
    let merged = merge(BASE, &edited(&[added, DAMAGE]), &theirs, Side::Mine).unwrap();
    assert_eq!((merged.text, merged.conflicts), (theirs, vec![]));
}

#[test]
fn a_conflict_is_settled_alone() {
    let longer = ("frames = 12", "frames = 20");
    for (mine, theirs, key) in [
        (DAMAGE, ("damage = 6", "damage = 8"), "moves.jab.hit[0].damage"),
        (NO_CIRCLE, WIDER, "moves.jab.hit[1]"),
        (WIDER, NO_CIRCLE, "moves.jab.hit[1]"),
    ] {
        for (winner, edit) in [(Side::Mine, mine), (Side::Theirs, theirs)] {
            let merged = merge(BASE, &edited(&[mine, longer]), &edited(&[theirs]), winner).unwrap();
            assert_eq!(merged.text, edited(&[edit, longer]));
            assert_eq!(Vec::from_iter(merged.conflicts.iter().map(ToString::to_string)), [key]);
        }
    }
}
