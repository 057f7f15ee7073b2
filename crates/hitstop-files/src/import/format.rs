//! Which reader a file goes to, and which options that reader takes.

use std::path::Path;

use super::{Imported, extension};
use crate::document::ImportOptions;
use crate::source::Source;
use crate::{Document, Error, Place};

type Reader = fn(&Source<'_>, &Path, &ImportOptions) -> Result<Imported, Error>;

pub(super) struct Format {
    name: &'static str,
    /// The keys of [`ImportOptions`] that mean something to it.
    options: &'static [&'static str],
    /// Or the cargo feature that would bring it.
    reader: Result<Reader, &'static str>,
}

macro_rules! behind {
    ($feature:literal, $reader:expr) => {{
        #[cfg(feature = $feature)]
        let reader = Ok($reader as Reader);
        #[cfg(not(feature = $feature))]
        let reader = Err($feature);
        reader
    }};
}

impl Format {
    pub(super) fn of(source: &Source<'_>, path: &Path) -> Result<Self, Error> {
        let extension = extension(path);
        let extension = if extension == "json" { super::json::extension(source, path)? } else { &extension };
        let part_of = |whole: &str| {
            let error = Error::new(Place::file(path), format!("this is only a part of {whole}"));
            Err(error.with_help("import the file that names it"))
        };
        const SPRITE: &[&str] =
            &["roles", "rate", "scale", "origin", "keyed_slices", "loops", "split_colors"];
        let (name, options, reader): (_, &[_], Result<Reader, _>) = match extension {
            "toml" | "" => ("a Hitstop file", &[], Ok(toml)),
            "air" => ("an `.air` file", &["scale"], Ok(|source, path, _| super::air::import(source, path))),
            "hitrec" => ("a recording", &[], Ok(|source, path, _| super::recording::import(source, path))),
            "def" => (
                "a character",
                &["scale"],
                behind!("mugen", |source, path, _| super::mugen::import(source, path)),
            ),
            "ase" | "aseprite" => ("a sprite", SPRITE, behind!("aseprite", super::aseprite::import_binary)),
            "aseprite.json" => {
                ("a sprite sheet", &SPRITE[..6], behind!("aseprite", super::aseprite::import_sheet))
            }
            "tmx" | "tmj" => ("a Tiled map", &["roles", "scale"], behind!("tiled", super::tiled::import)),
            "ldtk" => ("an LDtk project", &["roles", "scale", "level"], behind!("ldtk", super::ldtk::import)),
            "gltf" | "glb" => (
                "a model",
                &["roles", "rate", "scale", "loops", "root"],
                behind!("gltf", super::gltf::import),
            ),
            "cns" | "zss" | "const" | "st" | "cmd" | "sff" => return part_of("a character's `.def`"),
            "tsx" | "tsj" | "tx" | "tj" => return part_of("a Tiled map"),
            "ldtkl" => return part_of("an LDtk project"),
            other => {
                let error =
                    Error::new(Place::file(path), format!("`.{other}` is not a format that can be imported"));
                return Err(error.with_help(
                    "these are: .toml, .air, .def, .aseprite, .ase, .tmx, .tmj, .ldtk, .gltf, .glb, .json and .hitrec",
                ));
            }
        };
        Ok(Self { name, options, reader })
    }

    pub(super) fn read(
        &self,
        source: &Source<'_>,
        path: &Path,
        options: &ImportOptions,
    ) -> Result<Imported, Error> {
        let refuse = |message: String| Error::new(Place::file(path), message);
        let reader = self.reader.map_err(|feature| {
            refuse(format!("importing {} needs the feature `{feature}` of hitstop-files", self.name))
        })?;
        let given = ::toml::Table::try_from(options).map_err(|cause| refuse(cause.to_string()))?;
        if let Some(key) = given.keys().find(|key| !self.options.contains(&key.as_str())) {
            let taken = if self.options.is_empty() { "none".into() } else { self.options.join(", ") };
            let error = refuse(format!("the option `{key}` means nothing to {}", self.name));
            return Err(error.with_help(format!("its options are: {taken}")));
        }
        if let Some(rate) = options.rate.filter(|rate| !(1..=MOST_RATE).contains(rate)) {
            return Err(refuse(format!("`rate` is {rate}, not from 1 to {MOST_RATE}")));
        }
        if let Some(scale) = options.scale.filter(|&scale| !(scale.is_finite() && scale > 0.0)) {
            return Err(refuse(format!("`scale` is {scale}, not a number above 0")));
        }
        if options.origin.is_some_and(|origin| origin.iter().any(|part| !part.is_finite())) {
            return Err(refuse("`origin` is not a point".into()));
        }
        let mut imported = reader(source, path, options)?;
        super::lengths::scale_and_check(&mut imported.document, options.scale, &Place::file(path))?;
        Ok(imported)
    }
}

/// Ticks in a second.
const MOST_RATE: u32 = 10_000;

fn toml(source: &Source<'_>, path: &Path, _: &ImportOptions) -> Result<Imported, Error> {
    Ok(Imported { document: Document::parse(&source.text(path)?, path)?, ..Imported::default() })
}
