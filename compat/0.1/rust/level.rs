//! Movers, tiles and walls, defined from code.

use hitstop::{
    ActorDef, Event, Events, Hitbox, Mover, Spawn, Terrain, Tile, TileMap, Wall, Walls, World2, circle, rect,
};

use crate::{Result, assert_near};

#[test]
fn a_mover_lands_and_walks_into_a_tile() -> Result {
    let mut world = World2::new();
    let rows = [[Tile::Empty, Tile::Solid], [Tile::Solid, Tile::Solid]];
    let place = TileMap::new(2, 2, 32.).position([-16., -42.]);
    let map = world.add_tile_map(place, |column, row| rows[row as usize][column as usize])?;
    let hero = world.define_actor(ActorDef::new().mover(Mover::new(rect(-8., 0., 8., 32.)).gravity(20.)))?;
    let hero = world.spawn(hero, [0., 0.])?;
    let mut events = Events::new();
    let [Event::Landed(landing)] = world.step(&mut events) else { panic!("one landing was due") };
    assert!(matches!(landing.ground.wall, Wall::Tile { map: id, column: 0, row: 1, .. } if id == map));
    assert!(world.is_grounded(hero));

    let moved = world.move_by(hero, [100., 0.])?;
    assert_near(moved.travel, [8., 0.]);
    assert_eq!(moved.met.right.map(|surface| surface.normal), Some([-1., 0.]));
    Ok(())
}

#[test]
fn a_shot_ends_at_a_thin_wall() -> Result {
    let mut world = World2::new();
    let wall = world.add_terrain(Terrain::new(rect(50., -9., 51., 9.)).data(3))?;
    let shot = world
        .define_actor(ActorDef::new().hit(Hitbox::new(circle(0., 0., 1.)).sweep(true).walls(Walls::End)))?;
    world.spawn_with(shot, Spawn::at([0., 0.]).velocity([500., 0.]))?;
    let mut events = Events::new();
    let [Event::Wall(hit)] = world.step(&mut events) else { panic!("one wall event was due") };
    assert_eq!((hit.wall, hit.wall_data, hit.ended), (Wall::Terrain(wall), 3, true));
    assert_near(hit.point, [50., 0.]);
    Ok(())
}
