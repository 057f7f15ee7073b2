//! Every real file imports or is refused for a cause, and survives being written.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use hitstop_files::document::{ImportOptions, ImportRole};
use hitstop_files::{Asset, Document};
use serde_json::json;

use super::{files_under, hitstop, shared};

const WHOLE: [&str; 8] = ["air", "def", "ase", "aseprite", "json", "tmx", "ldtk", "gltf"];
const PARTS: [&str; 6] = ["cns", "const", "zss", "tsx", "tx", "ldtkl"];

/// What the refusal of a file must say, if it is to be refused.
fn cause(file: &Path) -> Option<&'static str> {
    let in_folder = |name: &str| file.iter().any(|part| part == name);
    let extension = file.extension().unwrap().to_str().unwrap();
    let is_json_part = in_folder("tiled") && extension == "json" && !file.ends_with("map.json");
    let cause = ["hexagonal", "isometric"].into_iter().find(|&kind| in_folder(kind));
    cause.or((PARTS.contains(&extension) || is_json_part).then_some("only a part of"))
}

fn everything_as(role: ImportRole) -> ImportOptions {
    let mut options = ImportOptions::default();
    options.roles.insert("*".into(), role);
    options
}

fn document(path: &Path, options: &ImportOptions) -> Document {
    Asset::load_with(path, options).unwrap().document().clone()
}

fn without_sprite_path(mut document: Document) -> Document {
    document.sprite.iter_mut().for_each(|sprite| sprite.path.clear());
    document
}

/// The events of a scenario that plays each move of a file against a huge actor, which hurts it in
/// turn, and drops shots through each of its walls.
fn played(file: &Path, document: &Document) -> String {
    let ball = |radius| match document.dimensions() {
        2 => format!("circle = [0, 0, {radius}]"),
        _ => format!("sphere = [0, 0, 0, {radius}]"),
    };
    let mut text =
        format!("format = 1\ndimensions = {}\nticks = 40\nuse.it = {file:?}\n", document.dimensions());
    let huge = ball(900);
    writeln!(text, "[[actors]]\nname = 'foe'\nhurt = [{{ {huge} }}]\nhit = [{{ {huge}, rehit = 9 }}]")
        .unwrap();
    for name in document.moves.keys() {
        writeln!(text, "[[actors]]\nname = {name:?}\nteam = 1").unwrap();
        writeln!(text, "[[script]]\ntick = 1\nactor = {name:?}\nplay = \"it.{name}\"").unwrap();
    }
    for x in (-400..1600).step_by(50).filter(|_| document.moves.is_empty()) {
        writeln!(text, "[[actors]]\nname = 'shot {x}'\nat = [{x}, 500]\nvelocity = [0, -50]\nteam = 1")
            .unwrap();
        writeln!(text, "hit = [{{ {}, sweep = true, walls = 'end' }}]", ball(4)).unwrap();
    }
    let scenario = tempfile::NamedTempFile::with_suffix(".toml").unwrap();
    fs::write(&scenario, text).unwrap();
    hitstop(&["run", "--json"], &[scenario.path().to_owned()])
}

#[test]
#[ignore = "reads ../shared"]
fn every_file_is_refused_for_a_cause_or_plays_the_same_once_written() {
    let folder = tempfile::tempdir().unwrap();
    let written = folder.path().join("written.toml");
    let (mut hits, mut walls) = (0, 0);
    for extension in WHOLE.into_iter().chain(PARTS) {
        let files = files_under(&shared("data"), extension);
        assert!(!files.is_empty(), "no .{extension} file");
        for file in files {
            let asset = match (Asset::load(&file), cause(&file)) {
                (Ok(asset), None) => asset,
                (Err(error), Some(cause)) if error.message().contains(cause) => continue,
                (result, cause) => panic!("{}: {:?}, not {cause:?}", file.display(), result.err()),
            };
            hitstop(&["import", "--force", "-o", written.to_str().unwrap()], std::slice::from_ref(&file));
            let again = document(&written, &ImportOptions::default());
            if let Some(sprite) = &again.sprite {
                let original = asset.sprite_of(None).unwrap().file.canonicalize().unwrap();
                assert_eq!(folder.path().join(&sprite.path).canonicalize().unwrap(), original);
            }
            assert!(
                without_sprite_path(again) == without_sprite_path(asset.document().clone()),
                "{}",
                file.display()
            );
            let events = played(&file, asset.document());
            assert!(events == played(&written, asset.document()), "{}", file.display());
            hits += events.matches(r#""event":"hit""#).count();
            walls += events.matches(r#""event":"wall""#).count();
        }
    }
    assert!(hits > 1_000 && walls > 100, "{hits} hits and {walls} walls prove little");
}

#[test]
#[ignore = "reads ../shared"]
fn every_layer_and_slice_can_be_given_a_role() {
    let formats = [("aseprite", ImportRole::Hurt), ("ase", ImportRole::Hit), ("tmx", ImportRole::Solid)];
    for (extension, role) in formats {
        for file in files_under(&shared("data"), extension).into_iter().filter(|file| cause(file).is_none()) {
            let document = document(&file, &everything_as(role));
            assert!(Asset::parse(&document.to_toml(), "a.toml").unwrap().document() == &document);
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn both_forms_of_a_file_give_the_same() {
    let maps =
        files_under(&shared("data/tiled"), "json").into_iter().filter(|file| file.ends_with("map.json"));
    let maps: Vec<PathBuf> = maps.collect();
    assert_eq!(maps.len(), 8);
    let solid = everything_as(ImportRole::Solid);
    for json in maps {
        let [one, other] = [&json, &json.with_extension("tmx")].map(|path| document(path, &solid));
        assert!(
            one.terrain.len() + one.tilemaps.len() > 0 && one.tilemaps == other.tilemaps,
            "{}",
            json.display()
        );
        let props = |level: &Document| Vec::from_iter(level.actors.iter().map(|actor| actor.props.clone()));
        let [from_json, from_xml] =
            [&json, &json.with_extension("tmx")].map(|path| props(&document(path, &Default::default())));
        assert_eq!(from_json, from_xml, "{}", json.display());
        assert_eq!(one.terrain.len(), other.terrain.len(), "{}", json.display());
    }
    let encodings = ["csv", "base64_gzip", "base64_zlib", "base64_zstandard", "base64_external"];
    let encodings =
        encodings.map(|name| document(&shared(&format!("data/tiled/rs-tiled/tiled_{name}.tmx")), &solid));
    assert!(encodings.iter().all(|each| each.tilemaps.len() == 1 && each.tilemaps == encodings[0].tilemaps));
    for sprite in ["excalibur/beetle.aseprite", "ggez/boonga.ase", "solarlune/16x16Deliveryman.aseprite"] {
        let binary = shared("data/aseprite").join(sprite);
        let [one, other] =
            [&binary, &binary.with_extension("json")].map(|path| document(path, &Default::default()));
        assert_eq!(without_sprite_path(one), without_sprite_path(other));
    }
}

#[test]
#[ignore = "reads ../shared"]
fn user_data_is_read_as_aseprite_wrote_it() {
    let load = |name: &str| document(&shared("data/aseprite").join(name), &everything_as(ImportRole::Hurt));
    let texts = load("bikeshedder/user_data.aseprite");
    let first = &texts.moves[0];
    assert_eq!([&first.props["data"], &texts.moves[1].props["data"]], ["tag_data_1", "tag_data_2"]);
    assert_eq!(first.cues[0].props["data"], "cel_data");
    assert!(first.boxes.hurt.iter().any(|hurtbox| hurtbox.props["data"] == "slice_data"));

    let typed = load("aseprite/file-tests-props.aseprite");
    let tag = &typed.moves.values().find(|entry| !entry.props.is_empty()).unwrap().props;
    assert_eq!(tag["a"], json!({ "x": 1, "y": 2 }));
    assert_eq!(
        tag["b"],
        json!({ "a": "text", "b": 35.567, "c": { "x": 1, "y": 2, "width": 3, "height": 4 } })
    );
    assert_eq!(tag["ext"], json!({ "a": { "a": { "width": 50, "height": 60 }, "b": 43_985_943_434_i64 } }));
}

#[test]
#[ignore = "reads ../shared"]
fn the_fields_of_entities_are_props() {
    let level =
        document(&shared("data/ldtk/deepnight/Typical_2D_platformer_example.ldtk"), &Default::default());
    let player = level.actors.iter().find(|actor| actor.name == "Player").unwrap();
    assert_eq!(player.props["items"], json!(["Knife", "Boots"]));
}
