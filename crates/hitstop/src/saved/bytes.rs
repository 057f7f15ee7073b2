//! The byte format of snapshots: fixed-width little-endian numbers, between a header and a CRC-32.
//!
//! Reading takes time and memory in proportion to the length of the input, even if that is malformed.

use alloc::vec::Vec;
use core::fmt;

use super::{FORMAT, Number, Sink, Stored, Value};
use crate::fault::{Fault, require};

const MAGIC: &[u8] = b"HITSTOP\0";

/// Why bytes are not a snapshot that can be used.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum BytesError {
    /// They do not start as a snapshot does.
    NotASnapshot,
    /// They have this format number, which is that of a later release.
    UnknownFormat(u32),
    /// They were cut short or changed after they were written.
    Damaged,
    /// They are of a 3D world and not a 2D one, or the reverse.
    OtherDimension,
    /// They are whole, but hold something that no world can.
    Impossible(Fault),
}

impl fmt::Display for BytesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotASnapshot => f.write_str("the bytes are not a snapshot"),
            Self::UnknownFormat(found) => {
                write!(f, "the snapshot has format {found}, and this release reads up to format {FORMAT}")
            }
            Self::Damaged => f.write_str("the snapshot was cut short or changed after it was written"),
            Self::OtherDimension => {
                f.write_str("the snapshot is of a world with another number of dimensions")
            }
            Self::Impossible(fault) => write!(f, "the snapshot holds something impossible: {fault}"),
        }
    }
}

impl core::error::Error for BytesError {}

/// The sink that appends each number's bytes.
struct Writer(Vec<u8>);

impl Sink for Writer {
    #[inline]
    fn number(&mut self, number: Number) {
        match number {
            Number::Tag(value, _) | Number::U8(value) => self.0.push(value),
            Number::U32(value) => self.0.extend(value.to_le_bytes()),
            Number::I32(value) => self.0.extend(value.to_le_bytes()),
            Number::U64(value) => self.0.extend(value.to_le_bytes()),
            Number::F32(value) => self.0.extend(value.to_le_bytes()),
        }
    }
}

/// Writes a header, a value and a CRC-32. `dimensions` is the world's: 2 or 3.
pub(crate) fn encode(value: &impl Value, dimensions: u8) -> Vec<u8> {
    let mut writer = Writer(MAGIC.to_vec());
    ((FORMAT, dimensions), value).visit(&mut writer);
    crc32fast::hash(&writer.0).visit(&mut writer);
    writer.0
}

/// The inverse of [`encode`].
pub(crate) fn decode<T: Stored>(bytes: &[u8], dimensions: u8) -> Result<T, BytesError> {
    let (format, rest) = bytes
        .strip_prefix(MAGIC)
        .ok_or(BytesError::NotASnapshot)?
        .split_first_chunk()
        .ok_or(BytesError::Damaged)?;
    let Some(([axes, body @ ..], crc)) = rest.split_last_chunk() else { return Err(BytesError::Damaged) };
    let format = u32::from_le_bytes(*format);
    if crc32fast::hash(&bytes[..bytes.len() - crc.len()]) != u32::from_le_bytes(*crc) {
        return Err(BytesError::Damaged);
    } else if !(1..=FORMAT).contains(&format) {
        return Err(BytesError::UnknownFormat(format));
    } else if *axes != dimensions {
        return Err(BytesError::OtherDimension);
    }
    let mut reader =
        Reader { rest: body, format, field: "snapshot", definitions: [0; 2], occupied: Vec::new() };
    let value = reader.read().map_err(BytesError::Impossible)?;
    reader.require(reader.rest.is_empty(), "followed by nothing").map_err(BytesError::Impossible)?;
    Ok(value)
}

/// A cursor over a snapshot's bytes. It remembers enough of what it has read to validate later ids and slots.
pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    /// The format that the bytes were written in.
    pub(crate) format: u32,
    /// The innermost field being read, for errors to name.
    field: &'static str,
    /// The numbers of actor definitions and of moves.
    pub(crate) definitions: [u32; 2],
    /// For each slot, whether it holds an actor.
    pub(crate) occupied: Vec<bool>,
}

impl Reader<'_> {
    pub(crate) fn read<T: Stored>(&mut self) -> Result<T, Fault> {
        T::read(self)
    }

    pub(crate) fn field<T: Stored>(&mut self, name: &'static str) -> Result<T, Fault> {
        let outer = core::mem::replace(&mut self.field, name);
        let value = self.read()?;
        self.field = outer;
        Ok(value)
    }

    /// Reads a field that was added in format `since`. Older bytes lack it, and give its `default`.
    pub(crate) fn added_field<T: Stored>(
        &mut self,
        name: &'static str,
        since: u32,
        default: impl FnOnce() -> T,
    ) -> Result<T, Fault> {
        if self.format >= since { self.field(name) } else { Ok(default()) }
    }

    /// Reads the length of a list. Each item takes at least a byte, so a length beyond the input is refused.
    pub(crate) fn count(&mut self) -> Result<u32, Fault> {
        let count = self.read::<u32>()?;
        self.require(count as usize <= self.rest.len(), "no longer than the bytes that follow")
            .map(|()| count)
    }

    /// Reads an actor's slot, which may now be empty.
    pub(crate) fn slot(&mut self) -> Result<u32, Fault> {
        let slot = self.read::<u32>()?;
        self.require((slot as usize) < self.occupied.len(), "of a slot that exists").map(|()| slot)
    }

    /// Reads the slot of an actor that is in the world.
    pub(crate) fn actor(&mut self) -> Result<u32, Fault> {
        let slot = self.slot()?;
        self.require(self.occupied[slot as usize], "of an actor that is in the world").map(|()| slot)
    }

    pub(crate) fn require(&self, holds: bool, expected: &'static str) -> Result<(), Fault> {
        require(holds, self.field, expected)
    }

    pub(crate) fn unknown_tag(&self) -> Fault {
        Fault::Value { field: self.field, expected: "of a known kind" }
    }

    pub(super) fn take<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let (taken, rest) =
            self.rest.split_first_chunk().ok_or(Fault::Value { field: self.field, expected: "complete" })?;
        self.rest = rest;
        Ok(*taken)
    }
}
