//! The bone poses that the game sets, for this step and the last. All actors' bones are packed into shared arrays.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Flags, State};
use crate::fault::Fault;
use crate::geometry::{Dimension, Pose};
use crate::limits::MAX_BONES;
use crate::saved::{Reader, Sink, Stored, Value};
use crate::storage::{Keyed, Pool, Rollback};

/// One actor's range in a packed array.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) len: u32,
}

impl Span {
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    /// Appends items to a list, and returns their range.
    #[inline]
    pub(super) fn extend<T>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Self {
        let start = list.len() as u32;
        list.extend(items);
        Self { start, len: list.len() as u32 - start }
    }

    /// Reads one actor's bones onto the end of `poses`.
    pub(super) fn read<D: Dimension>(
        reader: &mut Reader<'_>,
        poses: &mut Vec<Pose<D>>,
    ) -> Result<Self, Fault> {
        let span = Self { start: poses.len() as u32, len: reader.count()? };
        reader.require(span.len <= MAX_BONES, "of at most 1024 bones")?;
        for _ in 0..span.len {
            poses.push(reader.read()?);
        }
        Ok(span)
    }
}

/// The bone poses of every actor that has any.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skeletons<D: Dimension> {
    /// Each actor's range in `now` and `last`. No two overlap.
    spans: Pool<Span>,
    now: Vec<Pose<D>>,
    last: Vec<Pose<D>>,
    /// The number of poses that no actor uses. The arrays are compacted when that is over half.
    unused: u32,
}

impl<D: Dimension> Skeletons<D> {
    #[inline]
    pub(crate) fn now(&self, slot: u32) -> &[Pose<D>] {
        self.spans.get(slot).map_or(&[], |span| &self.now[span.range()])
    }

    /// The bones as they were in the last step.
    #[inline]
    pub(crate) fn last(&self, slot: u32) -> &[Pose<D>] {
        self.spans.get(slot).map_or(&[], |span| &self.last[span.range()])
    }

    /// The slots of the actors that have any.
    pub(super) fn slots(&self) -> impl Iterator<Item = u32> {
        self.spans.iter().map(|(slot, _)| slot)
    }

    /// Makes the present poses those of the last step.
    pub(crate) fn settle(&mut self) {
        self.last.copy_from(&self.now);
    }

    /// The actor's range, with at least `len` bones. If it must grow, it moves to the end of the arrays.
    fn reserve(&mut self, slot: u32, len: u32) -> Span {
        if let Some(&span) = self.spans.get(slot).filter(|span| span.len >= len) {
            return span;
        }
        if self.unused as usize * 2 > self.now.len() {
            self.compact();
        }
        let old = self.spans.get(slot).copied().unwrap_or_default();
        let span = Span { start: self.now.len() as u32, len };
        for poses in [&mut self.now, &mut self.last] {
            poses.extend_from_within(old.range());
            poses.resize(span.range().end, Pose::default());
        }
        self.unused += old.len;
        self.spans.insert(slot, span);
        span
    }

    fn compact(&mut self) {
        self.spans.sort_by_key(|span| span.start);
        let mut end = 0;
        for (_, span) in self.spans.iter_mut() {
            self.now.copy_within(span.range(), end as usize);
            self.last.copy_within(span.range(), end as usize);
            span.start = end;
            end += span.len;
        }
        self.now.truncate(end as usize);
        self.last.truncate(end as usize);
        self.unused = 0;
    }
}

impl<D: Dimension> Rollback for Skeletons<D> {
    fn copy_from(&mut self, other: &Self) {
        let Self { spans, now, last, unused } = other;
        self.spans.copy_from(spans);
        self.now.copy_from(now);
        self.last.copy_from(last);
        self.unused = *unused;
    }

    fn reindex(&mut self) {
        self.spans.reindex();
    }

    fn forget(&mut self, slot: u32) {
        self.unused += self.spans.remove(slot).map_or(0, |span| span.len);
    }
}

/// A snapshot holds each actor's bones, but not where they were in the arrays.
impl<D: Dimension> Value for Skeletons<D> {
    fn visit(&self, sink: &mut impl Sink) {
        let Self { spans, now, last, unused: _ } = self;
        sink.set(spans.iter().map(|(slot, span)| Keyed(slot, (&now[span.range()], &last[span.range()]))));
    }
}

impl<D: Dimension> Stored for Skeletons<D> {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let (mut now, mut last) = (Vec::new(), Vec::new());
        let spans = Pool::read_with(reader, |reader| {
            let (span, before) = (Span::read(reader, &mut now)?, Span::read(reader, &mut last)?);
            reader.require(span.len == before.len, "of as many bones as in the last step").map(|()| span)
        })?;
        Ok(Self { spans, now, last, unused: 0 })
    }
}

impl<D: Dimension> State<D> {
    /// Poses the bones from `first` on. Unless the actor is new, they move there during the next step.
    pub(crate) fn set_bones(&mut self, slot: u32, first: u32, poses: &[Pose<D>]) {
        if poses.is_empty() {
            return;
        }
        let span = self.skeletons.reserve(slot, first + poses.len() as u32);
        let range = Span { start: span.start + first, len: poses.len() as u32 }.range();
        self.skeletons.now[range.clone()].copy_from_slice(poses);
        if self.actors.has(slot, Flags::NEW) {
            self.skeletons.last[range].copy_from_slice(poses);
        }
        self.actors.mark(slot, Flags::CUSTOM_BOUNDS);
    }
}
