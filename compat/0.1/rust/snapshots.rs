//! The stored snapshots open, and play on as the worlds that saved them did.
//!
//! A drill has something in each part of the state, and its definitions are here. An arena's are its file.

use hitstop::{
    ActorDef, ActorDefId, Dim2, Dim3, Dimension, Error, Event, Events, Hitbox, Hurtbox, Move, MoveId, Mover,
    Overrides, Pose, Rotation2, Rotation3, Sensor, Settings, Shape, Shield, Snapshot, Solid, Spawn, Tile,
    TileMap, World, World2, World3, capsule, circle, cuboid, ray, rect, rhombus, sector, sphere,
    turned_cuboid,
};
use hitstop_files::{Asset, Catalog, FileDimension, Scenario};

use crate::stored;

/// The tick on which each arena was saved.
const SAVED: u32 = 6;
/// Where the snapshots of each format are, and where their bytes name it.
const FOLDERS: [&str; 2] = ["snapshots", "../format-2"];
const FORMAT_NUMBER: std::ops::Range<usize> = 8..12;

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
    world.step(&mut Events::new());
    world.set_position(arm, there)?;
    world.step(&mut Events::new());
    world.set_scale(b, 1.5)?;
    Ok(world)
}

fn bytes<D: Dimension>(world: &World<D>) -> Result<Vec<u8>, Error> {
    let mut snapshot = Snapshot::new();
    world.save(&mut snapshot).map(|()| snapshot.to_bytes())
}

fn store<D: Dimension>(name: &str, world: &World<D>) -> crate::Result {
    let bytes = bytes(world)?;
    let folder = stored(&format!("../format-{}", bytes[FORMAT_NUMBER.start]));
    std::fs::create_dir_all(&folder)?;
    Ok(std::fs::write(format!("{folder}/{name}.bin"), bytes)?)
}

fn arena<D: FileDimension>(name: &str) -> crate::Result<Scenario<D>> {
    let mut scenario = Scenario::new(Asset::load(stored(&format!("files/{name}.toml")))?)?;
    while scenario.tick() < SAVED {
        scenario.step()?;
    }
    Ok(scenario)
}

#[test]
#[ignore = "stores the snapshots of a new format"]
fn write() -> crate::Result {
    store("arena-2d", arena::<Dim2>("arena-2d")?.world())?;
    store("arena-3d", arena::<Dim3>("arena-3d")?.world())?;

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
    store("drill-2d", &flat)?;

    let shapes = [turned_cuboid([0.; 3], [1.; 3], Rotation3::from_axis_degrees([1., 2., 3.], 40.))];
    let deep = fight(define_3d()?, [[0.; 3], [0., 0., 20.]], &shapes)?;
    store("drill-3d", &deep)
}

fn open<D: Dimension>(world: &mut World<D>, name: &str) -> crate::Result {
    let old = std::fs::read(stored(&format!("{name}.bin")))?;
    world.restore(&Snapshot::from_bytes(&old)?)?;
    let new = bytes(world)?;
    assert!(
        new == old || new[FORMAT_NUMBER] != old[FORMAT_NUMBER],
        "the layout has changed, and the format number has not"
    );
    Ok(())
}

fn resume<D: Dimension>(mut world: World<D>, name: &str) -> crate::Result<World<D>> {
    open(&mut world, name)?;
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
fn the_drills_go_on() -> crate::Result {
    FOLDERS.into_iter().try_for_each(drills)
}

fn drills(folder: &str) -> crate::Result {
    resume(define_3d()?.0, &format!("{folder}/drill-3d"))?;
    let world = resume(define_2d()?.0, &format!("{folder}/drill-2d"))?;
    let (map, _) = world.tile_maps().next().unwrap();
    assert_eq!([world.tile(map, 0, 0), world.tile(map, 1, 0)], [Some(Tile::OneWay), Some(Tile::Solid)]);
    assert_eq!(
        world.actors().map(|actor| world.is_grounded(actor)).collect::<Vec<_>>(),
        [false, true, false]
    );
    Ok(())
}

/// The kind of each event and, for a blow, the game's numbers for its actors and its damage.
fn gist<D: Dimension>(events: &[Event<D>]) -> Vec<impl PartialEq + std::fmt::Debug + use<D>> {
    let blow = |event: &Event<D>| match event {
        Event::Hit(hit) | Event::Block(hit) => Some((hit.attacker_data, hit.victim_data, hit.damage)),
        _ => None,
    };
    events.iter().map(|event| (std::mem::discriminant(event), blow(event))).collect()
}

fn join<D: FileDimension>(folder: &str, name: &str) -> crate::Result {
    let mut host = arena::<D>(name)?;
    let mut guest = World::<D>::with_settings(host.asset().settings())?;
    Catalog::new().define(&mut guest, host.asset())?;
    open(&mut guest, &format!("{folder}/{name}"))?;
    assert_eq!((guest.tick(), guest.actor_count()), (SAVED.into(), host.world().actor_count()));
    while !host.is_finished() {
        assert_eq!(gist(guest.step(&mut Events::new())), gist(host.step()?), "on tick {}", guest.tick());
    }
    Ok(())
}

#[test]
fn the_arenas_go_on() -> crate::Result {
    FOLDERS.into_iter().try_for_each(|folder| {
        join::<Dim2>(folder, "arena-2d")?;
        join::<Dim3>(folder, "arena-3d")
    })
}

/// In 0.1, `use` brought no settings, so a world that is made from the same files may now have others.
#[test]
fn a_default_setting_in_format_1_stands_for_any() -> crate::Result {
    let (host, fighter, drill) = define_2d()?;
    let mut guest = World2::with_settings(Settings::new().history(2).contact_limit(777))?;
    guest.define_actor(host.actor_def(fighter).unwrap().clone())?;
    guest.define_move(host.move_def(drill).unwrap().clone())?;
    assert_eq!(FOLDERS.map(|folder| open(&mut guest, &format!("{folder}/drill-2d")).is_ok()), [true, false]);
    Ok(())
}
