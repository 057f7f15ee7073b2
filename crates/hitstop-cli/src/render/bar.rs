//! The frame bar, with rows for each actor and a cell for each moment, and the legend.

use std::collections::BTreeSet;

use super::picture::{Area, COLUMN, LINE, Picture, Point, Text};
use super::stage::star;
use super::take::{Phase, Take};
use super::theme::{self, BRIGHT, Color, EDGE, FAINT, GRID, PAGE};

/// The height of the strip that marks contacts.
const STRIP: f32 = 10.0;
/// The height of a row that has no name.
const THIN: f32 = 5.0;

pub(super) struct Bar<'a> {
    take: &'a Take,
    rows: Vec<Row<'a>>,
    left: f32,
    /// Of the rows.
    cells: Area,
}

struct Row<'a> {
    name: &'a str,
    height: f32,
    /// One for each moment.
    colors: Vec<Color>,
}

/// Each lane's phases, and under them its features. Those have names if there is one lane, and are thin otherwise.
fn rows(take: &Take) -> Vec<Row<'_>> {
    let (count, mut rows) = (take.moments.len(), Vec::new());
    for lane in &take.lanes {
        let colors = lane.phases.iter().map(|phase| phase.map_or(GRID, theme::of_phase)).collect();
        rows.push(Row { name: &lane.name, height: LINE, colors });
        for (&feature, moments) in &lane.features {
            let (name, height) = if take.lanes.len() == 1 { (feature.word(), LINE) } else { ("", THIN) };
            let color = |index| if moments.contains(&index) { theme::of_feature(feature) } else { GRID };
            rows.push(Row { name, height, colors: (0..count).map(color).collect() });
        }
    }
    if rows.is_empty() {
        rows.push(Row { name: "", height: LINE, colors: vec![GRID; count] });
    }
    rows
}

impl<'a> Bar<'a> {
    pub(super) fn new(take: &'a Take, [left, top]: Point, width: f32) -> Self {
        let rows = rows(take);
        let names = rows.iter().map(|row| Self::name(row.name).width()).fold(0.0, f32::max);
        let indent = if names > 0.0 { names + COLUMN } else { 0.0 };
        let size = [width - indent, rows.iter().map(|row| row.height).sum()];
        Self { take, rows, left, cells: Area::new([left + indent, top + STRIP], size) }
    }

    pub(super) fn bottom(&self) -> f32 {
        self.cells.max[1] + LINE + 4.0
    }

    pub(super) fn draw(&self, picture: &mut Picture) {
        let moments = &self.take.moments;
        // Cells that would be too thin to tell apart are run together.
        let is_divided = self.cells.size(0) / moments.len() as f32 >= 4.0;
        let mut top = self.cells.min[1];
        for Row { name, height, colors } in &self.rows {
            picture.text([self.left, top], &Self::name(name), FAINT);
            let [gap, thickness] = if *height < LINE { [0.0, height - 1.0] } else { [2.0, height - 3.0] };
            let mut index = 0;
            for run in colors.chunk_by(|a, b| a == b && !is_divided) {
                let left = self.edge(index);
                index += run.len();
                let width = (self.edge(index) - left - f32::from(is_divided)).max(1.0);
                picture.fill(Area::new([left, top + gap], [width, thickness]), run[0]);
            }
            top += height;
        }

        let mut free_from = f32::MIN;
        let step = [1, 5, 10, 20, 50, 100, 200, 500, 1000]
            .into_iter()
            .find(|&step| self.edge(step) - self.edge(0) >= 26.0);
        for (index, moment) in moments.iter().enumerate() {
            let middle = self.edge(index).midpoint(self.edge(index + 1)).floor();
            if !moment.scene.contacts.is_empty() {
                let top = self.cells.min[1] - STRIP / 2.0;
                picture.path(
                    star([0.0; 2]).map(|[x, y]| [middle + x * 0.7, top + y * 0.7]),
                    BRIGHT,
                    1.0,
                    0.0,
                );
            }
            if index == 0 || step.is_some_and(|step| (moment.number as usize).is_multiple_of(step)) {
                let number = Text::new(&moment.number.to_string(), 10.0 * COLUMN);
                let left = (middle - number.width() / 2.0).min(self.cells.max[0] - number.width());
                if left >= free_from {
                    picture.text([left, self.cells.max[1] + 3.0], &number, FAINT);
                    free_from = left + number.width() + COLUMN;
                }
            }
        }
    }

    /// Outlines the cells of one moment.
    pub(super) fn draw_cursor(&self, index: usize, picture: &mut Picture) {
        let (left, right) = (self.edge(index) - 0.5, self.edge(index + 1) - 0.5);
        let cursor = Area { min: [left, self.cells.min[1] + 0.5], max: [right, self.cells.max[1] + 0.5] };
        picture.path(cursor.corners(), PAGE, 0.0, 3.0);
        picture.path(cursor.corners(), BRIGHT, 0.25, 1.0);
    }

    fn name(name: &str) -> Text {
        Text::new(name, 12.0 * COLUMN)
    }

    /// Where the cell of a moment starts.
    fn edge(&self, index: usize) -> f32 {
        (self.cells.min[0] + self.cells.size(0) * index as f32 / self.take.moments.len() as f32).round()
    }
}

/// Names the colours that the picture uses, in as many lines as that takes. Gives its bottom.
pub(super) fn draw_legend(
    take: &Take,
    grid: f32,
    [left, top]: Point,
    width: f32,
    picture: &mut Picture,
) -> f32 {
    let figures = || take.moments.iter().flat_map(|moment| &moment.scene.figures).chain(&take.level);
    let roles = theme::ROLES.into_iter().filter(|&role| figures().any(|figure| figure.role == role));
    let phases = Phase::ALL
        .into_iter()
        .filter(|&phase| take.lanes.iter().any(|lane| lane.phases.contains(&Some(phase))));
    let unnamed = take.lanes.iter().filter(|_| take.lanes.len() > 1);
    let features: BTreeSet<_> = unnamed.flat_map(|lane| lane.features.keys().copied()).collect();
    let entries = (roles.map(|role| (role.to_string(), theme::of_role(role), Some(theme::FILL))))
        .chain([(format!("grid {grid}"), EDGE, Some(0.0))])
        .chain(phases.map(|phase| (phase.word().to_owned(), theme::of_phase(phase), None)))
        .chain(
            features.into_iter().map(|feature| (feature.word().to_owned(), theme::of_feature(feature), None)),
        );

    let [mut x, mut y] = [left, top];
    for (name, color, opacity) in entries {
        let (name, swatch) = (Text::new(&name, width), if opacity.is_some() { 11.0 } else { 5.0 });
        if x + swatch + 5.0 + name.width() > left + width {
            [x, y] = [left, y + LINE + 2.0];
        }
        let area = Area::new([x, y + 2.0], [swatch, 11.0]);
        match opacity {
            Some(opacity) => picture.path(area.inset(0.5).corners(), color, opacity, 1.0),
            None => picture.fill(area, color),
        }
        picture.text([x + swatch + 5.0, y], &name, FAINT);
        x += swatch + name.width() + 17.0;
    }
    y + LINE
}
