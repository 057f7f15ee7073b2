//! The bounds of what is drawn in a cel. It is unpacked a row at a time, up to its stated size.

use std::io::Read;

use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::header::Header;
use aseprite_loader::binary::image::Image;
use flate2::bufread::ZlibDecoder;
use indexmap::IndexMap;

use super::Bounds;
use crate::import::budget::Budget;
use crate::{Error, Place, limits};

pub(super) struct Pixels {
    depth: ColorDepth,
    transparent_index: u8,
    split_colors: bool,
    pub(super) budget: Budget,
}

impl Pixels {
    pub(super) fn new(header: &Header, split_colors: bool) -> Self {
        let budget = Budget::new("pixels on layers with a role", limits::PIXELS);
        Self { depth: header.color_depth, transparent_index: header.transparent_index, split_colors, budget }
    }

    /// One box, or one for each colour, in the order in which they first appear. None if it is empty.
    pub(super) fn bounds(
        &mut self,
        image: &Image<'_>,
        at: [i64; 2],
        place: &Place,
    ) -> Result<Vec<Bounds>, Error> {
        let size = self.depth.pixel_size().ok_or_else(|| {
            Error::new(
                place.clone(),
                format!("{} bits is not one of Aseprite's colour depths", self.depth.bpp()),
            )
        })?;
        self.budget.spend(u64::from(image.width.max(1)) * u64::from(image.height), place)?;
        let mut reader: Box<dyn Read> =
            if image.compressed { Box::new(ZlibDecoder::new(image.data)) } else { Box::new(image.data) };
        let mut row = vec![0; usize::from(image.width) * size];
        let mut boxes = IndexMap::<[u8; 3], Bounds>::new();
        for y in (at[1]..).take(image.height.into()) {
            reader
                .read_exact(&mut row)
                .map_err(|_| Error::new(place.clone(), "the cel's pixels are damaged"))?;
            let mut colors = row.chunks_exact(size).map(|pixel| self.color(pixel)).peekable();
            let mut x = at[0];
            while let Some(color) = colors.next() {
                let start = x;
                x += 1;
                while colors.next_if_eq(&color).is_some() {
                    x += 1;
                }
                if let Some(color) = color {
                    let [left, _, right, bottom] = boxes.entry(color).or_insert([start, y, x, y]);
                    (*left, *right, *bottom) = (start.min(*left), x.max(*right), y + 1);
                }
            }
            Budget::new("colours in one cel", limits::BOXES).spend(boxes.len() as u64, place)?;
        }
        Ok(boxes.into_values().collect())
    }

    /// Which box a pixel belongs to, unless it is transparent.
    fn color(&self, pixel: &[u8]) -> Option<[u8; 3]> {
        let color = match *pixel {
            [red, green, blue, 1..=255] => [red, green, blue],
            [gray, 1..=255] => [gray; 3],
            [index] if index != self.transparent_index => [index; 3],
            _ => return None,
        };
        Some(if self.split_colors { color } else { [0; 3] })
    }
}
