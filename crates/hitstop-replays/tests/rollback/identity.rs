use std::collections::HashSet;

use hitstop::{ActorDef, Event, Events, HitId, Hitbox, Hurtbox, Snapshot, World2, circle};
use hitstop_replays::{Brawl, Stage};

crate::in_both_dimensions!(no_two_events_share_an_identity);

fn no_two_events_share_an_identity<D: Stage>() {
    let (mut brawl, mut ids) = (Brawl::<D>::new(hitstop_replays::REACTIONS), Vec::new());
    for _ in 0..300 {
        ids.extend(brawl.tick().iter().filter_map(|event| match event {
            Event::Hit(hit) | Event::Block(hit) | Event::Absorbed(hit, _) => Some(hit.id),
            Event::Clash(clash) => Some(clash.id),
            Event::Wall(wall) => Some(wall.id),
            _ => None,
        }));
    }
    assert!(ids.len() > 200, "{}", ids.len());
    assert_eq!(ids.iter().collect::<HashSet<_>>().len(), ids.len());
}

#[test]
fn a_hit_keeps_its_identity_when_the_rest_of_its_tick_changes() {
    let (mut world, mut events, mut snapshot) = (World2::new(), Events::new(), Snapshot::new());
    let fighter = world.define_actor(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 5.)))).unwrap();
    let [other, attacker, victim] = [-50., 0., 8.].map(|x| world.spawn(fighter, [x, 0.]).unwrap());
    world.save(&mut snapshot).unwrap();
    let mut strike = |world: &mut World2| -> Vec<HitId> {
        world.start_attack(attacker, 1, Hitbox::new(circle(0., 0., 9.))).unwrap();
        world.step(&mut events);
        assert_eq!(events.hits().last().map(|hit| hit.victim), Some(victim));
        events.hits().map(|hit| hit.id).collect()
    };
    let predicted = strike(&mut world);

    // In truth the victim had moved a little, and someone else had attacked first.
    world.restore(&snapshot).unwrap();
    world.set_position(victim, [9., 1.]).unwrap();
    world.start_attack(other, 1, Hitbox::new(circle(50., 0., 1.))).unwrap();
    let confirmed = strike(&mut world);
    assert_eq!((confirmed.len(), &confirmed[1..]), (2, &predicted[..]));
    assert_ne!(strike(&mut world), predicted);
}
