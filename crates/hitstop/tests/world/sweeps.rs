//! Hitboxes that strike all along their way.

use fastrand::Rng;
use hitstop::*;

use crate::brawl::{Plane, Staging};
use crate::support::*;

/// An actor's or a bone's x, y and angle, as a tick begins and ends.
#[derive(Clone, Copy)]
struct Journey([[f32; 3]; 2]);

impl Journey {
    fn new(rng: &mut Rng, reach: f32) -> Self {
        let turn = [0., 85.][rng.usize(..2)];
        Self([0; 2].map(|_| [reach, reach, turn].map(|most| between(rng, -most, most))))
    }

    fn at<D: Plane>(self, time: f32) -> Pose<D> {
        let [x, y, angle] =
            [0, 1, 2].map(|part| self.0[0][part] + (self.0[1][part] - self.0[0][part]) * time);
        Pose::new(D::point([x, y])).rotation(D::turn(angle))
    }
}

/// When a box on a bone of a pinned actor first hits another's, in one swept step or many plain ones.
fn first_hit<D: Plane>(seed: u64, steps: u32) -> Option<f32> {
    let (mut rng, mut world) = (Rng::with_seed(seed), World::<D>::new());
    let hitbox = Hitbox::new(Staging::default().shape(&mut rng)).bone(0).sweep(steps == 1);
    let hurtbox = Hurtbox::new(Staging::default().shape(&mut rng)).bone(0);
    let carrier = world.add(ActorDef::new(), D::Point::default());
    let attacker =
        world.add_with(ActorDef::new().hit(hitbox), Spawn::at(D::Point::default()).parent(carrier));
    let victim = world.add(ActorDef::new().hurt(hurtbox), D::Point::default());
    let journeys = [(carrier, 80.), (attacker, 20.), (victim, 80.)]
        .map(|(actor, reach)| (actor, Journey::new(&mut rng, reach), Journey::new(&mut rng, 15.)));
    let pose = |world: &mut World<D>, time: f32| {
        for (actor, body, bone) in journeys {
            world.set_position(actor, body.at::<D>(time).get_position()).unwrap();
            world.set_rotation(actor, body.at(time).get_rotation()).unwrap();
            world.set_bone(actor, 0, bone.at(time)).unwrap();
        }
    };

    pose(&mut world, 0.);
    journeys
        .iter()
        .for_each(|&(actor, body, _)| world.teleport(actor, body.at::<D>(0.).get_position()).unwrap());
    if !world.hits().is_empty() {
        return Some(0.);
    }
    (1..=steps).find_map(|step| {
        pose(&mut world, step as f32 / steps as f32);
        world.hits().first().map(|hit| (step as f32 - 1. + hit.time) / steps as f32)
    })
}

fn agrees_with_small_steps<D: Plane>() {
    let (mut hits, mut grazes) = (0, 0);
    for seed in seeds(60) {
        match (first_hit::<D>(seed, 1), first_hit::<D>(seed, 1000)) {
            (None, None) => {}
            (Some(swept), Some(stepped)) if (-0.0001..0.0011).contains(&(stepped - swept)) => hits += 1,
            // Only a sweep can find a touch that lasts less than a step.
            (Some(swept), stepped) if stepped.is_none_or(|stepped| stepped > swept) => grazes += 1,
            times => panic!("seed {seed}: {times:?}"),
        }
    }
    assert!(hits >= 10 && grazes * 20 <= hits, "{hits} hits and {grazes} grazes");
}

#[test]
fn a_sweep_agrees_with_a_thousand_plain_steps() {
    agrees_with_small_steps::<Dim2>();
    agrees_with_small_steps::<Dim3>();
}

fn post() -> ActorDef2 {
    ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 1.)))
}

fn slash() -> Move2 {
    let hand = |degrees| Pose::new([0., 0.]).rotation(Rotation2::from_degrees(degrees));
    let blade = Hitbox::new(capsule(0., 0., 100., 0., 1.)).bone(0).sweep(true).knockback([3., 0.]);
    Move::new(4).key(0, 1, hand(-60.)).key(0, 2, hand(60.)).hit(1..=2, blade)
}

#[test]
fn a_keyframed_blade_hits_what_is_in_its_arc_and_nothing_else() {
    let mut world = World2::new();
    let knight = world.add(ActorDef::new(), [0., 0.]);
    let [in_arc, ..] = [[98., 0.], [104., 0.], [-50., 0.], [10., 90.]].map(|at| world.add(post(), at));
    world.perform(knight, slash());
    assert_eq!(world.victims(), []);
    assert_eq!(world.victims(), [in_arc]);
}

#[test]
fn a_replayed_move_does_not_sweep_back_to_its_start() {
    let mut world = World2::new();
    let knight = world.add(ActorDef::new(), [0., 0.]);
    world.add(post(), [98., 0.]);
    world.perform(knight, slash());
    assert_eq!(world.hit_ticks(2), [2]);
    world.perform(knight, slash());
    assert_eq!(world.hit_ticks(2), [2]);
}

#[test]
fn knockback_is_turned_as_the_attacker_was_at_the_contact() {
    let mut world = World2::new();
    let blade = Hitbox::new(capsule(0., 0., 100., 0., 0.)).sweep(true).knockback([2., 0.]);
    let fan = world.add(hazard(blade), [0., 0.]);
    world.add(ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 0.))), [0., 50.]);
    world.next();
    world.set_rotation(fan, Rotation2::from_degrees(180.)).unwrap();
    assert_near(world.hits()[0].knockback, [0., 2.]);
}

#[test]
fn one_that_teleports_stands_still_and_one_that_turns_round_travels_on() {
    type Jump = fn(&mut World2, ActorId);
    let teleport: Jump = |world, actor| world.teleport(actor, world.position(actor).unwrap()).unwrap();
    let flip: Jump = |world, actor| world.set_facing(actor, Facing::Left).unwrap();
    let flip_back: Jump = |world, actor| {
        [Facing::Left, Facing::Right].into_iter().for_each(|facing| world.set_facing(actor, facing).unwrap());
    };
    for (jump, hits) in [(teleport, [0, 1]), (flip, [1, 1]), (flip_back, [1, 1])] {
        for (side, hits) in hits.into_iter().enumerate() {
            let mut world = World2::new();
            let shot = hazard(Hitbox::new(circle(0., 0., 1.)).sweep(true));
            let actors = [
                world.add_with(shot, Spawn::at([0., 0.]).velocity([100., 0.])),
                world.add(post(), [150., 0.]),
            ];
            world.next();
            jump(&mut world, actors[side]);
            assert_eq!(world.hits().len(), hits);
        }
    }
}

#[test]
fn a_hitbox_that_is_switched_on_is_plain_for_that_tick() {
    let mut world = World2::new();
    let shot = hazard(Hitbox::new(circle(0., 0., 1.)).sweep(true).switch(0)).switch_off(0);
    let shot = world.add_with(shot, Spawn::at([0., 0.]).velocity([100., 0.]));
    let [.., last] = [50., 150., 250.].map(|x| world.add(post(), [x, 0.]));
    assert_eq!(world.victims(), []);
    world.set_switch(shot, 0, true).unwrap();
    assert_eq!(world.victims(), []);
    assert_eq!(world.victims(), [last]);
}

#[test]
fn fast_shots_clash_in_passing_unless_a_wall_comes_first() {
    for (wall, clashes) in [(None, 2), (Some(rect(19., -5., 20., 5.)), 0)] {
        let mut world = World2::new();
        let hitbox = Hitbox::new(circle(0., 0., 1.)).clash(true).walls(Walls::End);
        world.add_with(hazard(hitbox.sweep(true)), Spawn::at([0., 0.]).velocity([100., 0.]));
        world.add_with(hazard(hitbox), Spawn::at([100., 0.]).velocity([-100., 0.]));
        wall.into_iter().for_each(|wall| _ = world.add_terrain(wall).unwrap());
        let points: Vec<_> = world
            .next()
            .iter()
            .filter_map(|event| if let Event::Clash(clash) = event { Some(clash.point) } else { None })
            .collect();
        assert_eq!(points.len(), clashes);
        points.into_iter().for_each(|point| assert_near(point, [50., 0.]));
    }
}

#[test]
fn a_ray_meets_its_victims_in_order_of_distance() {
    let mut world = World3::new();
    let target = || ActorDef::new().hurt(Hurtbox::new(sphere([0., 0., 0.], 1.)));
    let [far, near, _] = [60., 30., 90.].map(|z| world.add(target(), [0., 0., z]));
    world.add(ActorDef::new().hit(Hitbox::new(ray3([0., 0., 0.], [0., 0., 100.])).max_hits(2)), [0., 0., 0.]);
    let hits = world.hits();
    assert_eq!(hits.iter().map(|hit| hit.victim).collect::<Vec<_>>(), [near, far]);
    assert_near([hits[0].time, hits[0].distance], [0.29, 29.]);
    assert_near(hits[0].normal, [0., 0., -1.]);
}
