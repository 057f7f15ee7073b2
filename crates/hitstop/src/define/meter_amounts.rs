//! A small table from meters to amounts, which a hitbox can hold and still be `Copy`.

use core::fmt;

use super::bits::bits;
use crate::fault::{Fault, require};
use crate::limits::{MAX_METERS, MAX_TABLE_METERS};
use crate::saved::{Reader, Sink, Stored, Value};

const CAPACITY: usize = MAX_TABLE_METERS as usize;

/// An amount for each of a few meters.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct MeterAmounts {
    /// A bit for each meter that has an amount. Every bit is set in a table that was given too many.
    meters: u64,
    /// In order of meter.
    amounts: [f32; CAPACITY],
}

impl MeterAmounts {
    /// Of two amounts for one meter, the later stands.
    pub(super) fn of(given: impl IntoIterator<Item = (u32, f32)>) -> Self {
        let (mut meters, mut by_meter) = (0_u64, [0.0; MAX_METERS as usize]);
        for (meter, amount) in given {
            match by_meter.get_mut(meter as usize) {
                Some(place) => (*place, meters) = (amount, meters | 1 << meter),
                None => meters = u64::MAX,
            }
        }
        let mut packed = bits(meters).map(|meter| by_meter[meter]);
        Self { meters, amounts: core::array::from_fn(|_| packed.next().unwrap_or(0.0)) }
    }

    #[inline]
    pub(crate) fn get(&self, meter: u32) -> Option<f32> {
        let place = (self.meters & !(u64::MAX << meter)).count_ones();
        self.amounts.get(place as usize).copied().filter(|_| self.meters >> meter & 1 == 1)
    }

    /// Each meter with its amount, in order of meter.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = (u32, f32)> {
        bits(self.meters).map(|meter| meter as u32).zip(self.amounts)
    }

    /// Checks its size, and each amount by `check`.
    #[inline]
    pub(super) fn validate(
        &self,
        key: &'static str,
        check: fn(&'static str, f32) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        if self.meters == 0 {
            return Ok(());
        }
        require(
            self.meters.count_ones() <= MAX_TABLE_METERS,
            key,
            "at most 8 meters, each numbered below 64",
        )?;
        self.iter().try_for_each(|(_, amount)| check(key, amount))
    }
}

impl Value for MeterAmounts {
    #[inline]
    fn visit(&self, sink: &mut impl Sink) {
        self.meters.visit(sink);
        self.iter().for_each(|(_, amount)| amount.visit(sink));
    }
}

impl Stored for MeterAmounts {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut table = Self { meters: reader.read()?, ..Self::default() };
        for amount in table.amounts.iter_mut().take(table.meters.count_ones() as usize) {
            *amount = reader.read()?;
        }
        Ok(table)
    }
}

impl fmt::Debug for MeterAmounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
