//! A step in phases: vetoes and amendments.

use hitstop::*;

use crate::support::*;

fn punch() -> (World2, ActorId, ActorId) {
    let mut world = World2::new();
    let attacker = world.add(body().hit(fist().hitstop([2, 3]).max_hits(1)), [0., 0.]);
    let victim = world.add(body().health(100.).mercy(5), [30., 0.]);
    (world, attacker, victim)
}

#[test]
fn a_vetoed_contact_is_not_logged_and_lets_the_next_land() {
    let (mut world, _, near) = punch();
    let far = world.add(body(), [45., 0.]);
    world.set_explain(true);
    world.detect();
    let contact = world.contacts().find(|contact| contact.victim == near).unwrap();
    assert_eq!((world.contacts().len(), contact.source, contact.target), (2, [0., 16.], [22., 16.]));
    world.retain_contacts(|world, contact| world.health(contact.victim).is_none());
    let events = world.next();
    assert!(matches!(events[0], Event::Hit(hit) if hit.victim == far));
    assert!(
        matches!(events.last(), Some(Event::Miss(miss)) if miss.victim == near && miss.reason == MissReason::Vetoed)
    );
    assert_eq!(world.tick(), 1);
}

#[test]
fn amended_values_are_what_takes_effect() {
    let (mut world, attacker, victim) = punch();
    world.resolve();
    let outcome = &mut world.outcomes_mut()[0];
    assert!(outcome.set_damage(f32::NAN).is_err() && outcome.set_knockback([f32::INFINITY, 0.]).is_err());
    outcome.set_damage(outcome.hit().damage * 1.5).unwrap();
    outcome.set_hitstop([7, 9]);
    assert_eq!(world.hits()[0].damage, 15.);
    assert_eq!(
        (world.health(victim), world.frozen_ticks(attacker), world.frozen_ticks(victim)),
        (Some(85.), Some(7), Some(9))
    );
    assert!(world.outcomes().is_empty());
}

#[test]
fn each_verdict_has_its_own_effects() {
    let verdicts = [
        (Verdict::Hit, 1, 90., 3, true),
        (Verdict::Block, 1, 100., 3, false),
        (Verdict::Absorbed(Absorption::Game), 1, 100., 0, false),
        (Verdict::Dropped, 0, 100., 0, false),
    ];
    for (verdict, events, health, frozen, mercy) in verdicts {
        let (mut world, _, victim) = punch();
        world.resolve();
        world.outcomes_mut()[0].set_verdict(verdict);
        assert_eq!(world.next().len(), events);
        assert_eq!((world.health(victim), world.frozen_ticks(victim)), (Some(health), Some(frozen)));
        assert_eq!(world.mercy_ticks(victim) > Some(0), mercy);
        assert_eq!(world.hit_ticks(20), [], "{verdict:?} is still logged");
    }
}

#[test]
fn nothing_changes_in_the_middle_of_a_step() {
    let (mut world, attacker, victim) = punch();
    let mut before = Snapshot::new();
    world.save(&mut before).unwrap();
    world.resolve();
    assert_eq!(world.remove(victim), Err(Error::MidStep));
    assert_eq!(world.set_position(attacker, [9., 9.]), Err(Error::MidStep));
    assert_eq!(world.save(&mut Snapshot::new()), Err(Error::MidStep));
    world.restore(&before).unwrap();
    assert_eq!((world.tick(), world.outcomes().len()), (0, 0));
    assert_eq!(world.victims(), [victim]);
}

#[test]
fn an_amended_verdict_brings_its_own_damage() {
    type Amend = fn(&mut Outcome<Dim2>);
    let health = |guards: u64, hitbox: Hitbox<Dim2>, amend: Amend| {
        let mut world = World2::new();
        world.add(hazard(hitbox.damage(20.).chip(2.).tags(1)), [0., 0.]);
        let head = Hurtbox::new(rect(-8., 0., 8., 32.)).multiplier(2.).armor(5.);
        let victim = world.add(ActorDef::new().hurt(head).guards(guards).health(100.), [30., 0.]);
        world.resolve();
        amend(&mut world.outcomes_mut()[0]);
        world.next();
        world.health(victim).unwrap()
    };
    assert_eq!(health(0, fist(), |it| it.set_verdict(Verdict::Block)), 98.);
    assert_eq!(health(1, fist(), |it| it.set_verdict(Verdict::Hit)), 65.);
    assert_eq!(health(1, fist().lethal(true), |it| it.set_verdict(Verdict::Hit)), 0.);
    let there_and_back: Amend =
        |it| [Verdict::Block, Verdict::Dropped, Verdict::Hit].into_iter().for_each(|to| it.set_verdict(to));
    assert_eq!(health(0, fist(), there_and_back), 65.);
    let set_first: Amend = |it| {
        it.set_damage(7.).unwrap();
        it.set_verdict(Verdict::Block);
    };
    assert_eq!(health(0, fist(), set_first), 93.);
}
