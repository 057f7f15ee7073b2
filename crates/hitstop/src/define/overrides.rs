//! Values for one attack.

use super::kinds::LocalVector;
use crate::fault::Fault;
use crate::geometry::{Dimension, Shape};
use crate::saved::stored;

keys! {
    /// The overrides that are small. Most attacks that have any have only these.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct Amounts<D> {
        for Overrides<D> in (self.amounts) {
            /// Replaces the damage.
            damage, get_damage: Option<f32> as amount;
            /// Multiplies the damage and the chip, so that sweet and sour spots keep their proportion.
            power, get_power: Option<f32> as amount;
            /// Scales each hitbox about its centre, or a ray about its start.
            size, get_size: Option<f32> as positive;
            /// Replaces the ticks of rewind.
            rewind, get_rewind: Option<f32> as amount;
            /// Replaces the knockback.
            knockback, get_knockback: LocalVector<D> as vector;
        }
    }
    fn new();
    stored Self::check_keys;
}

impl<D: Dimension> Default for Amounts<D> {
    fn default() -> Self {
        Self::new()
    }
}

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

stored!(Overrides<D> { amounts, shape });

impl<D: Dimension> Overrides<D> {
    /// Overrides that change nothing.
    pub fn new() -> Self {
        Self::default()
    }

    accessors!(in (self) {
        /// Replaces the shape, in the box's own space. This is how a ray is given its ends.
        shape, get_shape: Option<Shape<D>>;
    });

    pub(crate) fn validate(&self) -> Result<(), Fault> {
        self.amounts.check_keys()?;
        self.shape.as_ref().map_or(Ok(()), |shape| Ok(shape.validate()?))
    }
}

impl<D: Dimension> Amounts<D> {
    /// Whether they change what a hitbox can touch, and not only what it does then.
    pub(crate) fn changes_reach(&self) -> bool {
        self.size.is_some() || self.rewind.is_some()
    }
}
