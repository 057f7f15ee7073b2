//! Frame data.

use fastrand::Rng;
use hitstop::{Dim2, Event};
use hitstop_files::{Asset, Happening, Number, Scenario};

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
fn each_rehit_counts() {
    let row = |frames: u32, keys: &str| {
        let hitbox = format!("rect = [8, 10, 30, 20], damage = 3, hitstun = 10, {keys}");
        let data =
            &asset(&format!("moves.drill = {{ frames = {frames}, hit = [{{ {hitbox} }}] }}")).frame_data()[0];
        (data.damage.unwrap().get(), data.on_hit.unwrap())
    };
    assert_eq!(row(20, "frames = [4, 15], rehit = 4"), (9., 2));
    assert_eq!(row(20, "frames = [4, 15], rehit = 4, max_hits = 2"), (6., -2));
    assert_eq!(row(1_000_000, "rehit = 1"), (3e6, 10));
}

fn random_hitbox(random: &mut Rng) -> String {
    let first = random.u32(1..=20);
    let mut keys = format!(
        "circle = [0, 0, 9], frames = [{first}, {}], group = {}, priority = {}, damage = {}, tags = ['high'], \
         hitstun = {}, blockstun = {}, hitstop = [{}, {}], reentry = {}",
        (first + random.u32(..9)).min(20),
        random.u32(..2),
        random.u32(..2),
        random.u32(1..9),
        random.u32(..20),
        random.u32(..20),
        random.u32(..3),
        random.u32(..5),
        random.bool(),
    );
    for (key, one_in) in [("rehit", 2), ("max_hits", 4)] {
        if random.u32(..one_in) == 0 {
            keys += &format!(", {key} = {}", random.u32(1..5));
        }
    }
    format!("{{ {keys} }}")
}

/// Plays the move `m` on a victim that all its hitboxes touch. Gives each group's damage, and the advantage.
fn play(asset: Asset) -> ([f32; 2], i64) {
    let groups =
        Vec::from_iter(asset.document().moves[0].boxes.hit.iter().map(|it| it.group.unwrap() as usize));
    let mut scenario = Scenario::<Dim2>::new(asset).unwrap();
    let (mut damage, mut victim_free) = ([0.; 2], 0);
    while scenario.tick() == 0 || scenario.world().playing(scenario.actor("a").unwrap()).is_some() {
        scenario.step().unwrap();
        let (mut freeze, mut stun) = (0, None);
        for record in scenario.records() {
            let (blow, ticks) = match &record.event {
                Happening::Hit(blow) => (blow, blow.hitstun),
                Happening::Block(blow) => (blow, blow.blockstun),
                other => panic!("{other:?}"),
            };
            damage[groups[blow.hitbox.unwrap().parse::<usize>().unwrap()]] += blow.damage.get();
            (freeze, stun) = (freeze.max(blow.hitstop[1]), stun.max(Some(ticks)));
        }
        victim_free = stun.map_or(victim_free, |stun| scenario.tick() + freeze + stun);
    }
    (damage, i64::from(victim_free) - i64::from(scenario.tick()))
}

#[test]
fn the_table_is_what_a_played_move_gives() {
    let mut random = Rng::with_seed(14);
    for _ in 0..200 {
        let count = random.usize(1..6);
        let named = |index| random_hitbox(&mut random).replace('{', &format!("{{ name = '{index}',"));
        let hitboxes = Vec::from_iter((0..count).map(named)).join(",\n");
        let fight = |guards: &str| {
            asset(&format!(
                "ticks = 1
                moves.m = {{ frames = 20, hit = [{hitboxes}] }}
                script = [{{ tick = 1, actor = 'a', play = 'm' }}]
                actors = [{{ name = 'a' }}, {{ name = 'b', guards = [{guards}], hurt = [{{ circle = [0, 0, 1] }}] }}]"
            ))
        };
        let open = fight("");
        let data = open.frame_data().remove(0);
        let ((mut damage, on_hit), (_, on_block)) = (play(open.clone()), play(fight("'high'")));
        // A sweet spot that this victim missed still counts.
        for hitbox in &open.document().moves[0].boxes.hit {
            let total = &mut damage[hitbox.group.unwrap() as usize];
            *total = total.max(hitbox.damage.unwrap());
        }
        let played = (Some(Number::from(damage[0] + damage[1])), Some(on_hit), Some(on_block));
        assert_eq!((data.damage, data.on_hit, data.on_block), played, "{hitboxes}");
    }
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

/// A move that ends, with windows that cancel into "any".
fn random_move(random: &mut Rng, next: &str) -> String {
    let window = |random: &mut Rng| {
        let (first, on) = (random.u32(1..=20), random.choice(["always", "hit", "block", "contact"]).unwrap());
        let cancel = random.choice(["any", "any", "other"]).unwrap();
        format!(
            "{{ frames = [{first}, {}], on = '{on}', cancel = ['{cancel}'] }}",
            (first + random.u32(..6)).min(20)
        )
    };
    let windows = Vec::from_iter((0..random.usize(..4)).map(|_| window(random))).join(", ");
    let hitboxes = Vec::from_iter((0..random.usize(1..4)).map(|_| random_hitbox(random))).join(",\n");
    format!("{{ frames = 20, {next} windows = [{windows}], hit = [{hitboxes}] }}")
}

/// Plays `m` and what follows it. Gives the ticks on which a hitbox passes through the victim, and the advantage
/// that `can_play` shows.
fn play_until_free(asset: Asset) -> (Vec<u32>, Option<i64>) {
    let mut scenario = Scenario::<Dim2>::new(asset).unwrap();
    scenario.world_mut().set_explain(true);
    let probe = scenario.catalog().move_id("probe").unwrap();
    let (mut active, mut victim_free, mut attacker_free) = (Vec::new(), None, None);
    while scenario.tick() == 0 || scenario.world().playing(scenario.actor("a").unwrap()).is_some() {
        scenario.step().unwrap();
        let (tick, world) = (scenario.tick(), scenario.world());
        // `boxes` would leave out the hitboxes of frames that the step passed over, though they strike.
        active.extend(scenario.events().iter().any(|it| matches!(it, Event::Miss(_))).then_some(tick));
        let (mut freeze, mut stun) = (0, None);
        for record in scenario.records() {
            if let Happening::Hit(blow) | Happening::Block(blow) = &record.event {
                let is_hit = matches!(record.event, Happening::Hit(_));
                freeze = freeze.max(blow.hitstop[1]);
                stun = stun.max(Some(if is_hit { blow.hitstun } else { blow.blockstun }));
            }
        }
        if let Some(stun) = stun {
            (victim_free, attacker_free) = (Some(tick + freeze + stun), None);
        }
        if world.can_play(scenario.actor("a").unwrap(), probe).unwrap().is_ok() {
            attacker_free.get_or_insert(tick);
        }
    }
    (active, victim_free.zip(attacker_free).map(|(victim, attacker)| i64::from(victim) - i64::from(attacker)))
}

#[test]
fn speed_cancels_and_chains_are_as_the_library_plays_them() {
    let mut random = Rng::with_seed(17);
    for _ in 0..300 {
        let speed = random.choice([1., 1., 0.3, 0.5, 0.7, 1.25, 1.5, 2., 3.7, 25.]).unwrap();
        let next = if random.bool() { "next = 'n'," } else { "" };
        let moves = format!(
            "moves.m = {}\nmoves.n = {}",
            random_move(&mut random, next),
            random_move(&mut random, "")
        );
        let fight = |victim: &str| {
            asset(&format!(
                "ticks = 1
                {moves}
                moves.probe.frames = 1
                script = [{{ tick = 1, actor = 'a', play = 'm' }}]
                actors = [{{ name = 'b', hurt = [{{ circle = [0, 0, 1] }}], {victim} }}, {{ name = 'a', speed = {speed} }}]"
            ))
        };
        let data = fight("team = 1").frame_data().remove(0);
        let [(active, _), (_, on_hit), (_, on_block)] =
            ["ignores = ['high']", "team = 1", "guards = ['high']"]
                .map(|victim| play_until_free(fight(victim)));
        let listed = Vec::from_iter(data.runs.iter().flat_map(|&[first, last]| first..=last));
        assert_eq!(
            (listed, data.on_hit, data.on_block),
            (active, on_hit, on_block),
            "speed {speed}\n{moves}"
        );
    }
}

#[test]
fn hitstop_between_two_hitboxes_of_a_fast_move_lets_it_reenter() {
    let damage = |hitstop: u32| {
        let hitbox = format!("circle = [0, 0, 9], damage = 1, reentry = true, hitstop = [{hitstop}, 0]");
        let file = asset(&format!(
            "ticks = 12
            moves.m = {{ frames = 9, hit = [{{ frames = [2, 2], {hitbox} }}, {{ frames = [4, 5], {hitbox} }}] }}
            script = [{{ tick = 1, actor = 'a', play = 'm' }}]
            actors = [{{ name = 'a', speed = 2 }}, {{ name = 'b', hurt = [{{ circle = [0, 0, 1] }}] }}]"
        ));
        let listed = file.frame_data()[0].damage.unwrap().get();
        let (mut scenario, mut hits) = (Scenario::<Dim2>::new(file).unwrap(), 0);
        while !scenario.is_finished() {
            hits += scenario.step().unwrap().iter().filter(|it| matches!(it, Event::Hit(_))).count();
        }
        (listed, hits)
    };
    assert_eq!([0, 2].map(damage), [(1., 1), (2., 2)]);
}

#[test]
fn a_chain_ends_where_its_actor_is_free_or_goes_on_for_ever() {
    let row = |after: &str, actor: &str| {
        let data = asset(&format!(
            "moves.m = {{ frames = 6, next = 'n', hit = [{{ frames = [2, 2], circle = [0, 0, 1] }}] }}
            moves.n = {{ frames = 10, {after} }}
            actors = [{{ name = 'a', {actor} }}]"
        ))
        .frame_data()
        .remove(0);
        (data.frames, data.recovery, data.holds, data.loops)
    };
    assert_eq!(row("hold = false", "team = 1"), (16, Some(14), false, false));
    assert_eq!(row("loop = 1", "idle = 'n'"), (6, Some(4), false, false));
    assert_eq!(row("loop = 1, neutral = true", "team = 1"), (6, Some(4), false, false));
    assert_eq!(row("next = 'm'", "team = 1"), (16, None, false, true));
    assert_eq!(row("hold = true", "team = 1"), (16, None, true, false));
    assert_eq!(
        row("hold = true, windows = [{ frames = [4, 10], cancel = ['any'] }]", "speed = 0"),
        (16, Some(7), true, false)
    );
}

#[test]
fn reach_counts_root_motion_as_it_is_played() {
    let text = "ticks = 12
        script = [{ tick = 1, actor = 'a', play = 'step' }]
        actors = [{ name = 'a' }]
        moves.step = { frames = 2, next = 'lunge', motion = [{ frame = 1, at = [3, 0] }] }
        moves.lunge = { frames = 9, motion = [{ frame = 9, at = [40, 0] }], hit = [{ frames = [3, 5], circle = [10, 0, 2] }] }";
    let mut scenario = Scenario::<Dim2>::new(asset(text)).unwrap();
    let mut farthest = 0_f32;
    while !scenario.is_finished() {
        scenario.step().unwrap();
        farthest = scenario.world().boxes().map(|placed| placed.shape.bounds().1[0]).fold(farthest, f32::max);
    }
    assert_eq!((asset(text).frame_data()[0].reach, farthest), (Some(Number::from(35.)), 35.));
}
