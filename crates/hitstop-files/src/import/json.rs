//! JSON files, with errors by line and column, and telling apart the formats that share `.json`.

use std::marker::PhantomData;
use std::path::Path;

use serde::Deserialize;
use serde::de::{DeserializeOwned, DeserializeSeed, IgnoredAny};

use crate::source::Source;
use crate::{Error, Place};

pub(super) fn read<T: DeserializeOwned>(source: &Source<'_>, path: &Path) -> Result<T, Error> {
    parse(&source.text(path)?, path)
}

pub(super) fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> Result<T, Error> {
    parse_with(PhantomData, text, path)
}

pub(super) fn parse_with<'de, S: DeserializeSeed<'de>>(
    seed: S,
    text: &'de str,
    path: &Path,
) -> Result<S::Value, Error> {
    let mut deserializer = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}'));
    seed.deserialize(&mut deserializer).and_then(|value| deserializer.end().map(|()| value)).map_err(
        |cause| {
            let (line, column) = (cause.line(), cause.column());
            let message = cause.to_string().replace(&format!(" at line {line} column {column}"), "");
            Error::new(Place::file(path).line(line.max(1)).column(column.max(1)), message)
        },
    )
}

/// A whole number, which JSON does not tell from any other: it may be written `64`, `64.0` or `6.4e1`.
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk"))]
#[derive(Clone, Copy, Default)]
pub(super) struct Whole<T>(pub(super) T);

#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk"))]
impl<'de, T: TryFrom<i64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)?;
        let unfit = || serde::de::Error::custom(format!("{number} is not a whole number that fits here"));
        number.as_f64().and_then(whole).map(Self).ok_or_else(unfit)
    }
}

/// The number as an integer, if it has no fraction and is in range.
#[cfg(any(feature = "aseprite", feature = "gltf", feature = "ldtk", feature = "tiled"))]
pub(super) fn whole<T: TryFrom<i64>>(number: f64) -> Option<T> {
    T::try_from(number as i64).ok().filter(|_| number.fract() == 0.0)
}

/// The usual extension of the format that a `.json` file is in.
pub(super) fn extension(source: &Source<'_>, path: &Path) -> Result<&'static str, Error> {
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
    let keys: Keys = read(source, path)?;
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
