//! Serialization of state, by the visitor pattern: a [`Value`] passes its numbers to a [`Sink`], and different
//! sinks make the checksum, the snapshot's bytes and the difference between two snapshots.
//!
//! A type lists its fields once, with [`stored!`] beside its definition, and leaving one out does not compile. The
//! order of that list is the byte layout (see `docs/rollback.md`), so a list only grows at its end, as [`fields`]
//! describes. Every format from 1 on is read, and only the newest is written.

mod bytes;
mod counted;
mod difference;
mod fields;
mod hash;
mod values;

pub use bytes::BytesError;
pub(crate) use bytes::{RECORDING, Reader, SNAPSHOT, append};
pub(crate) use counted::counted;
pub use difference::Difference;
pub(crate) use difference::first_difference;
pub(crate) use fields::{stored, value, variants};
pub(crate) use hash::{checksum, fingerprint};

use crate::fault::Fault;

/// The number of the byte layout that is written. It rises at most once in a release.
pub(crate) const FORMAT: u32 = 2;

/// Something that can be hashed, written and compared, by passing its numbers to a [`Sink`].
pub(crate) trait Value {
    fn visit(&self, sink: &mut impl Sink);
}

/// A value that can be read back from its bytes.
pub(crate) trait Stored: Value + Sized {
    /// Reads and validates a value. It refuses anything that play cannot produce and that could break a step.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault>;
}

/// One primitive value, as a [`Sink`] receives it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Number {
    /// An enum's variant: its byte and its name.
    Tag(u8, &'static str),
    U8(u8),
    U32(u32),
    I32(i32),
    U64(u64),
    F32(f32),
}

/// The visitor that receives a value's numbers. The default methods flatten all structure into one sequence.
pub(crate) trait Sink: Sized {
    fn number(&mut self, number: Number);

    #[inline]
    fn field(&mut self, _name: &'static str, value: &impl Value) {
        value.visit(self);
    }

    /// The snapshot format being produced. It decides which fields and variants exist.
    #[inline]
    fn format(&self) -> u32 {
        FORMAT
    }

    /// A field that was added in format `since`. `default` gives its value in older formats.
    #[inline]
    fn added_field<T: Value>(&mut self, name: &'static str, _since: u32, value: &T, _default: fn() -> T) {
        self.field(name, value);
    }

    /// Items whose order matters.
    #[inline]
    fn list(&mut self, items: impl ExactSizeIterator<Item: Value>) {
        self.number(Number::U32(items.len() as u32));
        items.for_each(|item| item.visit(self));
    }

    /// Items whose order is not part of the state. Each starts with its key.
    #[inline]
    fn set(&mut self, items: impl ExactSizeIterator<Item: Value>) {
        self.list(items);
    }

    /// A list that may have millions of items.
    fn bytes(&mut self, _name: &'static str, bytes: impl ExactSizeIterator<Item = u8>) {
        self.list(bytes);
    }

    /// A large value that keeps its own hash up to date. A checksum uses that `digest` and skips the contents.
    #[inline]
    fn digested(&mut self, _digest: u64, show: impl FnOnce(&mut Self)) {
        show(self);
    }

    /// Says which actor the current item belongs to, so that a difference can name it. The first call counts.
    #[inline]
    fn about(&mut self, _slot: u32) {}

    /// As `about`, and also stores the slot.
    #[inline]
    fn key(&mut self, slot: u32) {
        self.number(Number::U32(slot));
    }
}
