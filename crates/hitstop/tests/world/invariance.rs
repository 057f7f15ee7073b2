//! Changes to a scene that must not change who hits whom.

use std::collections::BTreeSet;

use fastrand::Rng;
use hitstop::*;

use crate::range::{Fact, Range, agree, facts, spot, symmetric_shape};
use crate::support::*;

fn is_unchanged_by(range: Range, change: impl Fn(Range) -> Range) {
    agree(60, 300, |seed| [Range { seed, ..range }, change(Range { seed, ..range })].map(Range::play));
}

fn with_no_key() -> Range {
    Range { shot: |hitbox| hitbox, ..Range::default() }
}

#[test]
fn neither_the_place_nor_the_way_up_matters() {
    for range in [Range::default(), with_no_key()] {
        is_unchanged_by(range, |range| Range { offset: [1000., -300.], ..range });
        is_unchanged_by(range, |range| Range { y_down: true, ..range });
    }
}

#[test]
fn a_scene_plays_the_same_on_a_train() {
    is_unchanged_by(Range::default(), |range| Range { drift: [200., -50.], ..range });
}

#[test]
fn one_tick_agrees_with_two_half_ticks() {
    is_unchanged_by(Range { steps: 2, ..Range::default() }, |range| Range { steps: 4, ..range });
}

#[test]
fn turning_a_symmetric_actor_round_changes_nothing() {
    for range in [Range::default(), with_no_key()] {
        is_unchanged_by(range, |range| Range { flips: true, ..range });
    }
}

#[test]
fn a_fast_shot_with_no_key_plays_as_one_that_sweeps() {
    let range = Range { doors: false, ..Range::default() };
    is_unchanged_by(range, |range| Range { shot: |hitbox| hitbox, ..range });
}

/// Who is struck by a blade of random keys, when the move is played by this many frames at a time.
fn struck_by_a_move(seed: u64, sweep: bool, stride: u32) -> BTreeSet<Fact> {
    let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
    let mut action = Move::new(13);
    for frame in [1, rng.u32(2..7), rng.u32(7..13), 13] {
        action = action.key_degrees(0, frame, spot(&mut rng, 40.), between(&mut rng, -400., 400.));
    }
    let blade = Hitbox::new(capsule(5., 0., between(&mut rng, 6., 30.), 0., 1.)).bone(0).sweep(sweep);
    let knight = world.add(ActorDef::new(), [0., 0.]);
    for number in 1..=30 {
        let post = ActorDef::new().hurt(Hurtbox::new(symmetric_shape(&mut rng, 4.)));
        world.add_with(post, Spawn::at(spot(&mut rng, 60.)).data(number));
    }
    world.next();
    world.perform(knight, action.hit(rng.u32(1..6)..=rng.u32(8..=13), blade));
    let frames = (1..13).step_by(stride as usize).skip(rng.usize(..2)).chain([13]);
    let play = |frame| {
        world.set_frame(knight, frame).unwrap();
        facts(world.next())
    };
    frames.flat_map(play).collect()
}

#[test]
fn skipping_frames_strikes_what_playing_them_does() {
    for sweep in [false, true] {
        agree(30, 50, |seed| [1, 3 + seed as u32 % 10].map(|stride| struck_by_a_move(seed, sweep, stride)));
    }
}

#[test]
fn a_spin_of_several_turns_in_one_frame_strikes_all_round() {
    let mut world = World2::new();
    let knight = world.add(ActorDef::new(), [0., 0.]);
    let post = || ActorDef::new().hurt(Hurtbox::new(circle(0., 0., 1.)));
    let [above, behind, below] = [[0., 30.], [-30., 0.], [0., -30.]].map(|at| world.add(post(), at));
    let spin = |from, to| {
        let keys = Move::new(2).key_degrees(0, 1, [0., 0.], from).key_degrees(0, 2, [0., 0.], to);
        keys.hit(.., Hitbox::new(capsule(8., 0., 40., 0., 1.)).bone(0))
    };
    for (from, to, struck) in [
        (0., 720., &[above, behind, below][..]),
        (0., -360., &[below, behind, above]),
        (10., 350., &[]),
        (-180., 180., &[behind]),
    ] {
        world.perform(knight, spin(from, to));
        assert_eq!([world.victims(), world.victims()].concat(), struck, "from {from} to {to}");
    }
}

/// What some shots strike that are fired on tick 4 or, rewound, as many ticks later.
fn struck_after_rewinding(seed: u64, sweep: Option<bool>, ticks: u32) -> BTreeSet<Fact> {
    let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
    [rect(-99., -99., 99., -70.), rect(70., -99., 99., 99.)]
        .into_iter()
        .for_each(|it| _ = world.add_terrain(it).unwrap());
    let mut doors = Vec::new();
    for number in 1..=14 {
        let (shape, spawn) = (symmetric_shape(&mut rng, 10.), Spawn::at(spot(&mut rng, 50.)).data(number));
        let body = ActorDef::new().hurt(Hurtbox::new(shape));
        match number {
            1..=5 => _ = world.add_with(body, spawn.velocity(spot(&mut rng, 20.))),
            6..=11 => {
                let ball = Mover::new(rect(-1., -1., 1., 1.)).top_down(true).bounce(1.);
                world.add_with(body.mover(ball), spawn.velocity(spot(&mut rng, 40.)));
            }
            _ => doors.push(
                world.add_with(ActorDef::new().solid(Solid::new(shape)), spawn.velocity(spot(&mut rng, 9.))),
            ),
        }
    }
    let shots = (21..=32).map(|number| {
        let [x, y] = spot(&mut rng, 150.);
        let shape = if number % 3 == 0 { ray(0., 0., x, y) } else { symmetric_shape(&mut rng, 3.) };
        let hitbox = Hitbox::new(shape).rewind(ticks as f32).walls([Walls::Auto, Walls::End][rng.usize(..2)]);
        let kind = world.define_actor(hazard(sweep.map_or(hitbox, |sweep| hitbox.sweep(sweep)))).unwrap();
        (kind, Spawn::at(spot(&mut rng, 60.)).velocity([x, y]).data(number))
    });
    let shots: Vec<_> = shots.collect();
    for tick in 1..4 + ticks {
        world.next();
        if tick == 4 {
            world.remove(doors[0]).unwrap();
        }
    }
    shots.into_iter().for_each(|(kind, spawn)| _ = world.spawn_with(kind, spawn).unwrap());
    facts(world.next()).collect()
}

#[test]
fn a_rewound_shot_strikes_what_the_same_shot_did_then() {
    for sweep in [None, Some(true)] {
        agree(40, 100, |seed| {
            [0, 1 + seed as u32 % 4].map(|ticks| struck_after_rewinding(seed, sweep, ticks))
        });
    }
}

#[test]
fn a_hazard_tile_acts_as_an_actor_at_its_centre() {
    let play = |seed: u64, is_tile: bool| {
        let (mut rng, mut world) = (Rng::with_seed(seed), World2::new());
        let [hit, hurt] = [0; 2].map(|_| symmetric_shape(&mut rng, 12.));
        let saw = hazard(Hitbox::new(hit).clash(true).clash_rank(9)).hurt(Hurtbox::new(hurt));
        let saw = saw.shield(Shield::new(hurt).front([1., 0.]));
        add_tiles(&mut world, &["...", ".^.", "..."]);
        let (saw, at) =
            if is_tile { (saw.hazard(0), spot(&mut Rng::with_seed(seed), 40.)) } else { (saw, [12., 12.]) };
        let saw = world.add_with(saw, Spawn::at(at).data(99));
        for number in 1..=9 {
            let shape = symmetric_shape(&mut rng, 6.);
            let actor = match number % 3 {
                0 => hazard(Hitbox::new(shape).clash(rng.bool())),
                1 => ActorDef::new().hurt(Hurtbox::new(shape)),
                _ => ActorDef::new().sensor(Sensor::new(shape)),
            };
            let spawn = Spawn::at(spot(&mut rng, 25.).map(|part| part + 12.)).velocity(spot(&mut rng, 30.));
            world.add_with(actor, spawn.data(number).team(1));
        }
        let mut all: BTreeSet<_> = facts([world.next(), world.next()].concat()).collect();
        let seen = world.cast_ray([-50., 12.], [50., 12.], Filter::new().hurtboxes(false)).unwrap();
        let drawn = world.boxes_of(saw).filter(|placed| placed.shape.center() == [12., 12.]).count();
        all.insert(("seen and drawn", seen.map_or(0, |hit| hit.distance.to_bits().into()), drawn as u64));
        all
    };
    agree(60, 300, |seed| [false, true].map(|is_tile| play(seed, is_tile)));
}
