//! Each warning is given where it applies, and not once its cause is put right.

use hitstop_files::document::Role;
use hitstop_files::{Lint, Warning};

use crate::asset;

/// `text` has a `^` where each of `fixes` can go.
#[track_caller]
fn warns(lint: Lint, text: &str, fixes: &[&str]) -> Warning {
    for fix in fixes {
        assert_eq!(asset(&text.replace('^', fix)).warnings(), [], "with {fix}");
    }
    let mut warnings = asset(&text.replace('^', "")).warnings();
    assert_eq!(warnings.iter().map(|warning| warning.lint).collect::<Vec<_>>(), [lint], "{warnings:#?}");
    warnings.remove(0)
}

#[test]
fn a_sweet_spot_that_never_wins() {
    let kick = |tip: &str| {
        format!(
            "[moves.kick]\nframes = 4\nhit = [\n{{ capsule = [0, 0, 40, 0, 4], damage = 4 }},\n{{ {tip}, damage = 9 ^}}]"
        )
    };
    let warning = warns(Lint::NeverWins, &kick("circle = [40, 0, 4]"), &[", priority = 1", ", group = 1"]);
    assert_eq!((warning.move_name.as_deref(), warning.box_index), (Some("kick"), Some((Role::Hit, 1))));
    assert_eq!(warning.place.line, Some(6));
    assert_eq!(asset(&kick("rect = [36, -4, 44, 4]").replace('^', "")).warnings(), []);
}

#[test]
fn a_gap_with_no_hurtbox() {
    let text = "moves.roll = { frames = 9, replaces = ['hurt'], hurt = [{ frames = [2, 4], circle = [0, 0, 4] } ^] }";
    let warning = warns(Lint::HurtboxGap, text, &[", { circle = [0, 0, 1] }"]);
    assert!(warning.message.contains("on frames 1, 5 to 9"), "{warning}");
}

#[test]
fn a_fast_box_that_does_not_sweep() {
    let arrow = |angle: u32| {
        format!(
            "actors = [{{ name = 'a', velocity = [0, 9], angle = {angle}, hit = [{{ rect = [0, 0, 10, 1], sweep = false ^}}] }}]"
        )
    };
    assert_eq!(warns(Lint::Tunnels, &arrow(0), &[]).actor.as_deref(), Some("a"));
    assert_eq!(asset(&arrow(0).replace(", sweep = false ^", "")).warnings(), []);
    assert_eq!(asset(&arrow(90).replace('^', "")).warnings(), []);

    let slash = |frame: u32| {
        format!(
            "moves.m.frames = 99
            moves.m.bones.hand = [{{ frame = 1, angle = 60 }}, {{ frame = {frame}, angle = -60 }}]
            moves.m.hit = [{{ bone = 'hand', capsule = [0, 0, 40, 0, 2], sweep = false ^}}]"
        )
    };
    warns(Lint::Tunnels, &slash(3), &[]);
    assert_eq!(asset(&slash(40).replace('^', "")).warnings(), []);
}

#[test]
fn damage_that_lands_only_once() {
    let spikes = "actors = [{ name = 'spikes', hit = [{ circle = [0, 0, 4], damage = 1 }] }]";
    assert_eq!(asset(spikes).warnings(), []);
    let spin = "moves.spin = { frames = 9, loop = 5, hit = [{ circle = [0, 0, 4] ^}] }";
    warns(
        Lint::NoRehit,
        spin,
        &[", rehit = 9", ", reentry = true", ", reentry = false", ", max_hits = 1", ", frames = [1, 4]"],
    );
}

#[test]
fn names_that_only_one_side_has() {
    let file = |hit: &str, hurt: &str| {
        format!(
            "moves.m = {{ frames = 1, hit = [{{ circle = [0, 0, 1] {hit} }}], hurt = [{{ circle = [0, 0, 1] {hurt} }}] }}"
        )
    };
    warns(Lint::UnusedTag, &file(", tags = ['low']", "^"), &[", guards = ['low']", ", ignores = ['low']"]);
    warns(Lint::UnusedLayer, &file(", mask = ['flesh']", "^"), &[", layers = ['flesh']"]);
    let warning =
        warns(Lint::UnusedTag, &file(", tags = ['high' ^]", ", guards = ['high', 'hihg']"), &[", 'hihg'"]);
    assert_eq!(warning.help, "did you mean `high`?");
}

#[test]
fn a_tag_that_attacks_share_is_left_to_the_game_unless_it_looks_like_a_slip() {
    let attack = |name: &str, tag: &str| {
        format!("moves.{name} = {{ frames = 1, hit = [{{ circle = [0, 0, 1], tags = ['{tag}'] }}] }}\n")
    };
    warns(Lint::UnusedTag, &(attack("a", "low") + "^"), &[&attack("b", "low")]);
    let file = [attack("a", "high"), attack("b", "hihg"), attack("c", "hihg")].concat();
    let warning =
        warns(Lint::UnusedTag, &(file + "actors = [{ name = 'a', guards = ['high' ^] }]"), &[", 'hihg'"]);
    assert_eq!(warning.help, "did you mean `high`?");
}

#[test]
fn times_that_the_scenario_does_not_have() {
    let shot = "moves.m = { frames = 1, hit = [{ ray = [0, 0, 9, 0], rewind = 5000^ }] }";
    warns(Lint::ShortHistory, shot, &["e-3"]);
    warns(
        Lint::AfterTheEnd,
        "ticks = 1^\nactors = [{ name = 'a' }]\nscript = [{ tick = 2, actor = 'a' }]",
        &["0"],
    );
}

#[test]
fn health_on_an_actor_with_no_life_of_its_own() {
    let text = "actors = [{ name = 'boss' }, { name = 'arm', parent = 'boss', mercy = 9 ^}]";
    warns(Lint::SharedLife, text, &[", own_life = true", ", health = 9"]);
    warns(Lint::SharedLife, &text.replace("mercy = 9", "health = 9, own_life = false"), &[]);
}
