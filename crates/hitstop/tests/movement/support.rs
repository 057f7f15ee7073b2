//! Short ways to set a scene.

use hitstop::{ActorDef, ActorId, Dimension, Event, Events, Mover, Solid, Spawn, World, World2, rect};

pub(crate) use crate::common::{add_tiles, assert_near, between, seeds};

/// 6 wide and 12 high, with its position between its feet.
pub(crate) fn body() -> Mover {
    Mover::new(rect(-3., 0., 3., 12.)).gravity(0.5)
}

pub(crate) fn add<D: Dimension>(world: &mut World<D>, definition: ActorDef<D>, spawn: Spawn<D>) -> ActorId {
    let definition = world.define_actor(definition).unwrap();
    world.spawn_with(definition, spawn).unwrap()
}

pub(crate) fn add_mover(world: &mut World2, mover: Mover, at: [f32; 2], velocity: [f32; 2]) -> ActorId {
    add(world, ActorDef::new().mover(mover), Spawn::at(at).velocity(velocity))
}

pub(crate) fn add_solid(world: &mut World2, [x1, y1, x2, y2]: [f32; 4], velocity: [f32; 2]) -> ActorId {
    add(
        world,
        ActorDef::new().solid(Solid::new(rect(x1, y1, x2, y2))),
        Spawn::at([0., 0.]).velocity(velocity),
    )
}

/// The events of so many steps.
pub(crate) fn run<D: Dimension>(world: &mut World<D>, ticks: u32) -> Vec<Event<D>> {
    let mut events = Events::new();
    (0..ticks).flat_map(|_| world.step(&mut events).to_vec()).collect()
}

pub(crate) fn is_crushed<D: Dimension>(events: &[Event<D>], actor: ActorId) -> bool {
    events.iter().any(|event| matches!(event, Event::Crushed(crush) if crush.actor == actor))
}

/// A world with a floor at y = 0.
pub(crate) fn with_floor() -> World2 {
    let mut world = World2::new();
    world.add_terrain(rect(-1000., -8., 1000., 0.)).unwrap();
    world
}

pub(crate) fn at(world: &World2, actor: ActorId) -> [f32; 2] {
    world.position(actor).unwrap()
}

#[track_caller]
pub(crate) fn assert_within(found: [f32; 2], expected: [f32; 2], most: f32, seed: u64) {
    let is_near = (0..2).all(|axis| (found[axis] - expected[axis]).abs() <= most);
    assert!(is_near, "seed {seed}: {found:?} is not {expected:?}");
}
