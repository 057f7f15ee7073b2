//! A level's hazards and actors, as a scenario that has it under `use` meets them.

use hitstop_files::Asset;

use super::{Files, cases, tiled};

const HERO: &str = "health = 9\nhurt = [{ rect = [-2, -4, 2, 0] }]";

/// Spikes in the lower left cell, and an object `Player` in them.
fn room() -> Files {
    let player = "<objectgroup><object name='Player' x='4' y='15'><point/></object></objectgroup>";
    tiled::map(&(tiled::layer("Spikes", [0, 0, 1, 0]) + player))
}

fn load(files: Files, scenario: &str) -> Asset {
    let files = files.with("game.toml", format!("format = 1\n{scenario}"));
    Asset::load(files.folder.path().join("game.toml")).unwrap()
}

#[track_caller]
fn assert_plays(files: Files, scenario: &str) {
    let mismatches = cases::verify(load(files, scenario)).unwrap();
    assert!(mismatches.is_empty(), "{mismatches:#?}");
}

#[test]
fn spikes_hurt_the_actor_that_stands_in_for_an_object_whether_converted_or_not() {
    for path in ["a.tmx", "room.toml"] {
        let converted = room().import("").document.to_toml();
        let scenario = format!(
            "y = 'down'\nticks = 31\nuse.room = '{path}'
expect = [
  {{ tick = 1, event = 'hit', attacker = 'room.hazard', victim = 'room.Player', damage = 1 }},
  {{ tick = 31, event = 'hit', victim = 'room.Player' }},
]
[[actors]]\nname = 'room.Player'\n{HERO}"
        );
        assert_plays(room().with("room.toml", converted), &scenario);
    }
}

#[test]
fn actors_are_turned_to_the_users_y_and_a_hazard_can_be_tuned() {
    for own in ["name = 'spikes'\nhazard = 0", "name = 'room.hazard'"] {
        let scenario = format!(
            "ticks = 1\nuse.room = 'a.tmx'
expect = [{{ tick = 1, event = 'hit', victim = 'room.Player', damage = 5 }}]
[[actors]]\nname = 'room.Player'\nhurt = [{{ circle = [0, 0, 0.5] }}]
[[actors]]\n{own}\nhit = [{{ rect = [-4, -4, 4, 4], damage = 5 }}]"
        );
        assert_eq!(load(room(), &scenario).document().actors[0].at, Some(vec![4.0, -15.0]));
        assert_plays(room(), &scenario);
    }
}

#[test]
fn levels_share_a_kind_of_hazard_only_if_it_is_alike() {
    let uses =
        "y = 'down'\nuse = { a = 'a.tmx', b = 'a.tmx', c = { path = 'a.tmx', options = { scale = 2 } } }";
    let asset = load(room(), uses);
    let document = asset.document();
    let hazards = document.actors.iter().filter_map(|actor| Some((actor.name.as_str(), actor.hazard?)));
    assert_eq!(Vec::from_iter(hazards), [("a.hazard", 0), ("c.hazard", 1)]);
    assert_eq!(Vec::from_iter(document.tilemaps.iter().map(|map| &map.rows[0])), ["0", "0", "1"]);
}

#[test]
fn a_solid_hazard_hurts_what_stands_on_it() {
    let scenario = format!(
        "y = 'down'\nticks = 20\nuse.room = 'a.tmx'
expect = [{{ event = 'hit', tick = 1, victim = 'hero' }}, {{ tick = 20, event = 'state', actor = 'hero', at = [4, 8] }}]
[[actors]]\nname = 'hero'\nat = [4, 8]\nmover = {{ rect = [-2, -4, 2, 0], gravity = 1 }}\n{HERO}"
    );
    assert_plays(tiled::map(&tiled::layer("Solid spikes", [0, 0, 1, 1])), &scenario);
}

#[test]
fn a_turned_and_flipped_object_hits_where_it_is_drawn() {
    // Tile 4 has a shape of 2 by 1 at its top left. Flipped, and then turned about the bottom left corner, that is at
    // 27 to 28, 26 to 28.
    let object =
        "<objectgroup><object type='spike' gid='2147483652' x='20' y='20' rotation='90'/></objectgroup>";
    let scenario = "y = 'down'\nticks = 1\nuse.room = 'a.tmx'
expect = [{ tick = 1, event = 'hit', attacker = 'room.spike', victim = 'b' }]
actors = [
  { name = 'b', at = [27.5, 27], hurt = [{ circle = [0, 0, 0.1] }] },
  { name = 'c', at = [27.5, 21], hurt = [{ circle = [0, 0, 0.1] }] },
]";
    assert_plays(tiled::map(object), scenario);
}

#[test]
fn a_game_spawns_the_actors_of_a_level_in_its_own_y() {
    let asset =
        load(room(), &format!("y = 'down'\nuse.room = 'a.tmx'\n[[actors]]\nname = 'room.Player'\n{HERO}"));
    let (mut world, mut catalog) = (hitstop::World2::new(), hitstop_files::Catalog::new());
    let error = asset.add_level_with_actors(&mut world, &catalog).unwrap_err();
    assert!(error.message().contains("`room.Player`") && world.level_shapes().count() == 0);
    catalog.define(&mut world, &asset).unwrap();
    let level = asset.add_level_with_actors(&mut world, &catalog).unwrap();
    let player = level.actors["room.Player"];
    world.step(&mut hitstop::Events::new());
    assert_eq!((world.position(player), world.health(player)), (Some([4.0, -15.0]), Some(8.0)));
    level.remove_from(&mut world).unwrap();
    assert_eq!((world.actor_count(), world.level_shapes().count()), (0, 0));
}

#[test]
fn a_map_that_is_much_work_cannot_be_used_over_and_over() {
    let empty = "<layer width='4096' height='4096'><data><tile/></data></layer>";
    let uses: String = (0..256).map(|number| format!("use.{number} = 'a.tmx'\n")).collect();
    let files = tiled::map(empty).with("game.toml", format!("format = 1\n{uses}"));
    let error = Asset::load(files.folder.path().join("game.toml")).unwrap_err();
    assert!(
        error.message().contains("more steps than the limit") && error.place().line == Some(5),
        "{error}"
    );
}

/// Snapshots from before levels had actors depend on both.
#[test]
fn a_levels_actors_are_defined_last_and_the_role_none_defines_none() {
    let world = |level: &str| {
        let asset = load(room(), &format!("{level}\n[[actors]]\nname = 'hero'\n{HERO}"));
        let mut world = hitstop::World2::new();
        hitstop_files::Catalog::new().define(&mut world, &asset).unwrap();
        world
    };
    let (bare, mut whole) = (world(""), world("use.room = 'a.tmx'"));
    let mut snapshot = hitstop::Snapshot::new();
    bare.save(&mut snapshot).unwrap();
    assert_ne!(whole.definitions_hash(), bare.definitions_hash());
    assert_eq!(whole.restore(&snapshot), Ok(()));

    let emptied =
        world("use.room = { path = 'a.tmx', options.roles = { Spikes = 'none', Player = 'none' } }");
    assert_eq!(emptied.definitions_hash(), bare.definitions_hash());
}
