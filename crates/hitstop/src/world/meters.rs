//! Reading and setting the meters of lives.

use super::World;
use crate::error::Error;
use crate::fault::{Fault, check_number};
use crate::geometry::Dimension;
use crate::ids::ActorId;
use crate::recorder::Call;

impl<D: Dimension> World<D> {
    /// The value of one of its life's [meters](crate::Meter), if the life has that one.
    pub fn meter(&self, actor: ActorId, meter: u32) -> Option<f32> {
        let life = self.life_slot(actor)?;
        let definition = self.definitions[self.state.actors.definition[life as usize]].get_meter(meter)?;
        Some(self.state.meters.value(life, meter, definition))
    }

    /// The number and the value of each of its life's meters, in order.
    pub fn meters(&self, actor: ActorId) -> impl Iterator<Item = (u32, f32)> {
        self.life_slot(actor).into_iter().flat_map(move |life| {
            let meters = self.definitions[self.state.actors.definition[life as usize]].meters();
            meters.map(move |(number, meter)| (number, self.state.meters.value(life, number, meter)))
        })
    }

    /// Sets one of its life's meters, within that meter's range. It is no drain: it does not delay the regain, and gives
    /// no event.
    pub fn set_meter(&mut self, actor: ActorId, meter: u32, value: f32) -> Result<(), Error> {
        let life = self.life_to_change(actor)?;
        check_number("value", value)?;
        let definition = self.definitions[self.state.actors.definition[life as usize]].get_meter(meter);
        let definition =
            definition.ok_or(Fault::Value { field: "meter", expected: "one that the life has" })?;
        self.state.meters.gauge(life, meter, definition).value = definition.clamped(value);
        self.note(|| Call::SetMeter(actor, meter, value));
        Ok(())
    }
}
