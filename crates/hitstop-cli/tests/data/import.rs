//! Every real file imports or is refused for a cause, and survives being written.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use hitstop_files::document::{ImportOptions, ImportRole};
use hitstop_files::{Asset, Document};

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
                assert_eq!(folder.path().join(&sprite.path).canonicalize().unwrap(), file);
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
