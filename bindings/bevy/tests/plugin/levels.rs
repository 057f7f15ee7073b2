//! The entities of a level's actors.

use bevy_hitstop::Refused;
use bevy_hitstop::hitstop::{Dim2, Events};
use bevy_hitstop::hitstop_files::{Asset, Catalog};

use super::*;

const ROOM: &str = "
    actors = [
      { name = 'lift', in_level = true, at = [100, 0], velocity = [1, 0], facing = 'left', bones.arm.at = [0, 30] },
      { name = 'saw', in_level = true, parent = 'lift', bone = 'arm', at = [4, 0], hit = [{ circle = [0, 0, 4], damage = 7 }] },
      { name = 'lamp', in_level = true, parent = 'lift', at = [0, 9], health = 5, hurt = [{ circle = [0, 0, 1] }] },
      { name = 'dart', in_level = true, owner = 'lift', at = [0, 70], velocity = [0, 2] },
    ]";

fn entity_of(app: &mut App, room: &Handle<MoveSet>, name: &str) -> Entity {
    let fight = combat(app);
    fight.entity(fight.level_actor(room, name).unwrap()).unwrap()
}

fn level_entities(app: &mut App) -> usize {
    app.world_mut().query::<&InLevel>().iter(app.world()).count()
}

#[test]
fn entities_change_nothing_of_how_a_level_plays() {
    let mut app = stage("").0;
    let room = app.move_set(ROOM);
    app.spawn(Level(room));
    app.insert_resource(Combat2d::default()).ticks(5);

    let (mut world, mut catalog) = (bevy_hitstop::hitstop::World::<Dim2>::new(), Catalog::new());
    let file = Asset::parse(&format!("format = 1\n{ROOM}"), "room.toml").unwrap();
    catalog.define(&mut world, &file).unwrap();
    file.add_level_with_actors(&mut world, &catalog).unwrap();
    (0..5).for_each(|_| _ = world.step(&mut Events::new()));
    assert_eq!((combat(&mut app).checksum(), app.take::<Refused>()), (world.checksum(), vec![]));
}

#[test]
fn a_levels_actors_are_entities_that_come_and_go_with_it() {
    let (mut app, actor) = stage(CAST);
    let room = app.move_set(ROOM);
    let level = app.spawn(Level(room.clone()));
    app.spawn((actor("knight"), at(100., 0.)));
    app.ticks(2);
    let [lift, saw, lamp, dart] =
        ["lift", "saw", "lamp", "dart"].map(|name| entity_of(&mut app, &room, name));
    assert_eq!(app.take::<Hit2d>()[0].attacker, saw);
    assert_eq!(app.get::<Transform>(lift), at(102., 0.).with_scale(vec3(-1., 1., 1.)));
    assert_eq!((app.get::<Transform>(saw).translation, app.get(saw)), (vec3(4., 30., 0.), ChildOf(lift)));
    assert_eq!((app.get(lamp), app.get(dart)), (Health(5.), Owner(lift)));

    app.edit(dart).despawn();
    app.ticks(1);
    assert_eq!((level_entities(&mut app), combat(&mut app).actor_count()), (3, 4));
    app.insert_resource(Combat2d::default()).ticks(2);
    assert_eq!((level_entities(&mut app), combat(&mut app).actor_count()), (4, 5));
    app.edit(level).despawn();
    app.ticks(2);
    assert_eq!((level_entities(&mut app), combat(&mut app).actor_count()), (0, 1));
}
