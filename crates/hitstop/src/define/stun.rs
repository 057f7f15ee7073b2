//! How long a stun lasts.

use crate::fault::Fault;
use crate::saved::{Number, Reader, Sink, Stored, Value};

/// How long a life is stunned, and so has its tries refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stun {
    /// For this many ticks after the one on which it begins, not counting hitstop.
    Ticks(u32),
    /// Until the life is not in the air.
    Landed,
    /// Until the reaction's move, and those that follow it by `next` or `land`, have ended.
    Move,
}

impl Value for Stun {
    fn visit(&self, sink: &mut impl Sink) {
        match self {
            Self::Ticks(ticks) => {
                sink.number(Number::Tag(0, "Ticks"));
                ticks.visit(sink);
            }
            Self::Landed => sink.number(Number::Tag(1, "Landed")),
            Self::Move => sink.number(Number::Tag(2, "Move")),
        }
    }
}

impl Stored for Stun {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        match reader.read::<u8>()? {
            0 => reader.read().map(Self::Ticks),
            1 => Ok(Self::Landed),
            2 => Ok(Self::Move),
            _ => Err(reader.unknown_tag()),
        }
    }
}
