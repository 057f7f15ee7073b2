//! M.U.G.E.N's sprite files, in versions 1 and 2. All numbers are little-endian, and colour 0 of a palette is clear.

mod unpack;

use std::collections::HashMap;

use png::Transformations;

use super::picture::{Budget, Picture, Trouble, read_png};

const SIGNATURE: &[u8] = b"ElecbyteSpr\0";
const CUT_SHORT: &str = "the file is cut short, or points outside itself";

/// One sprite, before its pixels are unpacked.
#[derive(Clone, Copy)]
struct Sprite<'a> {
    /// Its group and image.
    name: [i32; 2],
    /// From its top left.
    axis: [f32; 2],
    size: [u32; 2],
    coding: Coding,
    data: &'a [u8],
    palette: Palette<'a>,
}

#[derive(Clone, Copy)]
enum Coding {
    /// With the bytes in each of its rows.
    Pcx(usize),
    /// A format of version 2.
    Numbered(u8),
}

#[derive(Clone, Copy)]
struct Palette<'a> {
    bytes: &'a [u8],
    /// 3 or 4 bytes for each colour.
    stride: usize,
    has_alpha: bool,
}

/// A picture for each of `elements`, which is empty if the file lacks that sprite. With none, one for each sprite.
pub(super) fn pictures(file: &[u8], elements: &[[i32; 5]]) -> Result<Vec<Picture>, Trouble> {
    let sprites = match file.strip_prefix(SIGNATURE).and_then(|rest| rest.get(3)) {
        Some(1) => version_1(file)?,
        Some(2) => version_2(file)?,
        _ => return Err("it is not an `.sff` file of version 1 or 2".into()),
    };
    let mut budget = Budget::default();
    if elements.is_empty() {
        return sprites.iter().map(|sprite| sprite.picture([0; 3], &mut budget)).collect();
    }
    // Of two with one name, the first counts.
    let by_name: HashMap<_, _> = sprites.iter().rev().map(|sprite| (sprite.name, sprite)).collect();
    let picture = |&[group, image, x, y, flip]: &[i32; 5]| match by_name.get(&[group, image]) {
        Some(sprite) => sprite.picture([x, y, flip], &mut budget),
        None => budget.add_picture([0; 2]).map(|()| Picture::default()),
    };
    elements.iter().map(picture).collect()
}

fn part(file: &[u8], start: usize, length: usize) -> Result<&[u8], Trouble> {
    Ok(file.get(start..).and_then(|rest| rest.get(..length)).ok_or(CUT_SHORT)?)
}

/// The number of 2 bytes at an offset, and that of 4.
fn short(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn long(bytes: &[u8], at: usize) -> usize {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]]) as usize
}

fn name_at(header: &[u8], at: usize) -> [i32; 2] {
    [at, at + 2].map(|at| short(header, at).into())
}

fn axis_at(header: &[u8], at: usize) -> [f32; 2] {
    [at, at + 2].map(|at| short(header, at).cast_signed().into())
}

/// A chain of headers, each followed by a PCX image or by nothing, for a link to an earlier one.
fn version_1(file: &[u8]) -> Result<Vec<Sprite<'_>>, Trouble> {
    const PCX_HEADER: usize = 128;
    let top = part(file, 0, 28)?;
    let (mut sprites, mut at) = (Vec::<Sprite<'_>>::new(), long(top, 24));
    while sprites.len() < long(top, 20) && at < file.len() {
        let header = part(file, at, 32)?;
        let (name, axis) = (name_at(header, 12), axis_at(header, 8));
        // The length may count a palette that is not there, so the next header marks the end.
        let next =
            Some(long(header, 0)).filter(|next| (at + 32..file.len()).contains(next)).unwrap_or(file.len());
        let pcx = &file[at + 32..next];
        at = next;
        if long(header, 4) == 0 {
            let original = sprites
                .get(usize::from(short(header, 16)))
                .ok_or("a sprite links to one that is not before it")?;
            sprites.push(Sprite { name, axis, ..*original });
            continue;
        }
        let own = || Palette { bytes: &pcx[pcx.len().saturating_sub(768)..], stride: 3, has_alpha: false };
        let palette = sprites.last().filter(|_| header[18] != 0).map_or_else(own, |last| last.palette);
        let start = part(pcx, 0, PCX_HEADER)?;
        let size =
            [4, 6].map(|at| (u32::from(short(start, at + 4)) + 1).saturating_sub(short(start, at).into()));
        let coding = Coding::Pcx(short(start, 66).into());
        sprites.push(Sprite { name, axis, size, coding, data: &pcx[PCX_HEADER..], palette });
    }
    Ok(sprites)
}

/// A table of sprites and one of palettes, whose bytes are in two blocks.
fn version_2(file: &[u8]) -> Result<Vec<Sprite<'_>>, Trouble> {
    let top = part(file, 0, 68)?;
    let table = |at: usize, row: usize| {
        Ok::<_, Trouble>(part(file, long(top, at), long(top, at + 4).saturating_mul(row))?.chunks(row))
    };
    let data = |block: usize, offset: usize, length| {
        part(file, long(top, 52 + 8 * block).saturating_add(offset), length)
    };
    let mut palettes = Vec::new();
    for row in table(44, 16)? {
        let linked = palettes.get(usize::from(short(row, 6))).copied().filter(|_| long(row, 12) == 0);
        let own =
            Palette { bytes: data(0, long(row, 8), long(row, 12))?, stride: 4, has_alpha: top[13] != 0 };
        palettes.push(linked.unwrap_or(own));
    }
    let mut sprites = Vec::<Sprite<'_>>::new();
    for row in table(36, 28)? {
        let palette = palettes.get(usize::from(short(row, 24))).copied();
        let own = Sprite {
            name: name_at(row, 0),
            axis: axis_at(row, 8),
            size: [4, 6].map(|at| short(row, at).into()),
            coding: Coding::Numbered(row[14]),
            data: data(usize::from(row[26] & 1), long(row, 16), long(row, 20))?,
            palette: palette.unwrap_or(Palette { bytes: &[], stride: 4, has_alpha: false }),
        };
        let linked = sprites.get(usize::from(short(row, 12))).filter(|_| own.data.is_empty());
        sprites.push(linked.map_or(own, |&Sprite { size, coding, data, .. }| Sprite {
            size,
            coding,
            data,
            ..own
        }));
    }
    Ok(sprites)
}

impl Sprite<'_> {
    /// `flip` has a bit for each axis.
    fn picture(&self, [x, y, flip]: [i32; 3], budget: &mut Budget) -> Result<Picture, Trouble> {
        budget.add_picture(self.size)?;
        budget.add_work(self.data.len() as u64)?;
        let mut picture = self
            .pixels(budget)
            .map_err(|cause| format!("sprite {},{}: {cause}", self.name[0], self.name[1]))?;
        let flips = [flip & 1 != 0, flip & 2 != 0];
        if flips[1] {
            picture.rgba.reverse();
        }
        if flips[0] != flips[1] {
            picture.rgba.chunks_mut(picture.size[0].max(1) as usize).for_each(<[_]>::reverse);
        }
        let to_axis = |axis: usize| {
            if flips[axis] { picture.size[axis] as f32 - self.axis[axis] } else { self.axis[axis] }
        };
        Ok(Picture { offset: [x as f32 - to_axis(0), y as f32 - to_axis(1)], ..picture })
    }

    fn pixels(&self, budget: &mut Budget) -> Result<Picture, Trouble> {
        let [width, height] = self.size.map(|side| side as usize);
        // All but raw pixels start with their unpacked length.
        let (packed, count) = (self.data.get(4..).unwrap_or_default(), width * height);
        let mut indexes = match self.coding {
            Coding::Pcx(row) => {
                budget.add_work((row * height) as u64)?;
                let rows = unpack::pcx(self.data, row * height);
                rows.chunks(row.max(1))
                    .flat_map(|row| row.iter().copied().chain(std::iter::repeat(0)).take(width))
                    .collect()
            }
            Coding::Numbered(0) => self.data.to_vec(),
            Coding::Numbered(2) => unpack::rle8(packed, count),
            Coding::Numbered(3) => unpack::rle5(packed, count),
            Coding::Numbered(4) => unpack::lz5(packed, count),
            Coding::Numbered(10) => {
                let (size, _, indexes) = read_png(packed, Transformations::IDENTITY)?;
                Some(indexes)
                    .filter(|it| size == self.size && it.len() == count)
                    .ok_or("its PNG is not of its size, in 8 bits")?
            }
            Coding::Numbered(11 | 12) => {
                return Ok(Some(Picture::from_png(packed)?)
                    .filter(|it| it.size == self.size)
                    .ok_or("its PNG is not of its size")?);
            }
            Coding::Numbered(other) => return Err(format!("format {other} is not known").into()),
        };
        indexes.resize(count, 0);
        Ok(Picture {
            size: self.size,
            rgba: indexes.into_iter().map(|index| self.palette.color(index)).collect(),
            offset: [0.; 2],
        })
    }
}

impl Palette<'_> {
    fn color(&self, index: u8) -> [u8; 4] {
        match self.bytes.chunks_exact(self.stride).nth(index.into()).filter(|_| index > 0) {
            Some(&[red, green, blue, alpha]) if self.has_alpha => [red, green, blue, alpha],
            Some(&[red, green, blue, ..]) => [red, green, blue, u8::MAX],
            _ => [0; 4],
        }
    }
}

#[cfg(test)]
mod tests;
