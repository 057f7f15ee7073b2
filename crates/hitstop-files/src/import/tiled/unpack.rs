//! The tiles of a layer, in any encoding. No more is unpacked than the layer or the chunk states.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::xml::{Element, integer};
use crate::import::budget::Budget;
use crate::{Error, Place, limits};

/// A column and a row, and the global id of the tile there with its flags.
pub(super) type Cell = ([i32; 2], u32);

type Failure = Box<dyn std::error::Error>;

/// The cells that are not empty, row by row from the top, whatever the order of the file's chunks.
pub(super) fn cells(layer: &Element, tiles: &mut Budget, place: &Place) -> Result<Vec<Cell>, Error> {
    let mut cells = Vec::new();
    let Some(data) = layer.child("data") else { return Ok(cells) };
    let format = ["encoding", "compression"].map(|key| data.get(key).unwrap_or_default());
    let mut add = |block: &Element, content: &Element, [left, top]: [i32; 2]| {
        let [width, height] = [block.whole::<u32>("width", place)?, block.whole("height", place)?];
        let count = u64::from(width) * u64::from(height);
        tiles.spend(count, place)?;
        let ids = decode(content, format, count as usize)
            .map_err(|cause| Error::new(place.clone(), format!("its tiles cannot be read: {cause}")))?;
        if ids.len() as u64 != count {
            let found = if ids.len() as u64 > count { "more".into() } else { ids.len().to_string() };
            let message = format!("it should have {width} by {height} tiles, but has {found}");
            return Err(Error::new(place.clone(), message));
        }
        let filled = (0_u32..).zip(ids).filter(|&(_, id)| id != 0);
        cells.extend(filled.map(|(at, id)| ([left + (at % width) as i32, top + (at / width) as i32], id)));
        Ok(())
    };
    for chunk in data.children_named("chunk") {
        let at = [chunk.whole::<i32>("x", place)?, chunk.whole("y", place)?];
        if at.iter().any(|part| part.unsigned_abs() > limits::MAGNITUDE as u32) {
            let message = format!("a chunk lies past the limit of {}", limits::MAGNITUDE);
            return Err(Error::new(place.clone(), message));
        }
        add(chunk, chunk, at)?;
    }
    // An empty layer of an infinite map has neither chunks nor tiles.
    if !data.text.is_empty() || data.child("tile").is_some() {
        add(layer, data, [0, 0])?;
    }
    cells.sort_by_key(|&([x, y], _)| (y, x));
    Ok(cells)
}

/// The ids of a block that should have `count`. One more shows that it has too many.
fn decode(content: &Element, [encoding, compression]: [&str; 2], count: usize) -> Result<Vec<u32>, Failure> {
    let id = |text: &str| -> Result<u32, Failure> {
        Ok(integer(text).ok_or_else(|| format!("`{:.20}` is not the number of a tile", text.trim()))?)
    };
    let packed = match encoding {
        "" => {
            let listed = content.children_named("tile").map(|tile| id(tile.get("gid").unwrap_or("0")));
            let mut ids = listed.collect::<Result<Vec<_>, _>>()?;
            // In this form alone, Tiled takes the tiles that are not listed to be empty.
            ids.resize(count.max(ids.len()), 0);
            return Ok(ids);
        }
        "csv" => return content.text.split_terminator(',').take(count + 1).map(id).collect(),
        "base64" => {
            let text: String = content.text.split_whitespace().collect();
            BASE64_STANDARD_NO_PAD.decode(text.trim_end_matches('='))?
        }
        other => return Err(format!("`{other}` is not one of Tiled's encodings").into()),
    };
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed.as_slice()),
        "zlib" => Box::new(ZlibDecoder::new(packed.as_slice())),
        "gzip" => Box::new(GzDecoder::new(packed.as_slice())),
        "zstd" => Box::new(StreamingDecoder::new(packed.as_slice())?),
        other => return Err(format!("`{other}` is not one of Tiled's compressions").into()),
    };
    let mut bytes = Vec::new();
    reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes)?;
    Ok(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
}
