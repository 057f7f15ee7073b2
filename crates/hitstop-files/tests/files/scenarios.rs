//! Stepping, saving and verifying scenarios.

use hitstop::Dim2;
use hitstop_files::{Asset, Checkpoint, Mismatch, Scenario};

use crate::asset;

fn verify(text: &str) -> Vec<Mismatch> {
    Scenario::<Dim2>::new(asset(text)).unwrap().verify().unwrap()
}

/// A blast hits `a` for 2 and then `b` for 4 on tick 1.
fn blast(expect: &str) -> Vec<Mismatch> {
    verify(&format!(
        "ticks = 2
        expect = [{expect}]
        actors = [
          {{ name = 'blast', hit = [{{ circle = [0, 0, 9], damage = 2 }}] }},
          {{ name = 'a', at = [2, 0], hurt = [{{ circle = [0, 0, 1] }}] }},
          {{ name = 'b', at = [5, 0], hurt = [{{ circle = [0, 0, 1], multiplier = 2 }}] }},
        ]"
    ))
}

#[test]
fn a_loose_entry_leaves_an_exact_one_its_event() {
    assert_eq!(blast("{ tick = 1, event = 'hit' }, { tick = 1, event = 'hit', victim = 'a' }"), []);
}

#[test]
fn one_entry_stands_for_one_event() {
    let sides =
        |expect| Vec::from_iter(blast(expect).iter().map(|m| (m.expected.is_some(), m.actual.is_some())));
    assert_eq!(sides("{ event = 'hit' }"), [(false, true)]);
    assert_eq!(sides("{ event = 'hit' }, { event = 'hit' }, { event = 'hit' }"), [(true, false)]);
    assert_eq!(
        sides("{ event = 'hit' }, { event = 'hit' }, { event = 'miss', reason = 'team' }"),
        [(true, true)]
    );
}

#[test]
fn numbers_may_be_a_thousandth_off() {
    assert_eq!(blast("{ event = 'hit', damage = 2.001 }, { event = 'hit', damage = 3.999 }"), []);
    let mismatches =
        blast("{ tick = 1, event = 'hit', victim = 'a', damage = 2.002 }, { event = 'hit', victim = 'b' }");
    assert!(matches!(&mismatches[..], [only] if only.differs_in("damage") && !only.differs_in("victim")));
}

#[test]
fn commands_on_the_first_tick_say_where_an_actor_starts() {
    let text = "ticks = 3
        script = [{ tick = 2, actor = 'shot', at = [100, 0], angle = 170 }]
        expect = [{ tick = 2, event = 'state', actor = 'shot', at = [101, 0] }]
        actors = [
          { name = 'shot', spawn = 2, owner = 'gun', velocity = [1, 0], hit = [{ capsule = [0, 0, 9, 0, 1], sweep = true }] },
          { name = 'between', at = [50, 0], hurt = [{ circle = [0, 0, 1] }, { circle = [50, 8, 1] }] },
          { name = 'gun', spawn = 2 },
        ]";
    assert_eq!(verify(text), []);
}

#[test]
fn sensors_report_by_name() {
    let text = "ticks = 3
        script = [{ tick = 3, actor = 'b', remove = true }]
        expect = [{ tick = 1, event = 'enter', actor = 'a', sensor = 'eye', life = 'b' }, { tick = 3, event = 'exit', life = 'b' }]
        actors = [
          { name = 'a', sensor = [{ name = 'eye', circle = [0, 0, 9], mask = ['warm'] }] },
          { name = 'b', hurt = [{ circle = [0, 0, 1], layers = ['warm'] }] },
        ]";
    assert_eq!(verify(text), []);
}

#[test]
fn what_only_playing_shows_is_reported_at_its_entry() {
    let cast = "ticks = 9\nmoves.m.frames = 2\nactors = [{ name = 'a' }, { name = 'b', owner = 'a' }]";
    for (command, words) in [("frame = 1", "has ended"), ("owner = 'b'", "cycle")] {
        let script = format!(
            "script = [{{ tick = 1, actor = 'a', play = 'm' }},\n{{ tick = 5, actor = 'a', {command} }}]"
        );
        let error = asset(&format!("{cast}\n{script}")).rehearse().unwrap_err();
        assert!(error.to_string().starts_with("f.toml:6:1: ") && error.message().contains(words), "{error}");
    }
}

#[test]
fn a_restored_scenario_plays_the_same() {
    let mut scenario =
        Scenario::<Dim2>::new(Asset::load("../../examples/scenarios/duel.toml").unwrap()).unwrap();
    let told = |scenario: &Scenario<Dim2>| {
        format!("{:?}", Vec::from_iter(scenario.records().chain(scenario.states())))
    };
    let mut history = Vec::new();
    while !scenario.is_finished() {
        let mut checkpoint = Checkpoint::default();
        scenario.save(&mut checkpoint).unwrap();
        history.push((checkpoint, told(&scenario)));
        scenario.step().unwrap();
    }
    for pair in history.windows(2).rev() {
        scenario.restore(&pair[0].0).unwrap();
        assert_eq!(told(&scenario), pair[0].1);
        scenario.step().unwrap();
        assert_eq!(told(&scenario), pair[1].1);
    }
}

#[test]
fn tags_are_expected_whole_and_in_any_order() {
    let mismatches = |tags: &str| {
        let fight = "ticks = 1
            actors = [
              { name = 'a', hit = [{ circle = [0, 0, 1], tags = ['low', 'fire'] }] },
              { name = 'b', hurt = [{ circle = [0, 0, 1] }] },
            ]";
        verify(&format!("{fight}\nexpect = [{{ event = 'hit', tags = [{tags}] }}]")).len()
    };
    let lists = ["'low', 'fire'", "'fire', 'low'", "'low'", "", "'low', 'fire', 'ice'"];
    assert_eq!(lists.map(mismatches), [0, 0, 1, 1, 1]);
}

#[test]
fn a_hull_of_many_corners_is_hit_once_and_only_where_it_is() {
    // Two rings of 100 points: a drum of radius 10 and height 2.
    let corner = |index: u16| {
        let (sin, cos) = (f32::from(index / 2) * std::f32::consts::TAU / 100.).sin_cos();
        [cos * 10., f32::from(index % 2) * 2., sin * 10.]
    };
    let drum = Vec::from_iter((0..200).map(corner));
    let file = crate::asset(&format!(
        "dimensions = 3
        ticks = 1
        expect = [{{ event = 'hit', attacker = 'around' }}, {{ event = 'hit', attacker = 'within' }}]
        actors = [
          {{ name = 'drum', hurt = [{{ hull = {drum:?} }}] }},
          {{ name = 'around', hit = [{{ sphere = [0, 0, 0, 20] }}] }},
          {{ name = 'within', hit = [{{ sphere = [-7, 1, 7, 0.01] }}] }},
          {{ name = 'outside', hit = [{{ sphere = [-7.2, 1, 7.2, 0.01] }}] }},
        ]"
    ));
    let mismatches = hitstop_files::Scenario::<hitstop::Dim3>::new(file).unwrap().verify().unwrap();
    assert!(mismatches.is_empty(), "{mismatches:?}");
}
