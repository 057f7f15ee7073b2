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
        (Verdict::Block, 1, 90., 3, false),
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
