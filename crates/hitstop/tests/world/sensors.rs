//! Sensors, at any speed and in any number of boxes.

use std::collections::BTreeSet;

use fastrand::Rng;
use hitstop::*;

use crate::range::{Fact, agree, facts, spot, symmetric_shape};
use crate::support::*;

/// Each event of a crowd that dashes, dodges and is placed about a room, with its tick.
fn visits(seed: u64, parts: &[Shape2]) -> Vec<(u32, Fact)> {
    let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
    world.add(parts.iter().fold(ActorDef::new(), |room, &part| room.sensor(Sensor::new(part))), [0., 0.]);
    let roll = world.define_move(Move::new(3).replaces(Role::Hurt)).unwrap();
    let add = |number| {
        let guest = ActorDef::new().hurt(Hurtbox::new(symmetric_shape(&mut rng, 6.)));
        world.add_with(guest, Spawn::at(spot(&mut rng, 50.)).data(number))
    };
    let guests: Vec<_> = (1..=6).map(add).collect();
    let mut all = Vec::new();
    for tick in 0..20 {
        for &guest in &guests {
            let (at, to) = (world.position(guest).unwrap(), spot(&mut rng, 50.));
            world.set_velocity(guest, [0., 0.]).unwrap();
            match rng.u8(..4) {
                0 => world.set_position(guest, to).unwrap(),
                1 => _ = world.play(guest, roll).unwrap(),
                _ => world.set_velocity(guest, [to[0] - at[0], to[1] - at[1]]).unwrap(),
            }
        }
        all.extend(facts(world.next()).map(|fact| (tick, fact)));
    }
    all
}

#[test]
fn enter_and_exit_alternate() {
    for seed in seeds(10) {
        let (events, mut inside) = (visits(seed, &[rect(-20., -10., 20., 10.)]), BTreeSet::new());
        for &(_, (kind, _, guest)) in &events {
            assert!(
                if kind == "enter" { inside.insert(guest) } else { inside.remove(&guest) },
                "seed {seed}"
            );
        }
        assert!(events.len() > 20);
    }
}

#[test]
fn splitting_a_sensor_changes_no_event() {
    let forms = [
        &[rect(-20., -10., 20., 10.)][..],
        &[rect(-20., -10., 3., 10.), rect(3., -10., 20., 0.), rect(0., 0., 20., 10.)],
    ];
    agree(10, 300, |seed| forms.map(|parts| visits(seed, parts).into_iter().collect()));
}

#[test]
fn a_tripwire_feels_a_dash_but_not_a_respawn() {
    let mut world = World2::new();
    world.add(ActorDef::new().sensor(Sensor::new(ray(0., -99., 0., 99.))), [50., 0.]);
    let hero = world.add_with(body(), Spawn::at([0., 0.]).velocity([100., 0.]));
    assert!(matches!(world.next()[..], [Event::Enter(_), Event::Exit(_)]));
    world.set_velocity(hero, [0., 0.]).unwrap();
    for x in [0., 100., 0.] {
        world.set_position(hero, [x, 0.]).unwrap();
        assert_eq!(world.next(), []);
    }
}
