//! Worlds that are large enough for every shortcut of detection, against a test of all pairs.

use std::collections::BTreeSet;

use hitstop::*;

/// An attacker and its hitbox, and a victim and its hurtbox.
type Pair = (ActorId, u64, ActorId, u64);

/// Plays a step, whose contacts must be the boxes of enemies that touch. Gives their number.
fn check_step<D: Dimension>(world: &mut World<D>, close_call: f32) -> usize {
    world.detect();
    let found: BTreeSet<Pair> =
        world.contacts().map(|it| (it.attacker, it.hitbox_data, it.victim, it.box_data)).collect();
    assert_eq!(found.len(), world.contacts().len());
    let of_role = |role| -> Vec<_> {
        let boxes = world.boxes().filter(|placed| placed.role == role);
        boxes.map(|placed| (placed, placed.shape.bounds(), world.team(placed.actor))).collect()
    };
    let (hitboxes, hurtboxes, mut confirmed) = (of_role(Role::Hit), of_role(Role::Hurt), 0);
    for (hit, (low, high), team) in &hitboxes {
        let (low, high) = (low.as_ref()[0] - 1., high.as_ref()[0] + 1.);
        let near =
            hurtboxes.iter().filter(|(_, (from, to), _)| from.as_ref()[0] <= high && low <= to.as_ref()[0]);
        for (hurt, ..) in near.filter(|(.., other)| other != team) {
            let pair = (hit.actor, hit.data, hurt.actor, hurt.data);
            let (gap, is_found) = (hit.shape.distance(&hurt.shape), found.contains(&pair));
            assert!(if is_found { gap <= close_call } else { gap > 0. }, "{pair:?} are {gap} apart");
            confirmed += usize::from(is_found);
        }
    }
    assert_eq!(confirmed, found.len());
    world.retain_contacts(|_, _| false);
    world.apply(&mut Events::new());
    confirmed
}

#[test]
fn a_horde_of_many_kinds_finds_every_contact() -> Result<(), Error> {
    let (mut rng, mut world) = (fastrand::Rng::with_seed(3), World2::new());
    let enemy = |radius| ActorDef::new().hurt(Hurtbox::new(circle(0., 0., radius)));
    let shot = |radius| ActorDef::new().hit(Hitbox::new(circle(1., 0., radius)).sweep(false));
    let knight = (0..6).fold(shot(5.), |knight, n| {
        knight.hurt(Hurtbox::new(rect(n as f32 * 3., 0., n as f32 * 3. + 2., 9.)).data(n))
    });
    let kinds = [(enemy(4.), 900), (shot(2.), 300), (enemy(30.), 70), (shot(60.), 5), (knight, 40)];
    let mut spawns = Vec::new();
    for (definition, count) in kinds {
        let kind = world.define_actor(definition)?;
        spawns.extend(
            (0..count).map(|number| (kind, u32::from(number < count / 5) + kind.to_bits() as u32 % 2)),
        );
    }
    // Some stay in long runs of one kind, and the rest are mixed.
    rng.shuffle(&mut spawns[600..1100]);
    let actors: Vec<_> = spawns
        .into_iter()
        .map(|(kind, team)| world.spawn_with(kind, Spawn::at([0., 0.]).team(team)))
        .collect::<Result<_, _>>()?;
    for side in [3000., 900., 400.] {
        for &actor in &actors {
            // One in ten is in a thick clump.
            let side = if rng.u8(..10) == 0 { 30. } else { side };
            world.set_position(actor, [rng.f32() * side - 50_000., rng.f32() * side])?;
            world.set_facing(actor, if rng.bool() { Facing::Left } else { Facing::Right })?;
        }
        assert!(check_step(&mut world, 0.01) > 500);
    }
    Ok(())
}

#[test]
fn long_rays_find_every_limb_that_they_cross() -> Result<(), Error> {
    let (mut rng, mut world) = (fastrand::Rng::with_seed(4), World3::new());
    let limb = |bone: u32| Hurtbox::new(capsule3([0.; 3], [0., -0.4, 0.], 0.06)).bone(bone).data(bone.into());
    let torso = Hurtbox::new(cuboid([-0.2, 0., -0.1], [0.2, 0.5, 0.1])).data(99);
    let soldier =
        world.define_actor((0..9).fold(ActorDef::new().hurt(torso), |body, bone| body.hurt(limb(bone))))?;
    let gun = world.define_actor(ActorDef::new().team(0))?;
    let gun = world.spawn(gun, [0.; 3])?;
    let mut point = |reach: f32| [(); 3].map(|()| (rng.f32() - 0.5) * reach);
    for count in [40, 200] {
        while world.actor_count() < count {
            let ([x, y, z], [w, ..]) = (point(1.), point(1.));
            let turn = Rotation3::from_quaternion([x, y, z, w]);
            let actor =
                world.spawn_with(soldier, Spawn::at(point(200.)).rotation(turn).team(1).scale(1. + w))?;
            let bones = [(); 9]
                .map(|()| Pose::new(point(1.)).rotation(Rotation3::from_axis_degrees(point(1.), 100.)));
            world.set_bones(actor, &bones)?;
        }
        let places: Vec<_> = world.actors().filter_map(|actor| world.position(actor)).skip(1).collect();
        for (number, place) in (0..300).zip(places.iter().cycle()) {
            let error = point(0.8);
            let beyond = [0, 1, 2].map(|axis| (place[axis] + error[axis]) * 2.);
            world.start_attack(gun, 1, Hitbox::new(ray3([0.; 3], beyond)).data(number))?;
        }
        assert!(check_step(&mut world, 0.001) > 100);
    }
    Ok(())
}
