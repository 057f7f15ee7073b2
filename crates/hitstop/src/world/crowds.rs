//! Setting the poses of many actors by one call, which saves a binding as many crossings into the library.

use super::World;
use crate::define::check_rotation;
use crate::error::Error;
use crate::fault::Fault;
use crate::geometry::{Dimension, Rotation, vector};
use crate::ids::ActorId;

impl<D: Dimension> World<D> {
    /// [`set_position`](Self::set_position) for each actor. If any is refused, none is set.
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
        let check = |it| vector::<D::Vec>("position", Into::<D::Point>::into(it)).map(drop);
        self.set_each(positions.into_iter(), check, Self::set_position)
    }

    /// [`set_velocity`](Self::set_velocity) for each actor. If any is refused, none is set.
    pub fn set_velocities(
        &mut self,
        velocities: impl IntoIterator<Item = (ActorId, impl Into<D::Point>), IntoIter: Clone>,
    ) -> Result<(), Error> {
        let check = |it| vector::<D::Vec>("velocity", Into::<D::Point>::into(it)).map(drop);
        self.set_each(velocities.into_iter(), check, Self::set_velocity)
    }

    /// [`set_rotation`](Self::set_rotation) for each actor. If any is refused, none is set.
    pub fn set_rotations(
        &mut self,
        rotations: impl IntoIterator<Item = (ActorId, Rotation<D>), IntoIter: Clone>,
    ) -> Result<(), Error> {
        self.set_each(rotations.into_iter(), check_rotation, Self::set_rotation)
    }

    /// `check` must refuse every value that `set` does.
    fn set_each<T>(
        &mut self,
        mut items: impl Iterator<Item = (ActorId, T)> + Clone,
        check: impl Fn(T) -> Result<(), Fault>,
        set: impl Fn(&mut Self, ActorId, T) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.check_between_steps()?;
        for (index, (actor, value)) in (0..).zip(items.clone()) {
            self.state.actors.slot(actor)?;
            check(value).map_err(|fault| Error::InvalidItem { index, fault })?;
        }
        items.try_for_each(|(actor, value)| set(self, actor, value))
    }
}
