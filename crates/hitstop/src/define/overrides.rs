//! Values for one attack.

use crate::fault::{Fault, check_amount, check_factor};
use crate::geometry::{Dimension, Shape, check_vector};
use crate::saved::stored;

/// The overrides that are small. Most attacks that have any have only these.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Amounts<D: Dimension> {
    pub(crate) damage: Option<f32>,
    pub(crate) power: Option<f32>,
    pub(crate) size: Option<f32>,
    pub(crate) rewind: Option<f32>,
    pub(crate) knockback: Option<D::Vec>,
}

stored!(Amounts<D> {
    damage, power, size, rewind, knockback,
} check |&amounts| Overrides { amounts, shape: None }.validate());

/// Values for one playing or one shot, in place of those of all its hitboxes.
///
/// ```
/// use hitstop::{ActorDef, Hitbox, Move, Overrides, World2, ray};
///
/// let mut world = World2::new();
/// let soldier = world.define_actor(ActorDef::new())?;
/// let fire = world.define_move(Move::new(1).hit(.., Hitbox::new(ray(0., 0., 100., 0.)).damage(25.)))?;
/// let shooter = world.spawn(soldier, [0., 0.])?;
///
/// let shot = world.play(shooter, fire)?;
/// world.set_overrides(shot, Overrides::new().power(2.).shape(ray(0., 0., 80., 60.)))?;
/// # Ok::<(), hitstop::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overrides<D: Dimension> {
    pub(crate) amounts: Amounts<D>,
    pub(crate) shape: Option<Shape<D>>,
}

impl<D: Dimension> Overrides<D> {
    /// Overrides that change nothing.
    pub fn new() -> Self {
        Self::default()
    }

    options! {
        /// Replaces the damage.
        damage, get_damage: f32 => amounts.damage;
        /// Multiplies the damage and the chip, so that sweet and sour spots keep their proportion.
        power, get_power: f32 => amounts.power;
        /// Scales each hitbox about its centre, or a ray about its start.
        size, get_size: f32 => amounts.size;
        /// Replaces the ticks of rewind.
        rewind, get_rewind: f32 => amounts.rewind;
        /// Replaces the shape, in the box's own space. This is how a ray is given its ends.
        shape, get_shape: Shape<D> => shape;
    }

    vectors! {
        /// Replaces the knockback.
        knockback, get_knockback => amounts.knockback;
    }

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        let Amounts { damage, power, size, rewind, knockback } = self.amounts;
        check_amount("damage", damage.unwrap_or_default())?;
        check_amount("power", power.unwrap_or_default())?;
        check_factor("size", size.unwrap_or(1.0))?;
        check_amount("rewind", rewind.unwrap_or_default())?;
        check_vector("knockback", knockback.unwrap_or_default())?;
        self.shape.as_ref().map_or(Ok(()), |shape| Ok(shape.validate()?))
    }
}
