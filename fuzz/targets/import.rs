//! Any file of another tool is refused or imported. The first line of the input is the file's extension.

#![no_main]

use hitstop_files::Asset;
use libfuzzer_sys::Corpus;

const EXTENSIONS: [&str; 9] = ["air", "def", "ase", "json", "tmx", "tmj", "ldtk", "gltf", "glb"];

libfuzzer_sys::fuzz_target!(|input: &[u8]| -> Corpus {
    let split = |extension: &'static str| {
        Some((extension, input.strip_prefix(extension.as_bytes())?.strip_prefix(b"\n")?))
    };
    let Some((extension, bytes)) = EXTENSIONS.into_iter().find_map(split) else { return Corpus::Reject };
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("input").with_extension(extension);
    std::fs::write(&path, bytes).expect("the folder can be written");
    if let Err(error) = Asset::load(path) {
        drop(error.to_string());
    }
    Corpus::Keep
});
