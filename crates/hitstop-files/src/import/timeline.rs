//! Boxes given frame by frame, as a move in which a box that does not change is written once.

use std::mem::take;

use crate::document::{BoxEntry, Boxes, MoveEntry, Role};
use crate::{Error, Place, limits};

#[derive(Default)]
pub(super) struct Timeline {
    boxes: Boxes,
    count: usize,
    /// The first and last frame of the current span.
    span: [u32; 2],
    /// The boxes of the span before, and of this one so far, in the order added.
    before: Vec<(Role, usize)>,
    live: Vec<(Role, usize)>,
}

impl Timeline {
    /// Starts the next span, of one or more frames.
    pub(super) fn advance(&mut self, frames: u32) {
        self.span = [self.span[1] + 1, self.span[1] + frames];
        // Reversed, so that boxes which come in the same order again are found at the end.
        self.before = self.live.drain(..).rev().collect();
    }

    /// Makes a box live for the current span. `props` never split a box: it keeps those that all its spans share.
    pub(super) fn add(&mut self, role: Role, mut entry: BoxEntry, place: &Place) -> Result<(), Error> {
        let (boxes, props) = (self.boxes.of_mut(role), take(&mut entry.props));
        let same = self.before.iter().rposition(|&(its_role, index)| {
            its_role == role && {
                entry.frames = boxes[index].frames;
                let its_props = take(&mut boxes[index].props);
                let is_same = boxes[index] == entry;
                boxes[index].props = its_props;
                is_same
            }
        });
        let index = match same {
            Some(position) => {
                let (_, index) = self.before.remove(position);
                boxes[index].props.retain(|key, value| props.get(key) == Some(value));
                index
            }
            None if self.count == limits::BOXES => {
                let message = format!("the move has more boxes than the limit of {}", limits::BOXES);
                return Err(Error::new(place.clone(), message));
            }
            None => {
                self.count += 1;
                boxes.push(BoxEntry { frames: None, props, ..entry });
                boxes.len() - 1
            }
        };
        boxes[index].frames.get_or_insert(self.span)[1] = self.span[1];
        self.live.push((role, index));
        Ok(())
    }

    pub(super) fn finish(mut self) -> MoveEntry {
        let frames = self.span[1];
        for &role in Role::ALL {
            for entry in self.boxes.of_mut(role) {
                entry.frames.take_if(|span| *span == [1, frames]);
            }
        }
        MoveEntry { frames, boxes: self.boxes, ..MoveEntry::default() }
    }
}
