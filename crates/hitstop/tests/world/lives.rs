//! Health, timers under hitstop, guards and sensors.

use hitstop::*;

use crate::support::*;

#[test]
fn damage_is_summed_alike_in_any_order() {
    let left = |damages: [f32; 3]| {
        let mut world = World2::new();
        let victim = world.add(body().health(1.), [30., 0.]);
        damages.into_iter().for_each(|damage| _ = world.add(hazard(fist().damage(damage)), [0., 0.]));
        world.next();
        world.health(victim)
    };
    assert_ne!(1_f32 - 0.1 - 0.2 - 0.6, 1. - 0.6 - 0.2 - 0.1);
    assert_eq!(left([0.1, 0.2, 0.6]), left([0.6, 0.2, 0.1]));
}

#[test]
fn timers_wait_while_their_life_is_frozen() {
    let ticks = |hitbox: Hitbox2, victim: ActorDef2| {
        let mut world = World2::new();
        world.add(hazard(hitbox), [0., 0.]);
        world.add(victim, [30., 0.]);
        world.hit_ticks(12)
    };
    assert_eq!(ticks(fist().rehit(1).hitstop([4, 0]), body()), [1, 6, 11]);
    assert_eq!(ticks(fist().rehit(3).hitstop([0, 9]), body()), [1, 4, 7, 10]);
    assert_eq!(ticks(fist().rehit(1).hitstop([0, 4]), body().mercy(2)), [1, 8]);
}

#[test]
fn a_frozen_life_holds_all_its_actors_still() {
    let mut world = World2::new();
    let boss = world.add_with(body(), Spawn::at([0., 0.]).velocity([1., 0.]));
    let part = Spawn::at([0., 0.]).velocity([0., 1.]).parent(boss);
    let [arm, turret] = [part, part.own_life(true)].map(|spawn| world.add_with(body(), spawn));
    world.set_frozen(arm, 2).unwrap();
    assert_eq!(world.hit_ticks(3), []);
    assert_eq!([arm, turret].map(|actor| world.world_position(actor).unwrap()), [[1., 1.], [1., 3.]]);
}

#[test]
fn the_game_can_kill_and_revive_a_life_without_health() {
    let mut world = World2::new();
    let zombie = world.add(hazard(fist().rehit(1)), [0., 0.]);
    world.add(body(), [30., 0.]);
    world.set_health(zombie, 0.).unwrap();
    world.set_health(zombie, -1.).unwrap();
    assert!(matches!(world.next()[..], [Event::Died(death)] if death.victim == zombie));
    assert_eq!((world.next(), world.is_dead(zombie)), (vec![], true));
    world.revive(zombie).unwrap();
    assert_eq!((world.hits().len(), world.health(zombie)), (1, None));
}

#[test]
fn a_shields_arc_includes_its_edges_and_a_shot_is_judged_from_where_it_began() {
    let blocked = |from: [f32; 2], to: [f32; 2], owned: bool| {
        let mut world = World2::new();
        let shape = circle(0., 0., 10.);
        world.add(
            ActorDef::new().hurt(Hurtbox::new(shape)).shield(Shield::new(shape).front([1., 0.]).arc(90.)),
            [0., 0.],
        );
        let (owner, spawn) = (world.add(ActorDef::new(), [0., 0.]), Spawn::at(from));
        let shot = world.add_with(
            hazard(Hitbox::new(circle(0., 0., 1.))),
            if owned { spawn.owner(owner) } else { spawn },
        );
        world.set_position(shot, to).unwrap();
        matches!(world.next()[0], Event::Block(_))
    };
    assert!(
        blocked([5., 5.], [5., 5.], false)
            && blocked([5., -5.], [5., -5.], false)
            && blocked([0., 0.], [0., 0.], false)
    );
    assert!(!blocked([5., 5.1], [5., 5.1], false));
    assert!(blocked([50., 0.], [-5., 0.], true) && !blocked([50., 0.], [-5., 0.], false));
}

#[test]
fn an_open_top_follows_the_y_axis() {
    for (y, from_low, from_high) in [(YAxis::Up, 1, 0), (YAxis::Down, 0, 1)] {
        for (at, hits) in [(-12., from_low), (12., from_high)] {
            let mut world = World2::with_settings(Settings::new().y(y)).unwrap();
            world.add(
                ActorDef::new().hurt(Hurtbox::new(rect(-10., -10., 10., 10.)).open(Side::Top)),
                [0., 0.],
            );
            world.add(hazard(Hitbox::new(circle(0., 0., 4.))), [0., at]);
            assert_eq!(world.hits().len(), hits);
        }
    }
}

#[test]
fn a_sensor_reports_each_life_once_and_outlives_either_side() {
    let mut world = World2::new();
    let zone =
        world.add_with(body().sensor(Sensor::new(circle(0., 0., 50.)).data(3)), Spawn::at([0., 0.]).data(1));
    let [boss, imp] = [2, 4].map(|data| world.add_with(body(), Spawn::at([10., 0.]).data(data)));
    let arm = world.add_with(body(), Spawn::at([5., 0.]).parent(boss));
    world.set_health(imp, 0.).unwrap();
    let sensed = |world: &mut World2| {
        let names = |sign: i64, it: Sensed| Some((sign * it.life_data as i64, it.actor_data, it.sensor_data));
        let events = world.next().into_iter().filter_map(|event| match event {
            Event::Enter(it) => names(1, it),
            Event::Exit(it) => names(-1, it),
            _ => None,
        });
        events.collect::<Vec<_>>()
    };
    assert_eq!(sensed(&mut world), [(2, 1, 3), (4, 1, 3)]);
    assert_eq!(sensed(&mut world), []);
    assert_eq!([world.touching_ticks(zone, arm), world.touching_ticks(boss, zone)], [2, 0]);
    world.remove(boss).unwrap();
    assert_eq!(sensed(&mut world), [(-2, 1, 3)]);
    world.remove(zone).unwrap();
    assert_eq!(sensed(&mut world), [(-4, 1, 3)]);
}

#[test]
fn a_sensor_that_is_gone_touches_nothing() {
    let mut world = World2::new();
    let zone = world.add(ActorDef::new().sensor(Sensor::new(circle(0., 0., 20.))), [0., 0.]);
    let visitor = world.add(body(), [0., 0.]);
    world.next();
    assert_eq!(world.touching_ticks(zone, visitor), 1);
    world.remove(zone).unwrap();
    assert_eq!(world.touching_ticks(zone, visitor), 0);
}

#[test]
fn a_life_that_is_brought_back_before_the_step_has_not_died() {
    type Call = fn(&mut World2, ActorId) -> Result<(), Error>;
    let calls: [(Call, usize); 5] = [
        (|world, actor| world.reset(actor, Spawn::at([0., 0.])), 0),
        (|world, actor| world.revive(actor), 0),
        (|world, actor| world.set_health(actor, 5.), 0),
        (|world, actor| world.revive(actor).and_then(|()| world.set_health(actor, 0.)), 1),
        (|world, actor| world.remove(actor), 1),
    ];
    for (call, deaths) in calls {
        let mut world = World2::new();
        let [actor, other] = [0., 90.].map(|x| world.add(body().health(10.), [x, 0.]));
        [actor, other].into_iter().for_each(|dying| world.set_health(dying, 0.).unwrap());
        call(&mut world, actor).unwrap();
        let events = world.next();
        let died = |who| events.iter().filter(|it| matches!(it, Event::Died(it) if it.victim == who)).count();
        assert_eq!((died(actor), died(other)), (deaths, 1));
    }
}
