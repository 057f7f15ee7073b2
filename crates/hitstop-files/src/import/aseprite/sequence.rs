//! The order in which a tag's frames play, with its direction and repeats, and those of the tags inside it.

use super::Tag;
use crate::import::budget::Budget;
use crate::{Error, Place, limits};

impl Tag {
    /// Whether it plays its frames other than once and forward.
    pub(super) fn reorders(&self) -> bool {
        self.repeat > 1 || (self.first < self.last && (self.reversed || self.ping_pong))
    }

    /// Whether the frames of `other` are some of its own, and not all.
    pub(super) fn encloses(&self, other: &Self) -> bool {
        let is_within = self.first <= other.first && other.last <= self.last;
        is_within && (self.first, self.last) != (other.first, other.last)
    }
}

pub(super) struct Player<'a> {
    /// The tags that [reorder](Tag::reorders) their frames. No other changes the tag that it is in.
    pub(super) inner: &'a [&'a Tag],
    pub(super) work: &'a mut Budget,
    pub(super) place: &'a Place,
}

impl Player<'_> {
    /// The frames of a move. A ping-pong shows the frame on which it turns only once, also where it loops.
    pub(super) fn sequence(&mut self, tag: &Tag, looping: bool) -> Result<Vec<usize>, Error> {
        let mut frames = self.play(tag, false, 0)?;
        if looping && tag.ping_pong && frames.len() > 1 && frames.first() == frames.last() {
            frames.pop();
        }
        Ok(frames)
    }

    /// `backward` is the way that the tag around it is going, which turns its own direction round.
    fn play(&mut self, tag: &Tag, backward: bool, depth: usize) -> Result<Vec<usize>, Error> {
        Budget::new("tags inside one another", limits::NESTING).spend(depth as u64, self.place)?;
        let mut backward = backward != tag.reversed;
        let passes = if tag.repeat == 0 { 1 + u16::from(tag.ping_pong) } else { tag.repeat };
        let mut frames = Vec::new();
        for count in 0..passes {
            let pass = self.pass(tag, backward, depth)?;
            frames.extend(&pass[usize::from(tag.ping_pong && count > 0)..]);
            backward ^= tag.ping_pong;
        }
        Ok(frames)
    }

    /// Once through a tag, from one end to the other.
    fn pass(&mut self, tag: &Tag, backward: bool, depth: usize) -> Result<Vec<usize>, Error> {
        let (mut frames, mut done) = (Vec::new(), 0);
        while done <= tag.last - tag.first {
            self.work.spend(1 + self.inner.len() as u64, self.place)?;
            let frame = if backward { tag.last - done } else { tag.first + done };
            let entered = self.inner.iter().copied().filter(|inner| {
                tag.encloses(inner) && frame == if backward { inner.last } else { inner.first }
            });
            // The longest encloses any others that begin here.
            match entered.max_by_key(|inner| inner.last - inner.first) {
                Some(inner) => {
                    frames.append(&mut self.play(inner, backward, depth + 1)?);
                    done += inner.last - inner.first + 1;
                }
                None => {
                    frames.push(frame);
                    done += 1;
                }
            }
        }
        Ok(frames)
    }
}
