//! Entries of a file as the library's boxes.

use hitstop::{Hitbox, Hurtbox, Pushbox, Sensor, Shape, Shield, Solid};
use indexmap::IndexMap;

use super::names::Names;
use super::refusal::{AtKey, Refusal};
use crate::FileDimension;
use crate::convert::set;
use crate::document::BoxEntry;

/// A new box with the keys that every role has.
macro_rules! mounted {
    ($kind:ident, $entry:expr, $shape:expr, $names:expr) => {
        set!($kind::new($shape), {
            bone: $entry.bone.as_deref().map(|name| $names.bones.add(name)).transpose().at_key("bone")?,
            switch: $entry.switch.as_deref().map(|name| $names.switches.add(name)).transpose().at_key("switch")?,
            data: $entry.name.as_deref().map(|name| $names.boxes.add_data(name)).transpose().at_key("name")?,
            props: $names.add_props(&$entry.props),
        })
    };
}

impl BoxEntry {
    pub(super) fn hitbox<D: FileDimension>(
        &self,
        shape: Shape<D>,
        names: &mut Names,
    ) -> Result<Hitbox<D>, Refusal> {
        let built = self.set_hitbox_keys(mounted!(Hitbox, self, shape, names), names)?;
        Ok(set!(built, { grab: self.grab.as_ref().map(|grab| grab.grab(names)).transpose().at_key("grab")? }))
    }

    pub(super) fn hitboxes<D: FileDimension>(&self, names: &mut Names) -> Result<Vec<Hitbox<D>>, Refusal> {
        D::shapes(self).into_iter().map(|shape| self.hitbox(shape, names)).collect()
    }

    pub(super) fn hurtbox<D: FileDimension>(
        &self,
        shape: Shape<D>,
        names: &mut Names,
    ) -> Result<Hurtbox<D>, Refusal> {
        let built = self.open.iter().copied().fold(mounted!(Hurtbox, self, shape, names), D::open_hurtbox);
        let built = self.set_hurtbox_keys(built, names)?;
        with_takes(built, &self.takes, names, Hurtbox::takes)
    }

    pub(super) fn shield<D: FileDimension>(
        &self,
        shape: Shape<D>,
        names: &mut Names,
    ) -> Result<Shield<D>, Refusal> {
        self.set_shield_keys(
            self.open.iter().copied().fold(mounted!(Shield, self, shape, names), D::open_shield),
            names,
        )
    }

    pub(super) fn solid<D: FileDimension>(
        &self,
        shape: Shape<D>,
        names: &mut Names,
    ) -> Result<Solid<D>, Refusal> {
        Ok(self.set_solid_keys(mounted!(Solid, self, shape, names)))
    }

    pub(super) fn pushbox<D: FileDimension>(
        &self,
        shape: Shape<D>,
        names: &mut Names,
    ) -> Result<Pushbox<D>, Refusal> {
        self.set_pushbox_keys(mounted!(Pushbox, self, shape, names), names)
    }

    pub(super) fn sensor<D: FileDimension>(
        &self,
        shape: Shape<D>,
        names: &mut Names,
    ) -> Result<Sensor<D>, Refusal> {
        self.set_sensor_keys(mounted!(Sensor, self, shape, names), names)
    }
}

/// Gives a hurtbox or an actor each multiplier of its `takes`.
pub(super) fn with_takes<T>(
    built: T,
    takes: &IndexMap<String, f32>,
    names: &mut Names,
    add: fn(T, u64, f32) -> T,
) -> Result<T, Refusal> {
    takes.iter().try_fold(built, |built, (tag, &multiplier)| {
        Ok(add(built, 1 << names.tags.add(tag).at_key("takes")?, multiplier))
    })
}
