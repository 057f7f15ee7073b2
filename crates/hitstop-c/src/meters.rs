//! Meters: their definitions, tables of amounts by meter, and their values in play.

use hitstop::{ActorDef, ActorId, MAX_TABLE_METERS, Meter};

use crate::generated::enumerations::HsRefill;
use crate::ids::{HsActorId, live_actor};
use crate::memory::{self, versioned};
use crate::optional::write_found;
use crate::space::Space;
use crate::status::{Failure, HsStatus};
use crate::world::HsWorld;

/// A number that a life keeps: poise, stamina, a guard gauge, a super bar, juggle points or combo scaling.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct HsMeter {
    pub struct_size: u32,
    /// The game's number for it, from 0 to 63.
    pub number: u32,
    /// The most that it holds.
    pub max: f32,
    // Generated from the keys of Meter.
    /// The least that it holds.
    pub min: f32,
    /// The value that it starts with, and refills to. Unless set, it is `max`. Counts only with `has_start`.
    pub start: f32,
    pub has_start: bool,
    /// Added on each tick. Below 0, the meter decays.
    pub regain: f32,
    /// The ticks for which `regain` waits, after the tick of a drain.
    pub delay: u32,
    /// When it returns to `start`.
    pub refill: HsRefill,
    /// The drain of a hit that names none for this meter.
    pub per_hit: f32,
    /// A hitbox whose hit would drain it below `min` passes through the life's hurtboxes: juggle points.
    pub gate: bool,
    /// Hitboxes drain and prorate it, and it gates, only while the life is in the air.
    pub air: bool,
    /// Hits on the life have their damage multiplied by its value divided by `max`: combo scaling.
    pub scales: bool,
    // End of the generated keys.
}

/// An amount for each of up to 8 meters.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HsMeterAmounts {
    /// How many of the meters, and of their amounts, are in use.
    pub count: u32,
    pub meters: [u32; 8],
    pub amounts: [f32; 8],
}

const _: () = assert!(MAX_TABLE_METERS == 8, "the header needs the length as a plain number");

/// One of a life's meters, as it stands.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HsMeterValue {
    pub struct_size: u32,
    pub meter: u32,
    pub value: f32,
}

versioned!(HsMeter, HsMeterValue);

impl Default for HsMeter {
    fn default() -> Self {
        Self::default_keys()
    }
}

impl HsMeterAmounts {
    /// Each meter with its amount, unless there are none. Errors call the table `key`.
    pub(crate) fn entries(&self, key: &str) -> Result<Option<impl Iterator<Item = (u32, f32)>>, Failure> {
        let Some(meters) = self.meters.get(..self.count as usize) else {
            let count = self.count;
            return Err(Failure::invalid(format!(
                "`{key}` holds at most {MAX_TABLE_METERS} meters, not {count}"
            )));
        };
        if let Some(at) = (0..meters.len()).find(|&at| meters[..at].contains(&meters[at])) {
            return Err(repeated(key, meters[at]));
        }
        Ok((!meters.is_empty()).then(|| meters.iter().copied().zip(self.amounts)))
    }
}

fn repeated(key: &str, meter: u32) -> Failure {
    Failure::invalid(format!("`{key}` has meter {meter} twice"))
}

pub(crate) fn add_meter<D: Space>(actor: ActorDef<D>, from: &HsMeter) -> Result<ActorDef<D>, Failure> {
    if actor.get_meter(from.number).is_some() {
        return Err(repeated("meters", from.number));
    }
    Ok(actor.meter(from.number, from.set_meter_keys(Meter::new(from.max))?))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_meter_init(meter: *mut HsMeter, size: usize) -> HsStatus {
    unsafe { memory::init(meter, size) }
}

/// The value of one of its life's meters, if the life has that one.
#[unsafe(no_mangle)]
pub extern "C" fn hs_meter(
    world: Option<&HsWorld>,
    actor: HsActorId,
    meter: u32,
    value: Option<&mut f32>,
    found: Option<&mut bool>,
) -> HsStatus {
    call!(world, |it| {
        write_found(it.world.meter(live_actor(&it.world, actor)?, meter), (value, "value"), found)?;
    })
}

/// Copies out its life's meters, in order of number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hs_meters(
    world: Option<&HsWorld>,
    actor: HsActorId,
    meters: *mut HsMeterValue,
    size: usize,
    capacity: usize,
    count: Option<&mut usize>,
) -> HsStatus {
    call!(world, |it| {
        let values = it.world.meters(live_actor(&it.world, actor)?);
        let values = values.map(|(meter, value)| HsMeterValue { struct_size: 0, meter, value });
        unsafe { memory::write_array(values, (meters, size, capacity), count) }?;
    })
}

/// Sets one of its life's meters, within that meter's range. It does not delay the regain, and gives no event.
#[unsafe(no_mangle)]
pub extern "C" fn hs_set_meter(
    world: Option<&mut HsWorld>,
    actor: HsActorId,
    meter: u32,
    value: f32,
) -> HsStatus {
    call!(world, |it| it.world.set_meter(ActorId::from_bits(actor), meter, value)?)
}
