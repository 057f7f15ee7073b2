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
