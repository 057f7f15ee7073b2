//! The panels in which the world is seen: one in 2D and three in 3D, all at one scale. Nothing that is
//! drawn leaves its panel, and no label covers another.

use super::picture::{Area, LINE, Mark, Picture, Point, Text};
use super::take::{Body, Contact, Figure, Place, Scene, Sprite, Take};
use super::theme::{self, BRIGHT, Color, EDGE, FAINT, GRID, PAGE, PANEL};
use super::view::View;

/// Pixels between the action and a panel's edge, and between panels.
const MARGIN: f32 = 14.0;
const GAP: f32 = 6.0;
/// The least distance between the lines of the grid, in pixels.
const CLOSEST_LINES: f32 = 28.0;

#[derive(Clone)]
pub(super) struct Stage {
    panels: Vec<Panel>,
    pub(super) height: f32,
    /// The distance between the lines of the grid, in the world's units.
    pub(super) grid: f32,
}

#[derive(Clone)]
struct Panel {
    view: View,
    area: Area,
    /// Pixels to a unit.
    scale: f32,
    /// A point of the view, and the pixel at which it is.
    anchor: [Point; 2],
}

impl Stage {
    /// At the top left of the picture, in the arrangement that shows the action largest.
    pub(super) fn new(take: &Take, width: f32, most_height: f32) -> Self {
        let has_labels = take.moments.iter().any(|moment| !moment.scene.labels.is_empty());
        let headroom = LINE * (2.0 * f32::from(has_labels)).max(take.is_3d.into());
        let longest = Some(take.bounds.longest()).filter(|&longest| longest > 1e-6).unwrap_or(1.0);
        let extent = |view: &View, side: usize| take.bounds.extent(view.axes[side].0).max(longest / 5.0);
        let across = |row: &[View]| row.iter().map(|view| extent(view, 0)).sum::<f32>();
        let down = |row: &[View]| row.iter().map(|view| extent(view, 1)).fold(0.0, f32::max);
        let room =
            |whole: f32, count: usize, extra: f32| whole + GAP - count as f32 * (2.0 * MARGIN + GAP + extra);

        let fitted = View::arrangements(take).into_iter().map(|rows| {
            let tallest =
                room(most_height, rows.len(), headroom) / rows.iter().map(|row| down(row)).sum::<f32>();
            (rows.iter().map(|row| room(width, row.len(), 0.0) / across(row)).fold(tallest, f32::min), rows)
        });
        let (scale, rows) = fitted.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();

        let (mut panels, mut top) = (Vec::new(), 0.0);
        // The first row fills the width, and a panel under another lines up with it.
        let spare = (room(width, rows[0].len(), 0.0) - across(&rows[0]) * scale) / rows[0].len() as f32;
        for row in &rows {
            let height = (down(row) * scale + 2.0 * MARGIN + headroom).round();
            let mut left = 0.0_f32;
            for &view in row {
                let right = left + extent(&view, 0) * scale + spare + 2.0 * MARGIN;
                let area = Area { min: [left.round(), top], max: [right.round(), top + height] };
                let action = view.area(&take.bounds);
                let anchor =
                    [[action.middle(0), action.middle(1)], [area.middle(0), area.middle(1) + headroom / 2.0]];
                panels.push(Panel { view, area, scale, anchor });
                left = right + GAP;
            }
            top += height + GAP;
        }
        Self { panels, height: top - GAP, grid: round_length(CLOSEST_LINES / scale) }
    }

    pub(super) fn moved(&self, by: Point) -> Self {
        let mut moved = self.clone();
        for Panel { area, anchor: [_, pixel], .. } in &mut moved.panels {
            for point in [&mut area.min, &mut area.max, pixel] {
                *point = [point[0] + by[0], point[1] + by[1]];
            }
        }
        moved
    }

    /// What is the same at every moment.
    pub(super) fn draw_backdrop(&self, take: &Take, picture: &mut Picture) {
        for panel in &self.panels {
            picture.fill(panel.area, PANEL);
            panel.draw_grid(self.grid, picture);
            take.level.iter().for_each(|figure| panel.draw_figure(figure, picture));
            picture.text([panel.area.min[0] + 5.0, panel.area.min[1] + 3.0], &panel.name(), FAINT);
        }
    }

    pub(super) fn draw(&self, scene: &Scene, contacts: &[&Contact], picture: &mut Picture) {
        for panel in &self.panels {
            scene.sprites.iter().for_each(|sprite| panel.draw_sprite(sprite, picture));
            scene.figures.iter().for_each(|figure| panel.draw_figure(figure, picture));
            for [x, y] in scene.origins.iter().filter_map(|&origin| panel.if_seen(origin)) {
                picture.fill(Area::new([x.floor() - 3.0, y.floor()], [7.0, 1.0]), FAINT);
                picture.fill(Area::new([x.floor(), y.floor() - 3.0], [1.0, 7.0]), FAINT);
            }
            panel.draw_notes(scene, contacts, picture);
            // The edge hides the outlines that clipping has made.
            picture.path(panel.area.inset(0.5).corners(), EDGE, 0.0, 1.0);
            picture.path(panel.area.inset(-1.0).corners(), PAGE, 0.0, 2.0);
        }
    }
}

impl Panel {
    fn pixel(&self, point: Point) -> Point {
        let [origin, pixel] = self.anchor;
        [0, 1].map(|axis| (point[axis] - origin[axis]) * self.scale + pixel[axis])
    }

    fn if_seen(&self, place: Place) -> Option<Point> {
        Some(self.pixel(self.view.point(place)))
            .filter(|&at| self.area.inset(4.0).meets(&Area { min: at, max: at }))
    }

    fn name(&self) -> Text {
        // With little room, the axes are left out.
        let (whole, room) = (Text::new(self.view.name, f32::from(u8::MAX)), self.area.size(0) - 8.0);
        if whole.width() <= room {
            whole
        } else {
            Text::new(self.view.name.split(' ').next().unwrap_or(""), room)
        }
    }

    fn draw_grid(&self, step: f32, picture: &mut Picture) {
        let ([origin, pixel], spacing) = (self.anchor, step * self.scale);
        for axis in 0..2 {
            let first = (origin[axis] + (self.area.min[axis] - pixel[axis]) / self.scale) / step;
            for index in 0..=(self.area.size(axis) / spacing) as u16 {
                let number = first.ceil() + f32::from(index);
                let mut line = self.area;
                line.min[axis] =
                    (line.min[axis] + (first.ceil() - first + f32::from(index)) * spacing).floor();
                line.max[axis] = line.min[axis] + 1.0;
                if line.max[axis] < self.area.max[axis] {
                    picture.fill(line, if number == 0.0 { EDGE } else { GRID });
                }
            }
        }
    }

    fn draw_sprite(&self, Sprite { picture: pixels, bounds, is_mirrored }: &Sprite, picture: &mut Picture) {
        let area = self.view.area(bounds);
        let area = Area { min: self.pixel(area.min), max: self.pixel(area.max) };
        if self.view.axes.map(|(axis, _)| axis) == [0, 1] && self.area.meets(&area) {
            picture.marks.push(Mark::Image {
                pixels: pixels.clone(),
                area,
                clip: self.area,
                is_mirrored: *is_mirrored,
            });
        }
    }

    fn draw_figure(&self, figure: &Figure, picture: &mut Picture) {
        let mut points: Vec<_> =
            self.view.outline(&figure.body).into_iter().map(|point| self.pixel(point)).collect();
        // What is seen as a mere point, as a ray is from its end, must still be seen.
        if let Some(&at) = points.first()
            && points.iter().all(|point| (point[0] - at[0]).hypot(point[1] - at[1]) < 2.0)
        {
            points = Area { min: at, max: at }.inset(-1.0).corners().into();
        }
        let (opacity, stroke) = match figure.body {
            _ if figure.is_hollow => (0.0, 1.0),
            Body::Triangle(_) => (0.0, 0.5),
            _ => (theme::FILL, 2.0),
        };
        picture.path(self.area.inset(-0.5).clip(points), theme::of_role(figure.role), opacity, stroke);
    }

    fn draw_notes(&self, scene: &Scene, contacts: &[&Contact], picture: &mut Picture) {
        let contacts: Vec<_> =
            contacts.iter().filter_map(|contact| Some((self.if_seen(contact.at)?, contact))).collect();
        let mut taken = vec![Area::new(self.area.min, [self.name().width() + 6.0, LINE + 2.0])];
        for &(at, _) in &contacts {
            picture.path(star(at), PAGE, 0.0, 3.0);
            picture.path(star(at), BRIGHT, 1.0, 0.0);
            taken.push(Area { min: at, max: at }.inset(-7.0));
        }
        let room = (self.area.size(0) - 8.0).min(170.0);
        for label in &scene.labels {
            let over = self.view.area(&label.over);
            let over = Area { min: self.pixel(over.min), max: self.pixel(over.max) };
            let lines = [(&label.doing, FAINT), (&label.name, BRIGHT)]
                .into_iter()
                .filter(|(text, _)| !text.is_empty());
            let lines: Vec<_> = lines.map(|(text, color)| (Text::new(text, room), color)).collect();
            if self.area.meets(&over) {
                self.write(&lines, [over.middle(0), over.min[1] - 4.0], None, &mut taken, picture);
            }
        }
        for ([x, y], contact) in contacts {
            self.write(
                &[(Text::new(&contact.text, room), BRIGHT)],
                [x, y - 10.0],
                Some(PAGE),
                &mut taken,
                picture,
            );
        }
    }

    /// Centres lines above a point, or as near to there as is free. With no such place they are left out.
    fn write(
        &self,
        lines: &[(Text, Color)],
        [x, y]: Point,
        ground: Option<Color>,
        taken: &mut Vec<Area>,
        picture: &mut Picture,
    ) {
        let size =
            [lines.iter().map(|(text, _)| text.width()).fold(0.0, f32::max) + 6.0, LINE * lines.len() as f32];
        let (sideways, inner) = (size[0] / 2.0, self.area.inset(1.0));
        let nudges = [
            [0.0, 0.0],
            [sideways, 0.0],
            [-sideways, 0.0],
            [0.0, -LINE],
            [0.0, size[1] + 20.0],
            [0.0, -2.0 * LINE],
        ];
        let mut places = nudges.into_iter().map(|nudge| {
            let corner = [x - sideways + nudge[0], y - size[1] + nudge[1]];
            Area::new(
                [0, 1]
                    .map(|axis| corner[axis].min(inner.max[axis] - size[axis]).max(inner.min[axis]).round()),
                size,
            )
        });
        let Some(place) = places.find(|place| !taken.iter().any(|other| other.meets(place))) else { return };
        if let Some(ground) = ground {
            picture.path(place.corners(), ground, 0.8, 0.0);
        }
        for (row, (text, color)) in lines.iter().enumerate() {
            picture.text(
                [place.middle(0) - text.width() / 2.0, place.min[1] + LINE * row as f32],
                text,
                *color,
            );
        }
        taken.push(place);
    }
}

/// The mark of a point of contact.
pub(super) fn star([x, y]: Point) -> [Point; 8] {
    let (long, short) = (7.0, 2.0);
    let offsets = [
        [0., -long],
        [short, -short],
        [long, 0.],
        [short, short],
        [0., long],
        [-short, short],
        [-long, 0.],
        [-short, -short],
    ];
    offsets.map(|[across, down]| [x + across, y + down])
}

/// The least length that is 1, 2 or 5 times a power of ten, and no less than `least`.
fn round_length(least: f32) -> f32 {
    let power = 10f64.powf(f64::from(least).log10().floor());
    [1.0, 2.0, 5.0, 10.0]
        .map(|times| (times * power) as f32)
        .into_iter()
        .find(|&length| length >= least)
        .unwrap_or(least)
}
