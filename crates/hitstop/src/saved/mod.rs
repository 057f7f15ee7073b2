//! State as a sequence of numbers, from which come its checksum, its bytes and its differences.
//!
//! A type lists its fields once, with [`stored!`] beside its definition, and leaving one out does not
//! compile. The order of that list is the byte layout (see `docs/rollback.md`), so a list only grows
//! at its end, as [`fields`] describes. Every format from 1 on is read, and only the newest is written.

mod bytes;
mod difference;
mod fields;
mod hash;
mod values;

pub use bytes::BytesError;
pub(crate) use bytes::{Reader, decode, encode};
pub use difference::Difference;
pub(crate) use difference::first_difference;
pub(crate) use fields::{stored, value, variants};
pub(crate) use hash::{checksum, fingerprint};

use crate::fault::Fault;

/// The number of the byte layout that is written. It rises at most once in a release.
pub(crate) const FORMAT: u32 = 2;

/// Something that can show itself as numbers.
pub(crate) trait Value {
    fn visit(&self, sink: &mut impl Sink);
}

/// A value that can be read back from its bytes.
pub(crate) trait Stored: Value + Sized {
    /// Refuses whatever play could not have produced and a step could trip over.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault>;
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Number {
    /// Which variant of an enum, and its name.
    Tag(u8, &'static str),
    U8(u8),
    U32(u32),
    I32(i32),
    U64(u64),
    F32(f32),
}

/// What a value is shown to. The provided methods lay the numbers out one after another.
pub(crate) trait Sink: Sized {
    fn number(&mut self, number: Number);

    #[inline]
    fn field(&mut self, _name: &'static str, value: &impl Value) {
        value.visit(self);
    }

    /// The format whose fields and variants it knows.
    #[inline]
    fn format(&self) -> u32 {
        FORMAT
    }

    /// A field that came with the format `since`, and the value that it has in older ones.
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

    /// Items whose order decides nothing. Each starts with its key.
    #[inline]
    fn set(&mut self, items: impl ExactSizeIterator<Item: Value>) {
        self.list(items);
    }

    /// A list that may have millions of items.
    fn bytes(&mut self, _name: &'static str, bytes: impl ExactSizeIterator<Item = u8>) {
        self.list(bytes);
    }

    /// Something large, for which a hash can take the `digest` that is kept up to date beside it.
    #[inline]
    fn digested(&mut self, _digest: u64, show: impl FnOnce(&mut Self)) {
        show(self);
    }

    /// The item being shown concerns the actor in this slot, unless it has already named another.
    #[inline]
    fn about(&mut self, _slot: u32) {}

    /// As `about`, for a slot that is stored too.
    #[inline]
    fn key(&mut self, slot: u32) {
        self.number(Number::U32(slot));
    }
}
