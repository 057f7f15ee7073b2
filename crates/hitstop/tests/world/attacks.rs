//! Moves, hitboxes from code, overrides and logs.

use hitstop::*;

use crate::support::*;

fn pair() -> (World2, ActorId, ActorId) {
    let mut world = World2::new();
    let [attacker, victim] = [0., 30.].map(|x| world.add(body(), [x, 0.]));
    (world, attacker, victim)
}

#[test]
fn a_move_is_free_after_its_last_frame_and_still_shown() {
    let (mut world, attacker, _) = pair();
    let attack = world.perform(attacker, Move::new(2).hit(2..=2, fist()).data(7));
    let frames =
        |world: &World2| [world.shown(attacker), world.playing(attacker)].map(|at| at.map(|at| at.frame));
    assert_eq!(frames(&world), [Some(1), Some(1)]);
    world.next();
    assert_eq!(frames(&world), [Some(1), Some(2)]);
    assert_eq!(world.hits()[0].attacker_move.map(|at| (at.frame, at.data)), Some((2, 7)));
    assert_eq!((frames(&world), world.is_running(attack)), ([Some(2), None], false));
    assert_eq!(world.set_frame(attacker, 1), Err(Error::NotPlaying(attacker)));
    world.next();
    assert_eq!((frames(&world), world.clear_log(attack)), ([None, None], Err(Error::StaleAttack(attack))));
}

#[test]
fn a_looping_move_stays_one_attack() {
    for (hitbox, ticks) in
        [(fist(), vec![3]), (fist().reentry(true), vec![3, 5, 7]), (fist().rehit(3), vec![3, 7])]
    {
        let (mut world, attacker, _) = pair();
        world.perform(attacker, Move::new(3).loop_to(2).hit(3..=3, hitbox));
        assert_eq!(world.hit_ticks(8), ticks);
    }
}

#[test]
fn only_frames_that_are_skipped_forward_strike() {
    for (frames, hits) in [(&[9][..], 1), (&[9, 2], 0), (&[3, 9], 1), (&[9, 11], 1), (&[3], 0)] {
        let (mut world, attacker, _) = pair();
        world.perform(attacker, Move::new(12).hit(4..=7, fist().rehit(1)));
        frames.iter().for_each(|&frame| world.set_frame(attacker, frame).unwrap());
        assert_eq!(world.hits().len(), hits, "{frames:?}");
        world.set_frame(attacker, 8).unwrap();
        assert_eq!(world.hits().len(), usize::from(frames.last() < Some(&4)), "{frames:?}");
    }
}

#[test]
fn a_freeze_that_the_game_orders_holds_the_frame_that_hit() {
    let (mut world, attacker, _) = pair();
    world.perform(attacker, Move::new(2).hit(1..=1, fist()).hit(2..=2, fist().group(1)));
    assert_eq!(world.hits().len(), 1);
    world.set_frozen(attacker, 3).unwrap();
    assert_eq!(world.hit_ticks(6), [4]);
}

#[test]
fn hitboxes_from_code_share_the_log_and_the_life_of_their_attack() {
    let (mut world, attacker, victim) = pair();
    let behind = world.add(body(), [-30., 0.]);
    let attack = world.start_attack(attacker, 3, fist()).unwrap();
    assert_eq!(world.victims(), [victim]);
    world.clear_hitboxes(attack).unwrap();
    world.add_hitbox(attack, Hitbox::new(circle(0., 16., 40.))).unwrap();
    assert_eq!(world.victims(), [behind]);
    world.clear_log(attack).unwrap();
    assert_eq!(world.victims(), [victim, behind]);
    world.clear_log(attack).unwrap();
    assert_eq!((world.is_running(attack), world.victims()), (false, vec![]));
    assert_eq!(world.add_hitbox(attack, fist()), Err(Error::StaleAttack(attack)));
}

#[test]
fn any_kind_of_attack_can_be_ended() {
    let mut world = World2::new();
    let attacker = world.add(hazard(fist().rehit(1)), [0., 0.]);
    world.add(body(), [30., 0.]);
    let attacks = [
        world.own_attack(attacker).unwrap(),
        world.perform(attacker, Move::new(9).hit(.., fist().rehit(1))),
        world.start_attack(attacker, u32::MAX, fist().rehit(1)).unwrap(),
    ];
    for (ended, attack) in attacks.into_iter().enumerate() {
        assert_eq!(world.hits().len(), 3 - ended);
        world.end_attack(attack).unwrap();
    }
    assert_eq!(world.hits().len(), 0);
    world.restart_own_attack(attacker).unwrap();
    assert_eq!(world.hits().len(), 1);
}

#[test]
fn overrides_last_for_one_playing() {
    let (mut world, attacker, _) = pair();
    let far = world.add(body(), [60., 0.]);
    let jab = world.define_move(Move::new(1).hit(.., fist().knockback([1., 0.]))).unwrap();
    let mut land = |overrides: Overrides<Dim2>| {
        let attack = world.play(attacker, jab).unwrap();
        world.set_overrides(attack, overrides).unwrap();
        world.hits().iter().map(|hit| (hit.victim == far, hit.damage, hit.knockback)).collect::<Vec<_>>()
    };
    assert_eq!(land(Overrides::new().damage(4.).power(2.).knockback([0., 5.])), [(false, 8., [0., 5.])]);
    assert_eq!(land(Overrides::new().size(1.75)), [(false, 10., [1., 0.]), (true, 10., [1., 0.])]);
    assert_eq!(land(Overrides::new().size(1.7)).len(), 1);
    assert_eq!(land(Overrides::new().shape(ray(50., 5., 90., 5.))), [(true, 10., [1., 0.])]);
    assert_eq!(land(Overrides::new()), [(false, 10., [1., 0.])]);
}

#[test]
fn a_pooled_actor_comes_back_as_a_stranger() {
    let mut world = World2::new();
    let aura = world.add(hazard(fist()), [0., 0.]);
    let enemy = world.add(body().health(10.), [30., 0.]);
    assert!(matches!(world.next()[..], [Event::Hit(_), Event::Died(_)]));
    world.reset(enemy, Spawn::at([30., 0.]).data(4)).unwrap();
    assert!(matches!(world.next()[..], [Event::Hit(_), Event::Died(death)] if death.victim_data == 4));
    world.revive(enemy).unwrap();
    assert_eq!(world.victims(), []);
    world.reset(aura, Spawn::at([0., 0.])).unwrap();
    assert_eq!(world.victims(), [enemy]);
}

#[test]
fn a_new_actor_in_an_old_slot_inherits_nothing() {
    let (mut world, attacker, victim) = pair();
    let attack = world.start_attack(attacker, 9, fist().rehit(1)).unwrap();
    world.perform(attacker, Move::new(9).hit(.., fist().rehit(1)));
    world.set_bone(attacker, 0, Pose::new([5., 5.])).unwrap();
    world.set_invulnerable(attacker, 9).unwrap();
    world.remove(attacker).unwrap();
    let heir = world.add(body(), [0., 0.]);
    world.set_facing(victim, Facing::Left).unwrap();
    world.start_attack(victim, 1, fist()).unwrap();
    assert_eq!((world.is_running(attack), world.bone(heir, 0)), (false, Some(Pose::default())));
    assert_eq!(world.victims(), [heir]);
}

#[test]
fn a_reloaded_definition_keeps_the_log() {
    let (mut world, attacker, victim) = pair();
    let [short, long] =
        [40., 80.].map(|reach| world.define_actor(hazard(Hitbox::new(rect(8., 20., reach, 28.)))).unwrap());
    let far = world.add(body(), [70., 0.]);
    world.set_definition(attacker, short).unwrap();
    assert_eq!(world.victims(), [victim]);
    world.set_definition(attacker, long).unwrap();
    assert_eq!(world.victims(), [far]);
}

#[test]
fn drawn_boxes_are_in_world_space() {
    let mut world = World2::new();
    let actor = body().shield(Shield::new(circle(0., 0., 1.)).switch(3)).hit(fist().max_hits(1).data(2));
    let actor = world.add_with(actor, Spawn::at([100., 0.]).facing(Facing::Left).scale(2.));
    world.add(body(), [50., 20.]);
    world.set_switch(actor, 3, false).unwrap();
    world.next();
    let drawn: Vec<_> = world
        .boxes()
        .filter(|placed| placed.actor == actor)
        .map(|it| (it.role, it.data, it.live, it.shape))
        .collect();
    assert_eq!(
        drawn,
        [(Role::Hurt, 0, true, rect(84., 0., 116., 64.)), (Role::Hit, 2, false, rect(20., 40., 84., 56.))]
    );
}

#[test]
fn skeletons_keep_their_bones_as_others_grow_and_go() {
    let (mut rng, mut world) = (fastrand::Rng::with_seed(2), World2::new());
    let kind = world.define_actor(body()).unwrap();
    let mut actors: Vec<_> =
        (0..8).map(|_| (world.spawn(kind, [0., 0.]).unwrap(), [Pose::default(); 12])).collect();
    for round in 0..500 {
        let (actor, bones) = &mut actors[rng.usize(..8)];
        if rng.u8(..4) == 0 {
            world.remove(*actor).unwrap();
            (*actor, *bones) = (world.spawn(kind, [0., 0.]).unwrap(), Default::default());
        }
        let bone = rng.usize(..12);
        bones[bone] = Pose::new([round as f32, 0.]);
        world.set_bone(*actor, bone as u32, bones[bone]).unwrap();
        for (actor, bones) in &actors {
            (0..).zip(bones).for_each(|(bone, &pose)| assert_eq!(world.bone(*actor, bone), Some(pose)));
        }
    }
}

#[test]
fn a_hitbox_from_code_is_live_on_its_frames() {
    let duel = || {
        let mut world = World2::new();
        let [attacker, _] = [0., 30.].map(|x| world.add(body(), [x, 0.]));
        (world, attacker)
    };
    let drill = || fist().rehit(1);

    let (mut world, attacker) = duel();
    let attack = world.start_attack_on(attacker, 9, 4..=5, drill()).unwrap();
    assert_eq!(world.hit_ticks(2), []);
    world.add_hitbox_on(attack, 8.., drill()).unwrap();
    let mut snapshot = Snapshot::new();
    world.save(&mut snapshot).unwrap();
    world.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
    assert_eq!(world.hit_ticks(12), [2, 3, 6, 7]);

    let (mut world, attacker) = duel();
    let attack = world.perform(attacker, Move::new(6).loop_to(1));
    world.add_hitbox_on(attack, 4..6, drill()).unwrap();
    assert_eq!(world.hit_ticks(12), [4, 5, 10, 11]);
    world.set_frame(attacker, 6).unwrap();
    assert_eq!(world.hit_ticks(2), [1], "frames that are skipped still strike");

    let (before, own) = (world.checksum(), world.own_attack(attacker).unwrap());
    for (attack, frames) in [(attack, 4..8), (attack, 0..3), (attack, 3..3), (own, 1..2)] {
        assert!(world.add_hitbox_on(attack, frames, drill()).unwrap_err().to_string().contains("frames"));
    }
    assert!(world.start_attack_on(attacker, 3, 4.., drill()).is_err());
    assert_eq!(world.checksum(), before);
}

#[test]
fn a_hitbox_from_code_does_not_sweep_from_before_its_frames() {
    let mut world = World2::new();
    let attacker = world.add_with(ActorDef::new(), Spawn::at([-200., 0.]).velocity([100., 0.]));
    world.add(body(), [70., 0.]);
    world.start_attack_on(attacker, 9, 3.., fist().sweep(true)).unwrap();
    assert_eq!(world.hit_ticks(9), []);
}
