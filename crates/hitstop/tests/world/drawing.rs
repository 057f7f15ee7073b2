//! Poses between steps, bones in world space, and actors that are pinned to bones.

use hitstop::*;

use crate::support::*;

const HAND: u32 = 0;

#[test]
fn a_pose_between_steps_blends_travel_and_turns_but_no_jump() {
    let mut world = World2::new();
    let top = world.add_with(ActorDef::new(), Spawn::at([0., 0.]).velocity([4., 0.]));
    let rider = world.add_with(ActorDef::new(), Spawn::at([10., 0.]).parent(top));
    let at = |world: &World2, actor, alpha| world.interpolate(actor, alpha).unwrap().position;
    assert_eq!(at(&world, rider, 0.5), [10., 0.]);
    world.next();
    world.set_rotation(top, Rotation2::from_degrees(180.)).unwrap();
    world.next();
    assert_eq!([0., 0.5, 1., 9., f32::NAN].map(|alpha| at(&world, top, alpha)[0]), [4., 6., 8., 8., 8.]);
    assert_near(at(&world, rider, 0.5), [6., 10.]);

    world.teleport(top, [100., 0.]).unwrap();
    assert_eq!(at(&world, top, 0.), [100., 0.]);
    world.next();
    assert_eq!(at(&world, top, 0.5), [102., 0.]);
}

#[test]
fn a_moves_time_and_bones_are_blended_through_a_loop() {
    let mut world = World2::new();
    let waver = world.add_with(ActorDef::new(), Spawn::at([100., 0.]).facing(Facing::Left));
    let wave = Move::new(3).loop_to(1).key(HAND, 1, Pose::new([0., 0.])).key(HAND, 3, Pose::new([8., 0.]));
    world.perform(waver, wave);
    let mut times = Vec::new();
    for _ in 0..5 {
        world.next();
        times.push(world.move_time(waver, 0.5).unwrap());
    }
    assert_eq!(times, [1., 1.5, 2.5, 3.5, 1.5]);
    assert_eq!(world.interpolate_bone(waver, HAND, 0.5).unwrap().position, [98., 0.]);
    assert_eq!(world.world_bone(waver, HAND).unwrap().to_world([1., 2.]), [95., 2.]);
}

#[test]
fn a_sword_on_a_bone_sweeps_with_the_swing_and_does_not_drift() {
    let mut world = World2::new();
    let knight = world.add(ActorDef::new(), [0., 0.]);
    let blade = hazard(Hitbox::new(capsule(0., 0., 40., 0., 1.)).reentry(false));
    let sword = world.add_with(blade, Spawn::at([3., 0.]).parent(knight).bone(HAND));
    let post = world.add(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 1.))), [25., 25.]);
    assert_eq!(world.victims(), []);

    let swing = Move::new(2).key_degrees(HAND, 1, [0., 0.], 0.).key_degrees(HAND, 2, [0., 0.], 90.);
    world.perform(knight, swing);
    assert_eq!([world.victims(), world.victims()], [vec![], vec![post]]);
    assert_near(world.world_position(sword).unwrap(), [0., 3.]);

    for turn in 0..500 {
        world
            .set_bone(
                knight,
                HAND,
                Pose::new([7.3, 1.1]).rotation(Rotation2::from_degrees(turn as f32 * 7.7)),
            )
            .unwrap();
        world.next();
    }
    world.set_bone(knight, HAND, Pose::default()).unwrap();
    world.next();
    assert_eq!(world.position(sword), Some([3., 0.]));
}

#[test]
fn an_arrow_pinned_to_a_bone_stays_where_it_struck_until_it_is_moved_or_freed() {
    let mut world = World2::new();
    let ogre = world.add_with(
        ActorDef::new().bone(HAND, Pose::new([10., 0.])),
        Spawn::at([100., 0.]).facing(Facing::Left),
    );
    let arrow = world.add(ActorDef::new(), [88., 5.]);
    world.pin_with(arrow, ogre, Pin::new().bone(HAND)).unwrap();
    let after_lifting = |world: &mut World2, y| {
        world.set_bone(ogre, HAND, Pose::new([10., y])).unwrap();
        world.next();
        world.world_position(arrow).unwrap()
    };
    assert_eq!([0., 20.].map(|y| after_lifting(&mut world, y)), [[88., 5.], [88., 25.]]);
    world.set_position(arrow, [15., 25.]).unwrap();
    assert_eq!(after_lifting(&mut world, 30.), [85., 35.]);
    world.unpin(arrow).unwrap();
    assert_eq!(after_lifting(&mut world, 0.), [85., 35.]);
}
