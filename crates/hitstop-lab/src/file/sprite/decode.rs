//! Pixels from an Aseprite file, from the JSON exported with a sheet, or from a PNG cut into cells.

use std::error::Error;
use std::path::Path;

use aseprite_loader::binary::chunks::layer::LayerFlags;
use aseprite_loader::loader::AsepriteFile;
use hitstop_files::MAX_FILE_BYTES;
use image::{ImageFormat, RgbaImage, imageops};
use serde_json::Value as Json;

use super::Picture;
use crate::file::disk;

/// The longest side of a picture, which every graphics card takes as a texture.
const LONGEST_SIDE: u32 = 2048;
/// Pixels in all the pictures of a sprite.
const MOST_PIXELS: u64 = 1 << 27;
const MOST_PICTURES: u64 = 1 << 16;

/// The pictures, and the size of the canvas that they are drawn on.
type Decoded = Result<(Vec<Picture>, [u32; 2]), Box<dyn Error>>;

/// Layers named in `boxes` are drawings of boxes, and are left out.
pub(super) fn file(path: &Path, cell: Option<[u32; 2]>, boxes: &[&str]) -> Decoded {
    let bytes = read(path)?;
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "ase" | "aseprite" => aseprite(&bytes, boxes),
        "json" => packed(&bytes, path),
        _ => grid(&bytes, cell),
    }
}

/// Cells are numbered along each row in turn. Without a size, the whole image is one.
pub(super) fn grid(png: &[u8], cell: Option<[u32; 2]>) -> Decoded {
    let image = image::load_from_memory_with_format(png, ImageFormat::Png)?.into_rgba8();
    let [width, height] = cell.unwrap_or(image.dimensions().into());
    let [columns, rows] = [image.width() / width.max(1), image.height() / height.max(1)];
    if columns == 0 || rows == 0 {
        return Err(format!(
            "`cell` is larger than the image, which is {} by {}",
            image.width(),
            image.height()
        )
        .into());
    }
    allow([width, height], u64::from(columns) * u64::from(rows))?;
    let corners = (0..rows).flat_map(|row| (0..columns).map(move |column| (column * width, row * height)));
    let cut = |(x, y)| Picture {
        pixels: imageops::crop_imm(&image, x, y, width, height).to_image(),
        offset: [0.; 2],
    };
    Ok((corners.map(cut).collect(), [width, height]))
}

fn packed(json: &[u8], path: &Path) -> Decoded {
    let sheet: Json = serde_json::from_str(str::from_utf8(json)?.trim_start_matches('\u{feff}'))?;
    let png = disk::resolve(path, sheet["meta"]["image"].as_str().ok_or("`meta.image` is missing")?);
    let png = read(&png).map_err(|cause| format!("{}: {cause}", png.display()))?;
    let image = image::load_from_memory_with_format(&png, ImageFormat::Png)?.into_rgba8();
    let frames: Vec<_> = match &sheet["frames"] {
        Json::Object(frames) => frames.values().collect(),
        other => other.as_array().into_iter().flatten().collect(),
    };
    let number = |json: &Json| json.as_f64().unwrap_or(0.) as u32;
    let size = ["w", "h"].map(|side| frames.first().map_or(0, |frame| number(&frame["sourceSize"][side])));
    let cut = |frame: &&Json| -> Result<_, Box<dyn Error>> {
        let [x, y, width, height] = ["x", "y", "w", "h"].map(|part| number(&frame["frame"][part]));
        allow([width, height], frames.len() as u64)?;
        let offset = ["x", "y"].map(|part| number(&frame["spriteSourceSize"][part]) as f32);
        Ok(Picture { pixels: imageops::crop_imm(&image, x, y, width, height).to_image(), offset })
    };
    Ok((frames.iter().map(cut).collect::<Result<_, _>>()?, size))
}

fn aseprite(bytes: &[u8], boxes: &[&str]) -> Decoded {
    let sprite = AsepriteFile::load(bytes)?;
    let size = <[u16; 2]>::from(sprite.size()).map(u32::from);
    allow(size, sprite.frames().len() as u64)?;

    // A layer shows only if each group around it does.
    let mut around = Vec::new();
    let mut opacities = Vec::new();
    for layer in &sprite.file.layers {
        around.truncate(layer.child_level.into());
        around.push(layer.flags.contains(LayerFlags::VISIBLE) && !boxes.contains(&layer.name));
        opacities.push(around.iter().all(|&shows| shows).then_some(u16::from(layer.opacity)));
    }
    let mut pictures = Vec::new();
    for frame in sprite.frames() {
        let mut pixels = RgbaImage::new(size[0], size[1]);
        for cel in &frame.cels {
            let Some(&Some(opacity)) = opacities.get(cel.layer_index) else { continue };
            let [width, height] = <[u16; 2]>::from(cel.size).map(u32::from);
            allow([width, height], 1)?;
            let mut layer = RgbaImage::new(width, height);
            sprite.load_image(cel.image_index, &mut layer)?;
            layer.pixels_mut().for_each(|pixel| pixel[3] = (u16::from(pixel[3]) * opacity / 255) as u8);
            imageops::overlay(&mut pixels, &layer, cel.origin.0.into(), cel.origin.1.into());
        }
        pictures.push(Picture { pixels, offset: [0.; 2] });
    }
    Ok((pictures, size))
}

fn allow([width, height]: [u32; 2], count: u64) -> Result<(), String> {
    if width.max(height) > LONGEST_SIDE {
        Err(format!("a picture of {width} by {height} is larger than the limit of {LONGEST_SIDE} a side"))
    } else if count > MOST_PICTURES || u64::from(width * height) * count > MOST_PIXELS {
        Err(format!("{count} pictures of {width} by {height} are more than the lab can hold"))
    } else {
        Ok(())
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    if disk::length(path)?.is_none_or(|length| length > MAX_FILE_BYTES) {
        return Err(format!("it is not an ordinary file of at most {} MiB", MAX_FILE_BYTES >> 20).into());
    }
    Ok(disk::read(path)?)
}
