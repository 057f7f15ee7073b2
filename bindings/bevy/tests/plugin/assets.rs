//! Move sets through the asset server, from real files that are really saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use bevy::asset::AssetLoadFailedEvent;
use bevy_hitstop::Refused;
use bevy_hitstop::hitstop::{Dim2, Dim3};
use bevy_hitstop::hitstop_files::document::ImportOptions;

use super::*;

/// An app that watches a new folder of these files.
fn project(name: &str, files: &[(&str, &str)]) -> (App, PathBuf) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("people")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    let file_path = folder.to_str().unwrap().into();
    let mut app =
        app_with::<Dim2>(AssetPlugin { file_path, watch_for_changes_override: Some(true), ..default() });
    app.record::<AssetLoadFailedEvent<MoveSet>>();
    (app, folder)
}

fn load(app: &App, path: &'static str) -> Handle<MoveSet> {
    app.world().resource::<AssetServer>().load(path)
}

/// Loading is on other threads. The deadline only keeps a failure from hanging.
fn wait<T>(app: &mut App, mut found: impl FnMut(&mut App) -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        app.update();
        if let Some(found) = found(app) {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(120), "it never came");
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn failure(app: &mut App) -> String {
    wait(app, |app| app.take::<AssetLoadFailedEvent<MoveSet>>().pop()).error.to_string()
}

#[test]
fn saving_a_file_or_one_that_it_uses_changes_the_fight() {
    let knight = |radius: u32| {
        format!(
            "format = 1\nuse = {{ sword = '../sword.toml' }}\nterrain = [{{ circle = [0, -99, {radius}] }}]
            actors = [{{ name = 'knight', health = 100, hurt = [{{ circle = [0, 0, {radius}] }}] }}]"
        )
    };
    let sword = |damage: u32| {
        format!(
            "format = 1\nmoves.spin = {{ frames = 2, loop = 1, hit = [{{ circle = [0, 0, 10], damage = {damage} }}] }}"
        )
    };
    let (mut app, folder) =
        project("reload", &[("people/knight.toml", &knight(5)), ("sword.toml", &sword(3))]);
    let set = load(&app, "people/knight.toml");
    app.spawn(Level(set.clone()));
    let spinner = app.spawn((Actor::new(set.clone(), "knight"), MovePlayer::playing("sword.spin")));
    let victim = app.spawn((Actor::new(set, "knight"), at(12., 0.)));
    assert_eq!(wait(&mut app, |app| damages(app).pop()), 3.);

    fs::write(folder.join("sword.toml"), sword(7)).unwrap();
    wait(&mut app, |app| {
        let world = combat(app);
        let spin = world.playing(world.actor(spinner)?)?.id;
        (world.move_def(spin)?.hitboxes()[0].get_damage() == 7.).then_some(())
    });
    assert!(damages(&mut app).is_empty());
    app.edit(spinner).insert(MovePlayer::playing("sword.spin"));
    assert_eq!(wait(&mut app, |app| damages(app).pop()), 7.);

    let widths = |app: &mut App| -> Vec<_> {
        let world = combat(app);
        let hurt = world.boxes().filter(|placed| placed.role == bevy_hitstop::hitstop::Role::Hurt);
        let shapes = hurt.map(|placed| placed.shape).chain(world.level_shapes().map(|part| part.shape));
        shapes.map(|shape| shape.bounds()).map(|(min, max)| max[0] - min[0]).collect()
    };
    fs::write(folder.join("people/knight.toml"), knight(6).replace("health", "helth")).unwrap();
    // A save that is caught half done fails too, for another cause.
    let error = std::iter::repeat_with(|| failure(&mut app)).find(|error| error.contains("helth")).unwrap();
    assert!(error.contains("knight.toml:4:"), "{error}");
    assert_eq!(widths(&mut app), [10.; 3]);

    // From here on it is out of reach, and only the reload could change its health.
    app.edit(victim).insert((at(50., 0.), Health(42.)));
    fs::write(folder.join("people/knight.toml"), knight(6)).unwrap();
    wait(&mut app, |app| (widths(app) == [12.; 3]).then_some(()));
    assert_eq!((app.get(victim), app.take::<Refused>()), (Health(42.), vec![]));
}

#[test]
fn every_format_loads_as_it_does_from_the_disk() {
    const CASES: &str = "../../crates/hitstop-files/tests/imports";
    let mut app = app_with::<Dim2>(AssetPlugin { file_path: CASES.into(), ..unwatched() });
    let cases = Vec::from_iter(fs::read_dir(CASES).unwrap().map(|entry| entry.unwrap().file_name()));
    assert!(cases.len() >= 30);
    for case in cases.iter().map(|folder| Path::new(folder).join("case.toml")) {
        let set: Handle<MoveSet> = app.world().resource::<AssetServer>().load(case.clone());
        let loaded = wait(&mut app, |app| app.world().resource::<Assets<MoveSet>>().get(&set).cloned());
        let on_disk = bevy_hitstop::hitstop_files::Asset::load(Path::new(CASES).join(&case)).unwrap();
        assert_eq!(loaded.file().document(), on_disk.document(), "{case:?}");
    }
}

#[test]
fn a_map_is_loaded_with_options_and_again_when_its_tileset_is_saved() {
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="../tiles.tsx"/>
        <layer name="Ground" width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    let tileset = |width: u32| {
        format!(
            r#"<tileset name="tiles" tilewidth="16" tileheight="16"><tile id="0"><objectgroup>
            <object x="0" y="0" width="{width}" height="5"/></objectgroup></tile></tileset>"#
        )
    };
    let (mut app, folder) = project("tiled", &[("people/room.tmx", map), ("tiles.tsx", &tileset(3))]);
    let server = app.world().resource::<AssetServer>();
    let doubled = server.load_builder().with_settings(|options: &mut ImportOptions| options.scale = Some(2.));
    let room = doubled.load("people/room.tmx");
    app.spawn(Level(room));
    let width = |app: &mut App| {
        let (min, max) = combat(app).level_shapes().next()?.shape.bounds();
        Some(max[0] - min[0])
    };
    assert_eq!(wait(&mut app, width), 6.);
    fs::write(folder.join("tiles.tsx"), tileset(7)).unwrap();
    assert_eq!(wait(&mut app, |app| width(app).filter(|&width| width != 6.)), 14.);
}

#[test]
fn a_files_settings_hold_from_when_it_loads_and_follow_a_reload() {
    let (mut app, folder) = project("settings", &[("rules.toml", "format = 1\nclash_margin = 2")]);
    app.ticks(3);
    let _kept = load(&app, "rules.toml");
    let margin = |app: &mut App| combat(app).settings().get_clash_margin();
    assert_eq!(wait(&mut app, |app| Some(margin(app)).filter(|&margin| margin != 0)), 2);
    fs::write(folder.join("rules.toml"), "format = 1\nclash_margin = 1").unwrap();
    wait(&mut app, |app| (margin(app) == 1).then_some(()));
}

#[test]
fn a_swing_under_way_does_not_land_again_after_a_reload() {
    let mut app = stage("").0;
    let set = app.move_set(CAST);
    let knight = app.spawn((Actor::new(set.clone(), "knight"), MovePlayer::playing("jab")));
    app.spawn((Actor::new(set.clone(), "knight"), at(30., 0.)));
    app.ticks(2);
    let stronger = app.move_set(&CAST.replace("23", "40"));
    let mut sets = app.world_mut().resource_mut::<Assets<MoveSet>>();
    let stronger = sets.remove(&stronger).unwrap();
    sets.insert(&set, stronger).unwrap();
    app.ticks(6);
    app.edit(knight).insert(MovePlayer::playing("jab"));
    app.ticks(6);
    assert_eq!(damages(&mut app), [23., 40.]);
}

#[test]
fn a_reload_changes_the_move_under_way_and_no_other_sets_move() {
    let mut app = stage("").0;
    let sets = [app.move_set(CAST), app.move_set(CAST)];
    for (set, y) in sets.iter().zip([0., 500.]) {
        app.spawn((Actor::new(set.clone(), "knight"), at(0., y), MovePlayer::playing("jab")));
        app.spawn((Actor::new(set.clone(), "knight"), at(30., y)));
    }
    app.ticks(1);
    for (set, damage) in sets.iter().zip(["40", "50"]) {
        let text = format!("format = 1\n{}", CAST.replace("23", damage));
        let file = bevy_hitstop::hitstop_files::Asset::parse(&text, "test.toml").unwrap();
        app.world_mut().resource_mut::<Assets<MoveSet>>().insert(set, file.into()).unwrap();
    }
    app.ticks(5);
    assert_eq!(damages(&mut app), [40., 50.]);
}

#[test]
fn two_sets_keep_their_own_names_and_share_their_tags() {
    let (mut app, actor) = stage(CAST);
    let other = app.move_set(
        "moves.jab = { frames = 1, hit = [{ circle = [-30, 9, 1], damage = 2, tags = ['low'] }] }
        actors = [{ name = 'knight', health = 9, guards = ['high'], hurt = [{ rect = [-8, 0, 8, 32] }] }]",
    );
    let a = app.spawn((actor("knight"), MovePlayer::playing("jab")));
    let b = app.spawn((Actor::new(other, "knight"), at(30., 0.), MovePlayer::playing("jab")));
    app.ticks(3);
    assert_eq!([a, b].map(|life| app.get::<Health>(life).0), [98., 8.]);
}

#[test]
fn a_file_that_cannot_be_used_says_why() {
    let files = [
        ("windows.toml", "\u{FEFF}format = 1\r\n\r\n[[actors]]\r\nname = 'a'\r\n"),
        ("lost.toml", "format = 1\nuse = { a = 'nowhere.toml' }"),
        ("ring.toml", "format = 1\nuse = { a = 'people/../ring.toml' }"),
        ("foreign.toml", "format = 1\nuse = { a = 'kfm.air' }"),
        ("deep.toml", "format = 1\ndimensions = 3"),
    ];
    let (mut app, _) = project("mistakes", &files);
    let plain = app.spawn(Actor::new(load(&app, "windows.toml"), "a"));
    wait(&mut app, |app| combat(app).actor(plain));
    for (path, cause) in
        [("lost.toml", "nowhere.toml"), ("ring.toml", "uses itself"), ("foreign.toml", "kfm.air")]
    {
        let _kept = load(&app, path);
        let error = failure(&mut app);
        assert!(error.contains(cause), "{error}");
    }
    let _kept = load(&app, "deep.toml");
    let reason = wait(&mut app, |app| app.take::<Refused>().pop()).reason;
    assert!(reason.contains("deep.toml:2:") && reason.contains("the world is in 2D"), "{reason}");
}

#[test]
fn the_guide_shows_the_file_that_its_code_loads_and_the_examples_files_load() {
    assert!(include_str!("../../../../docs/bevy.md").contains(include_str!("../../assets/knight.toml")));
    for path in ["assets/sword.toml", "assets/range.toml"] {
        assert_eq!(bevy_hitstop::hitstop_files::Asset::load(path).unwrap().warnings(), []);
    }
}

#[cfg(feature = "gltf")]
#[test]
fn the_knight_of_the_3d_example_climbs_the_stairs_and_rings_on_the_pillar() {
    let mut app = app_with::<Dim3>(unwatched());
    app.record::<HitWall3d>();
    app.record::<Landed3d>();
    let keep = load(&app, "keep.toml");
    let mut place = |name, at| app.spawn((Actor::new(keep.clone(), name), Transform::from_translation(at)));
    let hero = place("hero", vec3(-2., 0.5, 0.));
    let [behind, beside] = [vec3(5.95, 0.9, 0.), vec3(4.9, 0.9, 1.4)].map(|at| place("guard", at));
    app.spawn(Level(keep));
    assert_eq!(wait(&mut app, |app| app.take::<Landed3d>().pop()).entity, hero);

    app.edit(hero).insert(Velocity3d::new(vec3(0.05, 0., 0.)));
    let top = wait(&mut app, |app| Some(app.get::<Transform>(hero).translation).filter(|at| at.x >= 4.1));
    assert!(top.abs_diff_eq(vec3(top.x, 0.9, 0.), 0.001), "{top}");
    app.edit(hero).insert((Velocity3d::default(), MovePlayer::playing("slash")));
    app.ticks(60);
    assert_eq!([behind, beside].map(|guard| app.get::<Health>(guard).0), [100., 75.]);
    assert_eq!(app.take::<HitWall3d>().len(), 1);

    // With no pillar, the same swing reaches both.
    let mut combat = app.world_mut().resource_mut::<Combat3d>();
    let (pillar, _) = combat.meshes().last().unwrap();
    combat.remove_terrain(pillar).unwrap();
    app.edit(hero).insert((Transform::from_translation(top), MovePlayer::playing("slash")));
    app.ticks(60);
    assert_eq!([behind, beside].map(|guard| app.get::<Health>(guard).0), [75., 50.]);
}
