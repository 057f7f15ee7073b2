//! Files that `use` others.

use std::fs;

use hitstop_files::{Asset, Document, Error, MAX_FILE_BYTES};

/// Saves the files, adding `format` to each in TOML, and loads the first.
fn load(files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Asset, Error> {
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
        ("a = 'kfm.air'", "only TOML"),
    ] {
        let error = load(uses).unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}
