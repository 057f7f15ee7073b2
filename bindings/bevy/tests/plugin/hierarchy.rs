//! Joints, pins, and parents that are not actors.

use bevy::transform::helper::TransformHelper;
use bevy_hitstop::hitstop::{ActorDef, Dim3, Hurtbox, sphere};

use super::*;

#[test]
fn a_headshot_follows_a_named_joint_within_the_tick() {
    let mut app = app_with::<Dim3>(unwatched());
    let set = app.move_set(
        "dimensions = 3
        moves.fire = { frames = 1, hit = [{ ray = [0, 0, 0, 0, 0, -50], damage = 25 }] }
        actors = [{ name = 'gun' }, { name = 'soldier', bones.head = {}, hurt = [{ bone = 'head', sphere = [0, 0, 0, 0.2], multiplier = 4 }] }]",
    );
    let gun = app.spawn((Actor::new(set.clone(), "gun"), at(0., 2.), MovePlayer::playing("fire")));
    let soldier = app.spawn((Actor::new(set, "soldier"), Transform::from_xyz(0., 0., -10.)));
    let hips = app.spawn((ChildOf(soldier), at(0., 1.).with_rotation(Quat::from_rotation_z(1.))));
    app.spawn((ChildOf(hips), Name::new("head"), at(0., 1.)));
    app.ticks(2);
    assert!(app.take::<Hit3d>().is_empty());

    app.edit(hips).insert(at(0., 1.));
    app.edit(gun).insert(MovePlayer::playing("fire"));
    app.ticks(1);
    let [hit] = app.take::<Hit3d>()[..] else { panic!("not one hit") };
    assert!(hit.damage == 100. && hit.point.abs_diff_eq(vec3(0., 2., -9.8), 1e-4), "{hit:?}");
}

/// Bevy's own propagation is the reference. Each link of the chain is in turn a plain parent and a joint.
#[test]
fn boxes_are_where_bevy_would_draw_them() {
    let signs =
        |index: usize| Vec3::from_array([0, 1, 2].map(|axis| if index >> axis & 1 == 0 { 1. } else { -1. }));
    for case in 0..32 {
        let mut app = app_with::<Dim3>(unwatched());
        let link = |seed: usize, signs: Vec3| {
            let number = |salt: usize| ((case * 31 + seed * 17 + salt * 7) % 23) as f32 / 4. - 2.9;
            let rotation = Quat::from_scaled_axis(vec3(number(0), number(1), number(2)));
            Transform {
                translation: vec3(number(3), number(4), number(5)),
                rotation,
                scale: signs * (1. + seed as f32 / 4.),
            }
        };
        let hurtbox = Hurtbox::new(sphere([1., 2., 3.], 0.1));
        let mut world = app.world_mut().resource_mut::<Combat3d>();
        let boned = world.define_actor(ActorDef::new().hurt(hurtbox.bone(2))).unwrap();
        let plain = world.define_actor(ActorDef::new().hurt(hurtbox)).unwrap();

        let holder = app.spawn(link(1, signs(case)));
        let body = app.spawn((ChildOf(holder), link(2, signs(case / 4)), Actor::defined(boned)));
        let arm = app.spawn((ChildOf(body), link(0, Vec3::ONE)));
        let hand = app.spawn((ChildOf(arm), link(0, Vec3::ONE), Joint(2)));
        let sword = app.spawn((ChildOf(hand), link(3, signs(case / 3)), Actor::defined(plain)));
        app.ticks(1);

        for (actor, carrier) in [(body, hand), (sword, sword)] {
            let place =
                |In(entity), helper: TransformHelper| helper.compute_global_transform(entity).unwrap();
            let expected = app
                .world_mut()
                .run_system_cached_with(place, carrier)
                .unwrap()
                .transform_point(vec3(1., 2., 3.));
            let (id, world) = (app.get::<ActorHandle>(actor).id(), app.world().resource::<Combat3d>());
            let actual = Vec3::from(world.boxes().find(|placed| placed.actor == id).unwrap().shape.center());
            assert!(actual.abs_diff_eq(expected, 1e-3), "case {case}: {actual} is not {expected}");
        }
    }
}

#[test]
fn a_child_with_health_has_its_own_life_unless_it_is_told_to_share() {
    let (mut app, actor) = stage(CAST);
    let boss = app.spawn(actor("knight"));
    let arm = app.spawn((actor("knight"), ChildOf(boss), at(100., 0.), SharedLife));
    let turret = app.spawn((actor("knight"), ChildOf(boss), at(200., 0.)));
    for x in [100., 200.] {
        app.spawn((actor("shot"), at(x, 5.)));
    }
    app.ticks(1);
    let hits: Vec<_> = app.take::<Hit2d>().iter().map(|hit| (hit.entity, hit.victim)).collect();
    assert_eq!(hits, [(boss, arm), (turret, turret)]);
    assert_eq!([boss, turret].map(|life| app.get::<Health>(life).0), [95., 95.]);

    // What is taken out of a despawned parent lives on, under the same id.
    let handle = app.get::<ActorHandle>(turret);
    app.edit(turret).remove::<ChildOf>();
    app.edit(boss).despawn();
    app.ticks(1);
    assert_eq!((combat(&mut app).actor_count(), combat(&mut app).health(handle.id())), (3, Some(95.)));
}

#[test]
fn a_child_with_no_health_shares_its_parents_life_unless_it_has_its_own() {
    let (mut app, actor) = stage(
        "actors = [
            { name = 'boss', health = 9 },
            { name = 'arm', hurt = [{ circle = [0, 0, 4] }] },
            { name = 'shot', hit = [{ circle = [0, 0, 1] }] },
        ]",
    );
    let boss = app.spawn(actor("boss"));
    app.spawn((actor("arm"), ChildOf(boss), at(100., 0.)));
    let shell = app.spawn((actor("arm"), ChildOf(boss), at(200., 0.), OwnLife));
    for x in [100., 200.] {
        app.spawn((actor("shot"), at(x, 0.)));
    }
    app.ticks(1);
    assert_eq!(app.take::<Hit2d>().iter().map(|hit| hit.entity).collect::<Vec<_>>(), [boss, shell]);
}

#[test]
fn a_parent_and_its_child_can_change_places() {
    let (mut app, actor) = stage(CAST);
    for is_older in [true, false] {
        let [one, other] = [(); 2].map(|()| app.spawn(actor("knight")));
        let (rider, horse) = if is_older { (one, other) } else { (other, one) };
        app.edit(horse).insert(ChildOf(rider));
        app.ticks(1);
        app.edit(horse).remove::<ChildOf>();
        app.edit(rider).insert(ChildOf(horse));
        app.ticks(1);
        let [rider, horse] = [rider, horse].map(|entity| app.get::<ActorHandle>(entity).id());
        assert_eq!(
            (combat(&mut app).parent(rider), app.take::<bevy_hitstop::Refused>()),
            (Some(horse), vec![])
        );
    }
}

#[test]
fn motion_is_written_back_in_the_space_of_a_plain_parent() {
    let (mut app, actor) = stage(CAST);
    let holder = app.spawn(at(100., 0.).with_scale(vec3(-2., 2., 2.)));
    let shot = app.spawn((actor("shot"), ChildOf(holder), at(1., 1.), Velocity2d::new(vec2(4., 0.))));
    app.ticks(3);
    let id = app.get::<ActorHandle>(shot).id();
    assert_eq!((combat(&mut app).position(id), app.get(shot)), (Some([110., 2.]), at(-5., 1.)));
}
