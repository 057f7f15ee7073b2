//! The byte format of snapshots and recordings: fixed-width little-endian numbers, between a header and a CRC-32.
//!
//! Reading takes time and memory in proportion to the length of the input, even if that is malformed.

use alloc::vec::Vec;
use core::fmt;

use super::{FORMAT, Number, Sink, Stored, Value};
use crate::fault::{Fault, require};

/// A kind of stored bytes.
pub(crate) struct Container {
    /// What errors call it.
    noun: &'static str,
    magic: &'static [u8],
    /// The format that is written. Every one from 1 up to it is read.
    format: u32,
}

pub(crate) const SNAPSHOT: Container = Container { noun: "snapshot", magic: b"HITSTOP\0", format: FORMAT };
pub(crate) const RECORDING: Container = Container { noun: "recording", magic: b"HITSTOPR", format: 1 };

/// Why bytes are not a snapshot, or a recording, that can be used.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum BytesError {
    /// They do not start as one does.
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

impl BytesError {
    pub(crate) fn describe(&self, container: &Container, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Container { noun, format, .. } = container;
        match self {
            Self::NotASnapshot => write!(f, "the bytes are not a {noun}"),
            Self::UnknownFormat(found) => {
                write!(f, "the {noun} has format {found}, and this release reads up to format {format}")
            }
            Self::Damaged => write!(f, "the {noun} was cut short or changed after it was written"),
            Self::OtherDimension => write!(f, "the {noun} is of a world with another number of dimensions"),
            Self::Impossible(fault) => write!(f, "the {noun} holds something impossible: {fault}"),
        }
    }
}

impl fmt::Display for BytesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe(&SNAPSHOT, f)
    }
}

impl core::error::Error for BytesError {}

/// The sink that appends each number's bytes.
struct Writer<'a>(&'a mut Vec<u8>);

impl Sink for Writer<'_> {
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

/// Appends a value's bytes, with no header.
pub(crate) fn append(value: &impl Value, bytes: &mut Vec<u8>) {
    value.visit(&mut Writer(bytes));
}

impl Container {
    /// Writes a header, a value and a CRC-32. `dimensions` is the world's: 2 or 3.
    pub(crate) fn encode(&self, value: &impl Value, dimensions: u8) -> Vec<u8> {
        let mut bytes = self.magic.to_vec();
        append(&((self.format, dimensions), value), &mut bytes);
        append(&crc32fast::hash(&bytes), &mut bytes);
        bytes
    }

    /// The inverse of [`encode`](Self::encode).
    pub(crate) fn decode<T: Stored>(&self, bytes: &[u8], dimensions: u8) -> Result<T, BytesError> {
        let (format, rest) = bytes
            .strip_prefix(self.magic)
            .ok_or(BytesError::NotASnapshot)?
            .split_first_chunk()
            .ok_or(BytesError::Damaged)?;
        let Some(([axes, body @ ..], crc)) = rest.split_last_chunk() else { return Err(BytesError::Damaged) };
        let format = u32::from_le_bytes(*format);
        if crc32fast::hash(&bytes[..bytes.len() - crc.len()]) != u32::from_le_bytes(*crc) {
            return Err(BytesError::Damaged);
        } else if !(1..=self.format).contains(&format) {
            return Err(BytesError::UnknownFormat(format));
        } else if *axes != dimensions {
            return Err(BytesError::OtherDimension);
        }
        let mut reader = Reader::new(body, format, self.noun);
        let value = reader.read().map_err(BytesError::Impossible)?;
        reader.require(reader.is_at_end(), "followed by nothing").map_err(BytesError::Impossible)?;
        Ok(value)
    }
}

/// A cursor over stored bytes. It remembers enough of what it has read to validate later ids and slots.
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
    /// Slots are not held to `occupied`.
    takes_any_slot: bool,
}

impl<'a> Reader<'a> {
    fn new(rest: &'a [u8], format: u32, field: &'static str) -> Self {
        Self { rest, format, field, definitions: [0; 2], occupied: Vec::new(), takes_any_slot: false }
    }

    /// For the arguments of calls. It takes any id, since the call will check that.
    pub(crate) fn of_calls(bytes: &'a [u8], format: u32) -> Self {
        Self { definitions: [u32::MAX; 2], takes_any_slot: true, ..Self::new(bytes, format, "call") }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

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
        let exists = self.takes_any_slot || (slot as usize) < self.occupied.len();
        self.require(exists, "of a slot that exists").map(|()| slot)
    }

    /// Reads the slot of an actor that is in the world.
    pub(crate) fn actor(&mut self) -> Result<u32, Fault> {
        let slot = self.slot()?;
        self.require(self.occupied.get(slot as usize) == Some(&true), "of an actor that is in the world")
            .map(|()| slot)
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
