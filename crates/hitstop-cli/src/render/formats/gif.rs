//! GIF. A frame holds only the pixels that change. Its palette is their commonest colours, so flat areas
//! are exact and never flicker, as they would with a quantiser that averages.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::Frames;
use super::raster::{Patch, Screen};
use crate::render::compose::Film;
use crate::render::theme::Color;

pub(super) fn write(film: &Film<'_>, frames: Frames<'_>, out: &mut dyn Write) -> Result<(), EncodingError> {
    let (mut encoder, mut screen) = (Encoder::new(out, film.size[0], film.size[1], &[])?, Screen::new(film));
    if film.len() > 1 {
        encoder.set_repeat(Repeat::Infinite)?;
    }
    for frame in frames {
        let Patch { corner: [left, top], size: [width, height], pixels } = screen.show(&frame.picture);
        let (palette, indices) = index(&pixels);
        encoder.write_frame(&gif::Frame {
            left,
            top,
            width,
            height,
            delay: (frame.shown.len() / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(0),
            palette: Some(palette.into_flattened()),
            buffer: indices.into(),
            ..gif::Frame::default()
        })?;
    }
    encoder.into_inner().map(drop)
}

/// A palette, and each pixel's index in it. 0 is for a pixel that has not changed.
fn index(pixels: &[(Color, bool)]) -> (Vec<Color>, Vec<u8>) {
    let mut counts: HashMap<Color, usize> = HashMap::new();
    for run in pixels.chunk_by(PartialEq::eq).filter(|run| run[0].1) {
        *counts.entry(run[0].0).or_default() += run.len();
    }
    let mut colors: Vec<_> = counts.keys().copied().collect();
    colors.sort_unstable_by_key(|color| (Reverse(counts[color]), *color));
    let palette: Vec<_> = [[0; 3]].into_iter().chain(colors.iter().copied().take(255)).collect();

    let distance =
        |a: Color, b: Color| (0..3).map(|part| u32::from(a[part].abs_diff(b[part])).pow(2)).sum::<u32>();
    let nearest =
        |color| (1..palette.len()).min_by_key(|&index| distance(palette[index], color)).unwrap_or(0);
    let ranked =
        colors.iter().zip(1..).map(|(&color, rank)| (color, if rank < 256 { rank } else { nearest(color) }));
    let index_of: HashMap<_, _> = ranked.collect();

    let mut indices = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(PartialEq::eq) {
        let (color, has_changed) = run[0];
        indices.resize(indices.len() + run.len(), if has_changed { index_of[&color] as u8 } else { 0 });
    }
    (palette, indices)
}
