//! Marks as pixels. The font is built in, and a character outside its Latin letters is drawn as U+FFFD.

use hitstop_tools::sprite;
use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster};
use tiny_skia::{LineJoin, Paint, PathBuilder, Pixmap, PremultipliedColorU8, Stroke, Transform};
use unicode_width::UnicodeWidthChar;

use crate::render::compose::Film;
use crate::render::picture::{Area, COLUMN, Mark, Picture, Point};
use crate::render::theme::{Color, PAGE};

/// Draws frames in turn, and gives what each changes.
pub(super) struct Screen {
    backdrop: Pixmap,
    shown: Option<Pixmap>,
}

/// The least rectangle that holds all that has changed, and at least one pixel.
pub(super) struct Patch {
    pub(super) corner: [u16; 2],
    pub(super) size: [u16; 2],
    /// Row by row, each with whether it has changed.
    pub(super) pixels: Vec<(Color, bool)>,
}

impl Screen {
    pub(super) fn new(film: &Film<'_>) -> Self {
        let mut backdrop = Pixmap::new(film.size[0].into(), film.size[1].into()).expect("a page has a size");
        backdrop.fill(tiny_skia::Color::from_rgba8(PAGE[0], PAGE[1], PAGE[2], u8::MAX));
        draw(&film.backdrop, &mut backdrop);
        Self { backdrop, shown: None }
    }

    pub(super) fn show(&mut self, picture: &Picture) -> Patch {
        let mut now = self.backdrop.clone();
        draw(picture, &mut now);
        let stride = 4 * now.width() as usize;
        let before = |y: usize| self.shown.as_ref().map(|shown| &shown.data()[y * stride..][..stride]);
        let rows: Vec<_> = now.data().chunks(stride).enumerate().map(|(y, row)| (row, before(y))).collect();
        let differs = |(row, before): (&[u8], Option<&[u8]>), x: usize| {
            before.is_none_or(|before| before[4 * x..4 * x + 3] != row[4 * x..4 * x + 3])
        };

        let changed: Vec<_> = (0..rows.len()).filter(|&y| Some(rows[y].0) != rows[y].1).collect();
        let has_changed = |&x: &usize| changed.iter().any(|&y| differs(rows[y], x));
        let (top, bottom) = (changed.first().map_or(0, |&y| y), changed.last().map_or(0, |&y| y));
        let left = (0..stride / 4).find(has_changed).unwrap_or(0);
        let right = (left..stride / 4).rfind(has_changed).unwrap_or(0);

        let mut pixels = Vec::with_capacity((right - left + 1) * (bottom - top + 1));
        for &(row, before) in &rows[top..=bottom] {
            for x in left..right + 1 {
                pixels.push(([row[4 * x], row[4 * x + 1], row[4 * x + 2]], differs((row, before), x)));
            }
        }
        self.shown = Some(now);
        let size = [right - left + 1, bottom - top + 1].map(|side| side as u16);
        Patch { corner: [left as u16, top as u16], size, pixels }
    }
}

fn draw(picture: &Picture, pixmap: &mut Pixmap) {
    for mark in &picture.marks {
        match mark {
            Mark::Path { points, color, opacity, stroke } => {
                draw_path(points, *color, *opacity, *stroke, pixmap)
            }
            Mark::Text { at, text, color } => draw_text(*at, text, *color, pixmap),
            Mark::Image { pixels, area, clip, is_mirrored } => {
                draw_image(pixels, *area, *clip, *is_mirrored, pixmap)
            }
        }
    }
}

fn draw_path(points: &[Point], [red, green, blue]: Color, opacity: f32, width: f32, pixmap: &mut Pixmap) {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    path.close();
    let Some(path) = path.finish() else { return };
    let mut paint = Paint::default();
    if opacity > 0.0 {
        paint.set_color_rgba8(red, green, blue, (opacity * 255.0).round() as u8);
        pixmap.fill_path(&path, &paint, tiny_skia::FillRule::Winding, Transform::identity(), None);
    }
    if width > 0.0 {
        paint.set_color_rgba8(red, green, blue, u8::MAX);
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }
}

fn draw_text(at: Point, text: &str, color: Color, pixmap: &mut Pixmap) {
    let ([mut left, top], width) = (at.map(|part| part as usize), pixmap.width() as usize);
    let glyph = |symbol| get_raster(symbol, FontWeight::Regular, RasterHeight::Size16);
    for symbol in text.chars() {
        let Some(columns @ 1..) = symbol.width() else { continue };
        let Some(glyph) = glyph(symbol).or_else(|| glyph(char::REPLACEMENT_CHARACTER)) else { continue };
        for (row, covers) in pixmap.pixels_mut().chunks_mut(width).skip(top).zip(glyph.rows()) {
            for (pixel, &cover) in row.iter_mut().skip(left).zip(covers) {
                blend(pixel, color, cover);
            }
        }
        left += columns * COLUMN as usize;
    }
}

/// Each pixel takes the nearest of the image's, which keeps pixel art sharp.
fn draw_image(image: &sprite::Picture, area: Area, clip: Area, is_mirrored: bool, pixmap: &mut Pixmap) {
    let (width, ends) = (pixmap.width() as usize, [pixmap.width(), pixmap.height()]);
    let span = |axis: usize| {
        let [first, last] = [area.min[axis].max(clip.min[axis]), area.max[axis].min(clip.max[axis])];
        (first.round() as u32..ends[axis].min(last.round() as u32)).map(move |at| {
            let share = (at as f32 + 0.5 - area.min[axis]) / area.size(axis);
            let share = if axis == 0 && is_mirrored { 1.0 - share } else { share };
            (at as usize, ((share * image.size[axis] as f32) as u32).min(image.size[axis] - 1) as usize)
        })
    };
    for (y, row) in span(1) {
        for (x, column) in span(0) {
            let [color @ .., alpha] = image.rgba[row * image.size[0] as usize + column];
            blend(&mut pixmap.pixels_mut()[y * width + x], color, alpha);
        }
    }
}

fn blend(pixel: &mut PremultipliedColorU8, color: Color, cover: u8) {
    let mix = |under: u8, over: u8| {
        ((u16::from(under) * u16::from(u8::MAX - cover) + u16::from(over) * u16::from(cover)) / 255) as u8
    };
    let mixed = [mix(pixel.red(), color[0]), mix(pixel.green(), color[1]), mix(pixel.blue(), color[2])];
    *pixel = PremultipliedColorU8::from_rgba(mixed[0], mixed[1], mixed[2], u8::MAX).unwrap_or(*pixel);
}
