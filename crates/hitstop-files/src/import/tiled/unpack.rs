//! The tiles of a layer, in any encoding, as plain base64 of exactly the size that the layer states.
//!
//! `tiled` would unpack without a bound, and index past the end of a layer that is too short.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::xml::Element;
use crate::import::budget::Budget;
use crate::{Error, Place, limits};

/// The side of the blocks in which `tiled` keeps an infinite layer.
const BLOCK: i64 = 16;

pub(super) fn unpack_layer(
    layer: &mut Element,
    infinite: bool,
    tiles: &mut Budget,
    place: &Place,
) -> Result<(), Error> {
    let size = [layer.number::<u32>("width", place)?, layer.number("height", place)?];
    let mut all_data = layer.children.iter_mut().filter(|child| child.name == "data");
    let (Some(data), None) = (all_data.next(), all_data.next()) else {
        return Err(Error::new(place.clone(), "a tile layer must have one `data`"));
    };
    let attributes = std::mem::take(&mut data.attributes);
    let format = ["encoding", "compression"].map(|key| attributes.get(key).map_or("", String::as_str));
    data.set("encoding", "base64");
    if !infinite {
        tiles.spend(u64::from(size[0]) * u64::from(size[1]), place)?;
        return unpack(data, size, format, place);
    }
    for chunk in &mut data.children {
        let size = [chunk.number::<u32>("width", place)?, chunk.number("height", place)?];
        let at = [chunk.number::<i32>("x", place)?, chunk.number("y", place)?].map(i64::from);
        if at.iter().any(|part| part.abs() > limits::MAGNITUDE as i64) {
            return Err(Error::new(
                place.clone(),
                format!("a chunk lies past the limit of {}", limits::MAGNITUDE),
            ));
        }
        let [width, height] = [0, 1].map(|axis| {
            (at[axis].rem_euclid(BLOCK) as u64 + u64::from(size[axis].max(1))).next_multiple_of(BLOCK as u64)
        });
        tiles.spend(width.saturating_mul(height), place)?;
        unpack(chunk, size, format, place)?;
    }
    Ok(())
}

fn unpack(
    element: &mut Element,
    [width, height]: [u32; 2],
    format: [&str; 2],
    place: &Place,
) -> Result<(), Error> {
    let length = 4 * u64::from(width) * u64::from(height);
    let bytes = decode(element, format, length + 1)
        .map_err(|cause| Error::new(place.clone(), format!("its tiles cannot be read: {cause}")))?;
    if bytes.len() as u64 != length || length == 0 {
        let found = if bytes.len() as u64 > length { "more".into() } else { (bytes.len() / 4).to_string() };
        return Err(Error::new(
            place.clone(),
            format!("it should have {width} by {height} tiles, but has {found}"),
        ));
    }
    element.children.clear();
    element.text = BASE64_STANDARD.encode(bytes);
    Ok(())
}

/// Four bytes for each tile. No more than `most` are unpacked.
fn decode(element: &Element, format: [&str; 2], most: u64) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let from_numbers = |numbers: &mut dyn Iterator<Item = &str>| {
        let mut bytes = Vec::new();
        for number in numbers.map(str::trim) {
            let tile: u32 =
                number.parse().map_err(|_| format!("`{number:.20}` is not the number of a tile"))?;
            bytes.extend(tile.to_le_bytes());
        }
        Ok(bytes)
    };
    let packed = match format[0] {
        "" => return from_numbers(&mut element.children.iter().map(|tile| tile.get("gid").unwrap_or("0"))),
        "csv" => return from_numbers(&mut element.text.split_terminator(',')),
        "base64" => BASE64_STANDARD.decode(element.text.split_whitespace().collect::<String>())?,
        other => return Err(format!("`{other}` is not one of Tiled's encodings").into()),
    };
    let reader: Box<dyn Read> = match format[1] {
        "" => return Ok(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed.as_slice())),
        "gzip" => Box::new(GzDecoder::new(packed.as_slice())),
        "zstd" => Box::new(StreamingDecoder::new(packed.as_slice())?),
        other => return Err(format!("`{other}` is not one of Tiled's compressions").into()),
    };
    let mut bytes = Vec::new();
    reader.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
