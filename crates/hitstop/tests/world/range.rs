//! A seeded shooting range: shots, victims, sensors and doors at steady velocities, which can be staged in many ways.

use std::collections::BTreeSet;

use fastrand::Rng;
use hitstop::*;

use crate::support::{Stage, between, seeds};

/// The ticks that a range is played for.
pub(crate) const TICKS: u32 = 2;

/// The kind of an event, and the numbers of its two actors.
pub(crate) type Fact = (&'static str, u64, u64);

#[derive(Clone, Copy)]
pub(crate) struct Range {
    pub(crate) seed: u64,
    pub(crate) offset: [f32; 2],
    /// Added to every velocity.
    pub(crate) drift: [f32; 2],
    pub(crate) y_down: bool,
    /// The steps that each tick is played in.
    pub(crate) steps: u32,
    /// Everything turns round before each step. All shapes are symmetric.
    pub(crate) flips: bool,
    pub(crate) doors: bool,
    pub(crate) shot: fn(Hitbox2) -> Hitbox2,
}

impl Default for Range {
    fn default() -> Self {
        let shot = |hitbox: Hitbox2| hitbox.sweep(true).walls(Walls::End);
        Self {
            seed: 0,
            offset: [0.; 2],
            drift: [0.; 2],
            y_down: false,
            steps: 1,
            flips: false,
            doors: true,
            shot,
        }
    }
}

pub(crate) fn symmetric_shape(rng: &mut Rng, size: f32) -> Shape2 {
    let [width, height] = [0; 2].map(|_| between(rng, size / 4., size));
    [rect(-width, -height, width, height), circle(0., 0., width), capsule(0., -height, 0., height, width)]
        [rng.usize(..3)]
}

pub(crate) fn spot(rng: &mut Rng, reach: f32) -> [f32; 2] {
    [0; 2].map(|_| between(rng, -reach, reach))
}

pub(crate) fn facts(events: Vec<Event2>) -> impl Iterator<Item = Fact> {
    events.into_iter().filter_map(|event| match event {
        Event::Hit(it) => Some(("hit", it.attacker_data, it.victim_data)),
        Event::Block(it) => Some(("block", it.attacker_data, it.victim_data)),
        Event::Clash(it) => Some(("clash", it.attacker_data, 0)),
        Event::Wall(it) => Some(("wall", it.attacker_data, 0)),
        Event::Enter(it) => Some(("enter", it.actor_data, it.life_data)),
        Event::Exit(it) => Some(("exit", it.actor_data, it.life_data)),
        _ => None,
    })
}

impl Range {
    pub(crate) fn play(self) -> BTreeSet<Fact> {
        let (y, sign) = if self.y_down { (YAxis::Down, -1.) } else { (YAxis::Up, 1.) };
        let (mut rng, mut world) =
            (Rng::with_seed(self.seed), World2::with_settings(Settings::new().y(y)).unwrap());
        let gunner = world.add(ActorDef::new(), self.offset);
        for number in 1..=24 {
            let hitbox =
                Hitbox::new(symmetric_shape(&mut rng, 4.)).clash(rng.u8(..3) == 0).max_hits(rng.u32(1..4));
            let (shape, owned) = (symmetric_shape(&mut rng, 14.), rng.bool());
            let body = ActorDef::new().hurt(Hurtbox::new(shape));
            let (actor, speed) = match number {
                1..=10 => (ActorDef::new().hit((self.shot)(hitbox)), 120.),
                11..=16 => (body, 40.),
                17..=19 => (body.shield(Shield::new(shape).front([0., sign])), 40.),
                20..=22 => (ActorDef::new().sensor(Sensor::new(shape)), 40.),
                _ if self.doors => (ActorDef::new().solid(Solid::new(shape)), 10.),
                _ => continue,
            };
            let ([x, y], [right, up]) = (spot(&mut rng, 70.), spot(&mut rng, speed));
            let velocity =
                [right + self.drift[0], up * sign + self.drift[1]].map(|part| part / self.steps as f32);
            let spawn =
                Spawn::at([x + self.offset[0], y * sign + self.offset[1]]).velocity(velocity).data(number);
            // Where a shot began the tick depends on the length of a tick.
            world.add_with(
                actor,
                if owned && number <= 10 && self.steps == 1 { spawn.owner(gunner) } else { spawn },
            );
        }
        let mut all = BTreeSet::new();
        for _ in 0..TICKS * self.steps {
            for actor in Vec::from_iter(world.actors().filter(|_| self.flips)) {
                world.set_facing(actor, world.facing(actor).unwrap().opposite()).unwrap();
            }
            all.extend(facts(world.next()));
        }
        all
    }
}

/// Checks that two ways of playing each seed give the same facts, but for one graze in a hundred scenes.
#[track_caller]
pub(crate) fn agree<T: Ord + std::fmt::Debug>(
    scenes: u64,
    least_facts: usize,
    play: impl Fn(u64) -> [BTreeSet<T>; 2],
) {
    let (mut total, mut odd) = (0, Vec::new());
    for seed in seeds(scenes) {
        let [one, other] = play(seed);
        total += one.len();
        if one != other {
            odd.push(format!(
                "seed {seed}: {:?} against {:?}",
                Vec::from_iter(one.difference(&other)),
                Vec::from_iter(other.difference(&one))
            ));
        }
    }
    assert!(odd.len() as u64 * 100 <= seeds(scenes).end, "{odd:#?}");
    assert!(total >= least_facts, "only {total} facts");
}
