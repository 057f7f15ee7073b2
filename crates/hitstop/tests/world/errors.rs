//! Bad input is refused by the call that brings it, and changes nothing.

use hitstop::*;

use crate::support::*;

#[test]
fn numbers_that_are_not_finite_or_too_large_are_refused() {
    let mut world = World2::new();
    let actor = world.add(body(), [1., 2.]);
    let (kind, attack) = (world.definition(actor).unwrap(), world.own_attack(actor).unwrap());
    let before: Vec<_> = world.boxes().collect();
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, MAX_VALUE * 2.] {
        let results = [
            world.spawn(kind, [bad, 0.]).map(drop),
            world.spawn_with(kind, Spawn::at([0., 0.]).velocity([0., bad])).map(drop),
            world.set_position(actor, [0., bad]),
            world.teleport(actor, [bad, 0.]),
            world.set_velocity(actor, [bad, 0.]),
            world.set_scale(actor, bad),
            world.set_health(actor, bad),
            world.set_bones(actor, &[Pose::new([9., 9.]), Pose::new([bad, 0.])]),
            world.set_overrides(attack, Overrides::new().size(bad)),
            world.start_attack(actor, 1, fist().damage(bad)).map(drop),
            world.add_terrain(circle(0., 0., bad)).map(drop),
            world.add_tile_map(TileMap::new(1, 1, bad), |_, _| Tile::Solid).map(drop),
            world.cast_ray([0., 0.], [bad, 0.], Filter::new()).map(drop),
            world.nearest([0., 0.], 1., Filter::new().rewind(bad)).map(drop),
            world.define_actor(body().health(bad)).map(drop),
            World2::with_settings(Settings::new().tolerance(bad)).map(drop),
        ];
        for (call, result) in results.into_iter().enumerate() {
            assert!(matches!(result, Err(Error::Invalid(_))), "call {call} with {bad}: {result:?}");
        }
    }
    assert!(world.set_rotation(actor, Rotation2::from_degrees(f32::NAN)).is_err());
    assert_eq!((world.boxes().collect::<Vec<_>>(), world.bone(actor, 0)), (before, Some(Pose::default())));
}

#[test]
fn a_bad_definition_names_the_box_and_the_cause() {
    let mut world = World2::new();
    let mut message = |action: Move2| world.define_move(action).unwrap_err().to_string();
    assert_eq!(
        message(Move::new(3).hit(.., fist()).hit(2..=4, fist())),
        "hit box 1: `frames` must be a first and a last frame of the move, in that order"
    );
    assert_eq!(message(Move::new(3).hit(.., fist().max_hits(0))), "hit box 0: `max_hits` must be at least 1");
    assert_eq!(message(Move::new(3).loop_to(4)), "`loop_to` must be a frame of the move");
    assert_eq!(message(Move::new(0)), "`frames` must be at least 1");
    assert!(
        message(Move::new(3).hurt(.., Hurtbox::new(ray(0., 0., 1., 1.)))).starts_with("hurt box 0: `shape`")
    );
    let dart = polygon(&[[0., 0.], [4., 2.], [0., 4.], [1., 2.]]);
    assert!(message(Move::new(3).shield(.., Shield::new(dart))).starts_with("shield box 0: "));
}

#[test]
fn stale_and_made_up_ids_reach_nothing() {
    let mut world = World2::new();
    let [gone, empty] = [0; 2].map(|_| world.add(body(), [0., 0.]));
    world.remove(gone).unwrap();
    let heir = world.add(body(), [5., 5.]);
    world.remove(empty).unwrap();
    let of_empty_slot = ActorId::from_bits(empty.to_bits() + (1 << 32));
    for id in [gone, of_empty_slot, ActorId::from_bits(0), ActorId::from_bits(u64::MAX)] {
        assert_eq!((world.position(id), world.remove(id)), (None, Err(Error::StaleActor(id))));
    }
    assert_eq!(world.position(ActorId::from_bits(heir.to_bits())), Some([5., 5.]));
    for bits in [0, 99, u64::MAX] {
        assert!(matches!(world.play(heir, MoveId::from_bits(bits)), Err(Error::UnknownMove(_))));
        assert!(matches!(world.spawn(ActorDefId::from_bits(bits), [0., 0.]), Err(Error::UnknownActorDef(_))));
        assert!(matches!(world.end_attack(AttackId::from_bits(bits)), Err(Error::StaleAttack(_))));
    }
}

#[test]
fn motion_stops_at_the_bound() {
    let mut world = World2::new();
    let rocket =
        world.add_with(hazard(fist().sweep(true)), Spawn::at([0., 0.]).velocity([MAX_VALUE, -MAX_VALUE]));
    assert_eq!(world.hit_ticks(3), []);
    assert_eq!(world.position(rocket), Some([MAX_VALUE, -MAX_VALUE]));
}

#[test]
fn worlds_can_be_shared_between_threads() {
    fn across<T: Send + Sync + 'static>(value: T) -> T {
        std::thread::spawn(|| value).join().unwrap()
    }
    assert_eq!((across(World2::new()).tick(), across(World3::new()).tick()), (0, 0));
}
