//! Short ways to set a scene.

use hitstop::{
    ActorDef, ActorId, Dimension, Event, Events, Mover, Solid, Spawn, Tile, TileMap, TileMapId, World,
    World2, rect,
};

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

/// Rows are top first. Tiles are 8 across, from the origin.
pub(crate) fn add_tiles(world: &mut World2, rows: &[&str]) -> TileMapId {
    let map = TileMap::new(rows[0].len() as u32, rows.len() as u32, 8.);
    let tile_at = |column: u32, row: u32| match rows[row as usize].as_bytes()[column as usize] {
        b'#' => Tile::Solid,
        b'-' => Tile::OneWay,
        b'/' => Tile::SlopeUp,
        b'\\' => Tile::SlopeDown,
        b'^' => Tile::Hazard(0),
        _ => Tile::Empty,
    };
    world.add_tile_map(map, tile_at).unwrap()
}

/// The events of so many steps.
pub(crate) fn run<D: Dimension>(world: &mut World<D>, ticks: u32) -> Vec<Event<D>> {
    let mut events = Events::new();
    (0..ticks).flat_map(|_| world.step(&mut events).to_vec()).collect()
}

pub(crate) fn is_crushed<D: Dimension>(events: &[Event<D>], actor: ActorId) -> bool {
    events.iter().any(|event| matches!(event, Event::Crushed(crush) if crush.actor == actor))
}

#[track_caller]
pub(crate) fn assert_near<const N: usize>(found: Option<[f32; N]>, expected: [f32; N]) {
    let is_near =
        found.unwrap().iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 0.001);
    assert!(is_near, "{found:?} is not {expected:?}");
}

pub(crate) fn between(random: &mut fastrand::Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * random.f32()
}
