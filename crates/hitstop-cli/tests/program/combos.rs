use hitstop::{ActorId, Dim2, Events, MoveId, World2};
use hitstop_files::{Asset, Scenario};
use serde_json::json;

use super::{file, hitstop, hitstop_on};

const PAIR: &str = "
    [[actors]]
    name = 'a'
    [[actors]]
    name = 'b'
    at = [20, 0]
    health = 100
    reactions = [{}]
    hurt = [{ rect = [-5, 0, 5, 20] }]";

/// A jab that is +4 with a startup of 4 once its hitstun is 10.
fn jab(hitstun: u32, more: &str) -> String {
    format!(
        "moves.jab = {{ frames = 10, hit = [{{ frames = [4, 4], rect = [0, 0, 30, 9], damage = 7, hitstun = {hitstun} {more} }}] }}"
    )
}

#[test]
fn one_more_tick_of_hitstun_makes_an_infinite() {
    let safe = hitstop_on(&["combos", "--json"], &format!("{}{PAIR}", jab(9, "")));
    let single = json!({ "kind": "combo", "moves": ["jab"], "ticks": [1], "hits": 1, "damage": 7, "lap": null, "distance": 20 });
    assert_eq!((safe.status, safe.json()), (0, vec![single]));
    assert!(safe.err.contains("complete"), "{safe:?}");

    let broken = hitstop_on(&["combos", "--json"], &format!("{}{PAIR}", jab(10, "")));
    let [kill, infinite] = &broken.json()[..] else { panic!("{broken:?}") };
    assert_eq!((broken.status, &kill["hits"], &kill["damage"]), (1, &json!(15), &json!(105)));
    assert_eq!(
        (&infinite["kind"], &infinite["ticks"], &infinite["lap"]),
        (&json!("infinite"), &json!([1, 11]), &json!(1))
    );
}

#[test]
fn knockback_ends_a_loop_except_in_the_corner() {
    let text = format!(
        "{}{PAIR}\nmover = {{ rect = [-5, 0, 5, 20], friction = [0.5, 0] }}",
        jab(10, ", knockback = [6, 0]")
    );
    let open = hitstop_on(&["combos", "--json", "--distance", "20,34,99"], &text);
    let hits = Vec::from_iter(open.json().iter().map(|combo| combo["hits"].clone()));
    assert!(open.status == 0 && hits[0].as_u64() > hits[1].as_u64() && hits.len() == 2, "{open:?}");
    assert_eq!(hitstop_on(&["combos", "--corner"], &text).status, 1);
}

#[test]
fn a_meter_that_runs_out_is_no_infinite_and_a_budget_says_where_it_stopped() {
    let text = format!("{}{PAIR}\nmeters.juggle = {{ max = 5, per_hit = 1, gate = true }}", jab(10, ""));
    let whole = hitstop_on(&["combos", "--json"], &text);
    assert_eq!((whole.status, &whole.json()[0]["hits"]), (0, &json!(5)));
    assert!(hitstop_on(&["combos", "--budget", "20"], &text).out.contains("The budget cut the search off"));
}

#[test]
fn reactions_and_idles_are_not_tried_and_a_lone_actor_fights_its_double() {
    let text = format!(
        "{}\nmoves.flinch.extends = 'jab'\nmoves.stand = {{ frames = 1, hold = true }}
        actors = [{{ name = 'a', idle = 'stand', reactions = [{{ play = 'flinch' }}], hurt = [{{ rect = [-5, 0, 5, 20] }}] }}]",
        jab(2, "")
    );
    let found = hitstop_on(&["combos", "--json"], &text).json();
    assert_eq!(Vec::from_iter(found.iter().map(|combo| &combo["moves"])), [&json!(["jab"])]);
    assert_eq!(hitstop_on(&["combos"], &jab(2, "")).status, 2);
}

#[test]
fn saved_results_pass_as_tests_and_replace_nothing() {
    let (source, folder) = (file(&format!("{}{PAIR}", jab(10, ""))), tempfile::tempdir().unwrap());
    let [source, folder] = [source.path(), folder.path()].map(|path| path.to_str().unwrap());
    assert!(hitstop(&["test", folder]).err.contains("no scenarios"));
    assert_eq!(hitstop(&["combos", source, "--save", folder]).status, 1);
    std::fs::copy(source, format!("{folder}/move set.toml")).unwrap();
    assert!(hitstop(&["test", folder]).out.ends_with("2 passed, 0 failed\n"));
    assert_eq!(hitstop(&["combos", source, "--save", folder]).status, 2);
}

/// Three moves that may cancel, have two hits, freeze, shoot or travel. Each hit costs one of four points, so combos end.
fn random_file(rng: &mut fastrand::Rng) -> String {
    let mut text = String::new();
    for name in ["x", "y", "z"] {
        let (start, frames) = (rng.u32(1..4), rng.u32(5..8));
        let hit = |rng: &mut fastrand::Rng, group: u32| {
            let ([reach, damage, stun], freeze) =
                ([14..30, 1..20, 2..8].map(|it| rng.u32(it)), rng.u32(0..2));
            let frames = [start + 2 * group, start + 2 * group + u32::from(group == 0)];
            format!(
                "{{ frames = {frames:?}, group = {group}, rect = [0, 0, {reach}, 9], damage = {damage}, hitstun = {stun}, hitstop = [{freeze}, 1] }}"
            )
        };
        let hits = Vec::from_iter((0..rng.u32(1..3)).map(|group| hit(rng, group))).join(", ");
        let extra = [
            format!(
                "windows = [{{ frames = [4, 5], on = 'hit', cancel = ['{}'] }}]",
                rng.choice(["x", "y", "z"]).unwrap()
            ),
            format!("motion = [{{ frame = 4, at = [{}, 0] }}]", rng.i32(-4..5)),
            "cues = [{ frame = 2, spawn = { actor = 'shot', velocity = [3, 0] } }]".to_owned(),
        ];
        text += &format!(
            "moves.{name} = {{ frames = {frames}, hit = [{hits}], {} }}\n",
            rng.choice(extra).unwrap()
        );
    }
    format!(
        "ticks = 1\n{text}{PAIR}\nmeters.points = {{ max = 4, per_hit = 1, gate = true }}
        [[actors]]\nname = 'shot'\nplaced = false\nlifetime = 6\nhit = [{{ circle = [0, 5, 1], damage = 2, hitstun = 3 }}]"
    )
}

/// The most damage that is still to be had, by trying everything on every tick and merging nothing.
fn brute_force(mut world: Box<World2>, [a, b]: [ActorId; 2], moves: &[MoveId], has_begun: bool) -> f32 {
    let mut events = Events::new();
    world.step(&mut events);
    let damage: f32 = events.hits().map(|hit| hit.damage).sum();
    if !has_begun && damage == 0. {
        return if world.tick() < 20 { brute_force(world, [a, b], moves, false) } else { 0. };
    }
    if !world.is_in_hitstun(b) {
        return damage;
    }
    let mut most = 0_f32;
    for tried in moves.iter().map(Some).chain([None]) {
        if let Some(future) = after_trying(&world, a, tried) {
            most = most.max(brute_force(future, [a, b], moves, true));
        }
    }
    damage + most
}

/// A copy of the world, unless the try is refused. Worlds are large, so this keeps them off the recursion's stack.
fn after_trying(world: &World2, actor: ActorId, tried: Option<&MoveId>) -> Option<Box<World2>> {
    let mut world = Box::new(world.clone());
    tried.is_none_or(|&id| world.try_play(actor, id).unwrap().is_ok()).then_some(world)
}

#[test]
fn the_search_agrees_with_brute_force() {
    let mut longest = 0;
    for seed in 0..24 {
        let source = file(&random_file(&mut fastrand::Rng::with_seed(seed)));
        let output = hitstop(&["combos", "--json", source.path().to_str().unwrap()]);
        assert!(output.status == 0 && output.err.contains("complete"), "seed {seed}: {output:?}");
        let found = output.json();

        let mut scenario = Scenario::<Dim2>::new(Asset::load(source.path()).unwrap()).unwrap();
        scenario.spawn_due().unwrap();
        let (actors, names) = (["a", "b"].map(|name| scenario.actor(name).unwrap()), ["x", "y", "z"]);
        let moves = names.map(|name| scenario.catalog().move_id(name).unwrap());
        for (name, first) in names.into_iter().zip(moves) {
            let world = after_trying(scenario.world(), actors[0], Some(&first)).unwrap();
            let combo = found.iter().find(|combo| combo["moves"][0] == name);
            let damage = combo.map_or(0., |combo| combo["damage"].as_f64().unwrap() as f32);
            assert_eq!(damage, brute_force(world, actors, &moves, false), "seed {seed}, from {name}");
            longest = longest.max(combo.map_or(0, |combo| combo["moves"].as_array().unwrap().len()));
        }
    }
    assert!(longest >= 3, "no move set had a long combo");
}
