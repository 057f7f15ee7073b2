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

#[test]
fn cancels_and_cues_that_lead_nowhere() {
    let text = "moves.hook = { frames = 9, kinds = ['heavy' ^] }
        moves.jab = { frames = 9, windows = [{ cancel = ['any', 'hook', 'heavy', 'hoko'] }] }";
    let warning = warns(Lint::UnknownCancel, text, &[", 'hoko'"]);
    assert_eq!((warning.help.as_str(), warning.place.line), ("did you mean `hook`?", Some(3)));
    let late =
        warns(Lint::LateCue, "moves.m = { frames = 1^, cues = [{ frame = 1 }, { frame = 10 }] }", &["0"]);
    assert_eq!(late.place.part.as_deref(), Some("moves.m.cues[1]"));
}

#[test]
fn a_follow_up_that_nothing_leads_to() {
    let text = "moves.hook = { frames = 9, follow_up = true, kinds = ['heavy'] }
        [moves.jab]
        frames = 9
        ^
        [[moves.jab.windows]]
        cancel = ['any']";
    let window = |word: &str| format!("[[moves.jab.windows]]\ncancel = ['{word}']");
    warns(Lint::Unreachable, text, &["next = 'hook'", "land = 'hook'", &window("hook"), &window("heavy")]);
}

#[test]
fn windows_and_moves_that_never_come() {
    let text = "moves.m = { frames = 9, windows = [{ frames = [2, 5], on = 'hit' }], hit = [{ frames = [5, 6], circle = [0, 0, 1], rehit = 9 } ^] }";
    warns(Lint::NeverOpens, text, &[", { frames = [4, 4], circle = [0, 0, 1] }"]);
    assert_eq!(asset(&text.replace("^]", "], loop = 1")).warnings(), []);
    for key in ["loop = 1", "hold = true"] {
        warns(Lint::NeverFollows, &format!("moves.m = {{ frames = 9, next = 'm', {key} }}"), &[]);
    }
}

#[test]
fn moves_for_the_air_with_nobody_in_it() {
    for key in ["land = 'm'", "from = 'air'"] {
        let moves = format!("moves.m = {{ frames = 9, {key} }}\n");
        assert_eq!(asset(&moves).warnings(), []);
        warns(Lint::NoMover, &(moves + "actors = [{ name = 'a' ^}]"), &[", mover.rect = [0, 0, 1, 1]"]);
    }
}

#[test]
fn shots_that_stay_for_ever() {
    let shot = |keys: &str, hitbox: &str| {
        format!(
            "moves.m = {{ frames = 1, cues = [{{ frame = 1, spawn.actor = 'shot' }}] }}
            actors = [{{ name = 'shot', placed = false {keys}, hit = [{{ circle = [0, 0, 1] {hitbox} }}] }}]"
        )
    };
    warns(
        Lint::NeverRemoved,
        &shot("^", ", max_hits = 1"),
        &[", lifetime = 9", ", vanish = true", ", health = 1"],
    );
    warns(
        Lint::NeverVanishes,
        &shot(", vanish = true", "^"),
        &[", max_hits = 1", ", walls = 'end'", ", clash = true"],
    );
    warns(Lint::NeverVanishes, "actors = [{ name = 'a', vanish = true }]", &[]);
    warns(Lint::NoClash, &shot(", lifetime = 9", ", durability = 2 ^"), &[", clash = true"]);
}

#[test]
fn windows_takes_and_clashes_count_as_uses_of_a_tag() {
    let text = "[moves.m]\nframes = 1\nhit = [{ circle = [0, 0, 1], tags = ['fire'] }]\n^";
    let uses = [
        "windows = [{ guards = ['fire'] }]",
        "windows = [{ ignores = ['fire'] }]",
        "hurt = [{ circle = [0, 0, 1], takes.fire = 2 }]",
        "[[actors]]\nname = 'a'\ntakes.fire = 2",
        "[[actors]]\nname = 'a'\nhit = [{ circle = [0, 0, 1], clash = true, clashes_with = ['fire'] }]",
    ];
    warns(Lint::UnusedTag, text, &uses);
    for unmatched in uses {
        warns(Lint::UnusedTag, &format!("[moves.m]\nframes = 1\n{unmatched}"), &[]);
    }
}

#[test]
fn the_layers_of_pushboxes_match_only_each_other() {
    let text = "[moves.m]
        frames = 1
        hit = [{ circle = [0, 0, 1], mask = ['big'] }]
        hurt = [{ circle = [0, 0, 1], layers = ['big'] }]
        push = [{ rect = [0, 0, 1, 1], mask = ['big'] ^}]";
    assert_eq!(
        warns(Lint::UnusedLayer, text, &[", layers = ['big']"]).message,
        "no pushbox is on the layer `big`"
    );
}

#[test]
fn i_frames_need_no_hurtbox() {
    let text =
        "moves.roll = { frames = 9, replaces = ['hurt'], hurt = [{ frames = [5, 9], circle = [0, 0, 4] }] ^}";
    warns(Lint::HurtboxGap, text, &[", windows = [{ frames = [1, 4], invulnerable = true }]"]);
}

#[test]
fn actors_that_are_never_placed_bring_no_noise() {
    assert_eq!(asset("ticks = 1\nactors = [{ name = 'a', placed = false, spawn = 9 }]").warnings(), []);
    let folder = tempfile::tempdir().unwrap();
    let used = folder.path().join("used.toml");
    std::fs::write(&used, "format = 1\nactors = [{ name = 'a', guards = ['high'] }]").unwrap();
    let count =
        |place: bool| asset(&format!("use.it = {{ path = {used:?}, place = {place} }}")).warnings().len();
    assert_eq!([false, true].map(count), [0, 1]);
}

#[test]
fn a_meter_that_nobody_has() {
    for table in ["cost.pose = 1", "hit = [{ circle = [0, 0, 1], block_gain.pose = 1 }]"] {
        let text = format!(
            "moves.m = {{ frames = 1, {table} }}\nactors = [{{ name = 'a', meters.poise.max = 9 ^}}]"
        );
        assert_eq!(
            warns(Lint::UnknownMeter, &text, &[", meters.pose.max = 9"]).help,
            "did you mean `poise`?"
        );
        assert_eq!(asset(text.lines().next().unwrap()).warnings(), []);
    }
}

#[test]
fn a_reaction_that_is_never_used() {
    let text = "actors = [{ name = 'a', reactions = [{ stun = 3 ^}, { air = true }] }]";
    warns(Lint::NeverReacts, text, &[", on = 'block'", ", air = false", ", dead = true"]);
    warns(
        Lint::NeverReacts,
        "actors = [{ name = 'a', reactions = [{ emptied = 'p' }] ^}]",
        &[", meters.p.max = 1"],
    );
    let text = "actors = [{ name = 'a', reactions = [{ window = 'w' }] }]\nmoves.m = { frames = 1, windows = [{ ^}] }";
    warns(Lint::NeverReacts, text, &["name = 'w'"]);
}

#[test]
fn a_stun_that_ends_at_once_or_never() {
    let text = "moves.m.frames = 9\nactors = [{ name = 'a', reactions = [{ stun = 'move' ^}] }]";
    warns(Lint::OddStun, text, &[", play = 'm'"]);
    let text = "moves.m = { frames = 9, hold = true }\nactors = [{ name = 'a', reactions = [{ stun = 'move', play = 'm' ^}] }]";
    warns(Lint::OddStun, text, &[", dead = true"]);
    let text =
        "moves.m = { frames = 9, hit = [{ circle = [0, 0, 1], grab = { play = 'm', stun = 'move' ^} }] }";
    warns(Lint::OddStun, text, &[", victim = 'm'"]);
}

#[test]
fn a_release_with_no_hold() {
    let text = "moves.reach = { frames = 1, hit = [{ circle = [0, 0, 1], grab.play = 'lift' }] }
        moves.lift = { frames = 9 ^}
        moves.toss = { frames = 9, cues = [{ frame = 3, release = [1, 0] }] }";
    warns(Lint::NoHold, text, &[", next = 'toss'"]);
}

#[test]
fn a_second_hit_with_no_group() {
    let text = "moves.flurry = { frames = 9, hit = [
        { frames = [2, 3], circle = [0, 0, 4], damage = 1 }, { frames = [6, 7], circle = [9, 0, 4], damage = 1 ^}] }";
    let warning = warns(Lint::OneGroup, text, &[", group = 1", ", group = 0", ", rehit = 3"]);
    assert_eq!(warning.box_index, Some((Role::Hit, 1)));
}

#[test]
fn slimes_with_no_team() {
    let text = "actors = [
        { name = 'a', hit = [{ circle = [0, 0, 4] }], hurt = [{ circle = [0, 0, 4] }] ^}, { name = 'b', extends = 'a' }]";
    assert_eq!(warns(Lint::NoTeam, text, &[", team = 1"]).actor.as_deref(), Some("b"));
}
