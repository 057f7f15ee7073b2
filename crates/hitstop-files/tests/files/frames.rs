//! Frame data.

use hitstop::Dim2;
use hitstop_files::{Number, Scenario};

use crate::asset;

const COMBO: &str = "moves.combo = { frames = 20, hit = [
    { frames = [3, 4], rect = [0, 0, 30, 9], damage = 4 },
    { frames = [4, 5], rect = [0, 0, 35, 9], damage = 6 },
    { frames = [9, 10], circle = [40, 0, 5], damage = 10, group = 1, hitstop = [3, 5], hitstun = 12, blockstun = 4 },
] }";

#[test]
fn a_multi_hit_is_summed_up() {
    let data = &asset(COMBO).frame_data()[0];
    assert_eq!(
        (data.first_active, data.active, &data.runs[..], data.recovery),
        (3, 5, &[[3, 5], [9, 10]][..], Some(10))
    );
    assert_eq!((data.damage, data.reach), (Some(Number::from(16.)), Some(Number::from(45.))));
    assert_eq!((data.on_hit, data.on_block), (Some(3), Some(-5)));
}

#[test]
fn advantage_is_what_a_fight_gives() {
    let fight = "ticks = 40
        script = [{ tick = 1, actor = 'a', play = 'combo' }]
        actors = [{ name = 'a' }, { name = 'b', at = [30, 0], hurt = [{ rect = [0, 0, 9, 9] }] }]";
    let asset = asset(&format!("{COMBO}\n{fight}"));
    let stated = asset.frame_data()[0].on_hit;
    let mut scenario = Scenario::<Dim2>::new(asset).unwrap();
    let mut victim_free = 0;
    while scenario.tick() == 0 || scenario.world().playing(scenario.actor("a").unwrap()).is_some() {
        if let [hitstop::Event::Hit(hit)] = *scenario.step().unwrap() {
            victim_free = scenario.tick() + hit.hitstop[1] + hit.hitstun;
        }
    }
    assert_eq!(stated, Some(i64::from(victim_free) - i64::from(scenario.tick())));
}

#[test]
fn reach_follows_a_bone_between_its_keys() {
    let text = "[moves.m]
        frames = 5
        bones.hand = [{ frame = 1, at = [8, 0], angle = 60 }, { frame = 5, at = [8, 0], angle = -60 }]
        hit = [{ bone = 'hand', capsule = [0, 0, 40, 0, 2] }]";
    assert_eq!(asset(text).frame_data()[0].reach, Some(Number::from(50.)));
}

#[test]
fn holding_is_not_looping() {
    let text = "moves = { a = { frames = 3, loop = 3 }, b = { frames = 1, hold = true }, c = { frames = 3, loop = 2 }, d.frames = 3 }";
    let ends: Vec<_> = asset(text).frame_data().iter().map(|data| (data.holds, data.loops)).collect();
    assert_eq!(ends, [(true, false), (true, false), (false, true), (false, false)]);
}
