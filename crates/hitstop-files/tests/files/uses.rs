//! Files that `use` others.

use std::fs;

use hitstop_files::{Asset, Document, Error, MAX_FILE_BYTES};

/// Saves the files, adding `format` to each in TOML, and loads the first.
pub(crate) fn load(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Asset, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    for (name, text) in files {
        let start = if name.as_ref().ends_with(".toml") { "format = 1\n" } else { "" };
        fs::write(folder.path().join(name.as_ref()), format!("{start}{}", text.as_ref())).unwrap();
    }
    Asset::load(folder.path().join(files[0].0.as_ref()))
}

#[test]
fn moves_and_levels_are_turned_to_the_users_y() {
    let down = "y = 'down'
        terrain = [{ rect = [0, 0, 9, 4] }, { capsule = [1, 2, 3, 4, 5] }]
        tilemaps = [{ at = [1, 2], tile = 8, rows = ['/.', '##'] }]
        [moves.m]
        frames = 1
        bones.b = [{ frame = 1, at = [1, 2], angle = 30 }]
        hit = [{ sector = [1, 2, 3, 10, 80], knockback = [4, -5], source = [6, 7] }]";
    let up = "format = 1
        terrain = [{ rect = [0, 0, 9, -4] }, { capsule = [1, -2, 3, -4, 5] }]
        tilemaps = [{ at = [1, -18], tile = 8, rows = ['/.', '##'] }]
        [moves.'x.m']
        frames = 1
        bones.b = [{ frame = 1, at = [1, -2], angle = -30 }]
        hit = [{ sector = [1, -2, 3, -80, -10], knockback = [4, 5], source = [6, -7] }]";
    let asset = load(&[("a.toml", "use.x = 'b.toml'"), ("b.toml", down)]).unwrap();
    assert_eq!(*asset.document(), Document::parse(up, "up").unwrap());
}

#[test]
fn names_nest_and_paths_are_relative_to_each_file() {
    let files = [
        ("a.toml", r"use.b = 'sub\b.toml'"),
        ("sub/b.toml", "use.c = 'c.AIR'"),
        ("sub/c.AIR", "[Begin Action 5]\nClsn1: 1\n0,0,0,0,3"),
    ];
    let asset = load(&files).unwrap();
    assert_eq!(asset.document().moves["b.c.5"].frames, 3);
    assert_eq!((asset.files().count(), asset.notes().len()), (3, 1));
}

#[test]
fn a_mistake_is_reported_in_the_file_that_has_it() {
    let error = load(&[("a.toml", "use.b = 'b.toml'"), ("b.toml", "\nmoves.m.frames = 0")]).unwrap_err();
    assert!(error.to_string().contains("b.toml:3:18: "), "{error}");
}

#[test]
fn what_cannot_be_merged_is_refused() {
    for (first, second, words) in [
        ("use.b = 'b.toml'", "use.a = 'sub/../a.toml'", "b.toml:2:9: `sub/../a.toml` uses itself"),
        ("use.b = 'c.toml'", "", "a.toml:2:9: there is no file at"),
        ("use.b = 'b.toml'", "dimensions = 3", "is in 3D"),
        ("use.b = 'b.toml'\nmoves.'b.m'.frames = 1", "moves.m.frames = 1", "used twice"),
    ] {
        let error = load(&[("a.toml", first), ("b.toml", second)]).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn depth_and_breadth_are_limited() {
    let chain = |length: usize, uses: &str| {
        let link =
            |index: usize| (format!("{index}.toml"), uses.replace('N', &format!("'{}.toml'", index + 1)));
        load(&(0..length).map(link).chain([(format!("{length}.toml"), String::new())]).collect::<Vec<_>>())
    };
    assert!(chain(16, "use.a = N").is_ok());
    assert!(chain(17, "use.a = N").unwrap_err().message().contains("deeper"));
    assert!(chain(12, "use = { a = N, b = N, c = N }").unwrap_err().message().contains("limit of 256"));
}

#[test]
fn a_huge_file_is_refused_unread() {
    let file = tempfile::NamedTempFile::with_suffix(".toml").unwrap();
    file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
    assert!(Asset::load(file.path()).unwrap_err().message().contains("limit of 64 MiB"));
}

#[test]
fn files_can_come_from_a_store_in_place_of_the_disk() {
    let load = |uses: &str| {
        let knight = format!("format = 1\nuse = {{ {uses} }}");
        Asset::load_from("people/knight.toml", |path| match path.to_str() {
            Some("people/knight.toml") => Ok(knight.clone().into()),
            Some(_) if path == std::path::Path::new("arms/sword.toml") => {
                Ok("format = 1\nmoves.cut.frames = 9\nterrain = [{ rect = [0, 0, 1, 1] }]".into())
            }
            _ => Err(std::io::Error::other("not in the store")),
        })
    };
    let asset = load("sword = './../arms/sword.toml'").unwrap();
    assert_eq!(asset.document().moves["sword.cut"].frames, 9);

    let mut world = hitstop::World2::new();
    let level = asset.add_level(&mut world).unwrap();
    assert_eq!(world.terrain().count(), 1);
    assert_eq!([level.remove_from(&mut world), level.remove_from(&mut world)], [Ok(()); 2]);
    assert_eq!(world.terrain().count(), 0);

    for (uses, cause) in [
        ("a = 'axe.toml'", "cannot read the file: not in the store"),
        ("a = '../people/knight.toml'", "uses itself"),
        ("a = 'kfm.air'", "cannot read the file: not in the store"),
    ] {
        let error = load(uses).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn settings_come_from_used_files_unless_they_are_overruled_with_a_note() {
    let with_own = |own: &str| {
        let first = format!("{own}\nuse = {{ b = 'b.toml', c = 'c.toml' }}");
        let second = "history = 4\ntolerance = 0.5\ncontact_limit = 9";
        let files = [
            ("a.toml", &*first),
            ("b.toml", second),
            ("c.toml", "use.d = 'd.toml'\nhistory = 8"),
            ("d.toml", "clash_margin = 2"),
        ];
        let asset = load(&files).unwrap();
        let Document { history, tolerance, clash_margin, contact_limit, .. } = *asset.document();
        let notes = Vec::from_iter(asset.notes().iter().map(|note| note.message.clone()));
        ((history, tolerance, clash_margin, contact_limit), notes)
    };
    assert_eq!(with_own(""), ((Some(8), Some(0.5), Some(2), Some(9)), vec![]));
    let (settings, notes) = with_own("history = 6\ntolerance = 1");
    assert_eq!(settings, (Some(6), Some(1.0), Some(2), Some(9)));
    assert_eq!(
        notes,
        [
            "`c` has `history = 8`, which gives way to `history = 6`",
            "`b` has `tolerance = 0.5`, which gives way to `tolerance = 1`"
        ]
    );
}

#[test]
fn only_actors_that_are_in_the_level_are_placed() {
    let level = "actors = [{ name = 'dummy' }, { name = 'lift', in_level = true }, { name = 'saw', parent = 'lift', in_level = true }]";
    let first = "use.b = 'b.toml'\nscript = [{ tick = 1, actor = 'b.c.saw', remove = true }]";
    let asset = load(&[("a.toml", first), ("b.toml", "use.c = 'c.toml'"), ("c.toml", level)]).unwrap();
    let actors =
        asset.document().actors.iter().map(|it| (it.name.as_str(), it.parent.as_deref(), it.is_placed()));
    assert_eq!(
        Vec::from_iter(actors),
        [("b.c.dummy", None, false), ("b.c.lift", None, true), ("b.c.saw", Some("b.c.lift"), true)]
    );
    let orphan = load(&[
        ("a.toml", "use.b = 'b.toml'"),
        ("b.toml", &level.replace("parent = 'lift'", "parent = 'dummy'")),
    ]);
    assert_eq!(orphan.unwrap_err().message(), "`saw` is `in_level`, but needs `dummy`, which is not");
}

#[test]
fn text_that_would_take_too_much_memory_is_refused_before_it_is_parsed() {
    let tables = |count: usize| format!("x = [{}]", "{},".repeat(count));
    let error = load(&[("a.toml", tables(2_000_000))]).unwrap_err();
    assert!(
        error.message().starts_with("the file is too large: ") && error.place().line == Some(2),
        "{error}"
    );
    let dotted = load(&[("a.toml", "a.b.c.d.e.f.g.h = 1\n".repeat(200_000))]).unwrap_err();
    assert!(dotted.message().starts_with("the file is too large: "), "{dotted}");
    let comment = format!("# {}", "x".repeat(40 << 20));
    let together =
        load(&[("a.toml", "use = { b = 'b.toml', c = 'b.toml', d = 'b.toml' }"), ("b.toml", &comment)]);
    assert!(together.unwrap_err().message().contains("with those read before it"));
}

#[test]
fn names_cannot_multiply_without_bound() {
    let long = "é".repeat(513);
    for text in [format!("moves.'{long}'.frames = 1"), format!("actors = [{{ name = '{long}' }}]")] {
        assert_eq!(
            load(&[("a.toml", text)]).unwrap_err().message(),
            "this is longer than the limit of 1024 bytes"
        );
    }
    let moves: String = (0..33_000).map(|number| format!("moves.{number}.frames = 1\n")).collect();
    let error =
        load(&[("a.toml", format!("use.{} = 'b.toml'", "p".repeat(1_024))), ("b.toml", moves)]).unwrap_err();
    assert!(error.message().contains("the names that `use` makes"), "{error}");
}

#[test]
fn a_column_counts_characters_however_long_its_line() {
    let actors: String = (0..500).map(|number| format!("{{ name = 'é{number:03}' }}, ")).collect();
    let error = load(&[("a.toml", format!("actors = [{actors}7]"))]).unwrap_err();
    assert_eq!(error.place().column, Some("actors = [".len() + actors.chars().count() + 1));
}

#[test]
fn grabs_and_reactions_are_turned_prefixed_and_written() {
    let file = |prefix: &str, y: i32| {
        format!(
            "actors = [{{ name = '{prefix}a', placed = false, reactions = [{{ play = '{prefix}m', stun = 'move', air = false }}] }}]
            [moves.'{prefix}m']
            frames = 1
            cost.power = 5
            cues = [{{ frame = 1, release = [1, {y}] }}]
            hit = [{{ circle = [0, 0, 1], grab = {{ play = '{prefix}m', victim = '{prefix}m', at = [3, {y}], stun = 4 }} }}]"
        )
    };
    let asset =
        load(&[("a.toml", "use.x = 'b.toml'"), ("b.toml", &format!("y = 'down'\n{}", file("", 2)))]).unwrap();
    assert_eq!(*asset.document(), Document::parse(&format!("format = 1\n{}", file("x.", -2)), "up").unwrap());
    assert_eq!(*asset.document(), Document::parse(&asset.document().to_toml(), "written").unwrap());
}

#[test]
fn depth_brings_a_2d_file_into_a_3d_one() {
    let flat = "y = 'down'
        tilemaps = [{ at = [0, 0], tile = 8, rows = ['##'] }]
        moves.m = { frames = 1, hit = [{ rect = [1, -2, 3, -4], knockback = [4, -5] }, { ray = [0, 0, 9, 0] }] }
        actors = [{ name = 'a', mover = { rect = [-1, -4, 1, 0], friction = [0.5, 0] } }]";
    let deep = "format = 1
        dimensions = 3
        terrain = [{ rect = [0, -8, 16, 0], depth = [-3, 3] }]
        actors = [{ name = 'x.a', placed = false, mover = { cuboid = [-1, 4, -3, 1, 0, 3], friction = [0.5, 0, 0.5] } }]
        [moves.'x.m']
        frames = 1
        hit = [{ rect = [1, 2, 3, 4], depth = [-3, 3], knockback = [4, 5, 0] }, { ray = [0, 0, 0, 9, 0, 0] }]";
    let using =
        |entry: &str| load(&[("a.toml", &*format!("dimensions = 3\nuse.x = {entry}")), ("b.toml", flat)]);
    let asset = using("{ path = 'b.toml', depth = [-3, 3] }").unwrap();
    assert_eq!(*asset.document(), Document::parse(deep, "deep").unwrap());
    assert!(using("'b.toml'").unwrap_err().to_string().contains("no `depth`"));
}
