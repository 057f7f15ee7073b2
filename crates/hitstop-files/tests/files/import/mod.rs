//! Other tools' formats, on small files that are made here.

mod aseprite;
mod cases;
mod damage;
mod gltf;
mod ldtk;
mod mugen;
mod mugen_actor;
mod mugen_cancels;
mod mugen_timeline;
mod options;
mod props;
mod rooms;
mod sheets;
mod tiled;
mod writing;

use std::fs;
use std::path::PathBuf;

use hitstop_files::document::ImportOptions;
use hitstop_files::import::{Imported, import_with};
use hitstop_files::{Asset, Document, Error};

/// Files in a temporary folder, the first of which is imported.
struct Files {
    folder: tempfile::TempDir,
    first: PathBuf,
}

impl Files {
    fn new(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { first: folder.path().join(name), folder }.with(name, contents)
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// `options` is TOML.
    fn try_import(&self, options: &str) -> Result<Imported, Error> {
        import_with(&self.first, &toml::from_str::<ImportOptions>(options).unwrap())
    }

    /// Also requires that the result is a sound file, which reads back as it was.
    fn import(&self, options: &str) -> Imported {
        let imported = self.try_import(options).unwrap();
        assert_eq!(
            Asset::parse(&imported.document.to_toml(), "out.toml").unwrap().document(),
            &imported.document
        );
        imported
    }

    #[track_caller]
    fn assert_gives(&self, options: &str, expected: &str) {
        let expected = Document::parse(&format!("format = 1\n{expected}"), "expected.toml").unwrap();
        let (found, expected) = (self.import(options).document.to_toml(), expected.to_toml());
        assert!(found == expected, "found:\n{found}\nexpected:\n{expected}");
    }

    /// What a game must watch for a hot reload.
    fn watched(&self) -> Vec<String> {
        Asset::load(&self.first).unwrap().files().map(|path| self.relative(path.display())).collect()
    }

    /// One to a line, with paths from the folder.
    fn notes(&self, options: &str) -> String {
        self.import(options).notes.iter().map(|note| self.relative(note) + "\n").collect()
    }

    fn refusal(&self, options: &str) -> String {
        self.relative(self.try_import(options).unwrap_err())
    }

    fn relative(&self, text: impl ToString) -> String {
        text.to_string()
            .replace(&format!("{}{}", self.folder.path().display(), std::path::MAIN_SEPARATOR), "")
    }
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = flate2::read::ZlibEncoder::new(bytes, flate2::Compression::fast());
    std::io::copy(&mut encoder, &mut packed).unwrap();
    packed
}

fn base64(bytes: &[u8]) -> String {
    base64::Engine::encode(&base64::prelude::BASE64_STANDARD, bytes)
}
