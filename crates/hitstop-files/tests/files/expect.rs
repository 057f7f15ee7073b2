//! Entries of `expect` that forbid an event or bound a position, and overflows.

use hitstop::Dim2;
use hitstop_files::{Asset, Mismatch, Scenario};

/// `shot` is at x = 10, 20, 30 and 40. It is in `zone` on tick 2, and hits `b` on tick 4.
const RANGE: &str = "ticks = 4
    actors = [
      { name = 'shot', velocity = [10, 0], hurt = [{ circle = [0, 0, 1] }], hit = [{ circle = [0, 0, 1], sweep = false }] },
      { name = 'zone', sensor = [{ name = 'eye', rect = [18, -5, 22, 5] }] },
      { name = 'b', at = [41, 0], hurt = [{ circle = [0, 0, 1] }] },
    ]";

fn verify(text: &str) -> Vec<Mismatch> {
    Scenario::<Dim2>::new(crate::asset(text)).unwrap().verify().unwrap()
}

fn range(entry: &str) -> Vec<Mismatch> {
    verify(&format!("{RANGE}\nexpect = [{{ event = 'hit' }}, {{ {entry} }}]"))
}

#[test]
fn never_forbids_only_the_events_that_have_its_fields() {
    for (fields, first_tick) in [
        ("event = 'enter'", Some("2")),
        ("event = 'enter', sensor = 'eye', life = 'shot'", Some("2")),
        ("event = 'enter', life = 'b'", None),
        ("event = 'enter', tick = 1", None),
        ("event = 'landed'", None),
        ("event = 'hit', victim = 'b'", Some("4")),
        ("event = 'state', actor = 'shot', x = { min = 25 }", Some("3")),
        ("event = 'state', actor = 'shot', x = { max = 9 }", None),
    ] {
        let mismatches = range(&format!("never = true, {fields}"));
        assert!(mismatches.iter().all(|found| found.is_forbidden() && found.index == Some(1)));
        let ticks = Vec::from_iter(
            mismatches.iter().map(|found| found.actual.as_ref().unwrap().get("tick").unwrap()),
        );
        assert_eq!(ticks, first_tick.as_slice(), "{fields}");
    }
}

#[test]
fn a_forbidden_hit_is_reported_once() {
    let mismatches = verify(&format!("{RANGE}\nexpect = [{{ event = 'hit', never = true }}]"));
    assert!(matches!(&mismatches[..], [only] if only.is_forbidden()));
}

#[test]
fn an_interval_has_its_ends_and_no_more() {
    let holds =
        |bounds: &str| range(&format!("tick = 2, event = 'state', actor = 'shot', {bounds}")).is_empty();
    for bounds in ["x = { min = 20, max = 20 }", "x = { min = 19.9 }, y = { max = 0 }", "x = { max = 25 }"] {
        assert!(holds(bounds), "{bounds}");
    }
    for bounds in
        ["x = { min = 20.0005 }", "x = { min = 0, max = 19.9995 }", "x = { min = 0 }, y = { min = 1 }"]
    {
        assert!(!holds(bounds), "{bounds}");
    }
    let hit_at = |x: &str| verify(&format!("{RANGE}\nexpect = [{{ event = 'hit', x = {x} }}]")).len();
    assert_eq!(["{ min = 40, max = 41 }", "{ max = 39 }"].map(hit_at), [0, 1]);
}

#[test]
fn an_entry_that_could_never_fail_or_never_hold_is_refused() {
    for (entry, words) in [
        ("event = 'exit', never = true, victim = 'b'", "has no `victim`"),
        ("event = 'exit', never = true, sensor = 'eyes'", "no box named `eyes`"),
        ("event = 'exit', never = true, tick = 5", "ends on tick 4"),
        ("event = 'miss', never = true, reason = 'teem'", "no reason named `teem`"),
        ("event = 'hit', never = true, tags = ['low']", "tag named `low`"),
        ("event = 'state', never = true, move = 'jab'", "no move named `jab`"),
        ("event = 'state', x = {}", "needs a `min`"),
        ("event = 'state', x = { min = 2, max = 1 }", "above its `max`"),
        ("event = 'state', z = { min = 2 }", "is for 3D"),
        ("event = 'state', x = [1, 2]", "needs a table"),
        ("event = 'landed', x = { min = 2 }", "no position"),
    ] {
        let error =
            Asset::parse(&format!("format = 1\nexpect = [{{ {entry} }}]\n{RANGE}"), "f.toml").unwrap_err();
        assert!(error.to_string().starts_with("f.toml:2:") && error.message().contains(words), "{error}");
    }
}

#[test]
fn an_overflow_must_be_expected() {
    let events = |entry: &str| {
        let mismatches = verify(&format!(
            "ticks = 1
            contact_limit = 1
            expect = [{entry}]
            actors = [
              {{ name = 'a', hit = [{{ circle = [0, 0, 1] }}] }},
              {{ name = 'b', hurt = [{{ circle = [0, 0, 1] }}] }},
              {{ name = 'c', hurt = [{{ circle = [0, 0, 1] }}] }},
            ]"
        ));
        let kinds = mismatches.into_iter().filter_map(|found| found.actual?.get("event"));
        kinds.filter(|kind| kind == "\"overflow\"").count()
    };
    assert_eq!(["", "{ event = 'overflow' }", "{ event = 'overflow', never = true }"].map(events), [1, 0, 1]);
}

#[test]
fn in_a_crowd_each_failed_entry_is_shown_beside_its_own_event() {
    let list = |item: &dyn Fn(usize) -> String| Vec::from_iter((0..200).map(item)).join(",\n");
    let mismatches = verify(&format!(
        "ticks = 1\nactors = [{{ name = 'a', hit = [{{ circle = [0, 0, 9], damage = 1 }}] }}, {}]\nexpect = [{}, {}]",
        list(&|n| format!("{{ name = 'v{n}', hurt = [{{ circle = [0, 0, 1] }}] }}")),
        list(&|n| format!("{{ tick = 1, event = 'hit', victim = 'v{}', damage = 2 }}", 199 - n)),
        list(&|n| format!("{{ tick = 1, event = 'state', actor = 'v{n}', x = {{ min = 1 }} }}")),
    ));
    assert_eq!(mismatches.len(), 400);
    assert!(
        mismatches
            .iter()
            .all(|found| found.actual.is_some() && !found.differs_in("victim") && !found.differs_in("actor"))
    );
}
