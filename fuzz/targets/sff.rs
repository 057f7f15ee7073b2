//! Any M.U.G.E.N `.sff` is refused, or gives pictures that have all their pixels.

#![no_main]

use std::sync::LazyLock;

use hitstop_files::Asset;
use hitstop_tools::sprite::Sheet;

static ASSET: LazyLock<Asset> =
    LazyLock::new(|| Asset::parse("format = 1\nsprite.path = 'it.sff'", "it.toml").expect("it is valid"));

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let source = ASSET.sprite_of(None).expect("it has a sprite");
    for picture in Sheet::load(source, &|_| Ok(input.to_vec())).into_iter().flat_map(|sheet| sheet.pictures) {
        assert_eq!(picture.rgba.len() as u32, picture.size[0] * picture.size[1]);
    }
});
