//! The run-length and LZ codings of `.sff` files. Each gives palette indexes, and stops at the end of its input or
//! once it has `count`.

use std::iter::repeat_n;

type Bytes<'a> = std::iter::Copied<std::slice::Iter<'a, u8>>;

fn unpack(
    data: &[u8],
    count: usize,
    mut packet: impl FnMut(&mut Bytes<'_>, &mut Vec<u8>) -> Option<()>,
) -> Vec<u8> {
    let (mut bytes, mut pixels) = (data.iter().copied(), Vec::new());
    while pixels.len() < count && packet(&mut bytes, &mut pixels).is_some() {}
    pixels.truncate(count);
    pixels
}

/// A byte whose top two bits are `mark` repeats the next one as often as its other six say.
fn runs(data: &[u8], count: usize, mark: u8) -> Vec<u8> {
    unpack(data, count, |bytes, pixels| {
        let byte = bytes.next()?;
        pixels.extend(if byte >> 6 == mark {
            repeat_n(bytes.next()?, (byte & 0x3F).into())
        } else {
            repeat_n(byte, 1)
        });
        Some(())
    })
}

pub(super) fn pcx(data: &[u8], count: usize) -> Vec<u8> {
    runs(data, count, 0b11)
}

pub(super) fn rle8(data: &[u8], count: usize) -> Vec<u8> {
    runs(data, count, 0b01)
}

/// A long run, and then up to 127 short ones, each with 3 bits of length and 5 of colour. Lengths count from 1.
pub(super) fn rle5(data: &[u8], count: usize) -> Vec<u8> {
    unpack(data, count, |bytes, pixels| {
        let (length, rest) = (bytes.next()?, bytes.next()?);
        let color = if rest >> 7 == 1 { bytes.next()? } else { 0 };
        pixels.extend(repeat_n(color, usize::from(length) + 1));
        bytes
            .take((rest & 0x7F).into())
            .for_each(|run| pixels.extend(repeat_n(run & 0x1F, usize::from(run >> 5) + 1)));
        Some(())
    })
}

/// Each bit of a control byte says whether a packet is a run, or a copy of earlier pixels.
pub(super) fn lz5(data: &[u8], count: usize) -> Vec<u8> {
    // Short copies leave two bits spare, and every fourth takes those in place of its own second byte.
    let (mut spare, mut short_copies) = (0_u8, 0_u8);
    unpack(data, count, |bytes, pixels| {
        let control = bytes.next()?;
        for bit in 0..8 {
            let first = bytes.next()?;
            if control >> bit & 1 == 0 {
                let length =
                    if first >> 5 == 0 { usize::from(bytes.next()?) + 8 } else { (first >> 5).into() };
                pixels.extend(repeat_n(first & 0x1F, length));
                continue;
            }
            let (back, length) = match usize::from(first & 0x3F) {
                0 => (usize::from(first) << 2 | usize::from(bytes.next()?), usize::from(bytes.next()?) + 3),
                length => {
                    (spare, short_copies) = (spare << 2 | first >> 6, (short_copies + 1) % 4);
                    (usize::from(if short_copies == 0 { spare } else { bytes.next()? }), length + 1)
                }
            };
            let start = pixels.len().checked_sub(back + 1)?;
            (start..start + length).for_each(|at| pixels.push(pixels[at]));
        }
        Some(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_unpacked() {
        assert_eq!(pcx(&[0x45, 0xC3, 7, 1], 9), [0x45, 7, 7, 7, 1]);
        assert_eq!(rle8(&[0xC5, 0x43, 7, 1], 3), [0xC5, 7, 7]);
        assert_eq!(rle5(&[1, 0x81, 40, 0x23, 0, 0], 9), [40, 40, 3, 3, 0]);
    }

    #[test]
    fn the_fourth_short_copy_takes_its_distance_from_the_spare_bits() {
        let runs = [0x21, 0x22, 0x23];
        let copies = [0x01, 2, 0x01, 0, 0x01, 0, 0x82, 0x00, 1, 0];
        let pixels = lz5(&[&[0b1111_1000][..], &runs, &copies].concat(), 99);
        assert_eq!(pixels, [1, 2, 3, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]);
        let farther = [0x01, 0, 0x01, 0, 0x81, 0, 0x01];
        assert_eq!(lz5(&[&[0b0111_1000][..], &runs, &farther].concat(), 99)[9..], [1, 2]);
    }
}
