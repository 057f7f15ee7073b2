//! Each quick way through a call or a step gives what the general one does.

use fastrand::Rng;
use hitstop::*;

use crate::support::{Stage, between, body, seeds};

/// Two or three fighters who swing at random, and some bystanders far away. Gives the events of each step.
fn duel(seed: u64, bystanders: u8) -> Vec<Vec<Event2>> {
    let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
    let hitbox = |rng: &mut Rng| {
        let hitbox =
            Hitbox::new(rect(0., 0., between(rng, 10., 60.), 30.)).damage(1.).hitstop([rng.u32(..3); 2]);
        match rng.u8(..16) {
            0 => hitbox.group(1),
            1 => hitbox.reentry(true),
            2 => hitbox.clash(true),
            3 => hitbox.targets(Targets::All),
            4..8 => hitbox.rehit(rng.u32(1..9)),
            _ => hitbox,
        }
    };
    let moves = [(); 4].map(|()| Move::new(20).hit(2..12, hitbox(&mut rng)).hit(6..20, hitbox(&mut rng)));
    let moves = moves.map(|it| world.define_move(it).unwrap());
    let fighters = Vec::from_iter((0..rng.u32(2..4)).map(|number| {
        let head = Hurtbox::new(circle(0., 30., 8.)).group(u32::from(rng.u8(..6) == 0));
        let fighter = body().hurt(head).team(number % 2);
        world.add(if rng.u8(..4) == 0 { fighter.hit(hitbox(&mut rng)) } else { fighter }, [0., 0.])
    }));
    (0..bystanders).for_each(|_| _ = world.add(body(), [0., 9000.]));
    let mut step = |_| {
        for &fighter in &fighters {
            world.set_position(fighter, [between(&mut rng, 0., 50.), 0.]).unwrap();
            if rng.u8(..20) == 0 {
                world.play(fighter, moves[rng.usize(..4)]).unwrap();
            }
        }
        world.next()
    };
    (0..120).map(&mut step).collect()
}

#[test]
fn a_duel_plays_the_same_among_bystanders() {
    let mut events = 0;
    for seed in seeds(40) {
        let alone = duel(seed, 0);
        assert_eq!(alone, duel(seed, 9), "seed {seed}");
        events += alone.concat().len();
    }
    assert!(events > 400, "{events}");
}

#[test]
fn a_crowd_is_placed_as_its_members_would_be() -> Result<(), Error> {
    for (prepares, records) in [(false, false), (true, false), (false, true)] {
        let mut single = World2::new();
        let actors = Vec::from_iter((0..40).map(|number| single.add(body(), [number as f32 * 20., 0.])));
        single.record(if records { 1 << 16 } else { 0 })?;
        single.next();
        if prepares {
            single.prepare_queries();
        }
        let mut many = single.clone();
        let positions = [(actors[3], [0., 500.]), (actors[7], [90., 500.])];
        positions.into_iter().try_for_each(|(actor, position)| single.set_position(actor, position))?;
        many.set_positions(positions)?;

        let found = many.cast_ray([-50., 510.], [50., 510.], Filter::new())?;
        assert_eq!(found.and_then(|hit| hit.actor()), Some(actors[3]));
        assert_eq!((single.next(), single.checksum()), (many.next(), many.checksum()));
        let bytes = |world: &World2| world.recording().map(|it| it.to_bytes());
        assert_eq!(bytes(&single), bytes(&many));
    }
    Ok(())
}

#[test]
fn a_crowd_with_one_mistake_is_left_as_it_was() -> Result<(), Error> {
    let mut world = World2::new();
    let [first, second, gone] = [0.; 3].map(|x| world.add(body(), [x, 0.]));
    world.remove(gone)?;
    let before = world.checksum();
    let turns = [10., f32::NAN].map(Rotation2::from_degrees);
    for result in [
        world.set_positions([(first, [1., 1.]), (second, [f32::NAN, 0.])]),
        world.set_velocities([(first, [1., 1.]), (second, [0., MAX_VALUE * 2.])]),
        world.set_rotations([first, second].into_iter().zip(turns)),
    ] {
        assert!(matches!(result, Err(Error::InvalidItem { index: 1, .. })), "{result:?}");
    }
    assert_eq!(world.set_positions([(first, [1., 1.]), (gone, [1., 1.])]), Err(Error::StaleActor(gone)));
    assert_eq!(world.checksum(), before);
    Ok(())
}

#[test]
fn a_plain_shot_takes_each_override_before_and_after_a_restore() -> Result<(), Error> {
    for (overrides, at, damage) in [
        (Overrides::new().damage(7.), 0., 7.),
        (Overrides::new().size(50.), 90., 1.),
        (Overrides::new().shape(circle(0., 0., 100.)), 90., 1.),
    ] {
        let (mut world, mut snapshot) = (World2::new(), Snapshot::new());
        world.add(body(), [0., 0.]);
        let shot = world.add(ActorDef::new().hit(Hitbox::new(circle(0., 0., 2.)).damage(1.)), [at, 9.]);
        world.set_overrides(world.own_attack(shot).unwrap(), overrides)?;
        world.save(&mut snapshot)?;
        for _ in 0..2 {
            assert_eq!(Vec::from_iter(world.hits().iter().map(|hit| hit.damage)), [damage]);
            world.restore(&Snapshot::from_bytes(&snapshot.to_bytes())?)?;
        }
    }
    Ok(())
}
