//! Kung Fu Man's `HitDef`s, against a table from a separate reader.

use std::fs;

use hitstop_files::Asset;
use hitstop_files::document::{BoxEntry, MoveEntry, ShapeEntry};
use hitstop_tools::sprite::{Sprites, read_from_disk};
use serde_json::Value;

use super::{hitstop, shared};

fn character(name: &str) -> Asset {
    Asset::load(shared("data/air/elecbyte-NONCOMMERCIAL").join(name)).unwrap()
}

/// Damage, chip, both hitstops, hitstun, blockstun, and knockback.
fn values(hit: &BoxEntry) -> [f32; 8] {
    let [attacker, victim] = hit.hitstop.unwrap_or_default();
    let [attacker, victim, hitstun, blockstun] =
        [attacker, victim, hit.hitstun.unwrap_or(0), hit.blockstun.unwrap_or(0)].map(|ticks| ticks as f32);
    let knockback = hit.knockback.as_deref().unwrap_or(&[0.0; 2]);
    let [damage, chip] = [hit.damage, hit.chip].map(Option::unwrap_or_default);
    [damage, chip, attacker, victim, hitstun, blockstun, knockback[0], knockback[1]]
}

/// The same from a row of the table, with 0 for what is not given or is computed.
fn listed(row: &[&str]) -> [f32; 8] {
    let part =
        |column: usize, index| row[column].split(',').nth(index).and_then(|text| text.trim().parse().ok());
    let cells = [part(6, 0), part(6, 1), part(7, 0), part(7, 1), part(8, 0), part(10, 0).or(part(9, 0))];
    let knockback = [part(11, 0).map(|x: f32| -x), part(11, 1)];
    std::array::from_fn(|index| cells.iter().chain(&knockback).nth(index).unwrap().unwrap_or(0.0))
}

#[test]
#[ignore = "reads ../shared"]
fn hitdefs_match_the_table() {
    let table = fs::read_to_string(shared("data/expected/kfm-hitdefs.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 41);
    for name in ["kfm/kfm.def", "kfm_crlf/kfm.def", "kfm_zss/kfm_zss.def"] {
        let asset = character(name);
        for rows in rows.chunk_by(|a, b| a[0] == b[0]) {
            let (state, entry) = (rows[0][0], &asset.document().moves[rows[0][0]]);
            let armings = |row: &Vec<&str>| vec![listed(row); 1 + row[5].matches("trigger2").count()];
            let mut expected: Vec<_> = rows.iter().flat_map(armings).collect();
            // Of two that are chosen by distance, only what they share is constant.
            if let (true, &[near, far]) = (rows[0][5].contains("p2bodydist"), &expected[..]) {
                let mut shared = std::array::from_fn(|at| if near[at] == far[at] { near[at] } else { 0.0 });
                shared[6..].fill(0.0);
                expected = vec![shared];
            }
            let groups: Vec<_> = entry.boxes.hit.chunk_by(|a, b| a.group == b.group).collect();
            assert_eq!(groups.len(), expected.len(), "{name}, state {state}");
            for (hits, expected) in groups.into_iter().zip(expected) {
                assert!(
                    hits.iter().all(|hit| values(hit) == expected),
                    "{name}, state {state}: {expected:?} {hits:?}"
                );
            }

            let [first, last] = [entry.boxes.hit.first(), entry.boxes.hit.last()].map(Option::unwrap);
            for (hit, row) in [(first, &rows[0]), (last, &rows[rows.len() - 1])] {
                let flags = row[13].replace('M', "HL");
                assert_eq!(hit.tags.iter().map(|tag| tag[..1].to_uppercase()).collect::<String>(), flags);
                assert_eq!(hit.unblockable, flags.is_empty());
            }
            let live: Vec<_> = (1..=entry.frames)
                .filter(|&at| entry.boxes.hit.iter().any(|hit| hit.is_live_on(at)))
                .collect();
            let timing =
                [if entry.hold { -1 } else { entry.frames.into() }, live[0].into(), live.len() as i64];
            let [ticks, first, active] = [2, 3, 4].map(|column| rows[0][column].parse::<i64>().unwrap());
            // This state's `Clsn1` shows for 7 ticks before element 4, but is armed for only the last 2.
            let unarmed = if state == "1420" { 5 } else { 0 };
            assert_eq!(timing, [ticks, first + unarmed, active - unarmed], "{name}, state {state}");
        }
        assert!(
            asset
                .notes()
                .iter()
                .any(|note| note.message.contains("prevstateno") && note.place.line.is_some())
        );
    }
}

#[test]
#[ignore = "reads ../shared"]
fn a_character_drawn_four_times_as_large_has_the_same_jab() {
    let [small, large] = ["kfm/kfm.def", "kfm720/kfm720.def"].map(character);
    let jab = &small.document().moves["200"];
    let sizes = |entry: &MoveEntry| -> Vec<_> {
        entry
            .boxes
            .iter()
            .map(|(.., each)| (each.frames, each.shape.clone(), each.knockback.clone()))
            .collect()
    };
    assert_eq!(sizes(jab), sizes(&large.document().moves["200"]));
    assert!(matches!(jab.boxes.hit[0].shape, ShapeEntry::Rect([_, _, 61.0, _])));
}

#[test]
#[ignore = "reads ../shared"]
fn the_crouching_jab_gives_control_back_early() {
    // The ZSS version gives it at `animElemTime(3) = 2`, and the others at `Time = 6`.
    let versions = [
        ("kfm/kfm.def", 8, "7-12 any"),
        ("kfm720/kfm720.def", 8, "7-12 any"),
        ("kfm_zss/kfm_zss.def", 3, "12 any"),
    ];
    for (name, advantage, window) in versions {
        let path = shared("data/air/elecbyte-NONCOMMERCIAL").join(name);
        let table = hitstop(&["frames", "--csv"], std::slice::from_ref(&path));
        let row: Vec<_> = table.lines().find(|line| line.starts_with("400,")).unwrap().split(',').collect();
        // The cancels of a `.cmd` follow.
        let first_window = row[13].split(';').next().unwrap();
        assert_eq!(
            [row[1], row[2], row[7], first_window],
            ["12", "4", &format!("+{advantage}"), window],
            "{name}"
        );

        // Played out, the victim is free that many ticks after a buffered move has begun.
        let text = format!(
            "format = 1
            ticks = 40
            use.kfm = {path:?}
            actors = [{{ name = 'a' }}, {{ name = 'b', hurt = [{{ circle = [0, 0, 99] }}] }}]
            script = [{{ tick = 1, actor = 'a', play = 'kfm.400' }}, {{ tick = 2, actor = 'a', try = 'kfm.0', buffer = 30 }}]"
        );
        let scenario = tempfile::NamedTempFile::with_suffix(".toml").unwrap();
        fs::write(&scenario, text).unwrap();
        let events = hitstop(&["run", "--json", "--state"], &[scenario.path().to_owned()]);
        let events: Vec<Value> = events.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let [hit, free] = [("event", "hit"), ("move", "kfm.0")]
            .map(|(key, value)| events.iter().find(|event| event[key] == value).unwrap());
        let last_stunned: i64 =
            [&hit["tick"], &hit["hitstop"][1], &hit["hitstun"]].map(|it| it.as_i64().unwrap()).iter().sum();
        assert_eq!(last_stunned + 1 - free["tick"].as_i64().unwrap(), advantage, "{name}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_strong_palm_steps_and_slides_alike_in_every_form() {
    for name in ["kfm/kfm.def", "kfm_crlf/kfm.def", "kfm_zss/kfm_zss.def", "kfm720/kfm720.def"] {
        let asset = character(name);
        let palm = &asset.document().moves["1010"];
        let velocities: Vec<_> = palm.cues.iter().map(|cue| cue.velocity.clone().unwrap()).collect();
        assert_eq!(velocities, [[0., 0.], [4., 0.]], "{name}");
        assert_eq!(palm.travel_at(palm.frames), [45., 0., 0.], "{name}");
        // The flying kick hops up and forward, and y is down.
        assert_eq!(asset.document().moves["1055"].travel_at(1), [10., -10., 0.], "{name}");
    }
}

#[test]
#[ignore = "reads ../shared"]
fn his_stance_has_its_picture_about_its_axis() {
    let (asset, mut sprites) = (character("kfm/kfm.def"), Sprites::default());
    sprites.follow(&asset, &read_from_disk);
    let (picture, scale) = sprites.picture(&asset, Some(("0", 1))).unwrap();
    assert_eq!((picture.size, picture.offset, scale), ([47, 106], [-18., -105.], 1.));
    assert!(sprites.picture(&asset, Some(("200", 4))).unwrap().0.size[0] > 70);
}
