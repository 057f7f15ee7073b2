//! SVG, with no script. A viewer that does not animate shows the first frame. Text is escaped and stays
//! text: it is fitted to the layout's grid in whichever monospaced font the viewer has.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use hitstop_tools::sprite;
use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

use super::Frames;
use crate::render::compose::Film;
use crate::render::picture::{COLUMN, Mark, Picture};
use crate::render::theme::{Color, PAGE};

/// From the top of a line of text.
const BASELINE: f32 = 12.0;

/// The number of each image that has been written, by its address.
type Images = HashMap<*const sprite::Picture, usize>;

pub(super) fn write(film: &Film<'_>, frames: Frames<'_>, out: &mut dyn Write) -> io::Result<()> {
    let ([width, height], duration) = (film.size, film.duration());
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
    write!(out, r#"viewBox="0 0 {width} {height}" font-family="monospace" font-size="11.6" "#)?;
    writeln!(out, r#"stroke-linejoin="round" xml:space="preserve">"#)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(PAGE))?;
    let mut images = Images::new();
    write_marks(&film.backdrop, &mut images, out)?;
    for frame in frames {
        writeln!(out, r#"<g display="{}">"#, if frame.shown.start == 0 { "inline" } else { "none" })?;
        if film.len() > 1 {
            let [start, end] =
                [frame.shown.start, frame.shown.end].map(|time| f64::from(time) / f64::from(duration));
            write!(
                out,
                r#"<animate attributeName="display" values="none;inline;none" calcMode="discrete" "#
            )?;
            writeln!(
                out,
                r#"keyTimes="0;{start:.7};{end:.7}" dur="{duration}ms" repeatCount="indefinite"/>"#
            )?;
        }
        write_marks(&frame.picture, &mut images, out)?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

fn write_marks(picture: &Picture, images: &mut Images, out: &mut dyn Write) -> io::Result<()> {
    for mark in &picture.marks {
        match mark {
            Mark::Path { points, color, opacity, stroke } => {
                let brief = |part: f32| (part * 10.0).round() / 10.0;
                let points: Vec<_> =
                    points.iter().map(|&[x, y]| format!("{},{}", brief(x), brief(y))).collect();
                write!(out, r#"<polygon points="{}" fill="{}""#, points.join(" "), hex(*color))?;
                if *opacity < 1.0 {
                    write!(out, r#" fill-opacity="{opacity}""#)?;
                }
                if *stroke > 0.0 {
                    write!(out, r#" stroke="{}" stroke-width="{stroke}""#, hex(*color))?;
                }
                writeln!(out, "/>")?;
            }
            Mark::Image { pixels, area, clip, is_mirrored } => {
                let number = define_image(pixels, images, out)?;
                let ([left, top], [width, height]) = (clip.min, [0, 1].map(|axis| clip.size(axis)));
                let [across, down] = [0, 1].map(|axis| area.size(axis) / pixels.size[axis] as f32);
                let (x, across) = if *is_mirrored { (area.max[0], -across) } else { (area.min[0], across) };
                let (x, y) = (x - left, area.min[1] - top);
                write!(out, r#"<svg x="{left}" y="{top}" width="{width}" height="{height}">"#)?;
                writeln!(
                    out,
                    r##"<use href="#p{number}" transform="matrix({across} 0 0 {down} {x} {y})"/></svg>"##
                )?;
            }
            Mark::Text { at: [x, y], text, color } => {
                let (y, length, color) = (y + BASELINE, text.width() as f32 * COLUMN, hex(*color));
                writeln!(
                    out,
                    r#"<text x="{x}" y="{y}" textLength="{length}" fill="{color}">{}</text>"#,
                    escape(text)
                )?;
            }
        }
    }
    Ok(())
}

/// Writes an image's pixels, unless they have been written, and gives its number.
fn define_image(image: &Arc<sprite::Picture>, images: &mut Images, out: &mut dyn Write) -> io::Result<usize> {
    let count = images.len();
    let number = *images.entry(Arc::as_ptr(image)).or_insert(count);
    if number == count {
        let ([width, height], mut png) = (image.size, Vec::new());
        let mut encoder = png::Encoder::new(&mut png, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(image.rgba.as_flattened())?;
        write!(
            out,
            r#"<defs><image id="p{number}" width="{width}" height="{height}" style="image-rendering:pixelated" "#
        )?;
        writeln!(out, r#"href="data:image/png;base64,{}"/></defs>"#, BASE64_STANDARD.encode(png))?;
    }
    Ok(number)
}

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}
