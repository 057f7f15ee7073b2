//! Files in a game's own world.

use hitstop::{Dim2, Events, Settings, Tile, World2, World3, YAxis};
use hitstop_files::Catalog;

use crate::asset;

fn fighter(damage: u32, tags: &str) -> hitstop_files::Asset {
    asset(&format!(
        "moves.jab = {{ frames = 1, hit = [{{ name = 'fist', rect = [0, 10, 40, 20], damage = {damage}, tags = [{tags}] }}] }}
         actors = [{{ name = 'body', hurt = [{{ name = 'chest', rect = [-8, 0, 8, 32], layers = ['flesh'] }}] }}]"
    ))
}

fn jab(world: &mut World2, catalog: &Catalog, [body, jab]: [&str; 2]) -> hitstop::Hit<Dim2> {
    let [a, b] = [0., 30.].map(|x| world.spawn(catalog.actor_def_id(body).unwrap(), [x, 0.]).unwrap());
    world.play(a, catalog.move_id(jab).unwrap()).unwrap();
    let mut events = Events::new();
    world.step(&mut events);
    for actor in [a, b] {
        world.remove(actor).unwrap();
    }
    *events.hits().next().unwrap()
}

#[test]
fn a_reload_repoints_names_and_keeps_tags() {
    let (mut world, mut catalog) = (World2::new(), Catalog::new());
    catalog.define(&mut world, &fighter(5, "'high'")).unwrap();
    let (old, high) = (catalog.move_id("jab").unwrap(), catalog.tag("high").unwrap());
    let old_body = catalog.actor_def_id("body").unwrap();
    catalog.define(&mut world, &fighter(9, "'fire', 'high'")).unwrap();

    let hit = jab(&mut world, &catalog, ["body", "jab"]);
    assert_eq!((hit.damage, catalog.tag("high").unwrap()), (9., high));
    assert_eq!(catalog.tag_names(hit.tags).collect::<Vec<_>>(), ["high", "fire"]);
    assert_eq!(
        (catalog.box_name(hit.hitbox_data), catalog.box_data("chest")),
        (Some("fist"), Ok(hit.box_data))
    );
    assert_eq!((catalog.move_name(old), catalog.moves().len()), (Some("jab"), 1));
    assert_eq!(catalog.actor_name(old_body), Some("body"));
}

#[test]
fn prefixes_keep_characters_apart() {
    let (mut world, mut catalog) = (World2::new(), Catalog::new());
    catalog.define_as(&mut world, &fighter(5, ""), "ann").unwrap();
    catalog.define_as(&mut world, &fighter(9, ""), "bo").unwrap();
    assert_eq!(jab(&mut world, &catalog, ["bo.body", "ann.jab"]).damage, 5.);
    assert!(catalog.move_id("bo.jabb").unwrap_err().to_string().ends_with("did you mean `bo.jab`?"));
}

#[test]
fn a_file_is_turned_to_the_worlds_y() {
    let mut world = World2::with_settings(Settings::new().y(YAxis::Down)).unwrap();
    let mut catalog = Catalog::new();
    catalog.define(&mut world, &fighter(5, "")).unwrap();
    assert!((-20.0..=-10.).contains(&jab(&mut world, &catalog, ["body", "jab"]).point[1]));

    let level = asset("tilemaps = [{ tile = 8, rows = ['/', '#'] }]").add_level(&mut world).unwrap();
    assert_eq!(world.tile_maps().next().unwrap().1.get_position(), [0., -16.]);
    assert_eq!(world.tile(level.tile_maps[0], 0, 0), Some(Tile::SlopeUp));
}

#[test]
fn a_refused_file_changes_nothing() {
    let tags = |prefix: char| (0..40).map(|number| format!("'{prefix}{number}',")).collect::<String>();
    let (mut world, mut catalog) = (World2::new(), Catalog::new());
    catalog.define(&mut world, &fighter(5, &tags('a'))).unwrap();
    let error = catalog.define(&mut world, &fighter(9, &tags('b'))).unwrap_err();
    assert!(error.message().contains("limit of 64"), "{error}");
    assert!(catalog.tag("b0").is_err());
    assert_eq!(jab(&mut world, &catalog, ["body", "jab"]).damage, 5.);

    let error = Catalog::new().define(&mut World3::new(), &fighter(5, "")).unwrap_err();
    assert_eq!(error.message(), "the file is in 2D, but the world is in 3D");
}

#[test]
fn a_world_takes_the_settings_that_the_game_left_alone_in_any_order() {
    let file = |path, keys| hitstop_files::Asset::parse(&format!("format = 1\n{keys}"), path).unwrap();
    let a = file("a.toml", "history = 9\nclash_margin = 1\ntolerance = 0.0001");
    let b = file("b.toml", "history = 4\nclash_margin = 2\ncontact_limit = 50");
    let own = Settings::new().y(YAxis::Down).contact_limit(70);
    for order in [[&a, &b], [&b, &a]] {
        let (mut world, mut catalog) = (World2::with_settings(own).unwrap(), Catalog::new());
        order.into_iter().for_each(|file| catalog.define(&mut world, file).unwrap());
        assert_eq!(world.settings(), own.history(9).clash_margin(2).tolerance(0.0001));
        catalog.redefine(&mut world, &file("a.toml", "clash_margin = 3")).unwrap();
        assert_eq!(world.settings(), own.history(4).clash_margin(3));
    }
}

#[test]
fn a_snapshot_from_before_a_file_brought_settings_plays_on_with_them() {
    let (mut world, mut catalog, mut snapshot) = (World2::new(), Catalog::new(), hitstop::Snapshot::new());
    world.save(&mut snapshot).unwrap();
    catalog.define(&mut world, &asset("history = 6")).unwrap();
    let loaded = world.checksum();
    world.step(&mut Events::new());
    world.restore(&snapshot).unwrap();
    assert_eq!((world.history(), world.checksum()), (6, loaded));

    world.save(&mut snapshot).unwrap();
    let read = hitstop::Snapshot::from_bytes(&snapshot.to_bytes()).unwrap();
    assert_eq!(World2::new().restore(&read), Err(hitstop::Error::SnapshotMismatch));

    world.detect();
    assert!(catalog.define(&mut world, &asset("history = 7\nmoves.late.frames = 1")).is_err());
    assert!(world.history() == 6 && catalog.move_id("late").is_err());
}
