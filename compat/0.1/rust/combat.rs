//! Fights defined from code.

use hitstop::platform_fighter::{Launch, Victim};
use hitstop::{
    ActorDef, ActorId, Error, Event, Events, Facing, Filter, Form2, Hitbox, Hurtbox, MissReason, Move,
    MoveId, Overrides, Pose, Role, Rotation3, Settings, Shield, Snapshot, Spawn, Thing, Verdict, Why, World2,
    World3, circle, ray3, rect, sphere,
};

use crate::{Result, assert_near};

/// Two fighters face to face, and a jab that is live on frames 2 and 3.
fn duel() -> Result<(World2, [ActorId; 2], MoveId)> {
    let mut world = World2::new();
    let fighter =
        world.define_actor(ActorDef::new().hurt(Hurtbox::new(rect(-8., 0., 8., 32.))).health(100.))?;
    let fist = Hitbox::new(rect(8., 20., 40., 28.)).damage(23.).chip(2.).knockback([3., 1.]).data(7);
    let jab = world.define_move(Move::new(6).hit(2..=3, fist.hitstop([1, 2]).hitstun(9)))?;
    let a = world.spawn(fighter, [0., 0.])?;
    let b = world.spawn_with(fighter, Spawn::at([30., 0.]).facing(Facing::Left).data(u64::MAX))?;
    Ok((world, [a, b], jab))
}

fn play(world: &mut World2, ticks: u32) -> Vec<Event<hitstop::Dim2>> {
    let mut events = Events::new();
    (0..ticks).flat_map(|_| world.step(&mut events).to_vec()).collect()
}

#[test]
fn a_jab_lands_once() -> Result {
    let (mut world, [a, b], jab) = duel()?;
    let attack = world.play(b, jab)?;
    let [Event::Hit(hit)] = play(&mut world, 2)[..] else { panic!("one hit was due") };
    assert_eq!((hit.attack, hit.attacker, hit.victim), (attack, b, a));
    assert_eq!((hit.attacker_data, hit.hitbox_data, hit.damage, hit.hitstun), (u64::MAX, 7, 23., 9));
    assert_eq!((hit.knockback, hit.attacker_move.map(|at| at.frame)), ([-3., 1.], Some(2)));
    assert_eq!((world.status(a)?.frozen_ticks, world.health(a)), (2, Some(77.)));
    assert!(matches!(world.why_missed(attack, a)?, Why::Passes { reason: MissReason::AlreadyHit, .. }));
    assert!(play(&mut world, 9).is_empty() && world.playing(b).is_none());
    Ok(())
}

#[test]
fn a_shield_blocks_and_a_charged_blow_kills() -> Result {
    let (mut world, [a, b], jab) = duel()?;
    let guard =
        world.define_move(Move::new(9).shield(.., Shield::new(rect(8., 0., 10., 32.)).front([1., 0.])))?;
    world.play(b, guard)?;
    world.play(a, jab)?;
    assert!(
        matches!(play(&mut world, 12)[..], [Event::Block(block)] if block.damage == 2. && block.on_shield)
    );

    let blast = world.start_attack(a, 1, Hitbox::new(circle(30., 0., 5.)).damage(50.))?;
    world.set_overrides(blast, Overrides::new().power(2.))?;
    assert!(matches!(play(&mut world, 1)[..], [Event::Hit(_), Event::Died(death)] if death.victim == b));
    world.revive(b)?;
    assert_eq!((world.is_dead(b), world.health(b)), (false, Some(100.)));
    Ok(())
}

#[test]
fn the_game_vetoes_and_amends() -> Result {
    let (mut world, [a, b], jab) = duel()?;
    world.play(a, jab)?;
    world.set_frame(a, 2)?;
    world.detect();
    assert_eq!(world.contacts().len(), 1);
    assert_eq!(world.remove(b), Err(Error::MidStep));
    world.retain_contacts(|_, contact| contact.victim != b);
    assert!(play(&mut world, 1).is_empty());

    world.resolve();
    let [outcome] = world.outcomes_mut() else { panic!("one outcome was due") };
    assert_eq!(outcome.verdict(), Verdict::Hit);
    outcome.set_damage(40.)?;
    Launch::new(30., 100.).amend(outcome, Victim::new(100., 0.))?;
    assert!(matches!(world.apply(&mut Events::new()), [Event::Hit(hit)] if hit.hitstun > 9));
    assert_eq!(world.health(b), Some(60.));
    Ok(())
}

#[test]
fn queries_and_drawing_see_the_boxes() -> Result {
    let (world, [a, b], _) = duel()?;
    let first = world.cast_ray([100., 16.], [-100., 16.], Filter::new())?.ok_or("nothing was met")?;
    assert_eq!(first.thing, Thing::Hurtbox(b));
    assert_near(first.point, [38., 16.]);
    let mut hits = Vec::new();
    world.overlap(circle(0., 0., 99.), Filter::new().asker(b), &mut hits)?;
    assert_eq!(hits.iter().map(|hit| hit.actor()).collect::<Vec<_>>(), [Some(a)]);
    assert_eq!(world.nearest([0., 99.], 5., Filter::new())?, None);

    let drawn = world.boxes().find(|placed| placed.actor == b).ok_or("b has no box")?;
    assert_eq!(
        (drawn.role, drawn.shape.form()),
        (Role::Hurt, Form2::Rect { min: [22., 0.], max: [38., 32.] })
    );
    Ok(())
}

#[test]
fn a_world_rolls_back_and_refuses_mistakes() -> Result {
    let (mut world, [a, b], jab) = duel()?;
    world.play(a, jab)?;
    let mut snapshot = Snapshot::new();
    world.save(&mut snapshot)?;
    let first = (play(&mut world, 4), world.checksum());
    world.remove(b)?;
    assert_eq!(world.play(b, jab), Err(Error::StaleActor(b)));
    assert!(matches!(world.set_position(a, [f32::NAN, 0.]), Err(Error::Invalid(_))));
    world.restore(&snapshot)?;
    assert_eq!((play(&mut world, 4), world.checksum()), first);
    Ok(())
}

#[test]
fn a_rewound_shot_finds_a_head_in_3d() -> Result {
    let mut world = World3::with_settings(Settings::new().history(4))?;
    let head = Hurtbox::new(sphere([0.; 3], 1.)).bone(0).multiplier(3.);
    let soldier = world.define_actor(ActorDef::new().hurt(head).bone(0, Pose::new([0., 5., 0.])))?;
    let turned = Spawn::at([0.; 3]).rotation(Rotation3::from_axis_degrees([0., 1., 0.], 90.));
    let (shooter, target) = (world.spawn_with(soldier, turned)?, world.spawn(soldier, [20., 0., 0.])?);
    let mut events = Events::new();
    world.step(&mut events);
    world.teleport(target, [20., 0., 9.])?;
    world.start_attack(shooter, 1, Hitbox::new(ray3([0., 5., 0.], [0., 5., 50.])).damage(10.).rewind(1.))?;
    let [Event::Hit(hit)] = world.step(&mut events) else { panic!("one hit was due") };
    assert_eq!((hit.victim, hit.damage), (target, 30.));
    assert_near(hit.point, [19., 5., 0.]);
    Ok(())
}

#[test]
fn worlds_cross_threads() {
    fn shared<T: Send + Sync + Clone>() {}
    shared::<(World2, World3, hitstop::Snapshot2, hitstop::Events3, Error)>();
}
