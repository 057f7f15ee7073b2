//! Pixels, and the limits on them.

use std::error::Error;
use std::io::Cursor;

use png::{ColorType, Transformations};

/// The longest side of a picture, which every graphics card takes as a texture.
const LONGEST_SIDE: u32 = 2048;
/// Pixels in all the pictures of a sprite, and in the image that they are cut from.
const MOST_PIXELS: u64 = 1 << 27;
const MOST_PICTURES: u32 = 1 << 16;

/// Why a sprite cannot be read.
pub(super) type Trouble = Box<dyn Error>;

/// One frame of a sprite.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// Its width and height.
    pub size: [u32; 2],
    /// Row by row from the top, with alpha not multiplied in.
    pub rgba: Vec<[u8; 4]>,
    /// From the actor's position to its top left corner, in pixels right and down.
    pub offset: [f32; 2],
}

impl Picture {
    pub(super) fn clear(size: [u32; 2]) -> Self {
        Self { size, rgba: vec![[0; 4]; size[0] as usize * size[1] as usize], offset: [0.; 2] }
    }

    pub(super) fn from_png(bytes: &[u8]) -> Result<Self, Trouble> {
        let (size, color, samples) = read_png(bytes, Transformations::ALPHA | Transformations::STRIP_16)?;
        let rgba = match color {
            ColorType::Rgba => samples.as_chunks().0.to_vec(),
            _ => samples.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect(),
        };
        Ok(Self { size, rgba, offset: [0.; 2] })
    }

    /// The part of a rectangle that lies within it.
    pub(super) fn cut(&self, corner: [u32; 2], size: [u32; 2]) -> Self {
        let size = [0, 1].map(|axis| size[axis].min(self.size[axis].saturating_sub(corner[axis])));
        let rows = self.rows().skip(corner[1] as usize).take(size[1] as usize);
        let rgba = rows
            .flat_map(|row| row.get(corner[0] as usize..).unwrap_or_default().iter().take(size[0] as usize))
            .copied()
            .collect();
        Self { size, rgba, offset: self.offset }
    }

    /// Draws another over it.
    pub(super) fn overlay(&mut self, other: &Self, [left, top]: [i32; 2]) {
        let [width, height] = self.size.map(|side| side as i32);
        for (y, row) in (top..).zip(other.rows()).filter(|(y, _)| (0..height).contains(y)) {
            for (x, over) in (left..).zip(row).filter(|(x, over)| (0..width).contains(x) && over[3] > 0) {
                let under = &mut self.rgba[(y * width + x) as usize];
                let shares = [u32::from(over[3]), u32::from(under[3]) * u32::from(!over[3]) / 255];
                let alpha = shares[0] + shares[1];
                let mix = |part: usize| {
                    ((u32::from(over[part]) * shares[0] + u32::from(under[part]) * shares[1]) / alpha) as u8
                };
                *under = [mix(0), mix(1), mix(2), alpha as u8];
            }
        }
    }

    /// Without its clear margins, and with its offset counted from `origin`.
    pub(super) fn trimmed(self, origin: [f32; 2]) -> Self {
        let (mut low, mut high) = ([u32::MAX; 2], [0; 2]);
        for (y, row) in (0..).zip(self.rows()) {
            let is_seen = |pixel: &[u8; 4]| pixel[3] > 0;
            if let Some((first, last)) = row.iter().position(is_seen).zip(row.iter().rposition(is_seen)) {
                (low, high) =
                    ([low[0].min(first as u32), low[1].min(y)], [high[0].max(last as u32 + 1), y + 1]);
            }
        }
        let offset = [0, 1].map(|axis| self.offset[axis] + low[axis] as f32 - origin[axis]);
        if high == [0; 2] {
            Self::default()
        } else {
            Self { offset, ..self.cut(low, [high[0] - low[0], high[1] - low[1]]) }
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[[u8; 4]]> {
        self.rgba.chunks(self.size[0].max(1) as usize)
    }
}

/// The size of a PNG, and the kind and the bytes of its pixels after these transformations.
pub(super) fn read_png(
    bytes: &[u8],
    transformations: Transformations,
) -> Result<([u32; 2], ColorType, Vec<u8>), Trouble> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(transformations);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    let length =
        reader.output_buffer_size().filter(|_| u64::from(width) * u64::from(height) <= MOST_PIXELS / 2);
    let mut samples = vec![0; length.ok_or(format!("an image of {width} by {height} is too large"))?];
    let frame = reader.next_frame(&mut samples)?;
    samples.truncate(frame.buffer_size());
    Ok(([frame.width, frame.height], frame.color_type, samples))
}

/// Counts pictures and their pixels against the limits.
#[derive(Default)]
pub(super) struct Budget {
    pictures: u32,
    pixels: u64,
}

impl Budget {
    pub(super) fn add_picture(&mut self, size: [u32; 2]) -> Result<(), Trouble> {
        self.pictures += 1;
        if self.pictures > MOST_PICTURES {
            return Err(format!("it has more than the limit of {MOST_PICTURES} pictures").into());
        }
        self.add_layer(size)
    }

    pub(super) fn add_layer(&mut self, [width, height]: [u32; 2]) -> Result<(), Trouble> {
        if width.max(height) > LONGEST_SIDE {
            return Err(format!(
                "a picture of {width} by {height} is larger than the limit of {LONGEST_SIDE} a side"
            )
            .into());
        }
        self.add_work(u64::from(width * height))
    }

    /// Counts this much as pixels.
    pub(super) fn add_work(&mut self, pixels: u64) -> Result<(), Trouble> {
        self.pixels += pixels;
        if self.pixels > MOST_PIXELS {
            Err(format!("it has more than the limit of {MOST_PIXELS} pixels").into())
        } else {
            Ok(())
        }
    }
}
