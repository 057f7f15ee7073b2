use serde_json::json;

use crate::{DUEL, hitstop, hitstop_on};

const BULLET: &str =
    "[[actors]]\nname = 'bullet'\nhit = [{ circle = [0, 0, 1], sweep = false }]\nvelocity = [90, 0]";

#[test]
fn warnings_fail_only_when_strict() {
    let status = |args| hitstop_on(args, BULLET).status;
    assert_eq!([status(&["check"]), status(&["check", "--strict"])], [0, 1]);
    assert_eq!(status(&["check", "--strict", "--allow", "tunnels"]), 0);
    assert_eq!(hitstop(&["check", DUEL]).out, "1 file checked: 0 errors, 0 warnings\n");
}

#[test]
fn json_has_a_line_for_each_finding() {
    let pick = |line: &serde_json::Value| {
        json!([line["severity"], line["code"], line["line"], line["column"], line["actor"]])
    };
    let output = hitstop_on(&["check", "--json"], BULLET);
    assert_eq!(
        output.json().iter().map(pick).collect::<Vec<_>>(),
        [json!(["warning", "tunnels", 4, 8, "bullet"])]
    );
    let output = hitstop_on(&["check", "--json"], "tiks = 1\ny = 3");
    let errors = [json!(["error", null, 2, 1, null]), json!(["error", null, 3, 5, null])];
    assert_eq!((output.status, output.json().iter().map(pick).collect::<Vec<_>>()), (2, errors.to_vec()));
}
