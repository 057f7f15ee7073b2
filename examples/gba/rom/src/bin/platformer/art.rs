//! The pictures, a letter to a pixel. They face right.

use agb::display::{Palette16, Rgb, Rgb15};

pub type Picture = &'static [&'static str];

/// The first is the sky, and is clear in a picture.
const COLOURS: [(u8, Rgb); 12] = [
    (b'.', Rgb::new(24, 28, 56)),
    (b'k', Rgb::new(8, 8, 16)),
    (b'w', Rgb::new(232, 232, 240)),
    (b's', Rgb::new(240, 184, 144)),
    (b'b', Rgb::new(64, 120, 232)),
    (b'r', Rgb::new(232, 56, 64)),
    (b'y', Rgb::new(248, 208, 80)),
    (b'g', Rgb::new(88, 192, 88)),
    (b'p', Rgb::new(168, 96, 208)),
    (b'l', Rgb::new(128, 128, 152)),
    (b'd', Rgb::new(80, 80, 104)),
    (b'o', Rgb::new(160, 104, 56)),
];

pub static PALETTE: Palette16 = {
    let mut palette = Palette16::new([Rgb15::new(0); 16]);
    let mut index = 0;
    while index < COLOURS.len() {
        palette.update_colour(index, COLOURS[index].1.to_rgb15());
        index += 1;
    }
    palette
};

/// The x, y and place in the palette of each pixel.
pub fn pixels(picture: Picture) -> impl Iterator<Item = (usize, usize, u8)> {
    picture.iter().enumerate().flat_map(|(y, row)| {
        row.bytes().enumerate().map(move |(x, letter)| {
            let colour = COLOURS.iter().position(|colour| colour.0 == letter);
            (x, y, colour.expect("each letter is a colour") as u8)
        })
    })
}

#[rustfmt::skip]
pub const HERO: Picture = &[
    "...rr...",
    "..wwww..",
    ".wwwwww.",
    ".wwssks.",
    ".wwssss.",
    "..wsss..",
    ".bbbbbb.",
    "bbbbbbbs",
    "sbbbbbbs",
    ".yyyyyy.",
    ".bbbbbb.",
    ".bb..bb.",
    ".ww..ww.",
    ".www.www",
];

#[rustfmt::skip]
pub const SWORD: Picture = &[
    "......wwww......",
    ".........wwww...",
    "...........www..",
    "............www.",
    "..y..........www",
    "yyywwwwwwwwwwwww",
    "..y..........www",
    "............www.",
    "...........www..",
    ".........wwww...",
    "......wwww......",
    "................",
    "................",
];

#[rustfmt::skip]
pub const CRAWLER: Picture = &[
    "....gggg....",
    "..gggggggg..",
    ".gggggwkgwk.",
    ".gggggwkgwk.",
    "gggggggggggg",
    "ggggggkkkkgg",
    "gggggggggggg",
    ".gg..gg..gg.",
];

#[rustfmt::skip]
pub const BAT: Picture = &[
    "p...p..p...p",
    "pp..pppp..pp",
    "ppppyppypppp",
    "pppppppppppp",
    "pppppwwppppp",
    "p.p.pppp.p.p",
    "....pppp....",
    ".....pp.....",
];

#[rustfmt::skip]
pub const SHOT: Picture = &[
    ".rr.",
    "ryyr",
    "ryyr",
    ".rr.",
];

#[rustfmt::skip]
pub const HEART: Picture = &[
    ".rr.rr.",
    "rwrrrrr",
    "rrrrrrr",
    ".rrrrr.",
    "..rrr..",
    "...r...",
];

#[rustfmt::skip]
pub const BRICK: Picture = &[
    "lllllllk",
    "dddddddk",
    "dddddddk",
    "kkkkkkkk",
    "lllkllll",
    "dddkdddd",
    "dddkdddd",
    "kkkkkkkk",
];

#[rustfmt::skip]
pub const PLANK: Picture = &[
    "yyyyyyyy",
    "ooooooko",
    "oooooooo",
    ".k....k.",
];
