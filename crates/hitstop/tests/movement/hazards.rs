//! Tiles that carry a hitbox.

use hitstop::{
    ActorDef, ActorId, Event, Hitbox, Hitbox2, Hurtbox, MissReason, Role, Spawn, Spawn2, Tile, TileMap, Why,
    World2, rect,
};

use crate::support::{add, add_tiles, run};

fn spikes() -> Hitbox2 {
    Hitbox::new(rect(-4., -4., 4., 0.)).damage(1.)
}

fn add_hazard(world: &mut World2, hitbox: Hitbox2) -> ActorId {
    add(world, ActorDef::new().hazard(0).hit(hitbox), Spawn::at([0., 0.]))
}

fn add_victim(world: &mut World2, spawn: Spawn2) -> ActorId {
    add(world, ActorDef::new().hurt(Hurtbox::new(rect(-3., 0., 3., 12.))).health(10.), spawn)
}

#[test]
fn each_life_is_hit_by_the_rules_of_the_log() {
    let mut world = World2::new();
    let map = add_tiles(&mut world, &["^^^^"]);
    add_hazard(&mut world, spikes().rehit(5));
    let victims = [[8., 2.], [20., 4.], [20., 4.5]].map(|at| add_victim(&mut world, Spawn::at(at)));
    run(&mut world, 11);
    world.set_tile(map, 2, 0, Tile::Hazard(1)).unwrap();
    run(&mut world, 5);
    assert_eq!(victims.map(|victim| world.health(victim).unwrap()), [6., 7., 10.]);
}

#[test]
fn swept_spikes_catch_a_victim_that_falls_through_them() {
    let mut world = World2::new();
    add_tiles(&mut world, &["..^."]);
    let hazard = add_hazard(&mut world, spikes().sweep(true));
    add_victim(&mut world, Spawn::at([20., 104.]).velocity([0., -400.]));
    let events = run(&mut world, 1);
    let [Event::Hit(hit)] = events[..] else { panic!("{events:?}") };
    assert_eq!((hit.attacker, hit.time, hit.point), (hazard, 0.25, [20., 4.]));
}

#[test]
fn only_the_tiles_under_a_victim_are_looked_at() {
    let mut world = World2::new();
    world.add_tile_map(TileMap::new(300, 300, 8.), |_, _| Tile::Hazard(0)).unwrap();
    add_hazard(&mut world, spikes());
    run(&mut world, 1);
    assert_eq!(world.work().tiles, 0);
    add_victim(&mut world, Spawn::at([1000., 1000.]));
    assert_eq!(run(&mut world, 1).len(), 1);
    assert!(world.work().tiles <= 36);
}

#[test]
fn why_missed_judges_them_on_their_tiles() {
    let mut world = World2::new();
    let hazard = add_hazard(&mut world, spikes());
    let attack = world.own_attack(hazard).unwrap();
    let [at_origin, above, on] =
        [[0., -5.], [36., 7.], [52., 2.]].map(|at| add_victim(&mut world, Spawn::at(at)));
    assert_eq!(world.why_missed(attack, at_origin), Ok(Why::NoHitbox));

    add_tiles(&mut world, &["..^.^.^"]);
    assert!(matches!(world.why_missed(attack, at_origin), Ok(Why::Short { gap: 13., .. })));
    assert!(matches!(world.why_missed(attack, above), Ok(Why::Short { gap: 3., .. })));
    assert_eq!(world.why_missed(attack, on), Ok(Why::Connects));
    assert_eq!(run(&mut world, 1).len(), 1);
    assert!(matches!(world.why_missed(attack, on), Ok(Why::Passes { reason: MissReason::AlreadyHit, .. })));
}

#[test]
fn they_are_drawn_on_their_tiles() {
    let mut world = World2::new();
    add_tiles(&mut world, &["^.^"]);
    add_hazard(&mut world, spikes());
    let drawn: Vec<_> = world.boxes().map(|placed| (placed.role, placed.shape)).collect();
    assert_eq!(drawn, [(Role::Hit, rect(0., 0., 8., 4.)), (Role::Hit, rect(16., 0., 24., 4.))]);
}

#[test]
fn a_kind_past_the_limit_is_refused() {
    let mut world = World2::new();
    let map = add_tiles(&mut world, &["."]);
    assert!(world.set_tile(map, 0, 0, Tile::SolidHazard(64)).is_err());
    assert!(world.define_actor(ActorDef::new().hazard(64)).is_err());
}
