use serde_json::json;

use crate::{DUEL, hitstop, hitstop_on};

const SPIKES: &str = "[[actors]]\nname = 'spikes'\nhit = [{ rect = [0, 0, 8, 2], damage = 1 }]";

#[test]
fn warnings_fail_only_when_strict() {
    let status = |args| hitstop_on(args, SPIKES).status;
    assert_eq!([status(&["check"]), status(&["check", "--strict"])], [0, 1]);
    assert_eq!(status(&["check", "--strict", "--allow", "no-rehit"]), 0);
    assert_eq!(hitstop(&["check", DUEL]).out, "1 file checked: 0 errors, 0 warnings\n");
}

#[test]
fn json_has_a_line_for_each_finding() {
    let pick = |line: &serde_json::Value| {
        json!([line["severity"], line["code"], line["line"], line["column"], line["actor"]])
    };
    let output = hitstop_on(&["check", "--json"], SPIKES);
    assert_eq!(
        output.json().iter().map(pick).collect::<Vec<_>>(),
        [json!(["warning", "no-rehit", 4, 8, "spikes"])]
    );
    let output = hitstop_on(&["check", "--json"], "tiks = 1\ny = 3");
    let errors = [json!(["error", null, 2, 1, null]), json!(["error", null, 3, 5, null])];
    assert_eq!((output.status, output.json().iter().map(pick).collect::<Vec<_>>()), (2, errors.to_vec()));
}
