//! Setting the poses of many actors by one call, which is quicker than a call for each, most of all from another language.

use super::World;
use crate::define::check_rotation;
use crate::error::Error;
use crate::fault::Fault;
use crate::geometry::{Dimension, Rotation, Vector, vector};
use crate::ids::ActorId;

impl<D: Dimension> World<D> {
    /// [`set_position`](Self::set_position) for each actor. If any is refused, none is set.
    /// The items are read twice, to check and then to set them, and must be the same both times.
    ///
    /// ```
    /// # use hitstop::{ActorDef, World2};
    /// # let mut world = World2::new();
    /// # let kind = world.define_actor(ActorDef::new())?;
    /// let bats = [world.spawn(kind, [0., 0.])?, world.spawn(kind, [9., 0.])?];
    /// world.set_positions(bats.into_iter().zip([[1., 2.], [8., 2.]]))?;
    /// assert!(world.set_positions(bats.into_iter().zip([[5., 5.], [f32::NAN, 5.]])).is_err());
    /// assert_eq!(world.position(bats[0]), Some([1., 2.]));
    /// # Ok::<(), hitstop::Error>(())
    /// ```
    pub fn set_positions(
        &mut self,
        positions: impl IntoIterator<Item = (ActorId, impl Into<D::Point>), IntoIter: Clone>,
    ) -> Result<(), Error> {
        let mut positions = positions.into_iter().map(|(actor, position)| (actor, position.into()));
        self.check_each(positions.clone(), |it| vector::<D::Vec>("position", it).map(drop))?;
        if self.notes_each_change() {
            return positions.try_for_each(|(actor, position)| self.set_position(actor, position));
        }
        self.state
            .actors
            .set_positions(positions.map(|(actor, it)| (actor.slot, Vector::from_slice(it.as_ref()))));
        Ok(())
    }

    /// [`set_velocity`](Self::set_velocity) for each actor. If any is refused, none is set.
    pub fn set_velocities(
        &mut self,
        velocities: impl IntoIterator<Item = (ActorId, impl Into<D::Point>), IntoIter: Clone>,
    ) -> Result<(), Error> {
        let mut velocities = velocities.into_iter().map(|(actor, velocity)| (actor, velocity.into()));
        self.check_each(velocities.clone(), |it| vector::<D::Vec>("velocity", it).map(drop))?;
        velocities.try_for_each(|(actor, velocity)| self.set_velocity(actor, velocity))
    }

    /// [`set_rotation`](Self::set_rotation) for each actor. If any is refused, none is set.
    pub fn set_rotations(
        &mut self,
        rotations: impl IntoIterator<Item = (ActorId, Rotation<D>), IntoIter: Clone>,
    ) -> Result<(), Error> {
        let mut rotations = rotations.into_iter();
        self.check_each(rotations.clone(), check_rotation)?;
        rotations.try_for_each(|(actor, rotation)| self.set_rotation(actor, rotation))
    }

    #[inline]
    fn check_each<T>(
        &self,
        items: impl Iterator<Item = (ActorId, T)>,
        check: impl Fn(T) -> Result<(), Fault>,
    ) -> Result<(), Error> {
        self.check_between_steps()?;
        for (index, (actor, value)) in items.enumerate() {
            self.state.actors.slot(actor)?;
            check(value).map_err(|fault| Error::InvalidItem { index: index as u32, fault })?;
        }
        Ok(())
    }
}
