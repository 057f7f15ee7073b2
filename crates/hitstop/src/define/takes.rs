//! Resistances and weaknesses: a damage multiplier for each tag.

use super::bits::bits;
use core::fmt;

use crate::fault::{Fault, check_amount};
use crate::limits::MAX_VALUE;
use crate::saved::{Reader, Sink, Stored, Value};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Takes {
    /// A bit for each tag that has a multiplier.
    tags: u64,
    multipliers: [f32; u64::BITS as usize],
}

impl Default for Takes {
    fn default() -> Self {
        Self { tags: 0, multipliers: [1.0; _] }
    }
}

impl Takes {
    /// Gives each of the `tags` this multiplier.
    pub(super) fn set(&mut self, tags: u64, multiplier: f32) {
        self.tags |= tags;
        bits(tags).for_each(|tag| self.multipliers[tag] = multiplier);
    }

    /// The product of the multipliers of these tags.
    #[inline]
    pub(crate) fn of(&self, tags: u64) -> f32 {
        bits(tags & self.tags).fold(1.0, |product, tag| (product * self.multipliers[tag]).min(MAX_VALUE))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tags == 0
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        bits(self.tags).try_for_each(|tag| check_amount("takes", self.multipliers[tag]))
    }
}

impl Value for Takes {
    fn visit(&self, sink: &mut impl Sink) {
        self.tags.visit(sink);
        bits(self.tags).for_each(|tag| self.multipliers[tag].visit(sink));
    }
}

impl Stored for Takes {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut takes = Self { tags: reader.read()?, ..Self::default() };
        for tag in bits(takes.tags) {
            takes.multipliers[tag] = reader.read()?;
        }
        Ok(takes)
    }
}

impl fmt::Debug for Takes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(bits(self.tags).map(|tag| (tag, self.multipliers[tag]))).finish()
    }
}
