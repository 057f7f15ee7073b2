//! Snapshots that were written once, and must open for ever.
//!
//! A failure here means that the layout or the hash of definitions has changed. Once a format is released, its
//! files stay as they are. Until then, `cargo test -p hitstop-replays -- --ignored` writes them again.

use hitstop::{
    ActorDef, ActorDefId, Dimension, Error, Event, Events, Hitbox, Hurtbox, Move, MoveId, Mover, Overrides,
    Pose, Rotation2, Rotation3, Sensor, Settings, Shape, Shield, Snapshot, Solid, Spawn, Tile, TileMap,
    World, World2, World3, capsule, circle, cuboid, ray, rect, rhombus, sector, sphere, turned_cuboid,
};

const IN_2D: &str = "tests/rollback/stored/format-1-2d.bin";
const IN_3D: &str = "tests/rollback/stored/format-1-3d.bin";

/// `near` is around an actor, and `far` reaches the other one.
fn define<D: Dimension>(near: Shape<D>, far: Shape<D>) -> Result<(World<D>, ActorDefId, MoveId), Error> {
    let mut world = World::with_settings(Settings::new().history(2))?;
    let body = ActorDef::new().hurt(Hurtbox::new(near)).sensor(Sensor::new(far)).health(50.);
    let fighter = world.define_actor(body)?;
    let blow = Hitbox::new(far).damage(7.).rehit(4);
    let action = Move::new(30).hit(.., blow).shield(29.., Shield::new(near)).solid(29.., Solid::new(near));
    let drill = world.define_move(action.key(0, 1, Pose::default()))?;
    Ok((world, fighter, drill))
}

fn define_2d() -> Result<(World2, ActorDefId, MoveId), Error> {
    define(rect(-4., 0., 4., 9.), circle(0., 0., 30.))
}

fn define_3d() -> Result<(World3, ActorDefId, MoveId), Error> {
    define(cuboid([-4.; 3], [4.; 3]), sphere([0.; 3], 30.))
}

/// Two ticks into a drill that hits on every fourth, with something in each part of the state.
fn fight<D: Dimension>(
    (mut world, fighter, drill): (World<D>, ActorDefId, MoveId),
    [here, there]: [D::Point; 2],
    shapes: &[Shape<D>],
) -> Result<World<D>, Error> {
    let (a, b) = (world.spawn(fighter, here)?, world.spawn_with(fighter, Spawn::at(there).team(2).data(77))?);
    let arm = world.spawn_with(fighter, Spawn::at(here).parent(a).owner(a))?;
    let gone = world.spawn(fighter, here)?;
    world.remove(gone)?;
    let attack = world.play(a, drill)?;
    world.set_overrides(attack, Overrides::new().power(2.))?;
    world.set_bone(b, 1, Pose::new(there))?;
    world.set_guards(a, 4)?;
    world.set_invulnerable(a, 99)?;
    for &shape in shapes {
        let attack = world.start_attack(arm, 9, Hitbox::new(shape).mask(8))?;
        world.set_overrides(attack, Overrides::new().shape(shape))?;
    }
    world.add_terrain(shapes[0])?;
    (0..2).for_each(|_| _ = world.step(&mut Events::new()));
    world.set_scale(b, 1.5)?;
    Ok(world)
}

fn bytes<D: Dimension>(world: &World<D>) -> Result<Vec<u8>, Error> {
    let mut snapshot = Snapshot::new();
    world.save(&mut snapshot).map(|()| snapshot.to_bytes())
}

#[test]
#[ignore = "writes the stored snapshots"]
fn write() -> Result<(), Box<dyn std::error::Error>> {
    let shapes = [
        rhombus(1., 1., 3., 3.),
        sector(0., 0., 5., 10., 80.),
        capsule(0., 0., 1., 1., 1.),
        ray(0., 0., 1., 0.),
    ];
    let mut flat = fight(define_2d()?, [[0., 0.], [20., 0.]], &shapes)?;
    let victim = flat.actors().nth(1).ok_or("no victim")?;
    flat.add_tile_map(TileMap::new(2, 1, 16.).position([0., -16.]), |x, _| {
        [Tile::OneWay, Tile::Solid][x as usize]
    })?;
    flat.set_mover(victim, Mover::new(rect(-4., 0., 4., 9.)).gravity(0.5))?;
    flat.move_by(victim, [0., -1.])?;
    flat.set_rotation(victim, Rotation2::from_degrees(30.))?;
    std::fs::write(IN_2D, bytes(&flat)?)?;

    let shapes = [turned_cuboid([0.; 3], [1.; 3], Rotation3::from_axis_degrees([1., 2., 3.], 40.))];
    let deep = fight(define_3d()?, [[0.; 3], [0., 0., 20.]], &shapes)?;
    Ok(std::fs::write(IN_3D, bytes(&deep)?)?)
}

fn resume<D: Dimension>(mut world: World<D>, path: &str) -> Result<World<D>, Error> {
    let stored = std::fs::read(path).unwrap();
    world.restore(&Snapshot::from_bytes(&stored)?)?;
    assert!(bytes(&world)? == stored, "the layout has changed");
    let [a, b, arm] = world.actors().collect::<Vec<_>>()[..] else { panic!("there were three actors") };
    assert_eq!(
        (world.tick(), world.health(b), world.data(b), world.team(b)),
        (2, Some(36.), Some(77), Some(2))
    );
    assert_eq!(
        (world.parent(arm), world.guards(a), world.invulnerable_ticks(a)),
        (Some(a), Some(4), Some(97))
    );
    assert_eq!((world.scale(b), world.touching_ticks(a, b), world.terrain().count()), (Some(1.5), 2, 1));

    let mut events = Events::new();
    let hits = [(); 3].map(|()| world.step(&mut events).iter().any(|event| matches!(event, Event::Hit(_))));
    assert_eq!((hits, world.health(b)), ([false, false, true], Some(22.)));
    Ok(world)
}

#[test]
fn format_1_opens() -> Result<(), Error> {
    resume(define_3d()?.0, IN_3D)?;
    let world = resume(define_2d()?.0, IN_2D)?;
    let (map, _) = world.tile_maps().next().unwrap();
    assert_eq!([world.tile(map, 0, 0), world.tile(map, 1, 0)], [Some(Tile::OneWay), Some(Tile::Solid)]);
    assert_eq!(
        world.actors().map(|actor| world.is_grounded(actor)).collect::<Vec<_>>(),
        [false, true, false]
    );
    Ok(())
}
