//! A life's meters, as a component.

use std::sync::Arc;

use bevy::prelude::*;
use hitstop::ActorId;
use hitstop_files::Catalog;

use crate::BevyDimension;

/// The [meters](hitstop::Meter) of an actor's life, to read or to set. The plugin adds it to a life that has some.
///
/// A value that is set takes effect at the start of the next tick, within the meter's range. The others go on as
/// they were, so an actor can be spawned with only those that should not begin at their `start`.
///
/// ```
/// use bevy_hitstop::Meters;
///
/// let mut meters = Meters::default().with("super", 50.);
/// meters.set("stamina", 20.);
/// assert_eq!((meters.get("super"), meters.get("mana")), (Some(50.), None));
/// ```
#[derive(Component, Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default, Clone, Debug)]
pub struct Meters(Vec<Gauge>);

/// One that the game has added has only a name or only a number, until a tick has seen it.
#[derive(Clone, Debug, Reflect)]
#[reflect(Clone, Debug)]
struct Gauge {
    name: Option<Arc<str>>,
    number: Option<u32>,
    value: f32,
}

/// By bits, so that a NaN is a change only once, and is then refused and replaced.
impl PartialEq for Gauge {
    fn eq(&self, other: &Self) -> bool {
        (self.number, self.value.to_bits(), &self.name) == (other.number, other.value.to_bits(), &other.name)
    }
}

impl Meters {
    /// The value of the meter of this name in a move set.
    pub fn get(&self, name: &str) -> Option<f32> {
        self.0.iter().find(|gauge| gauge.name.as_deref() == Some(name)).map(|gauge| gauge.value)
    }

    /// As [`get`](Self::get), for a meter of an actor that was made in code.
    pub fn get_numbered(&self, number: u32) -> Option<f32> {
        self.0.iter().find(|gauge| gauge.number == Some(number)).map(|gauge| gauge.value)
    }

    /// Sets the meter of this name. If the life has none, the tick gives [`Refused`](crate::Refused).
    pub fn set(&mut self, name: &str, value: f32) {
        match self.0.iter_mut().find(|gauge| gauge.name.as_deref() == Some(name)) {
            Some(gauge) => gauge.value = value,
            None => self.0.push(Gauge { name: Some(name.into()), number: None, value }),
        }
    }

    /// As [`set`](Self::set), for a meter of an actor that was made in code.
    pub fn set_numbered(&mut self, number: u32, value: f32) {
        match self.0.iter_mut().find(|gauge| gauge.number == Some(number)) {
            Some(gauge) => gauge.value = value,
            None => self.0.push(Gauge { name: None, number: Some(number), value }),
        }
    }

    /// As [`set`](Self::set), for an actor that is being spawned.
    #[must_use]
    pub fn with(mut self, name: &str, value: f32) -> Self {
        self.set(name, value);
        self
    }

    /// Gives the world each value that is not as `agreed`, and yields what it says to that.
    pub(crate) fn apply_changes<D: BevyDimension>(
        &self,
        agreed: &Self,
        (world, catalog): (&mut hitstop::World<D>, &Catalog),
        actor: ActorId,
    ) -> impl Iterator<Item = Result<(), String>> {
        self.changes(agreed).map(move |Gauge { name, number, value }| {
            // A name comes first, since a new `Combat` may number the meters in another order.
            let name = name.as_deref().unwrap_or_default();
            let number = catalog.meter(name).or_else(|unknown| number.ok_or_else(|| unknown.to_string()))?;
            world.set_meter(actor, number, *value).map_err(|cause| match name {
                "" => format!("meter {number}: {cause}"),
                _ => format!("the meter `{name}`: {cause}"),
            })
        })
    }

    /// Whether these are exactly the world's meters.
    pub(crate) fn are(&self, now: impl Iterator<Item = (u32, f32)>) -> bool {
        let known = self.0.iter().map(|gauge| (gauge.number, gauge.value));
        known.eq(now.map(|(number, value)| (Some(number), value)))
    }

    /// Makes both these and those that are `agreed` the world's. What the game has set during the tick stays, for the
    /// next tick to apply.
    pub(crate) fn update(
        &mut self,
        agreed: &mut Self,
        now: impl Iterator<Item = (u32, f32)>,
        catalog: &Catalog,
    ) {
        let pending: Vec<Gauge> = self.changes(agreed).cloned().collect();
        self.0.clear();
        self.0.extend(now.map(|(number, value)| {
            // The name is shared with the last tick's, so that a meter that regains allocates nothing.
            let name = catalog.meter_name(number).map(|name| {
                let mut known = agreed.0.iter().filter_map(|gauge| gauge.name.as_ref());
                known.find(|known| ***known == *name).map_or_else(|| name.into(), Arc::clone)
            });
            Gauge { name, number: Some(number), value }
        }));
        agreed.0.clone_from(&self.0);
        for Gauge { name, number, value } in pending {
            match (name, number) {
                (Some(name), _) => self.set(&name, value),
                (None, number) => self.set_numbered(number.unwrap_or_default(), value),
            }
        }
    }

    fn changes(&self, agreed: &Self) -> impl Iterator<Item = &Gauge> {
        self.0.iter().filter(|gauge| !agreed.0.contains(gauge))
    }
}
