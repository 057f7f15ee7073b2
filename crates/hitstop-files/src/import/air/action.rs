//! An action as M.U.G.E.N has it, and the move that it becomes.

use std::path::Path;
use std::rc::Rc;

use crate::document::{BoxEntry, MoveEntry, Role, ShapeEntry};
use crate::{Error, Place, limits};

/// Rectangles as `[left, top, right, bottom]`, shared by the elements that take them as a default.
pub(crate) type Rects = Rc<[[f32; 4]]>;

/// One `[Begin Action N]`.
#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub(crate) number: i32,
    /// The line of its header.
    pub(crate) line: usize,
    /// Never empty, and at least one is shown.
    pub(crate) elements: Rc<[Element]>,
    /// The index of the element after `Loopstart`.
    pub(crate) loop_start: usize,
    /// It stays on its last element for ever.
    pub(crate) holds: bool,
}

/// One picture of an action, and the boxes that go with it.
#[derive(Clone, Debug)]
pub(crate) struct Element {
    /// The frame on which it begins, counted from 1.
    pub(crate) first_frame: u32,
    /// 0 if it is never shown, and 1 if it is held for ever.
    pub(crate) ticks: u32,
    /// `Clsn1`.
    pub(crate) hit: Rects,
    /// `Clsn2`.
    pub(crate) hurt: Rects,
    /// An index in the `elements` of the sprite, if there is one.
    pub(crate) picture: Option<u32>,
}

impl Action {
    /// Its length, a held element counting as one frame.
    pub(crate) fn frames(&self) -> u32 {
        self.elements.last().map_or(0, |last| last.first_frame + last.ticks - 1)
    }

    /// The same action, with its held element counted out until there are this many frames.
    #[cfg(feature = "mugen")]
    pub(crate) fn held_until(&self, frames: u32) -> Self {
        let mut action = self.clone();
        if self.holds
            && frames > self.frames()
            && let Some(last) = Rc::make_mut(&mut action.elements).last_mut()
        {
            last.ticks += frames - self.frames();
        }
        action
    }

    /// The move, with boxes in order of first frame. `path` is the file that an error names.
    pub(crate) fn to_move(&self, path: &Path) -> Result<MoveEntry, Error> {
        let mut entry =
            MoveEntry { frames: self.frames(), replaces: vec![Role::Hurt], ..MoveEntry::default() };
        let too_many = || {
            let message =
                format!("action {} has more than the limit of {} boxes", self.number, limits::BOXES);
            Error::new(Place::file(path).line(self.line), message)
        };
        entry.boxes.hit = self.boxes(|element| &element.hit).ok_or_else(too_many)?;
        // The engine tests boxes only where they are on each tick.
        entry.boxes.hit.iter_mut().for_each(|hitbox| hitbox.sweep = Some(false));
        entry.boxes.hurt = self.boxes(|element| &element.hurt).ok_or_else(too_many)?;
        entry.hold = self.holds;
        let shown = self.elements.iter().filter(|element| element.ticks > 0);
        entry.pictures = shown.filter_map(|element| Some([element.first_frame, element.picture?])).collect();
        entry.pictures.dedup_by_key(|[_, picture]| *picture);
        if !self.holds && entry.boxes.hit.is_empty() {
            let start = self.elements.get(self.loop_start).map_or(1, |element| element.first_frame);
            entry.loop_to = Some(start.min(entry.frames));
        }
        Ok(entry)
    }

    /// One box for each run of frames over which a rectangle keeps its place in the list.
    fn boxes(&self, rects_of: fn(&Element) -> &Rects) -> Option<Vec<BoxEntry>> {
        let shown: Vec<_> = self.elements.iter().filter(|element| element.ticks > 0).collect();
        let mut boxes: Vec<BoxEntry> = Vec::new();
        let mut live: Vec<usize> = Vec::new();
        for run in shown.chunk_by(|a, b| Rc::ptr_eq(rects_of(a), rects_of(b))) {
            let first = run[0].first_frame;
            let last = first + run.iter().map(|element| element.ticks).sum::<u32>() - 1;
            let before = std::mem::take(&mut live);
            for (slot, &rect) in rects_of(run[0]).iter().enumerate() {
                let shape = ShapeEntry::Rect(rect);
                let kept = before.get(slot).copied().filter(|&index| boxes[index].shape == shape);
                let index = kept.unwrap_or_else(|| {
                    boxes.push(BoxEntry::new(shape));
                    boxes.len() - 1
                });
                boxes[index].frames.get_or_insert([first, last])[1] = last;
                live.push(index);
            }
            if boxes.len() > limits::BOXES {
                return None;
            }
        }
        Some(boxes)
    }
}
