//! PNG. An animation is an APNG, which a viewer that knows only PNG shows as its first frame.

use std::io::Write;

use png::{ColorType, Encoder, EncodingError};

use super::Frames;
use super::raster::{Patch, Screen};
use crate::render::compose::Film;

pub(super) fn write(film: &Film<'_>, frames: Frames<'_>, out: &mut dyn Write) -> Result<(), EncodingError> {
    let mut encoder = Encoder::new(out, film.size[0].into(), film.size[1].into());
    encoder.set_color(ColorType::Rgb);
    if film.len() > 1 {
        encoder.set_animated(film.len() as u32, 0)?;
    }
    let (mut writer, mut screen) = (encoder.write_header()?, Screen::new(film));
    for frame in frames {
        let Patch { corner, size, pixels } = screen.show(&frame.picture);
        if film.len() > 1 {
            // Each call is checked against the other's last value.
            writer.reset_frame_position()?;
            writer.set_frame_dimension(size[0].into(), size[1].into())?;
            writer.set_frame_position(corner[0].into(), corner[1].into())?;
            writer.set_frame_delay(frame.shown.len() as u16, 1000)?;
        }
        let colors: Vec<_> = pixels.into_iter().map(|(color, _)| color).collect();
        writer.write_image_data(colors.as_flattened())?;
    }
    writer.finish()
}
