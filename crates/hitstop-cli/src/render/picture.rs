//! The drawing model that every format writes: polygons, images and lines of text, in pixels from the top left.
//!
//! Text has no control characters, and is laid out on a fixed grid, so no format has to measure a font.

use std::sync::Arc;

use hitstop_tools::sprite;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::Color;
use crate::terminal::printable;

pub(super) type Point = [f32; 2];

/// The width of a column of text, and the height of a line.
pub(super) const COLUMN: f32 = 7.0;
pub(super) const LINE: f32 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mark {
    /// A closed path. With two points, it is a line.
    Path { points: Vec<Point>, color: Color, opacity: f32, stroke: f32 },
    /// `at` is its top left corner, in whole pixels.
    Text { at: Point, text: String, color: Color },
    /// It fills `area`, and only what is within `clip` is drawn.
    Image { pixels: Arc<sprite::Picture>, area: Area, clip: Area, is_mirrored: bool },
}

/// Marks, in the order in which they are drawn.
#[derive(Clone, Debug, Default)]
pub(super) struct Picture {
    pub(super) marks: Vec<Mark>,
}

impl Picture {
    /// `opacity` is that of the inside, and `stroke` the width of the solid outline. Either may be 0.
    pub(super) fn path(&mut self, points: impl Into<Vec<Point>>, color: Color, opacity: f32, stroke: f32) {
        let points = points.into();
        if points.len() > 1 {
            self.marks.push(Mark::Path { points, color, opacity, stroke });
        }
    }

    pub(super) fn fill(&mut self, area: Area, color: Color) {
        self.path(area.corners(), color, 1.0, 0.0);
    }

    pub(super) fn text(&mut self, at: Point, text: &Text, color: Color) {
        if !text.0.is_empty() {
            self.marks.push(Mark::Text { at: at.map(f32::round), text: text.0.clone(), color });
        }
    }
}

/// One line that is safe to draw.
#[derive(Default)]
pub(super) struct Text(String);

impl Text {
    /// Cut short, with dots, if it is wider than `room` pixels.
    pub(super) fn new(text: &str, room: f32) -> Self {
        let columns = (room / COLUMN) as usize;
        // Marks of no width must not make it endless. XML cannot hold the two characters that are replaced.
        let start: String = text.chars().take(4 * columns + 4).collect();
        let mut text = printable(&start).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
        if text.width() > columns {
            let mut used = 0;
            text.retain(|symbol| {
                used += symbol.width().unwrap_or(0);
                used + 3 <= columns
            });
            text += &"..."[..columns.min(3)];
        }
        Self(text)
    }

    pub(super) fn width(&self) -> f32 {
        self.0.width() as f32 * COLUMN
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Area {
    pub(super) min: Point,
    pub(super) max: Point,
}

impl Area {
    pub(super) fn new([x, y]: Point, [width, height]: Point) -> Self {
        Self { min: [x, y], max: [x + width, y + height] }
    }

    pub(super) fn size(&self, axis: usize) -> f32 {
        self.max[axis] - self.min[axis]
    }

    pub(super) fn middle(&self, axis: usize) -> f32 {
        self.min[axis].midpoint(self.max[axis])
    }

    pub(super) fn inset(&self, by: f32) -> Self {
        Self { min: self.min.map(|part| part + by), max: self.max.map(|part| part - by) }
    }

    pub(super) fn corners(&self) -> [Point; 4] {
        [self.min, [self.max[0], self.min[1]], self.max, [self.min[0], self.max[1]]]
    }

    /// Whether the two overlap by more than an edge, or `other` is a point within.
    pub(super) fn meets(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.min[axis] < other.max[axis] && other.min[axis] < self.max[axis])
    }

    /// The part of a convex path that is inside, by Sutherland and Hodgman's method.
    pub(super) fn clip(&self, mut points: Vec<Point>) -> Vec<Point> {
        for (axis, edge, sign) in
            (0..2).flat_map(|axis| [(axis, self.min[axis], 1.0), (axis, self.max[axis], -1.0)])
        {
            let depth = |point: Point| f64::from(point[axis] - edge) * sign;
            let mut inside = Vec::with_capacity(points.len() + 1);
            for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
                inside.extend((depth(from) >= 0.0).then_some(from));
                if depth(from) * depth(to) < 0.0 {
                    let share = depth(from) / (depth(from) - depth(to));
                    let across = f64::from(from[1 - axis]) * (1.0 - share) + f64::from(to[1 - axis]) * share;
                    inside.push(if axis == 0 { [edge, across as f32] } else { [across as f32, edge] });
                }
            }
            points = inside;
        }
        points
    }
}
