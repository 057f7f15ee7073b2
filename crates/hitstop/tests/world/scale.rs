//! The indexes that only large scenes use give what the plain way gives, with less work.

use fastrand::Rng;
use hitstop::*;

use crate::support::*;

fn anywhere(rng: &mut Rng, size: f32) -> [f32; 2] {
    [(); 2].map(|()| rng.f32() * size)
}

/// 400 actors on three teams and two layers. Some are fast, and some are a second part of another's life.
fn crowd(rng: &mut Rng, world: &mut World2) -> Vec<ActorId> {
    let ball = |layers| Hurtbox::new(circle(0., 0., 5.)).layers(layers);
    let kinds = [
        ActorDef::new().hurt(ball(1)),
        ActorDef::new().hurt(ball(1)).hurt(Hurtbox::new(rect(4., 0., 9., 9.)).layers(1).priority(1)),
        ActorDef::new().hurt(ball(2)),
    ];
    let kinds = kinds.map(|kind| world.define_actor(kind).unwrap());
    let head = world.define_actor(ActorDef::new().hurt(ball(1).priority(2))).unwrap();
    let mut actors = Vec::new();
    for _ in 0..400 {
        let spawn = Spawn::at(anywhere(rng, 300.)).velocity([rng.f32().powi(8) * 30., 0.]).team(rng.u32(..3));
        actors.push(world.spawn_with(kinds[rng.usize(..3)], spawn).unwrap());
        if rng.u8(..10) == 0 {
            world.spawn_with(head, Spawn::at([40., 0.]).parent(actors[actors.len() - 1])).unwrap();
        }
    }
    actors
}

#[test]
fn an_attack_in_a_volley_hits_what_it_would_alone() {
    let (mut rng, mut world) = (Rng::with_seed(1), World2::new());
    let actors = crowd(&mut rng, &mut world);
    world.next();
    let attacks = (0..150).map(|data| {
        let [x, y] = anywhere(&mut rng, 800.).map(|along| along - 400.);
        let hitbox = match rng.u8(..5) {
            0 => Hitbox::new(circle(0., 0., 150.)).mask(2),
            1 => Hitbox::new(ray(0., 0., 400., 0.)).max_hits(1),
            _ => Hitbox::new(ray(0., 0., x, y)).max_hits(rng.u32(1..4)),
        };
        // Some have a second ray in their group.
        let fellow = (rng.u8(..8) == 0).then(|| Hitbox::new(ray(0., 3., x, y)).max_hits(1).data(data));
        (actors[rng.usize(..400)], hitbox.data(data), fellow)
    });
    let attacks: Vec<_> = attacks.collect();
    let launch = |attacks: &[(ActorId, Hitbox2, Option<Hitbox2>)]| {
        let mut world = world.clone();
        for &(actor, hitbox, fellow) in attacks {
            let attack = world.start_attack(actor, 1, hitbox).unwrap();
            fellow.inspect(|&fellow| world.add_hitbox(attack, fellow).unwrap());
        }
        world
    };
    let results = |world: &mut World2| {
        let hits =
            world.hits().into_iter().map(|hit| (hit.hitbox_data, hit.victim, hit.point.map(f32::to_bits)));
        let mut hits: Vec<_> = hits.collect();
        hits.sort();
        (hits, world.work().pairs)
    };

    let (alone, pairs): (Vec<_>, Vec<_>) =
        attacks.chunks(1).map(|attack| results(&mut launch(attack))).unzip();
    let (together, fewer_pairs) = results(&mut launch(&attacks));
    assert_eq!(together, alone.concat());
    assert!(
        together.len() > 300 && 3 * fewer_pairs < 2 * pairs.iter().sum::<u64>(),
        "{fewer_pairs} of {pairs:?}"
    );

    let mut phased = launch(&attacks);
    phased.detect();
    assert_eq!(results(&mut phased).0, together);
}

#[test]
fn a_ray_in_a_volley_goes_on_if_its_first_victim_halts_short_of_it() {
    let mut world = World2::new();
    let shooter = world.add(ActorDef::new(), [0., 0.]);
    let ball = Hitbox::new(circle(0., 0., 2.)).walls(Walls::Stop);
    let ball = hazard(ball).hurt(Hurtbox::new(circle(0., 0., 2.)));
    world.add_terrain(rect(40., 20., 60., 22.)).unwrap();
    world.add_with(ball, Spawn::at([50., 40.]).velocity([0., -40.]));
    let behind = world.add(body(), [100., -16.]);
    world.start_attack(shooter, 1, Hitbox::new(ray(0., 0., 200., 0.)).max_hits(1)).unwrap();
    assert_eq!(world.victims(), [behind]);
}

#[test]
fn sensors_that_cover_a_crowd_find_only_their_layer_with_little_work() {
    let mut world = World2::new();
    let guard = body().sensor(Sensor::new(circle(0., 0., 9000.)).mask(2));
    let guard = world.define_actor(guard).unwrap();
    for at in 0..500 {
        world.spawn(guard, [(at % 20) as f32 * 40., (at / 20) as f32 * 40.]).unwrap();
    }
    let player = world.add(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 1.)).layers(2)), [90., 90.]);
    let events = world.next();
    assert!(
        events.len() == 500 && events.iter().all(|it| matches!(it, Event::Enter(it) if it.life == player))
    );
    assert!(world.work().candidates < 500 * 50, "{:?}", world.work());
}

#[test]
fn a_boss_of_many_boxes_is_touched_where_as_many_actors_are() {
    for mut rng in (0..6).map(Rng::with_seed) {
        let boxes = (0..100).map(|data| {
            let [x, y] = anywhere(&mut rng, 200.);
            let hurtbox = Hurtbox::new(rect(x, y, x + 6., y + 3.)).data(data);
            if data % 10 == 0 { hurtbox.bone(0) } else { hurtbox }
        });
        let boxes: Vec<_> = boxes.collect();
        let (velocity, turn, bone) = (anywhere(&mut rng, 20.), rng.f32() * 10., anywhere(&mut rng, 30.));
        let (seed, is_scaled) = (rng.u64(..), rng.bool());
        let play = |boxes_each: usize| {
            let (mut world, mut rng) = (World2::new(), Rng::with_seed(seed));
            let spawn = Spawn::at([0., 0.]).velocity(velocity).scale(if is_scaled { 1.5 } else { 1. });
            let parts =
                boxes.chunks(boxes_each).map(|own| own.iter().copied().fold(ActorDef::new(), ActorDef::hurt));
            let parts: Vec<_> = parts.map(|part| world.add_with(part, spawn)).collect();
            world.next();
            for &part in &parts {
                world.set_rotation(part, Rotation2::from_degrees(turn)).unwrap();
                world.set_bone(part, 0, Pose::new(bone)).unwrap();
            }
            for data in 0..60 {
                let (tip, sweeps) = (circle(0., 0., 2.), data % 3 > 0);
                let shot = hazard(Hitbox::new(tip).sweep(sweeps)).sensor(Sensor::new(tip));
                world.add_with(shot, Spawn::at(anywhere(&mut rng, 250.)).velocity([-15., 9.]).data(data));
            }
            world.detect();
            let mut contacts: Vec<_> =
                world.contacts().map(|it| (it.attacker_data, it.box_data, it.time.to_bits())).collect();
            contacts.sort();
            let entered = |event| if let Event::Enter(it) = event { Some(it.actor_data) } else { None };
            let mut sensors: Vec<_> = world.next().into_iter().filter_map(entered).collect();
            sensors.dedup();
            (contacts, sensors)
        };
        let boss = play(100);
        assert!(boss.0.len() > 5 && boss.1.len() > 5, "{boss:?}");
        assert_eq!(boss, play(1));
    }
}

#[test]
fn prepared_queries_follow_every_change() {
    let (mut rng, mut plain) = (Rng::with_seed(2), World2::new());
    let mut actors = crowd(&mut rng, &mut plain);
    let giant = ActorDef::new()
        .hurt(Hurtbox::new(circle(0., 0., 30.)).bone(0))
        .solid(Solid::new(rect(0., 0., 40., 9.)));
    let giant = plain.define_actor(giant).unwrap();
    let lunge =
        plain.define_move(Move::new(9).hurt(.., Hurtbox::new(circle(40., 0., 20.)).layers(2))).unwrap();
    let mut prepared = plain.clone();
    let mut found = 0;
    for round in 0..600 {
        if round % 60 == 0 {
            assert_eq!(prepared.next(), plain.next());
            prepared.prepare_queries();
        }
        let [actor, other] = [(); 2].map(|()| actors[rng.usize(..actors.len())]);
        let (call, place, team) = (rng.u8(..12), anywhere(&mut rng, 300.), rng.u32(..3));
        let [result, twin] = [&mut plain, &mut prepared].map(|world| match call {
            0 => world.spawn_with(giant, Spawn::at(place).owner(other)).map(Some),
            1 => world.remove(actor).map(|()| None),
            2 => world.set_team(actor, Some(team)).map(|()| None),
            3 => world.set_owner(actor, Some(other)).map(|()| None),
            4 => world.pin(actor, other, true).map(|()| None),
            5 => world.reset(actor, Spawn::at(place)).map(|()| None),
            6 => world.play(actor, lunge).map(|_| None),
            7 => world.set_scale(actor, 3.).map(|()| None),
            8 => world.set_definition(actor, giant).map(|()| None),
            9 => world.set_bone(actor, 0, Pose::new(place)).map(|()| None),
            _ => world.set_position(actor, place).map(|()| None),
        });
        assert_eq!(result, twin);
        actors.extend(result.into_iter().flatten());

        let filter = Filter::new().walls(rng.bool());
        let filter = [filter, filter.asker(other), filter.mask(2)][rng.usize(..3)];
        let (from, to) = (plain.world_position(actor).unwrap_or(place), anywhere(&mut rng, 300.));
        let [answers, twin] = [&plain, &prepared].map(|world| {
            let mut hits = Vec::new();
            world.overlap(circle(from[0], from[1], 30.), filter, &mut hits)?;
            hits.extend(world.cast_ray(to, from, filter)?);
            hits.extend(world.cast_shape(circle(to[0], to[1], 2.), [90., 20.], filter)?);
            hits.extend(world.nearest(to, 500., filter)?);
            Ok::<_, Error>(hits)
        });
        assert_eq!(answers, twin, "round {round}");
        found += answers.map_or(0, |hits| hits.len());
    }
    assert!(found > 3000, "{found}");
}

#[test]
fn a_long_rehit_keeps_its_time_through_freezes_changes_of_pace_and_snapshots() {
    let (mut world, mut snapshot) = (World2::new(), Snapshot::new());
    let aura = world.add(hazard(fist().rehit(1000)), [0., 0.]);
    world.add(body(), [30., 0.]);
    assert_eq!(world.hit_ticks(100), [1]);
    world.set_time_scale(aura, 0.25).unwrap();
    assert_eq!(world.hit_ticks(402), []);
    // Timers count again as the last step of a freeze ends.
    world.set_frozen(aura, 51).unwrap();
    assert_eq!(world.hit_ticks(50), []);

    // 200.5 ticks have passed, and 100 steps make 800 more.
    world.set_time_scale(aura, 8.).unwrap();
    world.save(&mut snapshot).unwrap();
    let [mut copy, mut late_joiner] = [world.clone(), world.clone()];
    copy.restore(&snapshot).unwrap();
    late_joiner.restore(&Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()).unwrap();
    for step in 1..=101 {
        let states =
            [&mut world, &mut copy, &mut late_joiner].map(|world| (world.hits().len(), world.checksum()));
        assert_eq!(states, [(usize::from(step == 101), states[0].1); 3], "step {step}");
        world.save(&mut snapshot).unwrap();
        assert_eq!(snapshot.checksum(), world.checksum(), "step {step}");
    }
}

#[test]
fn hitboxes_that_are_cleared_leave_no_trace() {
    let mut world = World2::new();
    let [a, b] = [0., 500.].map(|x| world.add(body(), [x, 0.]));
    let attacks = [a, b].map(|actor| world.start_attack(actor, 9, fist()).unwrap());
    let mut worlds = [1, 1000].map(|redraws| {
        let mut world = world.clone();
        for data in (0..redraws).rev() {
            world.clear_hitboxes(attacks[0]).unwrap();
            world.add_hitbox(attacks[0], fist().data(data)).unwrap();
        }
        world
    });
    let [once, often] = worlds.each_mut().map(|world| {
        let mut snapshot = Snapshot::new();
        let memory = allocation_counter::measure(|| world.save(&mut snapshot).unwrap()).bytes_current;
        assert!(memory < 8000, "{memory}");
        (snapshot.to_bytes(), world.checksum(), world.boxes_of(a).collect::<Vec<_>>())
    });
    assert_eq!((once.2.len(), &once), (2, &often));
}
