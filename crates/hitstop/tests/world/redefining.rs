//! Replacing definitions during play.

use hitstop::*;

use crate::support::*;

#[test]
fn a_move_under_way_takes_its_new_values_and_keeps_its_log() {
    let mut world = World2::new();
    let boxer = world.add(ActorDef::new(), [0., 0.]);
    world.add(body(), [30., 0.]);
    let farther = world.add(body(), [80., 0.]);
    let jab = world.define_move(Move::new(20).hit(.., fist())).unwrap();
    world.play(boxer, jab).unwrap();
    assert_eq!(world.hit_ticks(9), [1]);

    let longer = Hitbox::new(rect(8., 20., 90., 28.)).damage(3.);
    let early = Cue::new().velocity([9., 9.]);
    world.redefine_move(jab, Move::new(20).hit(.., longer).cue(2, early).motion(5, [50., 0.])).unwrap();
    let [Event::Hit(hit)] = world.next()[..] else { panic!() };
    assert_eq!((hit.victim, hit.damage, world.position(boxer)), (farther, 3., Some([0., 0.])));
}

#[test]
fn a_shorter_move_ends_and_an_earlier_snapshot_still_restores() {
    let (mut world, mut snapshot) =
        (World2::with_settings(Settings::new().history(3)).unwrap(), Snapshot::new());
    let boxer = world.add(body(), [0., 0.]);
    let jab = world.define_move(Move::new(20)).unwrap();
    world.play(boxer, jab).unwrap();
    (0..9).for_each(|_| _ = world.next());
    world.save(&mut snapshot).unwrap();

    world.redefine_move(jab, Move::new(4)).unwrap();
    for _ in 0..2 {
        assert_eq!((world.shown(boxer).map(|it| it.frame), world.playing(boxer)), (Some(4), None));
        world.next();
        world.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
    }
}

#[test]
fn an_actor_takes_only_the_values_that_have_changed() {
    let mut world = World2::new();
    let stand = world.define_move(Move::new(4)).unwrap();
    let kind = world.define_actor(body().health(50.)).unwrap();
    let hero = world.spawn(kind, [0., 0.]).unwrap();
    world.set_health(hero, 20.).unwrap();
    world.set_time_scale(hero, 0.5).unwrap();
    world.redefine_actor(kind, body().health(99.).speed(2.).idle(stand)).unwrap();
    assert_eq!(
        (world.health(hero), world.speed(hero), world.time_scale(hero)),
        (Some(20.), Some(2.), Some(0.5))
    );
    assert_eq!(world.playing(hero).map(|it| it.id), Some(stand));
}

#[test]
fn nothing_is_replaced_during_a_step() {
    let mut world = World2::new();
    let jab = world.define_move(Move::new(20)).unwrap();
    world.detect();
    assert_eq!(world.redefine_move(jab, Move::new(4)), Err(Error::MidStep));
    assert_eq!(world.move_def(jab).unwrap().frames(), 20);
}

#[test]
fn the_history_is_what_the_present_definitions_need() {
    let mut world = World2::new();
    let kind = world.define_actor(hazard(fist().rewind(9.))).unwrap();
    world.redefine_actor(kind, hazard(fist().rewind(4.))).unwrap();
    assert_eq!(world.history(), 4);
}
