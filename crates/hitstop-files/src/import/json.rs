//! JSON files, with errors by line and column, and telling apart the formats that share `.json`.

use std::path::Path;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::{Error, Place, source};

pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    parse(&source::read_text(path)?, path)
}

pub(super) fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, Error> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|cause| {
        let (line, column) = (cause.line(), cause.column());
        let message = cause.to_string().replace(&format!(" at line {line} column {column}"), "");
        Error::new(Place::file(path).line(line.max(1)).column(column.max(1)), message)
    })
}

/// The usual extension of the format that a `.json` file is in.
pub(super) fn extension(path: &Path) -> Result<&'static str, Error> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object written by Aseprite, Tiled, LDtk or a glTF exporter")]
    struct Keys {
        frames: Option<IgnoredAny>,
        orientation: Option<IgnoredAny>,
        tilecount: Option<IgnoredAny>,
        object: Option<IgnoredAny>,
        defs: Option<IgnoredAny>,
        #[serde(rename = "layerInstances")]
        layer_instances: Option<IgnoredAny>,
        asset: Option<IgnoredAny>,
    }
    let keys: Keys = read(path)?;
    let signs = [
        (keys.frames, "aseprite.json"),
        (keys.orientation, "tmj"),
        (keys.tilecount, "tsj"),
        (keys.object, "tj"),
        (keys.defs, "ldtk"),
        (keys.layer_instances, "ldtkl"),
        (keys.asset, "gltf"),
    ];
    signs.into_iter().find_map(|(key, extension)| key.map(|_| extension)).ok_or_else(|| {
        Error::new(
            Place::file(path),
            "this JSON is not an Aseprite sheet, a Tiled map, an LDtk project or glTF",
        )
    })
}
