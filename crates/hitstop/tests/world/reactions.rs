//! Meters, stuns and holds, where the game takes part. The scenario cases have the rules.

use hitstop::*;

use crate::support::*;

const POISE: u32 = 3;

fn fighter() -> ActorDef2 {
    body().health(100.).meter(POISE, Meter::new(50.)).reaction(Reaction::new())
}

fn hug(world: &mut World2) -> Grab2 {
    Grab::new(world.define_move(Move::new(1).hold(true)).unwrap()).at([20., 0.])
}

#[test]
fn an_amended_outcome_is_what_the_victim_reacts_to() {
    let mut world = World2::new();
    let (a, b) = (world.add(body(), [0., 0.]), world.add(fighter().guards(1), [30., 0.]));
    world.perform(b, Move::new(9).window(.., Window::new().extra_stun(5)));
    world
        .start_attack(a, 1, fist().tags(1).hitstun(3).drain([(POISE, 20.)]).block_drain([(POISE, 1.)]))
        .unwrap();
    world.resolve();
    assert_eq!((world.outcomes()[0].verdict(), world.outcomes()[0].hit().hitstun), (Verdict::Block, 3));
    world.outcomes_mut()[0].set_verdict(Verdict::Hit);
    world.outcomes_mut()[0].set_knockback([0., 7.]).unwrap();
    assert_eq!(world.hits().iter().map(|hit| (hit.hitstun, hit.combo)).collect::<Vec<_>>(), [(8, 1)]);
    assert_eq!((world.stunned_ticks(b), world.velocity(b)), (Some(8), Some([0., 7.])));
    assert!(world.meters(b).eq([(POISE, 30.)]) && world.is_in_hitstun(b));
}

#[test]
fn grabs_that_the_game_lets_through_still_make_one_hold() {
    let mut world = World2::new();
    let grab = hug(&mut world);
    let a = world.add(fighter(), [0., 0.]);
    let b = world.add_with(fighter(), Spawn::at([30., 0.]).facing(Facing::Left));
    [a, b].into_iter().for_each(|actor| _ = world.start_attack(actor, 1, fist().grab(grab)).unwrap());
    world.resolve();
    world.outcomes_mut().iter_mut().for_each(|outcome| outcome.set_verdict(Verdict::Hit));
    let grabs = world.next().into_iter().filter(|event| matches!(event, Event::Grabbed(_)));
    assert_eq!((grabs.count(), world.holder(a)), (1, None));
}

#[test]
fn a_new_grab_lets_the_last_victim_go() {
    let mut world = World2::new();
    let grab = hug(&mut world);
    let [a, b, c] = [0., 30., 300.].map(|x| world.add(body(), [x, 0.]));
    world.strike(a, b, fist().grab(grab)).unwrap();
    world.next();
    world.strike(a, c, fist().grab(grab)).unwrap();
    let [Event::Hit(_), Event::Grabbed(new), Event::Released(old), Event::Recovered(_)] = world.next()[..]
    else {
        panic!()
    };
    assert_eq!([new.victim, old.victim], [c, b]);
    assert_eq!((world.holding(a), world.holder(b), world.holder(c)), (Some(c), None, Some(a)));
}

#[test]
fn a_held_mover_stays_put_until_the_game_pins_or_resets_it() {
    for pins in [false, true] {
        let mut world = World2::new();
        let grab = hug(&mut world);
        let a = world.add(body(), [0., 0.]);
        let b = world.add(fighter().mover(Mover::new(rect(-8., 0., 8., 32.)).gravity(1.)), [30., 0.]);
        world.strike(a, b, fist().grab(grab)).unwrap();
        world.next();
        world.set_velocity(b, [9., 9.]).unwrap();
        world.set_stunned(b, 0).unwrap();
        assert_eq!(world.move_by(b, [5., 0.]).unwrap().travel, [0., 0.]);
        world.next();
        assert_eq!((world.position(b), world.velocity(b)), (Some([20., 0.]), Some([0., 0.])));
        assert_eq!((world.is_stunned(b), world.stunned_ticks(b)), (true, None));

        if pins { world.pin(b, a, true) } else { world.reset(b, Spawn::at([90., 0.])) }.unwrap();
        assert!(matches!(world.next()[0], Event::Released(hold) if hold.victim == b));
        assert_eq!((world.holding(a), world.is_stunned(b)), (None, false));
    }
}

#[test]
fn a_proxy_from_code_fights_for_a_hit_that_came_before_it() {
    let mut world = World2::new();
    let hero = world.add_with(body(), Spawn::at([-900., 0.]).team(1).data(7));
    let [barrel, friend] = [0., 30.].map(|x| world.add_with(body().health(1.), Spawn::at([x, 0.]).team(2)));
    world.strike(hero, barrel, fist()).unwrap();
    world.next();
    world.remove(hero).unwrap();
    world.start_attack(barrel, 1, Hitbox::new(circle(0., 0., 99.)).proxy(true).hits_dead(true)).unwrap();
    let hits: Vec<_> = world.hits().iter().map(|hit| (hit.victim, hit.owner, hit.owner_data)).collect();
    assert_eq!(hits, [(friend, hero, 7)]);
}

#[test]
fn ending_the_interrupted_attack_leaves_the_reaction() {
    let mut world = World2::new();
    let flinch = world.define_move(Move::new(9)).unwrap();
    let a = world.add(body(), [0., 0.]);
    let b = world.add(body().reaction(Reaction::new().play(flinch).stun(Stun::Move)), [30., 0.]);
    let swing = world.perform(b, Move::new(9));
    world.strike(a, b, fist()).unwrap();
    world.next();
    assert!(!world.is_running(swing));
    world.end_attack(swing).unwrap();
    world.next();
    assert_eq!((world.shown(b).map(|shown| shown.id), world.is_stunned(b)), (Some(flinch), true));
}

#[test]
fn hitstop_is_no_part_of_a_stun() {
    for (hitstop, is_set_from_code) in [(0, false), (3, false), (0, true), (3, true)] {
        let mut world = World2::new();
        let (a, b) = (world.add(body(), [0., 0.]), world.add(body().reaction(Reaction::new()), [30., 0.]));
        world.strike(a, b, fist().hitstun(10).hitstop([hitstop; 2])).unwrap();
        world.next();
        if is_set_from_code {
            world.set_stunned(b, 10).unwrap();
        }
        for left in std::iter::repeat_n(10, hitstop as usize).chain((1..=10).rev()) {
            assert_eq!((world.is_stunned(b), world.stunned_ticks(b)), (true, Some(left)));
            world.next();
        }
        assert!(!world.is_stunned(b));
    }
}

#[test]
fn reviving_ends_the_stun_and_the_move_of_a_death() {
    let mut world = World2::new();
    let fallen = world.define_move(Move::new(1).hold(true)).unwrap();
    let a = world.add(body(), [0., 0.]);
    let b = world.add(body().health(1.).reaction(Reaction::new().dead(true).play(fallen)), [30., 0.]);
    world.strike(a, b, fist()).unwrap();
    (0..9).for_each(|_| _ = world.next());
    assert_eq!((world.stunned_ticks(b), world.combo(b)), (None, Some(1)));
    world.revive(b).unwrap();
    assert_eq!((world.stunned_ticks(b), world.combo(b), world.playing(b)), (Some(0), Some(0), None));
}

#[test]
fn a_new_definition_keeps_the_meters_that_both_have() {
    let (mut world, mut before) = (World2::new(), Snapshot::new());
    let kind = world.define_actor(fighter().meter(0, Meter::new(9.))).unwrap();
    let actor = world.spawn(kind, [0., 0.]).unwrap();
    world.set_meter(actor, POISE, 40.).unwrap();
    world.save(&mut before).unwrap();
    world
        .redefine_actor(kind, body().meter(POISE, Meter::new(45.)).meter(63, Meter::new(5.).start(1.)))
        .unwrap();
    let checksum = world.checksum();
    assert!(world.meters(actor).eq([(POISE, 40.), (63, 1.)]));
    world.restore(&before).unwrap();
    assert_eq!(world.checksum(), checksum);
    world.redefine_actor(kind, body().meter(POISE, Meter::new(10.))).unwrap();
    assert!(world.meters(actor).eq([(POISE, 10.)]));
}

#[test]
fn bad_meters_and_grabs_are_refused_by_name() {
    let mut world = World2::new();
    let actor = world.add(fighter(), [0., 0.]);
    let ghost = MoveId::from_bits(9);
    let definitions = [
        (body().meter(64, Meter::new(1.)), "meters"),
        (body().meter(0, Meter::new(0.)), "max"),
        (body().meter(0, Meter::new(1.).min(2.)), "min"),
        (body().meter(0, Meter::new(1.).start(2.)), "start"),
        (body().staling([0.1; 17]), "staling"),
        (body().reaction(Reaction::new().emptied(64)), "emptied"),
        (body().reaction(Reaction::new().play(ghost)), "move"),
        (hazard(fist().grab(Grab::new(ghost))), "move"),
        (hazard(fist().drain((0..9).map(|meter| (meter, 1.)))), "drain"),
        (hazard(fist().gain([(64, 1.), (0, 1.)])), "gain"),
        (hazard(fist().prorate([(0, -1.)])), "prorate"),
    ];
    for (definition, word) in definitions {
        let message = world.define_actor(definition).unwrap_err().to_string();
        assert!(message.contains(word), "{message}");
    }
    assert_eq!(world.start_attack(actor, 1, fist().grab(Grab::new(ghost))), Err(Error::UnknownMove(ghost)));
    assert!(world.set_meter(actor, 0, 1.).is_err() && world.set_meter(actor, POISE, f32::NAN).is_err());
}
