//! Steps that reach the contact limit.

use fastrand::Rng;
use hitstop::*;

use crate::range::{spot, symmetric_shape};
use crate::support::*;

fn dot() -> Shape2 {
    circle(0., 0., 1.)
}

fn limited(limit: u32) -> World2 {
    World2::with_settings(Settings::new().contact_limit(limit)).unwrap()
}

fn overflows(events: &[Event2]) -> bool {
    matches!(events.first(), Some(Event::Overflow(_)))
}

#[test]
fn a_pile_does_not_silence_a_fight_elsewhere() {
    let mut world = limited(5);
    let biter = hazard(Hitbox::new(dot()).rehit(1)).hurt(Hurtbox::new(dot())).sensor(Sensor::new(dot()));
    let rock = hazard(Hitbox::new(dot()).clash(true));
    let [biter, rock] = [biter, rock].map(|kind| world.define_actor(kind).unwrap());
    (0..60).for_each(|_| _ = world.spawn(biter, [0., 0.]));
    for tick in 1..=4 {
        (0..30).for_each(|_| _ = world.spawn(rock, [-50., 0.]));
        let x = tick as f32 * 100.;
        let [hero, boss] = [[x, 0.], [x + 30., 0.]].map(|at| world.add(body(), at));
        let shrine = world.add(ActorDef::new().sensor(Sensor::new(dot())), [x, 0.]);
        let rocks = [(); 2].map(|()| world.spawn(rock, [x, 90.]).unwrap());
        world.start_attack(hero, 1, fist()).unwrap();

        let events = world.next();
        let count = |test: &dyn Fn(&Event2) -> bool| events.iter().filter(|event| test(event)).count();
        assert!(overflows(&events));
        assert_eq!(
            [count(&|it| matches!(it, Event::Hit(_))), count(&|it| matches!(it, Event::Enter(_)))],
            [5, 5]
        );
        assert_eq!(count(&|it| matches!(it, Event::Hit(hit) if hit.victim == boss)), 1);
        assert_eq!(count(&|it| matches!(it, Event::Enter(sensed) if sensed.actor == shrine)), 1);
        assert_eq!(count(&|it| matches!(it, Event::Clash(clash) if rocks.contains(&clash.attacker))), 2);
        assert_eq!(
            count(&|it| matches!(it, Event::Exit(sensed) if sensed.life != hero)),
            usize::from(tick > 1)
        );
        world.remove(shrine).unwrap();
    }
}

#[test]
fn equal_crowds_go_by_attacker_id_and_take_turns() {
    let mut world = limited(2);
    // Their places are in neither the order of their ids nor its reverse.
    let attackers = [300., -100., 500., 100., -400.].map(|x| {
        world.add(body(), [x, 0.]);
        world.add(hazard(Hitbox::new(dot()).rehit(1)), [x, 16.])
    });
    for expected in [[0, 1], [2, 3], [0, 4]] {
        let events = world.next();
        let landed =
            events.iter().filter_map(|it| if let Event::Hit(hit) = it { Some(hit.attacker) } else { None });
        assert!(overflows(&events));
        assert!(landed.eq(expected.map(|at| attackers[at])), "{events:?}");
    }
}

#[test]
fn victims_behind_a_rays_last_do_not_count() {
    let mut world = limited(3);
    let row: Vec<_> = (0..50).rev().map(|x| world.add(body(), [20. + x as f32 * 20., 0.])).collect();
    world.add(hazard(Hitbox::new(ray(0., 0., 2000., 0.)).max_hits(2)), [0., 16.]);
    assert!(
        matches!(world.next()[..], [Event::Hit(a), Event::Hit(b)] if [a.victim, b.victim] == [row[49], row[48]])
    );
}

/// A crowd of two teams.
fn melee(seed: u64, limit: u32) -> World2 {
    let (mut rng, mut world) = (Rng::with_seed(seed), limited(limit));
    for _ in 0..70 {
        let shape = symmetric_shape(&mut rng, 9.);
        let hitbox = Hitbox::new(if rng.u8(..5) == 0 { ray(0., 0., 60., 9.) } else { shape });
        let hitbox = [hitbox, hitbox.rehit(2), hitbox.max_hits(2), hitbox.clash(true), hitbox.rebound(true)]
            [rng.usize(..5)];
        let actor = hazard(hitbox).hurt(Hurtbox::new(shape)).sensor(Sensor::new(shape));
        let actor = world
            .add_with(actor, Spawn::at(spot(&mut rng, 40.)).velocity(spot(&mut rng, 5.)).team(rng.u32(..2)));
        if rng.bool() {
            world.perform(actor, Move::new(1));
        }
    }
    world
}

#[test]
fn neither_explaining_nor_restoring_changes_a_step_at_any_limit() {
    let mut overflowed = 0;
    for (seed, limit) in seeds(2).flat_map(|seed| [1, 7, 40, 150].map(|limit| (seed, limit))) {
        let (mut quiet, mut told, mut snapshot) = (melee(seed, limit), melee(seed, limit), Snapshot::new());
        told.set_explain(true);
        for _ in 0..4 {
            told.save(&mut snapshot).unwrap();
            told.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
            let mut events = told.next();
            events.retain(|event| !matches!(event, Event::Miss(_)));
            assert_eq!(events, quiet.next(), "seed {seed}, limit {limit}");
            assert_eq!(told.checksum(), quiet.checksum());
            overflowed += u32::from(overflows(&events));
        }
    }
    assert!(overflowed > 16, "{overflowed}");
}
