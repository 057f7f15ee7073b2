//! The values of the lives' meters, in one sparse set for each meter number.

use alloc::vec::Vec;

use super::{State, Timer};
use crate::define::{ActorDef, Definitions, Meter, MeterAmounts, Refill, bits};
use crate::fault::Fault;
use crate::geometry::Dimension;
use crate::saved::{Reader, Sink, Stored, Value, stored};
use crate::storage::{Pool, Rollback};

/// One meter of one life.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gauge {
    pub(crate) value: f32,
    /// The meter does not regain while this runs.
    delay: Timer,
}

stored!(Gauge { value, delay });

impl Gauge {
    fn new(meter: &Meter) -> Self {
        Self { value: meter.first_value(), delay: Timer::default() }
    }

    /// Call it for each drain above 0.
    pub(crate) fn delay_regain(&mut self, meter: &Meter) {
        self.delay = Timer::after_this_tick(meter.delay);
    }
}

/// Every meter of every life. An actor has a gauge for each meter of its definition.
#[derive(Clone, Debug, Default)]
pub(crate) struct Meters {
    /// By meter number. How many empty ones there are at the end is not state.
    pools: Vec<Pool<Gauge>>,
}

impl Meters {
    #[inline]
    pub(crate) fn value(&self, life: u32, number: u32, meter: &Meter) -> f32 {
        let gauge = self.pools.get(number as usize).and_then(|pool| pool.get(life));
        gauge.map_or(meter.first_value(), |gauge| gauge.value)
    }

    pub(crate) fn gauge(&mut self, life: u32, number: u32, meter: &Meter) -> &mut Gauge {
        self.pool(number as usize).entry(life, Gauge::new(meter))
    }

    /// Gives an actor the gauges of a definition, and no others. One that it has keeps its value, within the new range.
    pub(super) fn fit<D: Dimension>(&mut self, slot: u32, definition: &ActorDef<D>) {
        for (number, pool) in (0..).zip(&mut self.pools) {
            if definition.get_meter(number).is_none() {
                pool.remove(slot);
            }
        }
        for (number, meter) in definition.meters() {
            let gauge = self.gauge(slot, number, meter);
            gauge.value = meter.clamped(gauge.value);
        }
    }

    /// Whether a life can pay a cost. Meters that it lacks are skipped.
    pub(crate) fn can_pay<D: Dimension>(
        &self,
        life: u32,
        definition: &ActorDef<D>,
        cost: MeterAmounts,
    ) -> bool {
        cost.iter().all(|(number, amount)| {
            definition
                .get_meter(number)
                .is_none_or(|meter| meter.affords(self.value(life, number, meter), amount))
        })
    }

    pub(crate) fn pay<D: Dimension>(&mut self, life: u32, definition: &ActorDef<D>, cost: MeterAmounts) {
        for (number, amount) in cost.iter() {
            let Some(meter) = definition.get_meter(number) else { continue };
            let gauge = self.gauge(life, number, meter);
            gauge.value = meter.clamped(gauge.value - amount);
            if amount > 0.0 {
                gauge.delay_regain(meter);
            }
        }
    }

    /// Returns a meter to its `start`, if it refills on this occasion.
    pub(crate) fn refill(&mut self, life: u32, (number, meter): (u32, &Meter), occasion: Refill) {
        if meter.refill == occasion {
            self.gauge(life, number, meter).value = meter.first_value();
        }
    }

    fn pool(&mut self, number: usize) -> &mut Pool<Gauge> {
        if number >= self.pools.len() {
            self.pools.resize_with(number + 1, Pool::default);
        }
        &mut self.pools[number]
    }
}

impl<D: Dimension> State<D> {
    /// As a step ends, meters regain and their delays count down, except in the lives that will be frozen in the next.
    pub(crate) fn regain_meters(&mut self, definitions: &Definitions<D>) {
        let Self { meters, actors, lives, pins, clock, .. } = self;
        for (number, pool) in (0..).zip(&mut meters.pools) {
            for (slot, gauge) in pool.iter_mut() {
                let life = pins.life(slot);
                if lives.will_wait(life) {
                    continue;
                }
                if gauge.delay.is_running() {
                    gauge.delay.count_down(clock.rate(life));
                } else if let Some(meter) = definitions[actors.definition[slot as usize]].get_meter(number) {
                    gauge.value = meter.clamped(gauge.value + meter.regain * clock.pace(life));
                }
            }
        }
    }
}

impl Rollback for Meters {
    fn copy_from(&mut self, Self { pools }: &Self) {
        let empty = Pool::default();
        for number in 0..self.pools.len().max(pools.len()) {
            self.pool(number).copy_from(pools.get(number).unwrap_or(&empty));
        }
    }

    fn reindex(&mut self) {
        self.pools.iter_mut().for_each(Pool::reindex);
    }

    #[inline]
    fn forget(&mut self, slot: u32) {
        self.pools.iter_mut().for_each(|pool| pool.forget(slot));
    }
}

/// A bit for each meter that any life has, and then the pools of those.
impl Value for Meters {
    fn visit(&self, sink: &mut impl Sink) {
        let in_use =
            self.pools.iter().rev().fold(0_u64, |mask, pool| mask << 1 | u64::from(!pool.is_empty()));
        sink.field("in_use", &in_use);
        bits(in_use).for_each(|number| sink.field("gauges", &self.pools[number]));
    }
}

impl Stored for Meters {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Fault> {
        let mut meters = Self::default();
        for number in bits(reader.field("in_use")?) {
            *meters.pool(number) = reader.field("gauges")?;
        }
        Ok(meters)
    }
}
