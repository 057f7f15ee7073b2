//! What hitboxes do with no key set.

use hitstop::*;

use crate::support::*;

fn pellet() -> Hitbox2 {
    Hitbox::new(circle(0., 0., 1.)).damage(1.)
}

fn post() -> ActorDef2 {
    ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 1.)))
}

/// The steps, counted from 1, that have a hit when an actor is placed at each x in turn.
fn hits_while_placing(world: &mut World2, actor: ActorId, places: &[f32]) -> Vec<usize> {
    let mut has_hit =
        |&x: &f32| world.set_position(actor, [x, 0.]).map(|()| !world.hits().is_empty()).unwrap();
    (1..).zip(places).filter_map(|(step, x)| has_hit(x).then_some(step)).collect()
}

#[test]
fn a_shot_that_the_game_moves_steadily_sweeps_and_one_that_jumps_does_not() {
    for (places, hits) in [
        ([100., 200., 300.], &[3][..]),
        ([50., 100., 300.], &[]),
        ([75., 150., 300.], &[3]),
        ([300., 300., 0.], &[]),
    ] {
        let mut world = World2::new();
        let shot = world.add(hazard(pellet()), [0., 0.]);
        world.add(post(), [250., 0.]);
        assert_eq!(hits_while_placing(&mut world, shot, &places), hits, "{places:?}");
    }
}

#[test]
fn a_pooled_shot_sweeps_from_where_it_is_put() {
    let mut world = World2::new();
    let shot = world.add_with(hazard(pellet()), Spawn::at([900., 0.]).velocity([100., 0.]));
    let [ahead, _] = [50., 500.].map(|x| world.add(post(), [x, 0.]));
    world.next();
    world.set_position(shot, [0., 0.]).unwrap();
    assert_eq!(world.victims(), [ahead]);
}

#[test]
fn a_victim_that_the_game_places_is_met_only_where_it_lands() {
    let mut world = World2::new();
    world.add(hazard(pellet()), [250., 0.]);
    let victim = world.add(post(), [0., 0.]);
    assert_eq!(hits_while_placing(&mut world, victim, &[100., 200., 300., 200., 250.]), [5]);
}

#[test]
fn two_that_the_game_moves_side_by_side_do_not_meet() {
    let mut world = World2::new();
    let pair = [world.add(hazard(pellet()), [30., 0.]), world.add(post(), [0., 0.])];
    for _ in 0..4 {
        for actor in pair {
            world.set_position(actor, [world.position(actor).unwrap()[0] + 60., 0.]).unwrap();
        }
        assert_eq!(world.next(), []);
    }
}

#[test]
fn a_dash_by_move_by_does_not_skip_a_thin_hitbox() {
    let mut world = World2::new();
    world.add(hazard(pellet()), [50., 0.]);
    let hero = world.add(post().mover(Mover::new(rect(-1., -1., 1., 1.))), [0., 0.]);
    world.next();
    [60., 40.].into_iter().for_each(|travel| _ = world.move_by(hero, [travel, 0.]).unwrap());
    assert_eq!(world.victims(), [hero]);
}

#[test]
fn a_dash_does_not_skip_a_beam_but_hitscan_is_an_instant() {
    for (fired, hits) in [(0, 1), (1, 0)] {
        let mut world = World2::new();
        let gun = world.add(ActorDef::new(), [150., -20.]);
        world.add_with(post(), Spawn::at([0., 0.]).velocity([100., 0.]));
        assert_eq!(world.hit_ticks(fired), []);
        world.start_attack(gun, 9, Hitbox::new(ray(0., 0., 0., 100.))).unwrap();
        assert_eq!(world.hit_ticks(3).len(), hits);
    }
}

#[test]
fn a_snapped_aim_is_no_swing_but_a_turn_during_an_attack_is() {
    let blade = Hitbox::new(capsule(0., 0., 50., 0., 1.));
    for (is_own, angles, hits) in [(true, [0., 90.], 0), (true, [35., 90.], 1), (false, [0., 90.], 1)] {
        let mut world = World2::new();
        let turret = world.add(if is_own { hazard(blade) } else { ActorDef::new() }, [0., 0.]);
        world.add(post(), [20., 35.]);
        (!is_own).then(|| world.start_attack(turret, 9, blade).unwrap());
        world.next();
        let found = angles.map(|degrees| {
            world.set_rotation(turret, Rotation2::from_degrees(degrees)).map(|()| world.hits().len())
        });
        assert_eq!(found, [Ok(0), Ok(hits)], "{is_own}, {angles:?}");
    }
}

#[test]
fn a_loops_wrap_is_no_travel() {
    let mut world = World2::new();
    let saw = world.add(ActorDef::new(), [0., 0.]);
    let keys = [[-50., 0.], [0., 50.], [50., 0.]].map(Pose::new);
    let cycle =
        (1..).zip(keys).fold(Move::new(3).loop_to(1), |cycle, (frame, pose)| cycle.key(0, frame, pose));
    world.perform(saw, cycle.hit(.., pellet().bone(0)));
    world.add(post(), [0., 0.]);
    assert_eq!(world.hit_ticks(7), []);
}

#[test]
fn a_fast_shot_that_was_touching_does_not_hit_again_as_it_leaves() {
    let mut world = World2::new();
    world.add_with(hazard(pellet().rehit(1)), Spawn::at([0., 0.]).velocity([100., 0.]));
    world.add(post(), [100., 0.]);
    assert_eq!(world.hit_ticks(3), [1]);
}

#[test]
fn turning_round_onto_a_fast_shot_does_not_dodge_it() {
    let mut world = World2::new();
    world.add_with(hazard(pellet()), Spawn::at([0., 0.]).velocity([100., 0.]));
    let victim = world.add(ActorDef::new().hurt(Hurtbox::new(circle(10., 0., 4.))), [110., 0.]);
    assert_eq!(world.victims(), []);
    world.set_facing(victim, Facing::Left).unwrap();
    assert_eq!(world.victims(), [victim]);
}

#[test]
fn a_fast_hitbox_is_stopped_only_by_walls_that_it_crosses() {
    // A shot along the floor, one over a kerb, a tall beam that sweeps a level, and a shot into a thin wall.
    let cases = [
        (circle(0., 0.5, 1.), 100., rect(-99., -9., 999., 0.), true),
        (circle(0., 8., 3.), 100., rect(20., 0., 24., 7.), true),
        (rect(-1., 0., 1., 600.), 10., rect(-99., 40., 999., 48.), true),
        (circle(0., 16., 5.), 100., rect(50., 0., 52., 64.), false),
    ];
    for (shape, speed, wall, lands) in cases {
        for hitbox in [Hitbox::new(shape), Hitbox::new(shape).sweep(true)] {
            let mut world = World2::new();
            world.add_terrain(wall).unwrap();
            world.add_with(hazard(hitbox), Spawn::at([0., 0.]).velocity([speed, 0.]));
            world.add(body(), [60., 0.]);
            assert_eq!(world.hit_ticks(8).len(), usize::from(lands), "{hitbox:?}");
        }
    }
}

#[test]
fn the_walls_of_a_train_do_not_stop_a_shot_inside_it() {
    let mut world = World2::new();
    let riding = |x, speed| Spawn::at([x, 16.]).velocity([speed, 0.]);
    world.add_with(ActorDef::new().solid(Solid::new(rect(-1., -20., 1., 20.))), riding(-5., 200.));
    world.add_with(hazard(pellet()), riding(0., 230.));
    world.add_with(post(), riding(20., 200.));
    assert_eq!(world.hit_ticks(1), [1]);
}

#[test]
fn contact_damage_lands_again_after_thirty_ticks_apart() {
    for (hitbox, away, hits) in [(pellet(), 29, 1), (pellet(), 30, 2), (pellet().reentry(false), 99, 1)] {
        let mut world = World2::new();
        world.add(hazard(hitbox), [0., 0.]);
        let hero = world.add(post(), [0., 0.]);
        let places = [vec![0.; 50], vec![9.; away], vec![0.]].concat();
        assert_eq!(hits_while_placing(&mut world, hero, &places).len(), hits, "{away} ticks away");
    }
}

#[test]
fn contact_damage_follows_the_mercy_that_its_tick_began() {
    let mut world = World2::new();
    let [strong, weak] =
        [2., 1.].map(|damage| world.add(hazard(pellet().damage(damage).hitstop([0, 2])), [0., 0.]));
    world.add(post().health(99.).mercy(3), [0., 0.]);
    assert_eq!(world.hit_ticks(1), [1]);
    // The weak one's hit was absorbed, and mercy waits for the freeze.
    world.remove(strong).unwrap();
    assert_eq!(world.hit_ticks(12), [6, 12]);
    assert!(world.contains(weak));
}

#[test]
fn a_pinned_actor_with_health_has_its_own_life_unless_told_not_to() {
    let mut world = World2::new();
    let boss = world.add(body().health(50.), [0., 0.]);
    let pinned = Spawn::at([0., 0.]).parent(boss);
    let parts = [(body().health(9.), pinned), (body().health(9.), pinned.own_life(false)), (body(), pinned)];
    let parts = parts.map(|(part, spawn)| world.add_with(part, spawn));
    assert_eq!(parts.map(|part| world.health(part)), [Some(9.), Some(50.), Some(50.)]);
}
