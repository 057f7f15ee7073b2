//! Laying out a page: an animation, or a contact sheet. Limits are checked before anything is rasterised.

use super::bar::{Bar, draw_legend};
use super::picture::{Area, LINE, Picture, Text};
use super::stage::Stage;
use super::take::{Moment, Take};
use super::theme::{self, BRIGHT, FAINT};
use crate::terminal::count;

/// Pixels around the page, and between the cells of a sheet.
const MARGIN: f32 = 12.0;
/// Where the stage starts, under the title.
const TOP: f32 = MARGIN + LINE + 6.0;
/// The moments for which an animation keeps showing a contact, and a caption.
const CONTACT_LASTS: usize = 8;
const CAPTION_LASTS: usize = 24;
/// How long an animation rests on its last moment, in milliseconds.
const REST: u32 = 800;

const MOST_CELLS: usize = 240;
const MOST_HEIGHT: f32 = 16_384.0;
/// Marks on a sheet, whose every cell shows the level again.
const MOST_MARKS: usize = 500_000;

/// A backdrop, and what is drawn over it on each frame.
pub(super) struct Film<'a> {
    /// In pixels.
    pub(super) size: [u16; 2],
    pub(super) backdrop: Picture,
    /// `None` for a still, which has one empty frame.
    motion: Option<Motion<'a>>,
}

struct Motion<'a> {
    take: &'a Take,
    stage: Stage,
    bar: Bar<'a>,
    rate: u16,
}

pub(super) struct Frame {
    pub(super) picture: Picture,
    /// In milliseconds from the start.
    pub(super) shown: std::ops::Range<u32>,
}

impl<'a> Film<'a> {
    pub(super) fn animation(take: &'a Take, width: u16, rate: u16) -> Result<Self, String> {
        let (inner, mut backdrop) = (f32::from(width) - 2.0 * MARGIN, Picture::default());
        let stage = Stage::new(take, inner, inner * if take.is_3d { 0.65 } else { 0.5 }).moved([MARGIN, TOP]);
        stage.draw_backdrop(take, &mut backdrop);
        let bar = Bar::new(take, [MARGIN, TOP + stage.height + LINE + 10.0], inner);
        let size = finish(take, &stage, Some(&bar), width, &mut backdrop)?;
        Ok(Self { size, backdrop, motion: Some(Motion { take, stage, bar, rate }) })
    }

    /// The first moment alone, as large as the page allows.
    pub(super) fn still(take: &Take, width: u16) -> Result<Self, String> {
        let (inner, mut page) = (f32::from(width) - 2.0 * MARGIN, Picture::default());
        let stage = Stage::new(take, inner, inner).moved([MARGIN, TOP]);
        stage.draw_backdrop(take, &mut page);
        stage.draw(&take.moments[0].scene, &[], &mut page);
        Ok(Self { size: finish(take, &stage, None, width, &mut page)?, backdrop: page, motion: None })
    }

    /// Moments that look the same share a cell.
    pub(super) fn sheet(take: &Take, width: u16) -> Result<Self, String> {
        let phase = |moment: &Moment| match &take.lanes[..] {
            [only] => only.phases[(moment.number - take.moments[0].number) as usize],
            _ => None,
        };
        let cells: Vec<_> =
            take.moments.chunk_by(|a, b| a.scene == b.scene && phase(a) == phase(b)).collect();
        if cells.len() > MOST_CELLS {
            return Err(format!("a sheet of {} cells is more than the limit of {MOST_CELLS}", cells.len()));
        }

        let (inner, mut page) = (f32::from(width) - 2.0 * MARGIN, Picture::default());
        let shape = take.bounds.extent(0) / take.bounds.extent(1).max(1e-6);
        let least_width = if take.is_3d { 440.0 } else { (shape * 170.0).clamp(170.0, 440.0) };
        let most_columns = (((inner + MARGIN) / (least_width + MARGIN)) as usize).max(1);
        let columns = cells.len().div_ceil(cells.len().div_ceil(most_columns));
        let cell_width = ((inner + MARGIN) / columns as f32 - MARGIN).floor();
        let stage = Stage::new(take, cell_width, (cell_width * 0.8).clamp(220.0, inner / 3.0 + 100.0));
        let has_captions = take.moments.iter().any(|moment| !moment.scene.caption.is_empty());
        let pitch = [cell_width + MARGIN, stage.height + LINE * (1.0 + f32::from(has_captions)) + MARGIN];

        for (index, cell) in cells.iter().enumerate() {
            let corner =
                [MARGIN + (index % columns) as f32 * pitch[0], TOP + (index / columns) as f32 * pitch[1]];
            let (stage, Moment { number, scene }) = (stage.moved(corner), &cell[0]);
            stage.draw_backdrop(take, &mut page);
            stage.draw(scene, &Vec::from_iter(&scene.contacts), &mut page);
            if page.marks.len() > MOST_MARKS {
                return Err(format!("there are more shapes to draw than the limit of {MOST_MARKS}"));
            }

            let last = number + cell.len() as u32 - 1;
            let numbers = if last == *number { number.to_string() } else { format!("{number}-{last}") };
            let (numbers, [x, y]) =
                (Text::new(&numbers, cell_width), [corner[0], corner[1] + stage.height + 4.0]);
            page.text([x, y], &numbers, BRIGHT);
            if let Some(phase) = phase(&cell[0]) {
                let swatch = Area::new([x + numbers.width() + 8.0, y + 2.0], [5.0, 11.0]);
                page.fill(swatch, theme::of_phase(phase));
                page.text([swatch.max[0] + 5.0, y], &Text::new(phase.word(), cell_width), FAINT);
            }
            page.text([x, y + LINE], &Text::new(&scene.caption, cell_width), FAINT);
        }

        let length = Text::new(&count(take.moments.len(), take.clock), inner);
        page.text([MARGIN + inner - length.width(), MARGIN], &length, FAINT);
        let bar =
            Bar::new(take, [MARGIN, TOP + cells.len().div_ceil(columns) as f32 * pitch[1] - 6.0], inner);
        Ok(Self { size: finish(take, &stage, Some(&bar), width, &mut page)?, backdrop: page, motion: None })
    }

    /// The number of frames.
    pub(super) fn len(&self) -> usize {
        self.motion.as_ref().map_or(1, |motion| motion.take.moments.len())
    }

    /// In milliseconds.
    pub(super) fn duration(&self) -> u32 {
        self.start(self.len())
    }

    /// Each is drawn only when it is asked for.
    pub(super) fn frames(&self) -> impl Iterator<Item = Frame> {
        (0..self.len()).map(|index| Frame {
            picture: self
                .motion
                .as_ref()
                .map(|motion| motion.draw(index, self.size[0].into()))
                .unwrap_or_default(),
            shown: self.start(index)..self.start(index + 1),
        })
    }

    /// A whole number of hundredths of a second, which is all that a GIF can hold.
    fn start(&self, index: usize) -> u32 {
        let rate = self.motion.as_ref().map_or(1, |motion| motion.rate);
        index as u32 * 100 / u32::from(rate) * 10 + if index == self.len() { REST } else { 0 }
    }
}

impl Motion<'_> {
    fn draw(&self, index: usize, width: f32) -> Picture {
        let Self { take, stage, bar, .. } = self;
        let (mut picture, now) = (Picture::default(), &take.moments[index]);
        // The events of a tick would be gone before anyone could read them. A frame's caption is not an event.
        let recent =
            |lasts| take.moments[..=index].iter().rev().take(if take.clock == "tick" { lasts } else { 1 });

        let contacts =
            recent(CONTACT_LASTS).map(|moment| &moment.scene.contacts).find(|contacts| !contacts.is_empty());
        stage.draw(&now.scene, &Vec::from_iter(contacts.into_iter().flatten()), &mut picture);
        if let Some(Moment { number, scene }) =
            recent(CAPTION_LASTS).find(|moment| !moment.scene.caption.is_empty())
        {
            let caption = Text::new(&format!("{number}: {}", scene.caption), width - 2.0 * MARGIN);
            picture.text([MARGIN, TOP + stage.height + 6.0], &caption, BRIGHT);
        }
        let clock = Text::new(&format!("{} {}", take.clock, now.number), width);
        picture.text([width - MARGIN - clock.width(), MARGIN], &clock, FAINT);
        bar.draw_cursor(index, &mut picture);
        picture
    }
}

/// Adds the title, any bar and the legend, and gives the page's size.
fn finish(
    take: &Take,
    stage: &Stage,
    bar: Option<&Bar<'_>>,
    width: u16,
    page: &mut Picture,
) -> Result<[u16; 2], String> {
    let inner = f32::from(width) - 2.0 * MARGIN;
    page.text([MARGIN, MARGIN], &Text::new(&take.title, inner - 100.0), BRIGHT);
    bar.iter().for_each(|bar| bar.draw(page));
    let top = bar.map_or(TOP + stage.height + 6.0, Bar::bottom) + 4.0;
    let height = draw_legend(take, stage.grid, [MARGIN, top], inner, page) + MARGIN;
    if height > MOST_HEIGHT {
        return Err(format!("a height of {height} pixels is more than the limit of {MOST_HEIGHT}"));
    }
    Ok([width, height as u16])
}
