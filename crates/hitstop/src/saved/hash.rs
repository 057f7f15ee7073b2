//! Checksums of state and fingerprints of definitions, by a multiply-and-rotate hash that is the same on every
//! platform. It detects accidents, and is not cryptographic.

use super::{Number, Sink, Value};

const ODD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Mixes a word into a hash. For a given `hash`, no two words give the same result.
#[inline]
fn fold(hash: u64, word: u32) -> u64 {
    (hash.rotate_left(29) ^ u64::from(word)).wrapping_mul(ODD)
}

#[inline]
fn fold_long(hash: u64, long: u64) -> u64 {
    fold(fold(hash, long as u32), (long >> 32) as u32)
}

/// The final avalanche: every input bit affects every output bit, so hashes can be summed or truncated.
#[inline]
fn finish(hash: u64) -> u64 {
    let spread = (hash ^ hash >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    spread ^ spread >> 32
}

#[inline]
fn bits(number: Number) -> u64 {
    match number {
        Number::Tag(value, _) | Number::U8(value) => value.into(),
        Number::U32(value) => value.into(),
        Number::I32(value) => value.cast_unsigned().into(),
        Number::U64(value) => value,
        Number::F32(value) if value.to_bits() == (-0.0_f32).to_bits() => 0,
        Number::F32(value) => value.to_bits().into(),
    }
}

/// A quick hash, for state.
#[inline]
pub(crate) fn checksum(value: &impl Value) -> u64 {
    let mut sink = Checksum(ODD);
    value.visit(&mut sink);
    finish(sink.0)
}

/// The sink for [`checksum`]. It sums the hashes of a set's items, so that their order does not count.
struct Checksum(u64);

impl Sink for Checksum {
    #[inline]
    fn number(&mut self, number: Number) {
        self.0 = match number {
            Number::U64(long) => fold_long(self.0, long),
            _ => fold(self.0, bits(number) as u32),
        };
    }

    #[inline]
    fn set(&mut self, items: impl ExactSizeIterator<Item: Value>) {
        self.0 = fold_long(self.0, items.fold(0, |sum, item| checksum(&item).wrapping_add(sum)));
    }

    #[inline]
    fn digested(&mut self, digest: u64, _: impl FnOnce(&mut Self)) {
        self.0 = fold_long(self.0, digest);
    }
}

/// A hash of definitions that stays the same from one release to the next, since snapshots carry it.
///
/// Each number is hashed with its position in its struct, and zeros are skipped. A key that was added later counts
/// only if `format` has it and its value is not the default.
pub(crate) fn fingerprint(value: &impl Value, format: u32) -> u64 {
    let mut sink = Fingerprint { hash: ODD, place: ODD, format };
    value.visit(&mut sink);
    sink.hash
}

/// The sink for [`fingerprint`].
struct Fingerprint {
    hash: u64,
    /// A hash of the path, through fields and items, to the next number.
    place: u64,
    format: u32,
}

impl Sink for Fingerprint {
    fn number(&mut self, number: Number) {
        self.place = fold(self.place, 1);
        if bits(number) != 0 {
            self.hash = finish(fold_long(fold_long(self.hash, self.place), bits(number)));
        }
    }

    fn field(&mut self, _: &'static str, value: &impl Value) {
        let next = fold(self.place, 2);
        self.place = fold(self.place, 3);
        value.visit(self);
        self.place = next;
    }

    fn format(&self) -> u32 {
        self.format
    }

    fn added_field<T: Value>(&mut self, name: &'static str, since: u32, value: &T, default: fn() -> T) {
        if since <= self.format && checksum(value) != checksum(&default()) {
            // An added field is identified by its name and takes no position, so the later fields hash as before.
            let place = self.place;
            self.hash = finish(name.bytes().map(u32::from).fold(fold_long(self.hash, place), fold));
            self.field(name, value);
            self.place = place;
        }
    }

    fn list(&mut self, items: impl ExactSizeIterator<Item: Value>) {
        self.number(Number::U32(items.len() as u32));
        items.for_each(|item| self.field("", &item));
    }
}
