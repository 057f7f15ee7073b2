//! Pixels from an Aseprite file, from the JSON exported with a sheet, or from a PNG cut into cells.

use std::collections::BTreeSet;
use std::path::Path;

use aseprite_loader::binary::chunks::layer::LayerFlags;
use aseprite_loader::loader::AsepriteFile;
use hitstop_files::SpriteSource;
use serde_json::Value as Json;

use super::picture::{Budget, Picture, Trouble};
use super::{Read, sff};

/// The pictures, and the origin of a sprite that names none.
type Decoded = Result<(Vec<Picture>, [f32; 2]), Trouble>;

pub(super) fn file(SpriteSource { file, entry, box_names, .. }: &SpriteSource, read: Read<'_>) -> Decoded {
    let bytes = read(file)?;
    match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "ase" | "aseprite" => aseprite(&bytes, box_names),
        "json" => packed(&bytes, file, read),
        "sff" => Ok((sff::pictures(&bytes, &entry.elements)?, [0.; 2])),
        _ => grid(&bytes, entry.cell),
    }
}

fn bottom_centre([width, height]: [u32; 2]) -> [f32; 2] {
    [width as f32 / 2., height as f32]
}

/// Cells are numbered along each row in turn. Without a size, the whole image is one.
fn grid(png: &[u8], cell: Option<[u32; 2]>) -> Decoded {
    let (image, mut budget) = (Picture::from_png(png)?, Budget::default());
    let size @ [width, height] = cell.unwrap_or(image.size);
    let [columns, rows] = [0, 1].map(|axis| image.size[axis] / size[axis].max(1));
    if columns == 0 || rows == 0 {
        return Err(format!(
            "`cell` is larger than the image, which is {} by {}",
            image.size[0], image.size[1]
        )
        .into());
    }
    let corners = (0..rows).flat_map(|row| (0..columns).map(move |column| [column * width, row * height]));
    let pictures = corners.map(|corner| budget.add_picture(size).map(|()| image.cut(corner, size)));
    Ok((pictures.collect::<Result<_, _>>()?, bottom_centre(size)))
}

fn packed(json: &[u8], path: &Path, read: Read<'_>) -> Decoded {
    let sheet: Json = serde_json::from_str(str::from_utf8(json)?.trim_start_matches('\u{feff}'))?;
    let png = path
        .with_file_name(sheet["meta"]["image"].as_str().ok_or("`meta.image` is missing")?.replace('\\', "/"));
    let image = Picture::from_png(&read(&png).map_err(|cause| format!("{}: {cause}", png.display()))?)?;
    let frames: Vec<_> = match &sheet["frames"] {
        Json::Object(frames) => frames.values().collect(),
        other => other.as_array().into_iter().flatten().collect(),
    };
    let (number, mut budget) = (|json: &Json| json.as_f64().unwrap_or(0.) as u32, Budget::default());
    let size = ["w", "h"].map(|side| frames.first().map_or(0, |frame| number(&frame["sourceSize"][side])));
    let cut = |frame: &&Json| {
        let [x, y, width, height] = ["x", "y", "w", "h"].map(|part| number(&frame["frame"][part]));
        let offset = ["x", "y"].map(|part| number(&frame["spriteSourceSize"][part]) as f32);
        budget.add_picture([width, height]).map(|()| Picture { offset, ..image.cut([x, y], [width, height]) })
    };
    Ok((frames.iter().map(cut).collect::<Result<_, _>>()?, bottom_centre(size)))
}

fn aseprite(bytes: &[u8], boxes: &BTreeSet<String>) -> Decoded {
    let (sprite, mut budget) = (AsepriteFile::load(bytes)?, Budget::default());
    let size = <[u16; 2]>::from(sprite.size()).map(u32::from);

    // A layer shows only if each group around it does.
    let mut around = Vec::new();
    let mut opacities = Vec::new();
    for layer in &sprite.file.layers {
        around.truncate(layer.child_level.into());
        around.push(layer.flags.contains(LayerFlags::VISIBLE) && !boxes.contains(layer.name));
        opacities.push(around.iter().all(|&shows| shows).then_some(u16::from(layer.opacity)));
    }
    let mut pictures = Vec::new();
    for frame in sprite.frames() {
        budget.add_picture(size)?;
        let mut picture = Picture::clear(size);
        for cel in &frame.cels {
            let Some(&Some(opacity)) = opacities.get(cel.layer_index) else { continue };
            let size = <[u16; 2]>::from(cel.size).map(u32::from);
            budget.add_layer(size)?;
            let mut layer = Picture::clear(size);
            sprite.load_image(cel.image_index, layer.rgba.as_flattened_mut())?;
            layer.rgba.iter_mut().for_each(|pixel| pixel[3] = (u16::from(pixel[3]) * opacity / 255) as u8);
            picture.overlay(&layer, [cel.origin.0.into(), cel.origin.1.into()]);
        }
        pictures.push(picture);
    }
    Ok((pictures, bottom_centre(size)))
}
