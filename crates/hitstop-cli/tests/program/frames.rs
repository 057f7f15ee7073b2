use crate::hitstop_on;

#[test]
fn names_stay_text_in_every_table() {
    let row = |format| {
        let out = hitstop_on(&["frames", format], "moves.\"=a|<b>,\\n\".frames = 3").out;
        out.split_once("Then").unwrap().1.to_owned()
    };
    assert_eq!(row("--csv"), "\n\"'=a|<b>,\n\",3,,,,,,,,\n");
    assert!(row("--markdown").contains(r"| =a\|\<b\>,\\n |      3 |"), "{}", row("--markdown"));
}
